//! The languages in the drawer, and the one on the screen.

mod listing;

use super::dialog::Dialogs;
use crate::base::text::Msg;
use crate::screen::sound::Voice;
use crate::store::{Files, Storage, Translation, Typed};
use heapless::Vec;

/// As many as the menu has room for on an NTSC screen.
pub const MOST_LANGUAGES: usize = 12;
/// The file of a language, its own name for itself, and the system's name for it.
const KNOWN_LANGUAGES: [[&str; 3]; 2] = [["Spanish", "Español", "español"], ["Serbian", "Srpski", "serbian"]];

#[derive(Default)]
pub struct Languages {
    /// The names of their files. English, which needs none, is the first.
    files: Vec<Typed, MOST_LANGUAGES>,
    /// The place in `files` of the one on the screen.
    pub current: u8,
    pub words: Translation,
    /// A file for which the menu has no room.
    left_out: Option<Typed>,
}

impl Languages {
    /// Speaks the language that is wanted, or without one the system's, if Parlour has it.
    pub fn open(&mut self, wanted: &str, system: &str, storage: &mut dyn Storage, dialogs: &mut Dialogs) {
        self.files.extend("English".try_into().ok());
        // Listing the drawer takes long, and the first picture can often do without.
        if !(wanted.is_empty() && system.is_empty()) {
            listing::list(self, if wanted.is_empty() { system } else { wanted }, storage.files());
        }
        let name = match wanted {
            "" if self.find(system).is_some() => system,
            "" => "English",
            wanted => wanted,
        };
        self.speak(name, storage, dialogs);
    }

    pub fn list_unless_listed(&mut self, files: &mut dyn Files, dialogs: &mut Dialogs) {
        if self.files.len() == 1 {
            listing::list(self, "", files);
        }
        if let Some(file) = self.left_out.take() {
            dialogs
                .tell(&Msg::AppTooManyLanguages.with(MOST_LANGUAGES as u8).with(&*file).spell(&self.words));
        }
    }

    pub fn file(&self, place: u8) -> Option<&Typed> {
        self.files.get(usize::from(place))
    }

    pub fn name(&self, place: u8) -> Option<&str> {
        self.file(place).map(|file| own_name(file))
    }

    /// As the menu has them.
    pub fn names(&self) -> Vec<&str, MOST_LANGUAGES> {
        self.files.iter().map(|file| own_name(file)).collect()
    }

    /// After a failure it speaks English.
    pub fn speak(&mut self, name: &str, storage: &mut dyn Storage, dialogs: &mut Dialogs) {
        let place = self.find(name);
        let outcome = self.words.load(place.map_or(name, |place| &self.files[place]), storage);
        self.current = place.filter(|_| outcome.is_ok()).unwrap_or(0) as u8;
        if let Ok(Some(message)) | Err(message) = &outcome {
            dialogs.tell(message);
        }
    }

    pub fn voice(&self) -> Voice {
        let is_spanish = self.files[usize::from(self.current)].eq_ignore_ascii_case(KNOWN_LANGUAGES[0][0]);
        if is_spanish { Voice::Spanish } else { Voice::English }
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.files.iter().position(|file| file.eq_ignore_ascii_case(file_of(name)))
    }
}

/// The file of the language that has this name.
fn file_of(name: &str) -> &str {
    let is_alias = |alias: &&str| alias.eq_ignore_ascii_case(name);
    KNOWN_LANGUAGES.iter().find(|known| known.iter().any(is_alias)).map_or(name, |known| known[0])
}

/// What the language of this file calls itself.
fn own_name(file: &str) -> &str {
    KNOWN_LANGUAGES.iter().find(|known| known[0].eq_ignore_ascii_case(file)).map_or(file, |known| known[1])
}
