//! The languages that callers have chosen.

use crate::app::languages::Languages;
use crate::base::text::{Catalog, English, Msg};
use crate::link::{MOST_CALLERS, Offer, Switchboard};
use crate::store::{Storage, Translation};

/// Each with its place in the menu. They are kept from call to call, since their memory cannot be given back.
#[derive(Default)]
pub struct CallersLanguages([(Option<u8>, Translation); MOST_CALLERS]);

impl CallersLanguages {
    /// Reads its file, in place of one that no caller speaks.
    pub fn load(&mut self, place: u8, own: &Languages, board: &Switchboard, storage: &mut dyn Storage) {
        let is_there = place == own.current || self.words(place).is_some();
        let spare = self.0.iter_mut().find(|(old, _)| old.is_none_or(|old| !board.speaks(old)));
        if let (false, Some((spare_place, words)), Some(file)) = (is_there, spare, own.file(place)) {
            *spare_place = Some(place);
            // Without its file or the memory for it, the caller gets English.
            words.load(file, storage).ok();
        }
    }

    pub fn beside<'a>(&'a self, own: &'a Languages) -> impl Offer {
        AllLanguages { callers: self, own }
    }

    fn words(&self, place: u8) -> Option<&Translation> {
        self.0.iter().find(|(loaded, _)| *loaded == Some(place)).map(|(_, words)| words)
    }
}

struct AllLanguages<'a> {
    callers: &'a CallersLanguages,
    own: &'a Languages,
}

impl Offer for AllLanguages<'_> {
    fn greeting(&self) -> Msg {
        Msg::TerminalWelcome
    }

    fn language(&self, place: u8) -> Option<&str> {
        self.own.name(place)
    }

    fn words(&self, place: Option<u8>) -> &dyn Catalog {
        match place.filter(|&place| place != self.own.current) {
            None => &self.own.words,
            Some(place) => self.callers.words(place).map_or(&English, |words| words),
        }
    }
}
