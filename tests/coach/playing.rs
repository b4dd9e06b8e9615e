//! The coach's question before a costly move, and a person's progress.

use parlour::app::Command;
use parlour::screen::ui::Key;
use parlour_twin::scripts::finish_briscas;
use parlour_twin::{Disk, PAL, Twin};

const SCORES: &str = "PROGDIR:Parlour.scores";

/// The first throw is five ones.
fn yamb(settings: &str) -> Twin {
    let mut disk = Disk::shipped();
    disk.put("PROGDIR:Parlour.settings", settings).put("Work:game", "game yamb\nthrow 1 1 1 1 1");
    Twin::on(disk, PAL, "SEED=1 FILE=Work:game")
}

#[test]
fn the_coach_is_off_unless_it_is_asked_for() {
    assert!(!yamb("").keys("\n").expect("throw 2 of 3").shows("With hints"));
}

#[test]
fn it_asks_once_before_a_costly_move_and_marks_the_game() {
    let twin = &mut yamb("general.coach = on");
    twin.keys("\n").expect("much better move").keys("\n").expect("throw 1 of 3");
    twin.keys("\n").expect("throw 2 of 3").command(Command::Save).keys("Work:saved\n");
    assert!(twin.machine.disk.text("Work:saved").unwrap().contains("hinted 1"));
    yamb("general.coach = on").keys("\ny").expect("throw 2 of 3");
}

#[test]
fn it_lets_the_experts_move_pass() {
    let twin = &mut yamb("general.coach = on");
    assert!(!twin.keys("a").app.is_asking());
    twin.expect("Undo");
}

fn losses(twin: &Twin) -> Vec<String> {
    twin.machine
        .disk
        .text(SCORES)
        .unwrap()
        .lines()
        .filter(|line| line.contains("losses"))
        .map(String::from)
        .collect()
}

#[test]
fn the_loss_of_a_game_without_hints_joins_the_last_twenty() {
    let twenty: Vec<_> = (1..=20).map(|loss| loss.to_string()).collect();
    let mut disk = Disk::shipped();
    disk.put(SCORES, format!("Briscas.Losses = {} Ana\r\nyamb.losses=7 I # vo\n", twenty.join(", ")));
    let twin = &mut Twin::on(disk, PAL, "SEED=2 GAME=briscas PLAYER1=Ana");
    finish_briscas(twin.keys("\n"));
    let review = twin.keys("r").text();
    let loss = review.split("Decisions cost ").nth(1).and_then(|rest| rest.split('%').next()).unwrap();
    twin.key(Key::Escape).keys("h").expect(&format!("Last game: {loss}.")).key(Key::Escape);
    finish_briscas(twin.keys("\n").hint());
    twin.key(Key::Escape);
    let expected = format!("briscas.losses = {},{loss} Ana", twenty[1..].join(","));
    assert_eq!(losses(twin), ["yamb.losses = 7 I # vo", &expected]);
}

#[test]
fn the_page_of_scores_gets_the_loss_when_the_coach_is_through() {
    let twin = &mut Twin::new(PAL, "SEED=2 GAME=briscas PLAYER1=Ana");
    twin.has_idle_time = false;
    finish_briscas(twin.keys("\n"));
    assert!(!twin.keys("h").shows("Last game"));
    twin.has_idle_time = true;
    twin.settle();
    twin.expect("Last game");
}

#[test]
fn a_loss_that_is_no_number_is_named() {
    let mut disk = Disk::shipped();
    disk.put(SCORES, "yamb.losses = 7,x Ana");
    Twin::on(disk, PAL, "").expect("line 1").expect("`x`");
}
