//! Files as people and their editors really write them. tests/samples/as-typed has some.

use crate::{SCORES, SETTINGS, boot, disk, save_as, text};
use parlour::app::Command;
use parlour::app::replay::Replay;
use parlour::base::text::{LongText, Msg};
use parlour::screen::ui::Key;
use parlour::store::Topic;
use parlour_twin::{Disk, Twin};

macro_rules! sample {
    ($name:literal) => {
        include_bytes!(concat!("../samples/as-typed/", $name))
    };
}

fn with_file(path: &str, bytes: &[u8], arguments: &str) -> Twin {
    let mut disk = Disk::shipped();
    disk.put(path, bytes);
    boot(disk, arguments)
}

/// Fails if Parlour has anything to say about the file.
fn written_back(settings: &[u8], arguments: &str) -> String {
    let mut twin = with_file(SETTINGS, settings, arguments);
    assert!(!twin.shows("Parlour.settings"), "{}", twin.text());
    text(twin.command(Command::Settings(Topic::General)).keys("s"), SETTINGS)
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// What `replay` prints, and what it complains of.
fn replayed(record: &[u8]) -> (String, String) {
    let mut replay = Replay::default();
    let mut out = String::new();
    let mut errors = String::new();
    replay.feed(record, &mut out, &mut errors).and_then(|()| replay.finish(&mut out, &mut errors)).ok();
    (out, errors)
}

#[test]
fn a_name_is_read_in_whichever_character_set_shows_itself() {
    for (settings, name) in [
        (&sample!("cp1252.settings")[..], "Željko Miš"),
        (sample!("latin2.settings"), "Žarko Miš"),
        (sample!("nfd.settings"), "José Núñez"),
        (sample!("utf16.settings"), "Ana"),
        (&utf16("player1 = Đorđe\r\n", u16::to_be_bytes), "Đorđe"),
        (b"player1 = \x93Jo\x94 O\x92Neil", "“Jo” O’Neil"),
        (b"player1 = Petrovi\xE6", "Petrović"),
        (b"player2 = Mi\x9Aa\nplayer1 = \xD0or\xF0e", "Đorđe"),
        (b"player1 = Mich\xE8le\nplayer2 = Fran\xE7ois", "Michèle"),
        (b"# \xA9 1994 Acme\xAE\nplayer1 = Mu\xF1oz", "Muñoz"),
        (b"Charset=CP1250\nplayer1 = \xC8eda", "Čeda"),
        (b"charset = latin-1\nplayer1 = Mich\xE8le", "Michèle"),
        (b"charset = windows-1251 # old\nplayer1 = \xC0\xED\xE0", "Ана"),
        (b"language = Serbian\nplayer1 = \xC8eda", "Čeda"),
        ("player1 = C\u{30c}edic\u{301}\u{200b}".as_bytes(), "Čedić"),
    ] {
        let written = written_back(settings, "");
        assert!(written.contains(&format!("player1 = {name}\n")) && !written.contains("harset"), "{written}");
    }
    with_file(SCORES, sample!("cp1252.scores"), "GAME=yamb").keys("h").expect("1 Željko 1512");
}

#[test]
fn letters_that_had_to_be_guessed_are_named_with_their_line() {
    let remark = "line 2: this is not UTF-8, and is read as Windows-1252";
    with_file(SETTINGS, b"\nplayer1 = \xC8eda", "GAME=yamb").expect(remark).keys("\n").expect("Èeda");
    with_file(SCORES, b"\nyamb.big-5 = 1 - \xC8eda", "").expect(remark);
    with_file("PROGDIR:Languages/X.txt", b"\nmenu.quit = \xC8ao", "LANGUAGE=X").expect(remark);
    let save = b"game yamb\nseat 1 person 0 \xC8eda\nnames";
    with_file("Work:game", save, "FILE=Work:game").expect(remark);
    let (names, complaint) = replayed(save);
    assert!(names == "Èeda\n" && complaint.starts_with(remark), "{complaint}");
    with_file(SETTINGS, b"charset = koi8", "").expect("line 1: the charset must be UTF-8, Latin-1");
}

#[test]
fn a_language_file_is_read_in_its_own_letters() {
    let wins = |name: &str, bytes: &[u8]| {
        let mut twin =
            with_file(&format!("PROGDIR:Languages/{name}.txt"), bytes, &format!("LANGUAGE={name}"));
        assert!(!twin.shows(".txt"), "{}", twin.text());
        twin.app.words().look_up(Msg::AppWins, &mut LongText::new()).to_owned()
    };
    assert_eq!(wins("Mine", sample!("cp1250.language")), "{0} pobeđuje: čista šestica, žuta kuća!");
    assert_eq!(wins("Hrvatski", b"app.wins = {0} pobje\xF0uje"), "{0} pobjeđuje");
    assert_eq!(wins("Mine", "app.wins = Побеђује {0}, љубави!".as_bytes()), "Pobeđuje {0}, ljubavi!");
    assert_eq!(
        wins("Mine", &utf16("app.wins = {0} gewinnt, größer 🎲\r\n", u16::to_le_bytes)),
        "{0} gewinnt, größer 🎲"
    );
    let paragraph = "Ein längerer Satz. ".repeat(200);
    let file = format!("# {paragraph}\napp.wins = {paragraph}\n    Ende\n");
    assert_eq!(wins("Mine", file.as_bytes()), paragraph + "Ende");
}

#[test]
fn cyrillic_is_shown_in_latin_letters_and_stored_as_typed() {
    let shown =
        |name: &str| with_file(SETTINGS, format!("player1 = {name}").as_bytes(), "GAME=yamb").machine.screen;
    assert!(shown("Ђорђе Жарић") == shown("Đorđe Žarić"));
    assert!(shown("Љуба") != shown("Luba") && shown("Љуба") != shown("?uba"));
    assert!(written_back("player1 = Љуба Џомба".as_bytes(), "").contains("player1 = Љуба Џомба\n"));
}

#[test]
fn comments_of_any_number_and_length_are_kept() {
    let many = sample!("15-comment-lines.settings");
    let notes: String =
        str::from_utf8(many).unwrap().split_inclusive('\n').filter(|it| it.starts_with('#')).collect();
    assert!(notes.len() > 1024 && written_back(many, "").ends_with(&notes));
    for long in ["word ".repeat(900), "ž".repeat(40) + &"x".repeat(5000)] {
        let note = format!("# {long}.\n");
        assert!(written_back(format!("{note}general.sound = off").as_bytes(), "").ends_with(&note));
        let written = written_back(format!("general.sound = off {note}").as_bytes(), "");
        assert!(
            written.contains("sound = off\n") && written.ends_with(&format!("# general.sound: {long}.\n"))
        );
        assert_eq!(
            replayed(format!("game yamb {note}names").as_bytes()),
            ("Player 1\n".into(), String::new())
        );
    }
}

#[test]
fn a_value_may_be_empty_or_spelled_otherwise_or_have_a_comment() {
    assert_eq!(written_back(sample!("empty-value.settings"), ""), written_back(b"", ""));
    let empty = b"format =\nyamb.seats =\nline.unit =\nline.device=\nwindow-place =";
    assert_eq!(written_back(empty, ""), written_back(b"", ""));
    for (typed, written) in [
        ("general.sound = No", "general.sound = off"),
        ("general.tune = 0", "general.tune = off"),
        ("yamb.pairs = yes ; at last", "yamb.pairs = on"),
        ("briscas.swap = false", "briscas.swap = off"),
        ("line.unit = 2 # the card", "line.unit = 2"),
        ("line.baud = 9600;fast", "line.baud = 9600"),
        ("line.init = AT#CID=1;H0", "line.init = AT#CID=1;H0"),
        ("line.number = *70,#31# 555", "line.number = *70,#31# 555"),
        ("line.init =", "line.init = "),
        ("player2 = HAL #9000", "player2 = HAL #9000"),
    ] {
        assert!(written_back(typed.as_bytes(), "").contains(&format!("\n{written}\n")), "{typed}");
    }
}

#[test]
fn a_date_is_read_in_any_spelling_that_means_one_day() {
    for date in [
        "2001-03-29",
        "2001/3/29",
        "29.03.2001",
        "29. 3. 2001.",
        "29/03/2001",
        "3/29/2001",
        "29-Mar-01",
        "March 29, 2001",
    ] {
        let scores = format!("yamb.normal-5 = 1512 {date} 7 of 9");
        with_file(SCORES, scores.as_bytes(), "GAME=yamb").keys("h").expect("1 7 of 9 1512 2001-03-29");
    }
    with_file(SCORES, sample!("date.scores"), "").expect("line 1: `09-03-01` can mean more than one day");
    with_file(SCORES, b"yamb.big-5 = 1 9/3/2001 Ana", "").expect("`9/3/2001` can mean more than one day");
    with_file(SCORES, b"yamb.big-5 = 1 2001-13-01 Ana", "").expect("expected a date such as 1994-12-31");
    with_file(SCORES, b"briscas.easy = 65536 0 0", "")
        .expect("expected a number up to 65,535, but found `65536`");
}

#[test]
fn replay_and_open_take_and_refuse_the_same_files() {
    let yamb = "game yamb players=2\nseat 1 person 0 Jose\u{301} %231 # me\nSEAT 2 Easy 0\n";
    let too_long = format!("{yamb}throw{}1 2 3 4 5 # late", " ".repeat(1020));
    for (bytes, is_good) in [
        (&sample!("form-feed.save")[..], true),
        (format!("{yamb}\u{1a}").as_bytes(), true),
        (&utf16(yamb, u16::to_le_bytes), true),
        (format!("charset windows-1250\n{yamb}").as_bytes(), true),
        (format!("{yamb}seat 3 person 0 Eva").as_bytes(), false),
        (format!("{yamb}throw 1 2 3 4 5\nannounce 1\nwrite announce 1\nundo\nundo").as_bytes(), false),
        (format!("{yamb}\u{7}").as_bytes(), false),
        (too_long.as_bytes(), false),
    ] {
        let opens = with_file("Work:game", bytes, "FILE=Work:game").app.is_in_game();
        assert_eq!([opens, replayed(bytes).1.is_empty()], [is_good; 2], "{}", bytes.escape_ascii());
    }
    assert_eq!(replayed(format!("{yamb}Names\ngame yamb\nnames").as_bytes()).0, "José #1, Amiga\nPlayer 1\n");
    assert_eq!(replayed(b"game yamb\nnames 1").1, "line 2: `1` is one word too many\n");
    assert_eq!(replayed(b"game briscas\nnames").1, "line 2: the cards are not dealt yet\n");
    let mut twin =
        with_file("Work:game", &utf16(&format!("{yamb}names"), u16::to_be_bytes), "FILE=Work:game");
    assert!(save_as(&mut twin, "copy").contains("seat 1 person 0 José %231\n"));
}

#[test]
fn a_thirteenth_language_is_named_and_can_still_be_chosen() {
    let mut disk = disk(&[]);
    for letter in 'A'..='L' {
        disk.put(&format!("PROGDIR:Languages/{letter}.txt"), format!("menu.quit = Quit {letter}"));
    }
    let mut twin = boot(disk.clone(), "");
    twin.expect("room for 12 languages, so L is left out").key(Key::Enter).keys("lb").expect("Quit K");
    let mut twin = boot(disk, "LANGUAGE=L");
    assert_eq!(twin.expect("so K is left out").expect("Quit L").app.language(), 11);
}

#[test]
fn an_argument_for_the_line_holds_for_that_run_only() {
    let mut twin =
        boot(disk(&[(SETTINGS, "line.baud = 2400\nline.number = 1")]), "BAUD=9600 INIT=ATX DIAL=555");
    twin.key(Key::Escape).command(Command::Settings(Topic::Line)).expect("9600").keys("3s");
    let written = text(&twin, SETTINGS);
    for line in ["baud = 2400", "init = ATZ", "number = 1", "idle-minutes = 10"] {
        assert!(written.contains(&format!("line.{line}\n")), "{written}");
    }
    // Unless the player sets that very value.
    twin.command(Command::Settings(Topic::Line)).expect("9600").keys("111111s");
    assert!(text(&twin, SETTINGS).contains("line.baud = 9600\n"));
}
