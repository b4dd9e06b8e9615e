//! The menus.

use super::App;
use super::command::Command;
use super::languages::MOST_LANGUAGES;
use crate::base::text::{Catalog, Msg};
use crate::games::GAMES;
use crate::store::{Topic, suffixed};

/// The fixed entries, a page of settings for each topic, and the languages.
pub const MOST_MENU_ENTRIES: usize = 33 + Topic::OWN.len() + GAMES.len() + MOST_LANGUAGES;

/// In letters. A longer label is cut to this, which keeps the widest menu on the screen.
pub const LONGEST_MENU_LABEL: usize = 30;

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
    (Msg::MenuReviewFile, None, Command::ReviewFile),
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
    (Msg::MenuTakeBack, Some(b'B'), Command::TakeBack),
    (Msg::MenuHint, Some(b'H'), Command::Hint),
    (Msg::MenuReview, Some(b'R'), Command::Review),
    (Msg::MenuSeats, Some(b'P'), Command::Seats),
    (Msg::LinkChatMenu, Some(b'C'), Command::Chat),
    (Msg::LinkTakeOverMenu, Some(b'K'), Command::TakeOver),
    BAR,
    (Msg::MenuTonight, None, Command::Tonight),
    (Msg::MenuPeople, None, Command::People),
    (Msg::MenuScores, None, Command::Scores),
    (Msg::MenuLeave, Some(b'T'), Command::Leave),
];
const HELP: &[Item] = &[(Msg::MenuRules, None, Command::Rules), (Msg::MenuManual, None, Command::Manual)];

impl App {
    pub fn menus(&self, visit: &mut dyn FnMut(MenuEntry)) {
        let words = &self.languages.words;
        let menu = |title: Msg, items: &[Item], visit: &mut dyn FnMut(MenuEntry)| {
            visit(MenuEntry::Title(&title.spell(words)));
            for &(label, key, command) in items {
                let label = &label.spell(words);
                visit(if command == BAR.2 {
                    MenuEntry::Bar
                } else {
                    MenuEntry::Item { label, key, command }
                });
            }
        };
        menu(Msg::MenuProject, PROJECT, visit);
        menu(Msg::MenuGame, GAME, visit);
        menu(Msg::MenuSettings, &[], visit);
        for topic in self.documents.settings.topics() {
            let label = suffixed(&topic.section().title.spell(words), "...");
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
