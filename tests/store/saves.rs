//! Save and Open.

use crate::{AWKWARD_NAMES, at_every_cut, boot, disk, paths, random_record, save_as, shown, steps, text};
use parlour::app::{Command, Event};
use parlour::base::random::Rng;
use parlour::games::GameKind;
use parlour::screen::ui::Key;
use parlour_twin::Twin;

const SAVE: &str = "PROGDIR:Saves/game";
const YAMB: &str = "game yamb\nthrow 1 2 3 4 5\n";

fn open(record: &str) -> Twin {
    boot(disk(&[(SAVE, record)]), &format!("FILE={SAVE}"))
}

#[test]
fn every_point_of_every_game_can_be_saved_and_opened() {
    for (kind, options) in [
        (GameKind::Briscas, "lead=2 swap=after-trick"),
        (GameKind::Yamb, "dice=6 announce=loose bonus=60"),
        (GameKind::Englishman, ""),
    ] {
        let record = random_record(kind, options, 3);
        for length in 1..=record.len() {
            let mut first = open(&record[..length].join("\n"));
            let picture = first.machine.screen.clone();
            let saved = save_as(&mut first, "copy");
            // Where chance was due, it has taken its steps.
            assert_eq!(steps(&saved)[..length - 1], record[1..length]);
            assert!(saved.starts_with(&record[0]) && saved.contains("\nformat 1\n"));
            let mut second = open(&saved);
            assert!(second.machine.screen == picture || steps(&saved).len() >= length, "{saved}");
            assert_eq!(save_as(&mut second, "copy"), saved);
        }
    }
}

#[test]
fn a_game_can_be_saved_while_cards_fly_and_the_computer_thinks() {
    for (game, keys) in [("briscas", "123 s"), ("yamb", "\n\n  12u0"), ("englishman", "12345e u")] {
        let mut twin = boot(disk(&[]), &format!("GAME={game}"));
        let mut rng = Rng::new(1);
        twin.keys("\n");
        let mut saves = std::collections::BTreeSet::new();
        for number in 0..120 {
            twin.handle(Event::Key(match keys.as_bytes()[rng.index(keys.len())] {
                b'\n' => Key::Enter,
                b' ' if game == "yamb" && number % 2 == 0 => Key::Down,
                key => Key::Char(key.into()),
            }));
            (0..rng.below(12)).all(|_| twin.step());
            let saved = save_as(&mut twin, &format!("{number}"));
            shown(saved.as_bytes());
            assert!(save_as(&mut open(&saved), "copy").starts_with(&saved));
            saves.insert(saved);
        }
        assert!(saves.len() > 10, "{game} hardly moved");
    }
}

#[test]
fn the_longest_kind_of_game_is_saved_whole() {
    let record = random_record(GameKind::Yamb, "players=4 dice=6 sheet=big pairs=yes", 1);
    assert_eq!(steps(&save_as(&mut open(&record.join("\n")), "copy")), record[1..]);
}

#[test]
fn awkward_names_come_back_as_typed() {
    for name in AWKWARD_NAMES {
        let mut twin = boot(disk(&[]), "GAME=briscas");
        let saved = save_as(twin.keys("1").keys(name).keys("\n\n"), "game");
        shown(saved.as_bytes());
        let mut twin = open(&saved);
        twin.text();
        assert!(twin.written().any(|text| text == name), "{name}");
    }
}

#[test]
fn a_save_that_is_cut_off_anywhere_leaves_the_old_or_the_new_game() {
    let mut found = Vec::new();
    let act = |twin: &mut Twin| _ = twin.keys("0").command(Command::Save).keys("\n\n");
    at_every_cut(&|| open(YAMB), &act, &mut |twin| {
        let mut twin = twin.reboot("");
        twin.keys("o").text();
        assert!(twin.written().filter(|text| text.starts_with("game")).all(|text| text == "game"));
        found.push(twin.keys("\n").expect("throw 1 of 3").shows("Announced"));
    });
    assert!(found.len() > 100);
    found.dedup();
    assert_eq!(found, [false, true]);
}

#[test]
fn a_save_gets_an_icon_and_replaces_another_only_after_a_question() {
    let mut twin = open(YAMB);
    twin.keys("0").command(Command::Save).keys("GAME\n").expect("GAME is there already").key(Key::Escape);
    assert_eq!(text(&twin, SAVE), YAMB);
    twin.keys("\n\n").expect("is saved as");
    assert_eq!(steps(&text(&twin, SAVE)), ["throw 1 2 3 4 5", "announce kenta"]);
    assert_eq!(paths(&twin), ["PROGDIR:Saves/GAME", "PROGDIR:Saves/GAME.info"]);
}

#[test]
fn a_new_game_is_not_offered_the_name_of_the_last() {
    let mut twin = open(YAMB);
    twin.key(Key::Escape).keys("\n1\n").command(Command::Save).keys("\n").expect("is saved as briscas.");
}

#[test]
fn a_save_that_fails_says_why_and_keeps_the_old_file_and_the_game() {
    type Fault = fn(&mut parlour_twin::Disk);
    let faults: [(Fault, &str); 3] = [
        (|disk| disk.capacity = Some(60), "the disk is full"),
        (|disk| disk.is_protected = true, "the disk or the file is write-protected"),
        (|disk| disk.locked = Some(SAVE), "the disk or the file is write-protected"),
    ];
    for (fault, cause) in faults {
        let mut twin = open(YAMB);
        fault(&mut twin.machine.disk);
        twin.command(Command::Save).keys("\n\n").expect(&format!("Saves/game cannot be written: {cause}."));
        assert_eq!((paths(&twin), &*text(&twin, SAVE)), (vec![SAVE], YAMB));
        twin.keys("\n").key(Key::Escape).keys(" ").expect("wrote 66");
    }
}

#[test]
fn a_file_name_is_taken_as_typed_or_refused_with_the_rule() {
    for name in ["Año 1994 #2, 50%", "?*()", "abcdefghijklmnopqrstuvwxy", "ñññññññññññññññññññññññññ"]
    {
        let mut twin = open(YAMB);
        save_as(&mut twin, name);
        twin.reboot("").keys("o").expect(name).keys(name).keys("\n").expect("throw 1 of 3");
    }
    for (name, cause) in [
        ("abcdefghijklmnopqrstuvwxyz", "a name must have 1 to 25"),
        ("  ", "a name must have"),
        ("a.INFO", "a name must have"),
        ("game.new", "a name must have"),
        ("PROGDIR:Saves", "a name must have"),
        ("Nowhere:game", "the file or its drawer is not there"),
        ("no/game", "the file or its drawer is not there"),
    ] {
        let mut twin = open(YAMB);
        twin.command(Command::Save).keys(name).keys("\n").expect(&format!("cannot be written: {cause}"));
        assert_eq!(paths(&twin), [SAVE]);
    }
}

#[test]
fn a_damaged_save_names_the_line_and_the_cause_and_stays_untouched() {
    for (record, complaint) in [
        ("", "line 1: a `game` line must come first"),
        ("game chess", "line 1: expected the name of a game, but found `chess`"),
        ("game yamb\nformat 2\nfuture", "line 2: it has format 2, from a newer Parlour"),
        ("game yamb\n\nseat 2 person 0", "line 3: the game has no such seat"),
        ("game yamb\nseat 1 robot 0", "line 2: expected person, easy, normal or expert"),
        ("game yamb\nthrow 1 2 3 4 5\nwrite fr", "line 3: expected a column"),
        ("game yamb\nthrow 1 2 3 4 5\nwrite down 2", "line 3: "),
        ("game briscas\nplay 1o", "line 2: the cards are not dealt yet"),
        ("game englishman\n\0\0\0", "line 2: this is not text"),
    ] {
        let mut twin = open(record);
        twin.expect(&format!("Saves/game, {complaint}")).keys("\n1\n").expect("Trumps").send(Event::Break);
        assert_eq!(text(&twin, SAVE), record);
    }
}

#[test]
fn a_save_that_is_cut_or_changed_at_any_byte_opens_or_names_a_line() {
    let mut rng = Rng::new(1);
    for &kind in GameKind::ALL {
        let saved = save_as(&mut open(&random_record(kind, "", 3)[..8].join("\n")), "copy").into_bytes();
        for at in 0..saved.len() {
            let mut changed = saved.clone();
            changed[at] = rng.below(256) as u8;
            for bytes in [&saved[..at], &changed] {
                let mut disk = disk(&[]);
                disk.put(SAVE, bytes);
                let mut twin = boot(disk, &format!("FILE={SAVE}"));
                let is_refused = twin.shows("Saves/game, line ") && !twin.shows("is read as Windows-1252");
                assert!(twin.app.is_in_game() != is_refused);
            }
        }
    }
}

#[test]
fn a_file_that_is_not_there_is_no_reason_to_leave_the_game() {
    for name in ["typo", "PROGDIR:Saves"] {
        let mut twin = open(YAMB);
        twin.command(Command::Open).keys(name).keys("\n").expect("cannot be read");
        twin.keys("\n").key(Key::Escape).expect("throw 1 of 3");
    }
}

#[test]
fn a_record_reads_the_same_however_it_was_typed_or_saved() {
    let clean = "game yamb players=2\nseat 1 person 3 José\nthrow 1 2 3 4 5\nwrite free kenta\n";
    let expected = save_as(&mut open(clean), "copy");
    let variants: [Vec<u8>; 7] = [
        clean.replace(' ', "\u{a0}").into(),
        clean.chars().map(|letter| letter as u8).collect(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.trim_end().replace('\n', "\r").into(),
        clean.to_uppercase().replace("JOSÉ", "José").into(),
        clean.replace(' ', " \t").replace('\n', " # ñ\n\n ").into(),
        clean.replace("write", "write hand max\nundo\nshow\nhint easy\nwrite").into(),
    ];
    for bytes in variants {
        let mut disk = disk(&[]);
        disk.put(SAVE, &bytes);
        assert_eq!(save_as(&mut boot(disk, &format!("FILE={SAVE}")), "copy"), expected);
        assert!(shown(&bytes).contains("totals=66,0"));
    }
}
