//! Each game has its own Continue, and nothing replaces it unasked.

use crate::{SETTINGS, boot, disk, paths, save_as, steps, text};
use parlour::app::{Command, Event};
use parlour::screen::ui::Key;
use parlour::store::OLD_AUTOSAVE;
use parlour_twin::Twin;

const YAMB: &str = "PROGDIR:yamb.autosave";
const EARLIER: &str = "game yamb\nthrow 6 6 6 6 6\nwrite free yamb\n";
const ALONE: &str = "general.animation = none\nyamb.seats = person\n";

fn leave(twin: &mut Twin) -> &mut Twin {
    twin.key(Key::Escape).keys("\n")
}

#[test]
fn three_games_are_kept_side_by_side_and_named_on_their_buttons() {
    let mut twin = boot(disk(&[]), "");
    assert!(!twin.shows("Continue"));
    for keys in ["3\ne", "2\n\n ", "1\n1"] {
        leave(twin.keys(keys));
    }
    twin.matches("title-continue");
    for (button, key, shown) in [
        ("Continue Briscas", "c", "Trumps"),
        ("Continue Yamb", "d", "Sum"),
        ("Continue Englishman", "e", "Jack"),
    ] {
        assert!(twin.reboot("").click_on(button).expect(shown).app.is_in_game());
        assert!(twin.reboot("").keys(key).expect(shown).app.is_in_game());
    }
    twin.reboot("GAME=yamb").command(Command::Continue).expect("Sum");
}

#[test]
fn a_game_without_a_move_replaces_nothing_and_is_not_kept() {
    let mut twin = boot(disk(&[(SETTINGS, ALONE), (YAMB, EARLIER)]), "");
    twin.keys("2\nr\n").key(Key::Escape).expect("No move has been made").keys("\n");
    twin.keys("3\n").send(Event::Break);
    assert_eq!((paths(&twin), &*text(&twin, YAMB)), (vec![SETTINGS, YAMB], EARLIER));
}

#[test]
fn an_earlier_game_is_replaced_only_after_a_yes() {
    let start = |arguments, keys| {
        let files = [(SETTINGS, ALONE), (YAMB, EARLIER), ("Work:game", "game yamb\n")];
        let mut twin = boot(disk(&files), arguments);
        // A second Enter must not answer it.
        twin.keys(keys).keys("\n").expect("Continue holds an unfinished game of Yamb");
        twin
    };
    for (arguments, keys) in [("", "2\n"), ("FILE=Work:game", "")] {
        assert_ne!(text(start(arguments, keys).keys("r\n "), YAMB), EARLIER);
        start(arguments, keys).keys("c").expect("wrote 90");
        let mut twin = start(arguments, keys);
        twin.key(Key::Escape).keys("\n ").key(Key::Escape).expect("this one is lost unless you save it");
        assert_eq!(text(twin.keys("\n").send(Event::Break), YAMB), EARLIER);
    }
}

#[test]
fn the_one_autosave_of_format_1_is_its_games_and_other_games_leave_it_alone() {
    let mut twin = boot(disk(&[(OLD_AUTOSAVE, EARLIER)]), "");
    leave(twin.expect("Continue Yamb").keys("1\n1"));
    assert_eq!(text(&twin, OLD_AUTOSAVE), EARLIER);
    twin.keys("d\n ");
    assert_eq!(steps(&text(&twin, OLD_AUTOSAVE)).len(), 4);
}

#[test]
fn the_title_page_comes_before_the_game_is_written() {
    let mut floppy = disk(&[(SETTINGS, ALONE)]);
    floppy.is_floppy = true;
    let mut twin = boot(floppy, "");
    let waits = twin.keys("2\n\n ").key(Key::Escape).machine.disk.waits;
    twin.handle(Event::Key(Key::Enter));
    assert!(twin.shows("Continue Yamb") && twin.machine.disk.autosave().is_none());
    twin.settle();
    assert_eq!((steps(&text(&twin, YAMB)).len(), twin.machine.disk.waits), (2, waits));
}

#[test]
fn whatever_is_done_while_the_game_is_being_written_waits_for_it() {
    for (key, shown) in [('c', "throw 1 of 3"), ('1', "Swaps"), ('q', "")] {
        for jobs in 0..4 {
            let mut twin = boot(disk(&[(SETTINGS, ALONE)]), "");
            twin.keys("2\n\n \n").key(Key::Escape).handle(Event::Key(Key::Enter));
            (0..jobs).all(|_| twin.step());
            assert!(twin.key(Key::Char(key)).app.is_done() || twin.shows(shown));
            assert_eq!((paths(&twin), steps(&text(&twin, YAMB)).len()), (vec![SETTINGS, YAMB], 3));
        }
    }
}

#[test]
fn leaving_on_a_full_disk_asks_again_with_the_game_still_there() {
    for command in [Command::Leave, Command::New, Command::Modem] {
        let mut floppy = disk(&[(SETTINGS, ALONE)]);
        floppy.is_floppy = true;
        floppy.capacity = Some(floppy.used());
        let mut twin = boot(floppy, "");
        twin.keys("2\n\n ").command(command).keys("\n").expect("Leave anyway?").expect("the disk is full");
        assert!(twin.key(Key::Escape).expect("wrote").app.is_in_game());
        let mut without_room = twin.reboot("");
        assert!(!without_room.keys("2\n\n ").command(command).keys("\n\n").app.is_in_game());
        twin.machine.disk.capacity = None;
        assert!(!twin.command(command).keys("\n").app.is_in_game());
        assert_eq!(steps(&text(&twin, YAMB)).len(), 2);
    }
}

#[test]
fn a_disk_that_is_being_validated_is_named_and_tried_again() {
    let mut twin = boot(disk(&[(SETTINGS, ALONE)]), "");
    twin.machine.disk.is_validating = true;
    twin.keys("21Ana\n\n")
        .expect("Parlour.settings cannot be written: the disk is being validated")
        .keys("\n");
    twin.keys("\n ").expect("yamb.autosave cannot be written: the disk is being validated").keys("\n");
    twin.machine.disk.is_validating = false;
    twin.keys("\n").key(Key::Down).keys(" ");
    assert_eq!(steps(&text(&twin, YAMB)).len(), 4);
    assert!(text(leave(twin.keys("\n")).keys("q"), SETTINGS).contains("Ana"));
}

#[test]
fn a_file_that_cannot_be_opened_leaves_the_game_on_the_table() {
    for (bad, complaint) in [
        ("game briscas\nplay 1o", "line 2: the cards are not dealt yet"),
        (&format!("{EARLIER}{EARLIER}"), "line 4: a second game begins here"),
    ] {
        let mut twin = boot(disk(&[(SETTINGS, ALONE), ("Work:bad", bad)]), "");
        let table = twin.keys("2\n\n \n1").machine.screen.clone();
        twin.command(Command::Open).keys("Work:bad\n\n").expect(complaint).keys("\n").key(Key::Escape);
        assert!(twin.machine.screen == table && text(&twin, "Work:bad") == bad);
        assert_eq!(steps(&save_as(&mut twin, "game")).len(), 3);
    }
}

#[test]
fn a_name_in_the_list_cannot_lead_out_of_its_drawer() {
    for name in ["/x", "a//x", "old/"] {
        let mut twin = boot(disk(&[]), "");
        twin.keys("2\n").command(Command::Save).keys(name).keys("\n").expect("lead out of the drawer Saves");
        assert_eq!(paths(&twin), [""; 0]);
    }
}

#[test]
fn the_systems_requester_is_not_used_while_a_line_is_open() {
    let mut twin = boot(disk(&[("Work:game", EARLIER)]), "");
    twin.machine.requester = "Work:game".try_into().ok();
    twin.command(Command::Modem)
        .keys("a")
        .command(Command::Open)
        .key(Key::F4)
        .expect("would hold up the call");
    let mut twin = twin.reboot("");
    twin.machine.requester = "Work:game".try_into().ok();
    twin.command(Command::Open).key(Key::F4).expect("wrote 90");
}
