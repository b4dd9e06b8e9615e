//! The languages in the drawer, the one on the screen, and the one that a caller has chosen.

use super::dialog::Dialogs;
use crate::base::text::{Catalog, Msg};
use crate::screen::sound::Voice;
use crate::store::{Files, LANGUAGES, Storage, Translation, Typed};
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
    /// Kept from call to call, since its memory cannot be given back. With its place, once a file has been read.
    callers_words: Translation,
    callers_place: Option<u8>,
    caller_has_own: bool,
    /// A file for which the menu has no room.
    left_out: Option<Typed>,
}

impl Languages {
    /// Speaks the language that is wanted, or without one the system's, if Parlour has it.
    pub fn open(&mut self, wanted: &str, system: &str, storage: &mut dyn Storage, dialogs: &mut Dialogs) {
        self.files.extend("English".try_into().ok());
        // Listing the drawer takes long, and the first picture can often do without.
        if !(wanted.is_empty() && system.is_empty()) {
            self.list(if wanted.is_empty() { system } else { wanted }, storage.files());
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
            self.list("", files);
        }
        if let Some(file) = self.left_out.take() {
            dialogs
                .tell(&Msg::AppTooManyLanguages.with(MOST_LANGUAGES as u8).with(&*file).spell(&self.words));
        }
    }

    pub fn file(&self, place: u8) -> Option<&Typed> {
        self.files.get(usize::from(place))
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

    pub fn for_caller(&self) -> &dyn Catalog {
        if self.caller_has_own { &self.callers_words } else { &self.words }
    }

    pub fn choose_for_caller(&mut self, place: u8, storage: &mut dyn Storage) {
        self.caller_has_own = place != self.current;
        if self.caller_has_own && self.callers_place != Some(place) {
            self.callers_place = Some(place);
            // Without its file or the memory for it, the caller gets English.
            self.callers_words.load(&self.files[usize::from(place)], storage).ok();
        }
    }

    pub fn forget_callers_choice(&mut self) {
        self.caller_has_own = false;
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.files.iter().position(|file| file.eq_ignore_ascii_case(file_of(name)))
    }

    /// If there are too many, the wanted one is not among those that are left out.
    fn list(&mut self, wanted: &str, files: &mut dyn Files) {
        // Without the drawer there is only English.
        files.list(LANGUAGES, &mut |file| self.add(file, file_of(wanted))).ok();
    }

    fn add(&mut self, file: &str, wanted: &str) {
        let parts = file.split_at_checked(file.len().saturating_sub(4));
        if let Some((name, _)) = parts.filter(|(_, ending)| ending.eq_ignore_ascii_case(".txt"))
            && !name.eq_ignore_ascii_case("English")
            && let Ok(name) = Typed::try_from(name)
        {
            self.insert(name, wanted);
        }
    }

    fn insert(&mut self, name: Typed, wanted: &str) {
        if self.files.is_full() {
            let last = self.files.iter().rposition(|file| !file.eq_ignore_ascii_case(wanted)).unwrap_or(0);
            let comes_later = own_name(&name) > own_name(&self.files[last]);
            if comes_later && !name.eq_ignore_ascii_case(wanted) {
                self.left_out = Some(name);
                return;
            }
            self.left_out = Some(self.files.remove(last));
        }
        let is_before = |other: &&Typed| own_name(other) < own_name(&name);
        let place = 1 + self.files[1..].iter().take_while(is_before).count();
        self.files.insert(place, name).ok();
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
