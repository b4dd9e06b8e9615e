//! Seats that change, moves that are taken back, and a family's whole evening.

mod going_back;
mod in_calls;
mod seats;

use parlour::app::{Command, Event};
use parlour::screen::ui::Key;
use parlour_twin::{Disk, NTSC, PAL, Twin, scripts};

fn twin(arguments: &str) -> Twin {
    let mut disk = Disk::shipped();
    disk.put("PROGDIR:Parlour.settings", "general.animation = none");
    Twin::on(disk, NTSC, &format!("SEED=1 PLAYER1=Ana {arguments}"))
}

/// What Save would write now.
fn saved(twin: &mut Twin) -> String {
    twin.handle(Event::Command(Command::Save));
    twin.keys("game").key(Key::Enter);
    if twin.shows("Replace it?") {
        twin.key(Key::Enter);
    }
    twin.expect("is saved as").key(Key::Enter).machine.disk.text("PROGDIR:Saves/game").unwrap()
}

fn steps(twin: &mut Twin) -> Vec<String> {
    saved(twin).lines().skip_while(|line| !line.starts_with('#')).skip(1).map(String::from).collect()
}

#[test]
fn a_whole_evening_by_mouse_outlasts_a_reset() {
    let mut twin = Twin::new(PAL, &format!("SEED={}", scripts::EVENING_SEED));
    scripts::three_play_yamb(&mut twin);
    scripts::two_go_on_to_briscas(&mut twin);
    scripts::all_is_still_there(&mut twin.reboot(""));
}

#[test]
fn without_animation_an_ending_can_be_answered_while_the_fanfare_plays() {
    let record = parlour_twin::contest::record("briscas", &[None; 4], 1);
    let mut twin = twin("");
    twin.machine.disk.put("PROGDIR:briscas.autosave", record);
    let mut twin = twin.reboot("");
    twin.handle(Event::Key(Key::Char('c')));
    twin.expect("Game over").handle(Event::Key(Key::Enter));
    assert!(twin.app.is_in_game());
}
