//! The pages around the games.

use parlour::app::{Command, MOST_MENU_ENTRIES, MenuEntry};
use parlour::games::GameKind;
use parlour::store::Topic;
use parlour::text::Language;
use parlour::ui::Key;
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
fn every_page_fits_in_every_language() {
    for language in 0..Language::ALL.len() as u8 {
        let mut twin = Twin::new(NTSC, "");
        twin.command(Command::Language(language));
        let starts =
            GameKind::ALL.iter().flat_map(|&game| [Command::Choose(game), Command::Scores, Command::Rules]);
        for command in [Command::About, Command::Rules, Command::Open].into_iter().chain(starts) {
            twin.command(command);
            for _ in 0..8 {
                twin.key(Key::Right).key(Key::Right).key(Key::Right).key(Key::Right).key(Key::Down);
            }
        }
        for topic in Topic::all() {
            twin.command(Command::Settings(topic));
            for (choice, key) in topic.section().choices.iter().zip("1234567890-=".chars()) {
                let before = twin.key(Key::Char(key)).text();
                for _ in choice.values {
                    twin.key(Key::Char(key));
                }
                assert_eq!(twin.text(), before, "{} comes round to its first value", choice.key);
            }
        }
    }
}

#[test]
fn the_menus_are_latin_1_and_follow_the_language() {
    let mut first_titles = std::collections::BTreeSet::new();
    for language in 0..Language::ALL.len() as u8 {
        let mut twin = Twin::new(NTSC, "");
        let mut labels = Vec::new();
        twin.command(Command::Language(language)).app.menus(&mut |entry| match entry {
            MenuEntry::Title(label) | MenuEntry::Item { label, .. } | MenuEntry::Option { label, .. } => {
                labels.push(label.to_string())
            }
            MenuEntry::Bar => labels.push(String::new()),
        });
        assert!(labels.len() - Language::ALL.len() + 12 <= MOST_MENU_ENTRIES);
        assert!(labels.concat().chars().all(|letter| letter <= 'ÿ'), "{labels:?}");
        first_titles.insert(labels[0].clone());
    }
    assert_eq!(first_titles.len(), Language::ALL.len());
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
