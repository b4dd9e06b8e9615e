//! No key or click acts on a page or a turn that its player has not yet seen.

use parlour::app::{Command, Event};
use parlour::screen::gfx::Point;
use parlour::screen::ui::Key;
use parlour_twin::{NTSC, Twin};

const ENTER: Event = Event::Key(Key::Enter);
const SPACE: Event = Event::Key(Key::SPACE);

/// Whether the event does anything after so many milliseconds.
fn acts(twin: &mut Twin, pause: u32, event: Event) -> bool {
    let before = twin.machine.screen.clone();
    twin.handle_after(pause, event);
    twin.settle();
    twin.machine.screen != before
}

#[test]
fn the_second_click_of_a_double_one_does_not_act_on_the_next_page() {
    let mut twin = Twin::new(NTSC, "");
    twin.click(500, 100).expect("Start");
    let slipped = Event::Click(Point::new(502, 101));
    assert!(!acts(&mut twin, 450, slipped));
    assert!(acts(&mut twin, 150, slipped));

    twin.machine.disk.put("PROGDIR:Saves/a", "game yamb\nthrow 1 2 3 4 5");
    let on_name_and_cell = Event::Click(Point::new(140, 48));
    twin.command(Command::Open).send(on_name_and_cell).expect("throw 1 of 3");
    assert!(!acts(&mut twin, 200, on_name_and_cell));
    assert!(acts(&mut twin, 400, on_name_and_cell));
}

#[test]
fn a_key_waits_for_a_new_page_to_be_seen_but_not_for_the_same_one() {
    let mut twin = Twin::new(NTSC, "");
    assert!(acts(&mut twin, 0, Event::Key(Key::Char('2'))));
    assert!(!acts(&mut twin, 299, ENTER));
    assert!(acts(&mut twin, 1, Event::Key(Key::Down)) && acts(&mut twin, 0, Event::Key(Key::Down)));
}

#[test]
fn a_second_enter_does_not_answer_a_question_or_throw_again() {
    let mut twin = Twin::new(NTSC, "SEED=1 GAME=yamb");
    twin.keys("\n\n").expect("throw 1 of 3");
    assert!(!acts(&mut twin, 500, ENTER));
    twin.command(Command::Leave).expect("Leave");
    assert!(!acts(&mut twin, 100, ENTER) && twin.app.is_in_game());
}

#[test]
fn drumming_on_enter_to_hurry_the_amiga_never_throws_the_persons_dice() {
    for beat in [100, 250, 550] {
        let mut twin = Twin::new(NTSC, "SEED=1 GAME=yamb SEATS=person,normal,normal,normal");
        twin.keys("\n\n ").expect("Enter goes on").handle(ENTER);
        for _ in 0..400 {
            twin.handle_after(beat, ENTER);
            (0..20).all(|_| twin.step());
        }
        twin.expect("Player 1 is next");
        assert!(acts(&mut twin, 600, ENTER));
    }
}

#[test]
fn a_second_press_does_not_show_the_other_persons_hand() {
    let mut twin = Twin::new(NTSC, "SEED=3 GAME=briscas SEATS=person,person");
    twin.keys("\n 1").expect("take the keyboard");
    for event in [Event::Key(Key::Char('1')), Event::Click(Point::new(200, 120))] {
        assert!(!acts(&mut twin, 5000, event));
    }
    twin.keys(" 1").expect("wins the trick").keys(" ").expect("take the keyboard");
    assert!(!acts(&mut twin, 400, SPACE));
}

#[test]
fn the_key_that_ends_a_game_does_not_begin_the_next() {
    let mut twin = Twin::new(NTSC, "SEED=5 GAME=briscas");
    twin.keys("\n").keys(&"1 ".repeat(18)).keys("2 3").handle(ENTER);
    while twin.app.is_in_game() {
        twin.step();
    }
    for _ in 0..20 {
        twin.handle_after(200, ENTER);
        twin.step();
    }
    twin.expect("Game over");
}
