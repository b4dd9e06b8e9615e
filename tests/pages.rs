//! The pages around the games.

use parlour::app::Command;
use parlour::store::Topic;
use parlour::ui::Key;
use parlour_twin::{NTSC, PAL, Twin};

#[test]
fn the_pages_look_right() {
    Twin::new(PAL, "").matches("title-pal");
    let mut twin = Twin::new(NTSC, "");
    twin.matches("title-ntsc").keys("1").matches("start");
    twin.keys("?").matches("help").key(Key::Escape);
    twin.command(Command::Settings(Topic::Line)).matches("settings").keys("c");
    twin.keys("h").matches("scores");
}

#[test]
fn every_choice_comes_round_to_its_first_value() {
    let mut twin = Twin::new(NTSC, "");
    for topic in Topic::all() {
        twin.command(Command::Settings(topic));
        for (choice, key) in topic.section().choices.iter().zip("1234567890-=".chars()) {
            let before = twin.key(Key::Char(key)).text();
            for _ in choice.values {
                twin.key(Key::Char(key));
            }
            assert_eq!(twin.text(), before, "{}", choice.key);
        }
    }
}

#[test]
fn help_comes_on_three_keys_and_a_question_mark_can_still_be_typed() {
    let mut twin = Twin::new(NTSC, "GAME=briscas");
    twin.key(Key::Help).expect("The aim").key(Key::Escape).keys("?").expect("The aim").key(Key::Escape);
    twin.keys("1¿Qué?\n").expect("¿Qué?");
}

#[test]
fn a_typed_name_stays_for_the_next_start_and_an_argument_does_not() {
    let mut twin = Twin::new(NTSC, "GAME=briscas PLAYER1=Guest");
    twin.keys("2Hal\n\n").expect("Guest").expect("Hal");
    twin.reboot("GAME=briscas").expect("Player 1").expect("Hal");
}

#[test]
fn what_happens_before_a_game_decides_the_deal() {
    let deal = |moment| {
        let mut twin = Twin::new(NTSC, "GAME=briscas");
        twin.app.stir(moment);
        twin.keys("\n").machine.screen.clone()
    };
    assert!(deal(1) == deal(1) && deal(1) != deal(2));
}
