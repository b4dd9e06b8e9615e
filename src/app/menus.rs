//! The menus.

use super::App;
use super::command::Command;
use super::languages::MOST_LANGUAGES;
use crate::base::text::{Catalog, Msg};
use crate::games::GAMES;
use crate::store::{Topic, suffixed};

/// The fixed entries, a page of settings for each topic, and the languages.
pub const MOST_MENU_ENTRIES: usize = 26 + Topic::OWN.len() + GAMES.len() + MOST_LANGUAGES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEntry<'a> {
    Title(&'a str),
    /// `key` goes with the right Amiga key.
    Item {
        label: &'a str,
        key: Option<u8>,
        command: Command,
    },
    Bar,
    /// One of a group of which one has a check mark.
    Option {
        label: &'a str,
        is_checked: bool,
        command: Command,
    },
}

type Item = (Msg, Option<u8>, Command);
const BAR: Item = (Msg::Plain, None, Command::Nothing);

const PROJECT: &[Item] = &[
    (Msg::MenuNew, Some(b'N'), Command::New),
    (Msg::LinkMenu, Some(b'M'), Command::Modem),
    (Msg::MenuOpen, Some(b'O'), Command::Open),
    (Msg::MenuContinue, None, Command::Continue),
    BAR,
    (Msg::MenuSave, Some(b'S'), Command::Save),
    BAR,
    (Msg::MenuAbout, None, Command::About),
    BAR,
    (Msg::MenuQuit, Some(b'Q'), Command::Quit),
];
const GAME: &[Item] = &[
    (Msg::MenuUndo, Some(b'Z'), Command::Undo),
    (Msg::MenuHint, Some(b'H'), Command::Hint),
    (Msg::LinkChatMenu, Some(b'C'), Command::Chat),
    BAR,
    (Msg::MenuScores, None, Command::Scores),
    (Msg::MenuLeave, Some(b'T'), Command::Leave),
];
const HELP: &[Item] = &[(Msg::MenuRules, None, Command::Rules), (Msg::MenuManual, None, Command::Manual)];

impl App {
    pub fn menus(&self, visit: &mut dyn FnMut(MenuEntry)) {
        let words = &self.languages.words;
        let menu = |title, items: &[Item], visit: &mut dyn FnMut(MenuEntry)| {
            visit(MenuEntry::Title(words.text(title)));
            for &(label, key, command) in items {
                visit(if command == BAR.2 {
                    MenuEntry::Bar
                } else {
                    MenuEntry::Item { label: words.text(label), key, command }
                });
            }
        };
        menu(Msg::MenuProject, PROJECT, visit);
        menu(Msg::MenuGame, GAME, visit);
        menu(Msg::MenuSettings, &[], visit);
        for topic in self.documents.settings.topics() {
            let label = suffixed(words.text(topic.section().title), "...");
            visit(MenuEntry::Item { label: &label, key: None, command: Command::Settings(topic) });
        }
        menu(Msg::MenuLanguage, &[], visit);
        for (place, label) in (0..).zip(self.languages.names()) {
            let is_checked = place == self.languages.current;
            visit(MenuEntry::Option { label, is_checked, command: Command::Language(place) });
        }
        menu(Msg::MenuHelp, HELP, visit);
    }

    /// Its place in the menu.
    pub fn language(&self) -> u8 {
        self.languages.current
    }

    /// The language in use, for what the machine has to say by itself.
    pub fn words(&self) -> &dyn Catalog {
        &self.languages.words
    }
}
