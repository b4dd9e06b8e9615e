//! The languages that Parlour ships, and those that a user writes.

mod files;
mod fitting;
mod tour;

use parlour::base::text::syntax::{self, LanguageLine};
use parlour::base::text::{Language, Msg};

/// The keys of a language's file, in its order.
fn keys(language: Language) -> Vec<&'static str> {
    let key = |line| match LanguageLine::of(line) {
        Some(LanguageLine::Entry { key, .. }) if key != "format" => Some(key),
        _ => None,
    };
    language.file().1.lines().filter_map(key).collect()
}

fn messages() -> impl Iterator<Item = (&'static str, Msg)> {
    keys(Language::English).into_iter().zip(Msg::ALL)
}

#[test]
fn every_language_is_complete_and_has_the_same_gaps() {
    assert_eq!(keys(Language::English).len(), Msg::ALL.len());
    for language in &Language::ALL[1..] {
        assert_eq!(keys(*language), keys(Language::English), "{language:?}");
        for (key, msg) in messages() {
            let text = language.text(msg);
            let english = Language::English.text(msg);
            assert_eq!(syntax::gaps(text), syntax::gaps(english), "{language:?} {key}");
            assert_eq!(text.matches("\n*").count(), english.matches("\n*").count(), "{language:?} {key}");
            assert!(text != english || text.len() < 30, "{language:?} {key} is still English");
        }
    }
}

#[test]
fn the_font_has_every_letter_of_every_language() {
    let font = include_str!("../../assets/font.txt");
    let drawn: String = font.lines().filter(|line| line.starts_with("= ")).collect();
    for language in Language::ALL {
        let mut letters = Msg::ALL.iter().flat_map(|&msg| language.text(msg).chars());
        assert_eq!(letters.find(|&letter| !letter.is_ascii() && !drawn.contains(letter)), None);
    }
}

#[test]
fn a_terminal_leaves_out_the_same_headings_in_every_language() {
    let unread = |language: Language| -> Vec<bool> {
        let names: Vec<_> = language.text(Msg::TerminalUnread).split(", ").collect();
        let helps = [Msg::BriscasHelp, Msg::YambHelp, Msg::EnglishmanHelp];
        let lines = helps.iter().flat_map(|&help| language.text(help).lines());
        lines.filter_map(|line| line.strip_prefix('*')).map(|heading| names.contains(&heading)).collect()
    };
    for language in Language::ALL {
        assert_eq!(unread(language), unread(Language::English), "{language:?}");
    }
}
