//! All that is kept of finished games: the top tens, the people with their results and progress, and the evening.

mod amendment;
mod evening;
mod file;
mod people;
mod progress;

pub use amendment::Amendment;
pub use evening::{Evening, Played, Standing};
pub use people::{Contest, MOST_PEOPLE, Opponent, Owner, People, Tally};
pub use progress::{Losses, MOST_LOSSES, Progress};

use super::Date;
use crate::base::notation::{Parsed, Words, not_a, number};
use crate::base::text::Msg;
use crate::rules::{Descriptor, GameList};
use crate::table::Name;
use heapless::{Deque, Vec};

const TEN: usize = 10;
/// Yamb has four top tens, and no other game has any. The list of games checks that they fit.
const MOST_TOP_TENS: usize = 4;
/// So many of the latest games are known again when they are opened from a file and finished once more.
pub const MOST_COUNTED: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Best {
    pub score: u16,
    pub date: Option<Date>,
    pub name: Name,
    /// Made in the latest game.
    pub is_new: bool,
}

#[derive(Clone, Debug)]
struct Entry {
    number: TopTenNumber,
    best: Best,
    is_unsaved: bool,
}

/// A game by its place in the list, and one of its top tens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TopTenNumber {
    game: u8,
    top_ten: u8,
}

#[derive(Clone, Debug)]
pub struct Scores {
    games: GameList,
    /// Of all top tens together, from the highest score down.
    entries: Vec<Entry, { MOST_TOP_TENS * TEN }>,
    pub people: People,
    pub evening: Evening,
    /// The fingerprints of the latest games, the oldest first, and how many of them the file lacks.
    counted: Deque<u32, MOST_COUNTED>,
    unsaved_games: usize,
    pub progress: Progress,
}

impl Scores {
    /// Inlined, so that it is built where it will stay and not twice on the stack.
    #[inline(always)]
    pub fn new(games: GameList) -> Self {
        Self {
            games,
            entries: Vec::new(),
            people: People::nobody(),
            evening: Evening::default(),
            counted: Deque::new(),
            unsaved_games: 0,
            progress: Progress::default(),
        }
    }

    /// Whether there is room for the top tens of all these games.
    pub const fn has_room_for(games: GameList) -> bool {
        let mut top_tens = 0;
        let mut rest = games;
        while let [game, others @ ..] = rest {
            top_tens += game.top_tens.len();
            rest = others;
        }
        top_tens <= MOST_TOP_TENS
    }

    pub fn top_ten(&self, game: &Descriptor, top_ten: u8) -> impl Iterator<Item = &Best> + use<'_> {
        let wanted = self.number(game, top_ten);
        self.entries.iter().filter(move |entry| entry.number == wanted).map(|entry| &entry.best)
    }

    /// Says whether the score is among the ten. It ranks below older ones that are equal.
    pub fn enter(&mut self, game: &Descriptor, top_ten: u8, best: Best) -> bool {
        self.insert(Entry { number: self.number(game, top_ten), best, is_unsaved: true })
    }

    /// Makes every entry an old one.
    pub fn age(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.best.is_new = false);
    }

    pub fn has_counted(&self, fingerprint: u32) -> bool {
        self.counted.iter().any(|&known| known == fingerprint)
    }

    pub fn note_counted(&mut self, fingerprint: u32) {
        self.remember(fingerprint);
        self.unsaved_games = self.counted.len().min(self.unsaved_games + 1);
    }

    /// Takes in what `ours` has and the file lacks. These scores have just been read, and another Parlour may have
    /// added to them.
    pub fn add_unsaved(&mut self, ours: &Self) {
        for entry in ours.entries.iter().filter(|entry| entry.is_unsaved) {
            self.insert(entry.clone());
        }
        self.people.add_unsaved(&ours.people);
        self.evening.add_unsaved(&ours.evening);

        self.progress.add_unsaved(&ours.progress);
        for &fingerprint in ours.counted.iter().skip(ours.counted.len() - ours.unsaved_games) {
            self.note_counted(fingerprint);
        }
    }

    /// Parlour 1.0 knew people only by their places in the top tens.
    pub fn meet_the_best(&mut self) {
        for entry in &self.entries {
            if self.people.names().len() < MOST_PEOPLE {
                self.people.meet(&entry.best.name);
            }
        }
    }

    pub fn mark_saved(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.is_unsaved = false);
        self.people.mark_saved();
        self.evening.mark_saved();
        self.unsaved_games = 0;
        self.progress.mark_saved();
    }

    #[inline(never)]
    fn insert(&mut self, new: Entry) -> bool {
        let mut rivals = self.entries.iter().enumerate().filter(|(_, other)| other.number == new.number);
        match rivals.nth(TEN - 1) {
            Some((_, tenth)) if tenth.best.score >= new.best.score => return false,
            Some((place, _)) => drop(self.entries.remove(place)),
            None => {}
        }
        let place = self.entries.iter().take_while(|other| other.best.score >= new.best.score).count();
        assert!(self.entries.insert(place, new).is_ok(), "too many top tens");
        true
    }

    fn remember(&mut self, fingerprint: u32) {
        if self.counted.is_full() {
            self.counted.pop_front();
        }
        self.counted.push_back(fingerprint).ok();
    }

    fn number(&self, game: &Descriptor, top_ten: u8) -> TopTenNumber {
        TopTenNumber { game: game.place_in(self.games) as u8, top_ten }
    }
}

pub(super) fn count<'a>(words: &mut Words<'a>) -> Parsed<'a, u16> {
    let word = words.expect(Msg::StoreANumber)?;
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
    let count = number(word).and_then(|number| number.try_into().ok());
    count.ok_or_else(|| not_a(word, if is_number { Msg::StoreACount } else { Msg::StoreANumber }))
}
