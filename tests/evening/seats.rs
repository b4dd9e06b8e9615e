//! Seats that change during a game.

use crate::{saved, twin};
use parlour::app::Command;
use parlour::screen::ui::Key;

#[test]
fn the_amiga_takes_over_a_seat_and_gives_it_back_in_every_game() {
    for game in ["briscas", "yamb", "englishman"] {
        let mut twin = twin(&format!("GAME={game} SEATS=person,person PLAYER2=Bo"));
        let before = saved(twin.keys("\n"));
        twin.keys("p").key(Key::Right).key(Key::Escape);
        twin.keys("p").key(Key::Right).key(Key::Left).keys("\n");
        assert_eq!(saved(&mut twin), before, "nothing has changed");

        let after = saved(twin.keys("p").key(Key::Right).keys("\n"));
        let seat = after.lines().find(|line| line.contains(" normal 0 ")).unwrap();
        let (number, name) = (&seat[5..6], &seat["seat 1 normal 0 ".len()..]);
        assert!(
            ["Ana", "Bo"].contains(&name) && after.contains(&format!("\nreseated {number}\n")),
            "{after}"
        );
        assert!(after.lines().count() > before.lines().count() + 1, "the Amiga has moved: {after}");

        twin.keys("p")
            .click_on("Amiga, normal")
            .click_on("Amiga, expert")
            .click_on("Amiga, easy")
            .click_on("OK");
        assert!(saved(&mut twin).contains(&format!("seat {number} person 0 {name}\n")));
    }
}

#[test]
fn a_player_is_renamed_and_a_reset_does_not_forget_it() {
    let mut twin = twin("GAME=yamb SEATS=person,easy");
    twin.keys("\n\n \np1");
    for (typed, fault) in
        [("Maximiliano II", "12 letters"), (" ", "a letter at least"), ("amiga", "has a seat already")]
    {
        twin.keys(typed).keys("\n").expect(fault).keys("\n").key(Key::Escape).expect("Ana").keys("1");
    }
    twin.keys("Eva\n\n").expect("Eva is next").expect("Not for the top ten");
    let saved = saved(twin.reboot("").keys("c"));
    assert!(saved.contains("seat 1 person 0 Eva\n") && saved.contains("\nreseated 1\n"), "{saved}");
}

#[test]
fn somebody_takes_the_amigas_own_seat() {
    let mut twin = twin("GAME=yamb SEATS=person,normal");
    twin.keys("\np").key(Key::Down).key(Key::Left).keys("\n");
    assert!(saved(&mut twin).contains("seat 2 person 0 Player 2\n"));
}

#[test]
fn a_lesson_and_a_finished_game_stay_as_they_are() {
    let mut twin = twin("GAME=briscas");
    let is_fixed =
        |twin: &parlour_twin::Twin| !twin.app.allows(Command::Seats) && !twin.app.allows(Command::TakeBack);
    assert!(is_fixed(twin.keys("l\n")));
    let mut twin = crate::twin("GAME=briscas");
    assert!(!is_fixed(twin.keys("\n")));
    parlour_twin::scripts::finish_briscas(&mut twin);
    assert!(is_fixed(&twin));
}
