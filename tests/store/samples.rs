//! Files of every stored format stay in tests/samples for good, and are never changed.

use crate::{SCORES, SETTINGS, boot, disk, save_as, shown, text};
use parlour::app::Command;
use parlour::base::text::{English, LongText, Msg};
use parlour::games::GAMES;
use parlour::screen::ui::Key;
use parlour::store::{Document, KeyFile, OLD_AUTOSAVE, Scores, Settings, Topic};

macro_rules! sample {
    ($name:literal) => {
        include_str!(concat!("../samples/", $name))
    };
}

/// Every `key = value` line of the file is understood, and is written again as it was.
fn check_read_whole(path: &str, sample: &str, document: &mut impl Document) {
    KeyFile::default().load(document, &mut disk(&[(path, sample)]), &English).unwrap();
    let mut written = String::new();
    document.write(&mut written).unwrap();
    let mut written = written.lines();
    for line in sample.lines().skip(2) {
        assert!(written.any(|other| other == line), "{line}");
    }
}

#[test]
fn settings() {
    let sample = sample!("format-1/Parlour.settings");
    let mut settings = Settings::new(GAMES);
    check_read_whole(SETTINGS, sample, &mut settings);
    assert!(settings.general().floppy_autosave && !settings.general().sound);
    let mut disk = parlour_twin::Disk::shipped();
    disk.put(SETTINGS, sample);
    let mut twin = boot(disk, "GAME=yamb");
    twin.expect("Jugadores").expect("Željko").expect("HAL #9000");
    twin.command(Command::Settings(Topic::Line)).expect("19200").expect("bbs.example.org:6400");
}

#[test]
fn scores() {
    let sample = sample!("format-1/Parlour.scores");
    check_read_whole(SCORES, sample, &mut Scores::new(GAMES));
    let mut twin = boot(disk(&[(SCORES, sample)]), "GAME=yamb");
    twin.keys("h").expect("1 Željko 1512 2001-03-09").expect("10 Ana 1101").expect("expert 0 4 0");
    twin.key(Key::Right).key(Key::Right).key(Key::Right).expect("1 #1 = 100% 4210");
}

#[test]
fn saved_games() {
    for (sample, state, on_screen) in [
        (
            sample!("format-1/briscas"),
            "turn=1 points=39,36 life=2o stock=12 reason=unkilled result=none",
            "Ana",
        ),
        (sample!("format-1/yamb"), "turn=3 throws=2 last=45 totals=227,258,214,247 result=none", "#1 = 100%"),
        (
            sample!("format-1/englishman"),
            "turn=giant stalk=2 treasures=gold,harp result=none by=none",
            "Jack: Amiga",
        ),
    ] {
        assert_eq!(shown(sample.as_bytes()), state);
        let mut twin = boot(disk(&[("Work:game", sample)]), "FILE=Work:game");
        assert_eq!(save_as(twin.expect(on_screen), "copy"), sample);
    }
}

#[test]
fn an_autosave_with_a_late_hint_and_half_a_line() {
    let sample = sample!("format-1/Parlour.autosave");
    let mut twin = boot(disk(&[(OLD_AUTOSAVE, sample)]), "");
    twin.keys("c").expect("Ana wrote 70 in Free, row poker.");
    assert!(save_as(&mut twin, "copy").contains("hinted 1\n") && text(&twin, OLD_AUTOSAVE) == sample);
}

#[test]
fn a_language_file() {
    let mut twin =
        boot(disk(&[("PROGDIR:Languages/Deutsch.txt", sample!("format-1/Deutsch.txt"))]), "LANGUAGE=Deutsch");
    twin.expect("Öffnen...").expect("Schluß").expect("Help");
    assert_eq!(twin.app.words().look_up(Msg::AppWins, &mut LongText::new()), "{0} gewinnt!");
    twin.keys("1?").expect("Das Ziel Wer mehr als 60 Punkte holt, gewinnt. Die Tasten 1, 2 und 3");
}
