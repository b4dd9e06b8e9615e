//! Language files as users write them.

use parlour::app::{Arguments, Command, MenuEntry};
use parlour::base::text::{Catalog, Language, LongText, Msg};
use parlour::screen::ui::Key;
use parlour_twin::{Disk, NTSC, Twin};

const GERMAN: &str = "format = 1\nmenu.open = Öffnen...\nmenu.quit = Schluß\napp.wins = {0} gewinnt!\n\
    briscas.help = *Das Ziel\\n\n    Mehr als\n    60 Punkte.\n";

fn with_file(name: &str, bytes: impl AsRef<[u8]>) -> Disk {
    let mut disk = Disk::shipped();
    disk.put(&format!("PROGDIR:Languages/{name}"), bytes);
    disk
}

fn german(bytes: impl AsRef<[u8]>) -> Twin {
    Twin::on(with_file("Deutsch.txt", bytes), NTSC, "LANGUAGE=deutsch")
}

fn all_texts(words: &dyn Catalog) -> Vec<String> {
    Msg::ALL.iter().map(|&msg| words.look_up(msg, &mut LongText::new()).to_owned()).collect()
}

/// With a `*` after the one that is checked.
fn menu(twin: &Twin) -> Vec<String> {
    let mut names = Vec::new();
    twin.app.menus(&mut |entry| {
        if let MenuEntry::Option { label, is_checked, .. } = entry {
            names.push(format!("{label}{}", if is_checked { "*" } else { "" }));
        }
    });
    names
}

#[test]
fn each_shipped_file_reads_as_its_language() {
    for language in Language::ALL {
        assert_eq!(all_texts(german(language.file().1).app.words()), all_texts(&language));
    }
}

#[test]
fn what_a_file_leaves_out_is_english() {
    let mut twin = german(format!("{GERMAN}menu.help =\nfrom.a-later-version = {{3}}\n    and more\n"));
    twin.expect("Öffnen...").expect("Schluß").expect("Help").expect("Tricks and trumps");
    twin.keys("1?").expect("Das Ziel Mehr als 60 Punkte.");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = german(GERMAN);
    let variants: [(&str, Vec<u8>); 8] = [
        ("Latin-1", GERMAN.chars().map(|letter| letter as u8).collect()),
        ("byte-order mark", format!("\u{feff}{GERMAN}").into()),
        ("CR LF", GERMAN.replace('\n', "\r\n").into()),
        ("CR", GERMAN.replace('\n', "\r").into()),
        ("no last line end", GERMAN.trim_end().into()),
        (
            "tabs and spaces",
            GERMAN.replace(" = ", "\t=").replace("    ", "\t").replace('\n', "  \n\n").into(),
        ),
        (
            "capitals, no format",
            GERMAN.replace("menu.open", "Menu.OPEN").replace("format = 1", "# Mine").into(),
        ),
        ("indented", GERMAN.replace('\n', "\n  ").into()),
    ];
    for (name, bytes) in variants {
        assert_eq!(all_texts(german(bytes).app.words()), all_texts(clean.app.words()), "{name}");
    }
}

#[test]
fn a_bad_file_names_its_line_and_gives_english() {
    let wordy = format!("{GERMAN}{}", format!("    {}\n", "x".repeat(999)).repeat(70));
    for (bytes, complaint) in [
        (format!("{GERMAN}Hilfe\n").into(), "Deutsch.txt, line 8: expected `key = value`."),
        (GERMAN.replace("{0}", "{1}").into(), "line 4: the text has a gap in braces"),
        (GERMAN.replace("= 1", "= 2").into(), "line 1: it has format 2, from a newer Parlour."),
        (b"\x89PNG\r\n\x1a\n\0\0".to_vec(), "line 1: expected `key = value`."),
        (b"\0\0\x03\xf3".to_vec(), "line 1: this is not text."),
        (wordy.into(), "the file holds more text than Parlour has room for."),
    ] {
        let mut twin = german(bytes);
        twin.expect(complaint).key(Key::Enter);
        assert_eq!(all_texts(twin.app.words()), all_texts(&Language::English));
        assert_eq!(menu(&twin)[0], "English*");
    }
    Twin::new(NTSC, "LANGUAGE=Klingon").expect("Languages/Klingon.txt cannot be read");
}

#[test]
fn a_new_language_is_in_the_menu_and_stays_chosen() {
    let mut disk = with_file("Deutsch.TXT", GERMAN);
    disk.put("PROGDIR:Languages/Deutsch.TXT.info", "icon");
    let mut twin = Twin::on(disk, NTSC, "");
    assert_eq!(menu(&twin), ["English*", "Deutsch", "Español", "Srpski"]);
    twin.command(Command::Language(1)).expect("Schluß");
    assert_eq!(menu(twin.reboot("").expect("Schluß"))[1], "Deutsch*");
    twin.command(Command::Language(3)).expect("Pomoć").expect("Otvori");
    twin.command(Command::Language(0)).reboot("").expect("Quit");
}

#[test]
fn the_english_can_be_changed_too() {
    let mut twin = Twin::on(with_file("English.txt", "menu.quit = Cheerio"), NTSC, "");
    assert_eq!(menu(twin.expect("Cheerio")), ["English*", "Español", "Srpski"]);
}

#[test]
fn the_default_follows_the_locale_and_a_choice_beats_it() {
    let quit = |system: &str, settings: &str, argument: Option<&str>| {
        let mut disk = with_file("Deutsch.txt", GERMAN);
        disk.put("PROGDIR:Parlour.settings", settings);
        let arguments = Arguments {
            system_language: system.try_into().unwrap(),
            language: argument.map(|name| name.try_into().unwrap()),
            ..Arguments::default()
        };
        let mut twin = Twin::start(disk, NTSC, &arguments);
        assert!(!twin.shows("cannot be read"));
        twin.app.words().look_up(Msg::MenuQuit, &mut LongText::new()).to_string()
    };
    let systems = ["", "english", "español", "spanish", "srpski", "deutsch", "français"];
    assert_eq!(
        systems.map(|system| quit(system, "", None)),
        ["Quit", "Quit", "Salir", "Salir", "Izlaz", "Schluß", "Quit"]
    );
    assert_eq!(quit("español", "language = English", None), "Quit");
    assert_eq!(quit("español", "language = English", Some("serbian")), "Izlaz");
}

#[test]
fn a_message_too_long_for_its_place_is_cut_off_and_not_lost() {
    let long = "Viel zu lang. ".repeat(60);
    let mut twin =
        german(format!("app.leave-unplayed = {long}\nbriscas.to-lead = {long}\nbriscas.to-reply = {long}"));
    twin.machine.allows_overflow = true;
    twin.keys("1\n").expect("Viel zu lang.").key(Key::Escape).expect("Leave the game Viel zu lang.");
}
