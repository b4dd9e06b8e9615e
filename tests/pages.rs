//! The pages around the games.

use parlour::app::{App, Arguments, Command, Event};
use parlour::base::text::headings::{sections, topic};
use parlour::base::text::{English, Language, Msg};
use parlour::games::briscas::Card;
use parlour::games::{GAMES, GameKind};
use parlour::screen::gfx::Ink;
use parlour::screen::ui::{Edit, Editor, Key};
use parlour::store::{Settings, Topic, WindowPlace};
use parlour_twin::{NTSC, PAL, Twin};
use std::collections::BTreeSet;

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
    twin.command(Command::Settings(Topic::Line)).keys("7ATX3").click_on("Save");
    twin.command(Command::Modem).keys("d555").click_on("Settings").expect("Init string").expect("555 ");
    twin.key(Key::Escape).key(Key::Escape).keys("2Hal").click_on("Start").expect("Trumps");
    let settings = twin.machine.disk.text("PROGDIR:Parlour.settings").unwrap();
    assert!(settings.contains("init = ATX3\n") && settings.contains("player2 = Hal\n"));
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
    for (count, has_more) in [(6, false), (7, true)] {
        (0..count).for_each(|name| _ = twin.machine.disk.put(&format!("PROGDIR:Saves/{name}"), ""));
        assert_eq!(twin.command(Command::Open).shows("Older"), has_more);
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

#[test]
fn a_name_typed_into_the_amigas_seat_makes_it_a_persons() {
    let mut twin = Twin::new(NTSC, "GAME=briscas");
    assert!(twin.keys("2\n").shows("Amiga, normal"));
    assert!(!twin.keys("2Bo\n").shows("Amiga, normal"));
    twin.keys("\n").expect("take the keyboard");
}

#[test]
fn an_argument_seats_any_players_that_the_game_has_room_for() {
    let mut twin = Twin::new(NTSC, "GAME=yamb SEATS=Person,person,PERSON PLAYER3=Cy");
    assert!(!twin.keys("\n").expect("Player 2 0").expect("Cy 0").shows("Amiga"));
    Twin::new(NTSC, "SEATS=person,easy,easy").keys("3").expect("Amiga, normal");
    let refusal = |words: &[(&'static str, &'static str)]| {
        let mut arguments = Arguments::default();
        words
            .iter()
            .find_map(|(key, value)| arguments.set(key, value).err())
            .map(|cause| cause.say(&English).to_string())
    };
    for words in [
        [("GAME", "englishman"), ("SEATS", "easy,easy,easy")],
        [("SEATS", "easy easy easy"), ("GAME", "englishman")],
    ] {
        assert_eq!(
            refusal(&words).unwrap(),
            "SEATS names 3 players, and The Blood of an Englishman is not for so many"
        );
    }
    for bad in ["", "person,cat", "easy,easy,easy,easy,easy"] {
        assert!(refusal(&[("SEATS", bad)]).unwrap().contains("SEATS"), "{bad}");
    }
}

#[test]
fn usual_names_follow_the_language_and_given_ones_do_not() {
    let mut twin = Twin::new(NTSC, "GAME=yamb SEATS=person,person PLAYER1=Ana SEED=1");
    twin.keys("\n\n ").command(Command::Save).keys("game\n\n");
    assert!(!twin.command(Command::Language(1)).expect("Jugador 2").expect("Ana").shows("Player"));
    twin.reboot("LANGUAGE=Serbian FILE=PROGDIR:Saves/game").expect("Igrač 2");
}

#[test]
fn the_scores_open_at_the_sheet_that_is_being_played() {
    let mut twin = Twin::new(NTSC, "");
    twin.machine.disk.put("Work:game", "game yamb sheet=big dice=6");
    twin.reboot("FILE=Work:game").command(Command::Scores).expect("Big sheet, six dice");
}

#[test]
fn f2_gives_a_letter_its_accents() {
    let mut twin = Twin::new(NTSC, "GAME=briscas");
    twin.keys("1");
    for (letter, presses) in [("D", 1), ("z", 1), ("c", 2), ("s", 1), ("c", 1), ("c", 3), ("x", 1)] {
        twin.keys(letter);
        (0..presses).for_each(|_| _ = twin.key(Key::Accent));
    }
    twin.keys("\n").expect("Đžćščcx");
}

#[test]
fn a_digit_key_needs_no_shift_but_still_types_its_own_character() {
    let french = Event::DigitKey { digit: 1, character: '&' };
    let mut twin = Twin::new(NTSC, "");
    twin.send(french).send(french).keys("A").send(french).keys("B\n").expect("A&B");
}

#[test]
fn a_question_answers_to_the_first_letters_of_yes_and_no() {
    for (language, yes) in [("English", "y"), ("Spanish", "s"), ("Spanish", "Y"), ("Serbian", "d")] {
        let mut twin = Twin::new(NTSC, &format!("GAME=briscas LANGUAGE={language}"));
        assert!(!twin.keys("\n").key(Key::Escape).keys("n").app.is_asking() && twin.app.is_in_game());
        assert!(!twin.key(Key::Escape).keys(yes).app.is_in_game(), "{language}");
    }
}

#[test]
fn a_text_field_has_a_cursor_and_takes_every_letter_of_the_three_languages() {
    let mut twin = Twin::new(NTSC, "GAME=briscas");
    twin.keys("1Anxca").key(Key::Left).key(Key::Accent).key(Key::Left).key(Key::Backspace).keys("i");
    twin.key(Key::Right).key(Key::Delete).keys("e\n").expect("Aniče");
    let texts = Language::ALL.into_iter().flat_map(|language| Msg::ALL.map(|msg| language.text(msg)));
    let letters: BTreeSet<char> =
        texts.flat_map(str::chars).filter(|it| it.is_alphabetic() && !it.is_ascii()).collect();
    assert!(letters.len() >= 12);
    for letter in letters.iter().flat_map(|letter| letter.to_uppercase().chain(letter.to_lowercase())) {
        let can_be_typed = ('A'..='z').any(|plain| {
            let mut editor = Editor::new("", 1);
            editor.key(Key::Char(plain));
            (0..2).any(|_| editor.key(Key::Accent) == Edit::Typing && editor.text() == letter.to_string())
        });
        assert!(can_be_typed, "{letter}");
    }
}

#[test]
fn the_title_page_leads_to_the_settings_and_the_languages_by_mouse_and_by_key() {
    let mut twin = Twin::new(NTSC, "");
    twin.click_on("Settings")
        .expect("Settings: General")
        .key(Key::Escape)
        .keys("s")
        .expect("Settings: General");
    twin.key(Key::Escape)
        .click_on("Idioma, Jezik")
        .expect("Srpski")
        .key(Key::Escape)
        .keys("l")
        .expect("Srpski");
}

#[test]
fn a_setting_brings_the_words_of_the_originals() {
    let mut twin = Twin::new(NTSC, "SEED=1 GAME=yamb");
    twin.keys("\n").expect("↓ ↕ ↑").command(Command::Settings(Topic::General)).keys("8s").expect("D S G");
    let deck = |first: &str| {
        let rest = Card::pack()
            .map(|card| card.to_string())
            .into_iter()
            .filter(|card| !first.split(' ').any(|it| it == card));
        format!("game briscas\ndeck {first} {}\nplay 4c", rest.collect::<Vec<_>>().join(" "))
    };
    for (life, suit) in [("1o", "Trumps: Gold"), ("1e", "Trumps: Spades")] {
        twin.machine.disk.put("Work:game", deck(&format!("4c 5c 6c 7c 2b 4b {life}")));
        twin.reboot("FILE=Work:game").keys(" ").expect(suit).keys("1").expect("which holds no Briscas");
    }
}

#[test]
fn help_starts_with_the_aim_and_at_the_table_opens_at_what_the_player_is_doing() {
    for (game, keys, heading) in [
        ("briscas", "", "The aim"),
        ("briscas", "\n", "A trick"),
        ("yamb", "\n", "The aim"),
        ("yamb", "\n\n", "A turn"),
        ("yamb", "\n\n\n\n", "The cells"),
        ("yamb", "\n\na", "Announcing"),
        ("englishman", "\n", "The set-up"),
        ("englishman", "\ne", "The Giant's win"),
        ("englishman SEED=1", "\ne", "Jack's turn"),
    ] {
        let mut twin = Twin::new(NTSC, &format!("SEED=5 GAME={game}"));
        twin.keys(keys).key(Key::Help).text();
        assert!(twin.written().any(|text| text == heading), "{game} {keys:?}");
        twin.command(Command::Rules).expect("page 1 of").expect("The aim");
    }
}

#[test]
fn every_page_of_help_is_short_and_has_a_picture_in_every_language() {
    for (game, language) in
        GameKind::ALL.iter().flat_map(|&game| Language::ALL.map(|language| (game, language)))
    {
        let topics = |language: Language| -> Vec<_> {
            sections(language.text(game.descriptor().help))
                .map(|section| topic(section).unwrap().to_owned())
                .collect()
        };
        assert_eq!(topics(language), topics(Language::English));
        let mut twin = Twin::new(NTSC, &format!("GAME={} LANGUAGE={language:?}", game.word()));
        twin.key(Key::Help);
        for topic in topics(language) {
            let screen = &twin.machine.screen;
            let painted = (16..256)
                .flat_map(|x| (20..160).map(move |y| (x, y)))
                .filter(|&(x, y)| screen.pen(x, y) != Ink::Felt as u8);
            assert!(painted.count() > 1500 && !twin.shows("@"), "{game:?} {topic}");
            twin.keys(" ");
        }
        assert!(twin.shows(language.text(Msg::AppStart)), "{game:?} {language:?}: a section has two pages");
    }
}
