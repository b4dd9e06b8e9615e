//! The settings file, and with it what the scores file has in common with it.

use crate::{AWKWARD_NAMES, SCORES, SETTINGS, at_every_cut, boot, disk, paths, text};
use parlour::app::{Command, Event};
use parlour::screen::ui::Key;
use parlour::store::{Files, Topic};
use parlour_twin::{Disk, Twin};

const OLD: &str = "player1 = Ana\ngeneral.animation = none\n";

/// Moves the animation on to its next speed.
fn change_speed(twin: &mut Twin, button: &str) {
    twin.command(Command::Settings(Topic::General)).keys("1").keys(button);
}

fn speed(twin: &mut Twin) -> String {
    let page = twin.command(Command::Settings(Topic::General)).text();
    twin.key(Key::Escape);
    page.split(' ').next().unwrap().into()
}

fn with_env(mut disk: Disk) -> Disk {
    ["ENV:", "ENVARC:"].iter().for_each(|drawer| disk.make_drawer(drawer).unwrap());
    disk
}

#[test]
fn save_lasts_and_use_lasts_until_the_next_start_and_cancel_changes_nothing() {
    for (button, now, later) in [("s", "Slow", "Slow"), ("u", "Slow", "None"), ("c", "None", "None")] {
        let mut twin = boot(disk(&[(SETTINGS, OLD)]), "");
        change_speed(&mut twin, button);
        twin.keys("11Eva\n\n");
        assert_eq!([speed(&mut twin), speed(&mut twin.reboot(""))], [now, later], "{button}");
    }
}

#[test]
fn a_write_that_is_cut_off_anywhere_leaves_the_old_or_the_new_settings() {
    let mut found = Vec::new();
    at_every_cut(&|| boot(disk(&[(SETTINGS, OLD)]), ""), &|twin| change_speed(twin, "s"), &mut |twin| {
        let mut twin = twin.reboot("GAME=briscas");
        found.push(speed(twin.expect("Ana")));
        change_speed(&mut twin, "s");
        assert_eq!(paths(&twin), [SETTINGS], "the next write clears up");
    });
    assert!(found.len() > 500);
    found.dedup();
    assert_eq!(found, ["None", "Slow"]);
}

#[test]
fn a_second_cut_while_the_first_is_mended_loses_nothing() {
    let whole = format!("{SETTINGS}.new");
    let new = OLD.replace("none", "slow");
    for files in [&[(&*whole, &*new)][..], &[(SETTINGS, OLD), (&whole, &new)]] {
        let mut found = Vec::new();
        at_every_cut(&|| boot(disk(files), ""), &|twin| change_speed(twin, "s"), &mut |twin| {
            found.push(speed(twin.reboot("GAME=briscas").expect("Ana")));
        });
        found.dedup();
        assert_eq!(found, ["Slow", "Normal"]);
    }
}

#[test]
fn a_full_or_protected_disk_or_file_is_named_and_play_goes_on() {
    let plain = || disk(&[(SETTINGS, OLD)]);
    let [mut full, mut protected, mut locked] = [plain(), plain(), plain()];
    full.capacity = Some(200);
    protected.is_protected = true;
    locked.locked = Some(SETTINGS);
    let is_protected = "the disk or the file is write-protected";
    for (disk, cause) in [(full, "the disk is full"), (protected, is_protected), (locked, is_protected)] {
        let mut twin = boot(disk, "");
        change_speed(&mut twin, "s");
        twin.expect(&format!("Parlour.settings cannot be written: {cause}."))
            .expect("play goes on")
            .keys("\n");
        assert_eq!((paths(&twin), &*text(&twin, SETTINGS)), (vec![SETTINGS], OLD));
        assert_eq!(speed(&mut twin), "Slow");
        assert!(!twin.keys("11Eva\n\n").expect("Trumps").shows("cannot be written"), "it is said once");
    }
}

#[test]
fn what_could_not_be_written_is_tried_again_at_the_end() {
    let mut twin = boot(disk(&[(SETTINGS, OLD)]), "");
    twin.machine.disk.is_protected = true;
    change_speed(&mut twin, "s\n");
    twin.machine.disk.is_protected = false;
    assert_eq!(speed(&mut twin.keys("q").reboot("")), "Slow");
}

#[test]
fn a_read_only_drawer_saves_to_envarc_and_env_and_that_copy_wins() {
    let mut disk = with_env(disk(&[(SETTINGS, OLD)]));
    disk.is_protected = true;
    let mut twin = boot(disk, "");
    change_speed(&mut twin, "s");
    assert!(!twin.shows("cannot be written"));
    assert_eq!(paths(&twin), ["ENV:Parlour.settings", "ENVARC:Parlour.settings", SETTINGS]);
    assert_eq!(speed(twin.reboot("GAME=briscas").expect("Ana")), "Slow");
}

#[test]
fn the_argument_comes_before_the_drawer_and_the_drawer_before_env() {
    let files = [
        ("ENV:Parlour.settings", "player1 = Env"),
        (SETTINGS, "player1 = Drawer"),
        ("Work:Mine/Parlour.settings", "player1 = Mine"),
        ("Work:Mine/other", "player1 = Other"),
        ("Work:Mine/Parlour.scores", "yamb.normal-5 = 999 2001-01-01 Best"),
    ];
    boot(disk(&files[..1]), "GAME=yamb").expect("Env");
    boot(disk(&files), "GAME=yamb").expect("Drawer");
    boot(disk(&files), "GAME=yamb SETTINGS=Work:Mine").expect("Mine").keys("h").expect("Best");
    let mut twin = boot(disk(&files), "GAME=yamb SETTINGS=Work:Mine/other");
    change_speed(twin.expect("Other"), "s");
    assert!(text(&twin, "Work:Mine/other").contains("animation = fast"));
    assert_eq!(text(&twin, SETTINGS), "player1 = Drawer");
}

#[test]
fn a_damaged_or_newer_file_is_named_and_kept_until_it_is_set_aside() {
    let long = format!("line.init = {}", "A".repeat(65));
    for (path, bad, complaint) in [
        (SETTINGS, "format = 2\nnew kind of line", "line 1: it has format 2, from a newer Parlour"),
        (SETTINGS, "player1 = Ana\nsound off", "line 2: expected `key = value`"),
        (SETTINGS, "\n\nyamb.dice = 7", "line 3: the option `dice` cannot be `7`"),
        (SETTINGS, "briscas.seats = person", "line 1: expected person, easy, normal or expert for each seat"),
        (SETTINGS, &long, "line 1: the value is longer than 64 bytes"),
        (SETTINGS, "\0\0\0\0", "line 1: this is not text"),
        (SCORES, "format = 7", "line 1: it has format 7"),
        (SCORES, "yamb.big-5 = 70000 2001-01-01 Ana", "line 1: expected a number up to 65,535"),
        (SCORES, "yamb.big-5 = 700 yesterday Ana", "line 1: expected a date such as 1994-12-31"),
        (SCORES, "briscas.easy = 1 2", "line 1: expected a number, but the line ends"),
    ] {
        let name = path.strip_prefix("PROGDIR:").unwrap();
        let mut twin = boot(disk(&[(path, bad), (&format!("{path}.bad1"), "earlier")]), "");
        twin.expect(&format!("{name}, {complaint}")).click_on("Leave it");
        change_speed(&mut twin, "s");
        assert_eq!(twin.shows("it could not be read, so it is left as it is"), path == SETTINGS);
        assert_eq!(text(twin.send(Event::Break), path), bad);

        let mut twin = twin.reboot("");
        twin.click_on("Set aside").expect(&format!("now called {name}.bad2.")).keys("\n");
        change_speed(&mut twin, "s");
        assert_eq!([1, 2].map(|number| text(&twin, &format!("{path}.bad{number}"))), ["earlier", bad]);
        assert!(!twin.shows(name) && !twin.reboot("").shows(name));
    }
}

#[test]
fn a_copy_behind_the_one_that_is_set_aside_is_guarded_too() {
    let mut disk = disk(&[("ENV:Parlour.settings", "oops"), ("ENVARC:Parlour.settings", "oops")]);
    disk.is_protected = true;
    let mut twin = boot(disk, "");
    twin.expect("ENV:Parlour.settings, line 1").keys("a\n").expect("ENVARC:Parlour.settings, line 1");
    change_speed(twin.key(Key::Escape), "s");
    assert_eq!(text(&twin, "ENVARC:Parlour.settings"), "oops");
}

#[test]
fn a_damaged_file_is_named_in_the_players_language() {
    let mut disk = Disk::shipped();
    disk.put(SETTINGS, "oops");
    boot(disk, "LANGUAGE=Spanish").expect("Parlour.settings, línea 1");
}

#[test]
fn a_file_reads_the_same_however_it_was_typed_or_saved() {
    let clean =
        "format = 1\nplayer1 = José\nyamb.sheet = big\nyamb.seats = person easy\nline.handshake = RTS/CTS\n";
    let written_back = |bytes: &[u8]| {
        let mut disk = disk(&[]);
        disk.put(SETTINGS, bytes);
        let mut twin = boot(disk, "");
        change_speed(&mut twin, "s");
        text(&twin, SETTINGS)
    };
    let expected = written_back(clean.as_bytes());
    assert!(clean.lines().all(|line| expected.lines().any(|other| other == line)));
    let variants: [(&str, Vec<u8>); 11] = [
        ("no-break spaces", clean.replace(' ', "\u{a0}").into()),
        ("those in Latin-1", clean.replace(' ', "\u{a0}").chars().map(|letter| letter as u8).collect()),
        ("Latin-1", clean.chars().map(|letter| letter as u8).collect()),
        ("byte-order mark", format!("\u{feff}{clean}").into()),
        ("CR LF", clean.replace('\n', "\r\n").into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("no last line end", clean.trim_end().into()),
        ("no spaces", clean.replace(" = ", "=").into()),
        ("many spaces", clean.replace(' ', " \t ").replace('\n', " \n\n  ").into()),
        ("capitals", clean.to_uppercase().replace("JOSÉ", "José").replace("RTS", "rts").into()),
        ("no format", clean.replace("format = 1\n", "").into()),
    ];
    for (name, bytes) in variants {
        assert_eq!(written_back(&bytes), expected, "{name}");
    }
    let notes = "# My note\n; and another\nColour = Green\nyamb.later = 3\n";
    assert_eq!(written_back(format!("{notes}{clean}").as_bytes()), expected + notes);
}

#[test]
fn awkward_names_and_modem_strings_come_back_as_typed() {
    for name in AWKWARD_NAMES {
        let mut twin = boot(disk(&[]), "GAME=briscas");
        twin.keys("1").keys(name).keys("\n\n");
        twin.command(Command::Settings(Topic::Line)).keys("7AT&F#CID=1;S0=0\ns");
        let mut twin = twin.reboot("GAME=briscas");
        twin.text();
        assert!(twin.written().any(|text| text == name), "{name}");
        twin.command(Command::Settings(Topic::Line)).expect("AT&F#CID=1;S0=0");
    }
}
