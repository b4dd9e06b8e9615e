//! The pages around the games.

use parlour::app::{App, Arguments, Command, Event};
use parlour::games::GAMES;
use parlour::screen::ui::Key;
use parlour::store::{Settings, Topic, WindowPlace};
use parlour_twin::{NTSC, PAL, Twin};

#[test]
fn the_pages_look_right() {
    Twin::new(PAL, "").matches("title-pal");
    let mut twin = Twin::new(NTSC, "");
    twin.matches("title-ntsc").keys("1").matches("start");
    twin.keys("?").matches("help").key(Key::Escape);
    twin.command(Command::Settings(Topic::Line)).matches("settings").keys("c");
    twin.keys("h").matches("scores");
}

#[test]
fn every_choice_comes_round_to_its_first_value() {
    let mut twin = Twin::new(NTSC, "");
    for topic in Settings::new(GAMES).topics() {
        twin.command(Command::Settings(topic));
        for (choice, key) in topic.section().choices.iter().zip("1234567890-=".chars()) {
            let before = twin.key(Key::Char(key)).text();
            for _ in choice.values {
                twin.key(Key::Char(key));
            }
            assert_eq!(twin.text(), before, "{}", choice.key);
        }
    }
}

#[test]
fn help_comes_on_three_keys_and_a_question_mark_can_still_be_typed() {
    let mut twin = Twin::new(NTSC, "GAME=briscas");
    twin.key(Key::Help).expect("The aim").key(Key::Escape).keys("?").expect("The aim").key(Key::Escape);
    twin.keys("1¿Qué?\n").expect("¿Qué?");
}

#[test]
fn a_typed_name_stays_for_the_next_start_and_an_argument_does_not() {
    let mut twin = Twin::new(NTSC, "GAME=briscas PLAYER1=Guest");
    twin.keys("2Hal\n\n").expect("Guest").expect("Hal");
    twin.reboot("GAME=briscas").expect("Player 1").expect("Hal");
}

#[test]
fn what_happens_before_a_game_decides_the_deal() {
    let deal = |moment| {
        let mut twin = Twin::new(NTSC, "GAME=briscas");
        twin.app.stir(moment);
        twin.keys("\n").machine.screen.clone()
    };
    assert!(deal(1) == deal(1) && deal(1) != deal(2));
}

#[test]
fn a_click_on_a_button_ends_the_typing_and_types_nothing() {
    let mut twin = Twin::new(NTSC, "GAME=briscas");
    twin.keys("1Ana").click_on("High scores").expect("Against the Amiga").key(Key::Escape);
    twin.command(Command::Settings(Topic::Line)).keys("6ATX3").click_on("Save");
    twin.command(Command::Modem).keys("d555").click_on("Settings").expect("Init string").expect("555 ");
    twin.key(Key::Escape).key(Key::Escape).keys("2Hal").click_on("Start").expect("Trumps");
    let settings = twin.machine.disk.text("PROGDIR:Parlour.settings").unwrap();
    assert!(settings.contains("init = ATX3\n") && settings.contains("computer2 = Hal\n"));
    assert!(twin.written().any(|text| text == "Ana"));
}

#[test]
fn the_number_of_an_empty_seat_adds_a_player() {
    let mut twin = Twin::new(NTSC, "GAME=yamb");
    twin.keys("5").keys("4Dan\n\n").expect("Amiga 0").expect("Player 3 0").expect("Dan 0");
    assert!(!Twin::new(NTSC, "GAME=briscas").keys("3").shows("Player 3"));
}

#[test]
fn the_high_scores_open_at_the_chosen_sheet() {
    let mut twin = Twin::new(NTSC, "GAME=yamb");
    twin.keys("h").expect("Normal sheet, five dice").key(Key::Escape);
    twin.click_on("Normal").keys("h").expect("Big sheet, five dice").key(Key::Escape);
    twin.click_on("5").keys("h").expect("Big sheet, six dice");
}

#[test]
fn a_button_that_would_do_nothing_is_not_shown() {
    let mut twin = Twin::new(NTSC, "GAME=yamb");
    assert!(!twin.keys("?").shows("Page back") && twin.keys(" ").shows("Page back"));
    for (count, has_more) in [(16, false), (17, true)] {
        (0..count).for_each(|name| _ = twin.machine.disk.put(&format!("PROGDIR:Saves/{name}"), ""));
        assert_eq!(twin.command(Command::Open).shows("More files"), has_more);
    }
}

#[test]
fn the_title_page_offers_the_languages() {
    let mut twin = Twin::new(NTSC, "");
    twin.click_on("Idioma, Jezik").matches("languages").keys("9").click_on("Srpski").expect("Izlaz");
    twin.reboot("").click_on("Language, Idioma").keys("2").expect("Salir");
}

#[test]
fn a_window_is_asked_for_by_an_argument_or_the_setting_and_keeps_its_place() {
    let venue = |twin: &mut Twin, words: &[(&str, &str)]| {
        let mut arguments = Arguments::default();
        words.iter().for_each(|(key, value)| arguments.set(key, value).unwrap());
        format!("{:?}", App::default().read_settings(&arguments, &mut twin.machine))
    };
    let twin = &mut Twin::new(NTSC, "");
    assert_eq!(venue(twin, &[]), "OwnScreen(None)");
    assert_eq!(venue(twin, &[("SCREEN", "Workbench")]), "Window { screen: None, place: None }");
    assert!(venue(twin, &[("PUBSCREEN", "My Lounge")]).contains("My Lounge"));
    twin.command(Command::Settings(Topic::General)).keys("6s");
    let waits = twin.machine.disk.waits;
    twin.send(Event::Moved(WindowPlace { left: 30, top: 12 }));
    assert_eq!(twin.machine.disk.waits, waits, "a move is not worth a write");
    assert!(venue(twin.keys("q"), &[]).contains("left: 30, top: 12"));
    assert_eq!(venue(twin, &[("SCREEN", "PAL")]), "OwnScreen(Some(Pal))");
}
