//! Continue, after a quit, a reset or a power cut.

use crate::{AUTOSAVE, SETTINGS, at_every_cut, boot, disk, paths, random_record, save_as, steps, text};
use parlour::app::{Command, Event};
use parlour::games::GameKind;
use parlour::screen::ui::Key;
use parlour::store::{OLD_AUTOSAVE, autosave_of};
use parlour_twin::{Disk, Twin};

const EARLIER: &str = "game yamb\nthrow 6 6 6 6 6\nwrite free yamb\n";
const PEOPLE: &str = "general.animation = none\nbriscas.seats = person person\nyamb.seats = person\nenglishman.seats = person person\n";
/// Keys that begin each game between people in place of an earlier one, and keys for its first turns.
const GAMES: [(&str, [&str; 3]); 3] = [
    ("1\nr", [" 1", " 1", "  2"]),
    ("2\nr", ["\n1\n ", "\n0 ", "u u"]),
    ("3\nr", ["e122112", "2112", "21e"]),
];

/// The steps that Continue brings back after a reset.
fn continued(twin: &Twin) -> Vec<String> {
    let mut twin = twin.reboot("");
    if !twin.app.allows(Command::Continue) {
        return Vec::new();
    }
    steps(&save_as(twin.keys("c"), "continued")).into_iter().map(String::from).collect()
}

/// With an earlier game in the autosave, whose path is returned too.
fn with_earlier(game: GameKind) -> (Twin, String) {
    let path = autosave_of(game.descriptor()).to_string();
    let earlier = random_record(game, "", 7)[..8].join("\n") + "\n";
    (boot(disk(&[(SETTINGS, PEOPLE), (&path, &earlier)]), ""), path)
}

fn floppy(settings: &str) -> Disk {
    let mut disk = disk(&[(SETTINGS, &format!("{PEOPLE}{settings}"))]);
    disk.is_floppy = true;
    disk
}

#[test]
fn a_reset_goes_back_to_the_last_finished_turn_and_a_quit_loses_nothing() {
    for (begin, turn, part) in [("1\n", " 1", ""), ("2\n", "\n1\n ", "\n2\n"), ("3\n", "e122112", "21")] {
        let mut twin = boot(disk(&[(SETTINGS, PEOPLE)]), "");
        let finished = save_as(twin.keys(begin).keys(turn), "finished");
        let latest = save_as(twin.keys(part), "latest");
        assert_eq!(latest.len() > finished.len(), !part.is_empty());
        assert_eq!(continued(&twin), steps(&finished));
        assert!(twin.command(Command::Quit).keys("\n").app.is_done());
        assert_eq!(continued(&twin), steps(&latest));
    }
}

#[test]
fn turns_are_appended_and_nobody_waits_for_them() {
    for (&game, (begin, turns)) in GameKind::ALL.iter().zip(GAMES) {
        let (mut twin, path) = with_earlier(game);
        let earlier = text(&twin, &path);
        let waits = twin.keys(begin).machine.disk.waits;
        assert_eq!(text(&twin, &path), earlier, "the earlier game stays until a turn is played");
        let marked = text(twin.keys(turns[0]), &path) + "# not written anew\n";
        twin.machine.disk.put(&path, &marked);
        let longer = text(twin.keys(turns[1]), &path);
        assert!(longer.starts_with(&marked) && longer.len() > marked.len(), "{longer}");
        assert_eq!(twin.keys(turns[2]).machine.disk.waits, waits);
    }
}

#[test]
fn a_cut_anywhere_leaves_the_earlier_game_or_no_less_than_the_turns_that_were_written() {
    for (&game, (begin, turns)) in GameKind::ALL.iter().zip(GAMES) {
        for played in 0..turns.len() {
            let start = || {
                let (mut twin, _) = with_earlier(game);
                twin.keys(begin).keys(&turns[..played].concat());
                twin
            };
            let old = continued(&start());
            let new = continued(start().keys(turns[played]));
            assert_ne!(old, new);
            let shared = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
            let mut last = Vec::new();
            at_every_cut(&start, &|twin| _ = twin.keys(turns[played]), &mut |twin| {
                last = continued(twin);
                // Of a turn that was cut off, the first steps may be there, and dice after a last `keep`.
                let is_between = played > 0 && last.starts_with(&new[..shared]);
                assert!(last == old || last == new || is_between, "{last:?}");
            });
            assert_eq!(last, new);
        }
    }
}

#[test]
fn a_cut_while_quitting_leaves_the_last_turn_or_the_last_step() {
    let start = || {
        let mut twin = boot(disk(&[(SETTINGS, PEOPLE)]), "");
        twin.keys("2\n\n \n");
        twin
    };
    let mut found = Vec::new();
    at_every_cut(&start, &|twin| _ = twin.send(Event::Break), &mut |twin| found.push(continued(twin).len()));
    found.dedup();
    assert_eq!(found, [2, 3]);
}

#[test]
fn half_a_line_is_left_out_and_nothing_is_appended_to_it() {
    let mut twin = boot(disk(&[(AUTOSAVE, &format!("{EARLIER}throw 1 2 3 4 5\nwrite free 1"))]), "");
    twin.keys("c").expect("throw 1 of 3").keys(" ");
    assert_eq!(continued(&twin)[2..], ["throw 1 2 3 4 5", "write hand kenta"]);
}

#[test]
fn play_and_undo_may_run_ahead_of_a_slow_disk() {
    // Long enough to be written in several pieces.
    let record = random_record(GameKind::Yamb, "", 1);
    let length = (150..).find(|&at| record[at].starts_with("write")).unwrap();
    let mut expected = None;
    for chores in 0..12 {
        for ending in [Event::Repaint, Event::Break] {
            let mut twin = boot(
                disk(&[(AUTOSAVE, EARLIER), ("Work:game", &record[..length].join("\n"))]),
                "FILE=Work:game",
            );
            twin.keys("r").hint();
            while twin.shows("Hint: throw") || twin.shows("Hint: announce") {
                let key = if twin.shows("Hint: throw") { "\nh" } else { " h" };
                twin.keys(key);
            }
            for key in " u ".chars() {
                twin.handle(Event::Key(Key::Char(key)));
                (0..chores).all(|_| twin.step());
            }
            twin.expect("is next").send(ending);
            let kept = text(&twin, AUTOSAVE);
            assert_eq!(paths(&twin), [AUTOSAVE, "Work:game"]);
            assert_eq!(kept, *expected.get_or_insert_with(|| save_as(&mut twin, "now")));
        }
    }
}

#[test]
fn a_hint_is_not_forgotten_by_a_reset() {
    let mut twin = boot(disk(&[(SETTINGS, PEOPLE)]), "");
    twin.keys("1\n 1 h\n1");
    assert!(save_as(twin.reboot("").keys("c"), "game").contains("\nhinted "));
}

#[test]
fn a_floppy_is_written_only_if_that_is_set_and_then_once_a_round() {
    for (settings, expected) in [("", [0, 0, 0, 0]), ("general.floppy-autosave = on", [0, 3, 3, 5])] {
        let mut twin = boot(floppy(settings), "");
        twin.keys("1\n");
        assert_eq!([" 1", " 1", "  2", " 2"].map(|turn| continued(twin.keys(turn)).len()), expected);
        assert_eq!(
            continued(twin.keys("  3").key(Key::Escape).keys("\n")).len(),
            6,
            "leaving always keeps it"
        );
    }
    let mut twin = boot(floppy("general.floppy-autosave = on\nyamb.seats = person person"), "");
    twin.keys("2\n");
    assert_eq!(["\n ", "\n0 "].map(|turn| continued(twin.keys(turn)).len()), [0, 5]);
}

#[test]
fn a_protected_disk_plays_and_says_that_the_game_will_be_lost() {
    let mut disk = disk(&[(AUTOSAVE, EARLIER)]);
    disk.is_protected = true;
    let mut twin = boot(disk, "");
    twin.keys("c\n ")
        .expect("is next")
        .command(Command::Quit)
        .expect("cannot keep it on this disk")
        .keys("\n");
    assert!(twin.app.is_done() && twin.machine.disk.waits == 0);
}

#[test]
fn a_disk_that_fills_up_is_named_once_and_keeps_what_it_had() {
    for room in [0, 20, 140, 150, 170] {
        let mut twin = boot(disk(&[(SETTINGS, PEOPLE), (AUTOSAVE, EARLIER)]), "");
        twin.machine.disk.capacity = Some(twin.machine.disk.used() + room);
        twin.keys("2\nr");
        let mut complaints = 0;
        for _ in 0..8 {
            if twin.keys("\n ").key(Key::Down).shows("yamb.autosave cannot be written: the disk is full.") {
                complaints += 1;
                twin.keys("\n").key(Key::Down);
            }
        }
        assert_eq!((complaints, paths(&twin)), (1, vec![SETTINGS, AUTOSAVE]));
        twin.command(Command::Quit).keys("\n").expect("Quit anyway?").key(Key::Escape);
        twin.machine.disk.capacity = None;
        assert!(continued(&twin).len() >= 2);
        assert_eq!(continued(twin.command(Command::Quit).keys("\n")).len(), 16);
    }
}

#[test]
fn a_damaged_or_newer_autosave_is_named_and_kept_until_it_is_set_aside() {
    let newer = ("game yamb\nformat 2\n", "line 2: it has format 2");
    let binary = ("\0\0\0\n", "line 1: this is not text");
    let illegal = ("game yamb\nformat 1\nthrow 1 2 3 4 9\n", "line 3: ");
    for (path, (bad, complaint), keys) in [
        (OLD_AUTOSAVE, newer, ""),
        (OLD_AUTOSAVE, binary, ""),
        (OLD_AUTOSAVE, illegal, "c"),
        (AUTOSAVE, newer, "c"),
        (AUTOSAVE, binary, "c"),
        (AUTOSAVE, illegal, "c"),
    ] {
        let mut twin = boot(disk(&[(SETTINGS, PEOPLE), (path, bad)]), "");
        twin.keys(keys).expect(&format!("{}, {complaint}", &path["PROGDIR:".len()..])).key(Key::Escape);
        assert_eq!(text(twin.keys("2\n\n ").send(Event::Break), path), bad);
        let mut twin = boot(disk(&[(SETTINGS, PEOPLE), (path, bad)]), "");
        assert_eq!(continued(twin.keys(keys).keys("a\n2\n\n ")).len(), 2);
        assert_eq!(text(&twin, &format!("{path}.bad1")), bad);
    }
    let mut twin = boot(disk(&[(SETTINGS, PEOPLE), (AUTOSAVE, newer.0)]), "");
    assert_eq!(continued(twin.keys("2\n").expect(newer.1).keys("a\n\n ")).len(), 2);
}
