//! The top tens, and wins and losses against the computer.

use super::{Date, Document};
use crate::base::notation::{Parsed, Words, not_a, number, split};
use crate::base::text::Msg;
use crate::rules::{Descriptor, GameList, Level, MOST_GAMES, Seat, Seats, TopTen};
use crate::table::{Name, tidy_name};
use core::fmt::{self, Display, Write};
use heapless::{Deque, Vec};

const TEN: usize = 10;
/// Yamb has four top tens, and no other game has any. The list of games checks that they fit.
const MOST_TOP_TENS: usize = 4;
/// So many of the latest games are known again when they are opened from a file and finished once more.
pub const MOST_COUNTED: usize = 100;
/// Stands in the file for the date of an Amiga without a clock.
const NO_DATE: &str = "-";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Best {
    pub score: u16,
    pub date: Option<Date>,
    pub name: Name,
    /// Made in the latest game.
    pub is_new: bool,
}

/// Games of people against the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    pub won: u16,
    pub lost: u16,
    pub tied: u16,
}

impl Tally {
    /// Of one game of the person at `seat`, one of `seats`.
    pub fn of(seat: Seat, winners: Seats, seats: u8) -> Self {
        match winners.iter().count() as u8 {
            winning if winning == 0 || winning == seats => Self { tied: 1, ..Self::default() },
            _ if winners.contains(seat) => Self { won: 1, ..Self::default() },
            _ => Self { lost: 1, ..Self::default() },
        }
    }

    fn add(&mut self, more: Self) {
        self.won = self.won.saturating_add(more.won);
        self.lost = self.lost.saturating_add(more.lost);
        self.tied = self.tied.saturating_add(more.tied);
    }
}

type Tallies = [[Tally; Level::ALL.len()]; MOST_GAMES];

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
    tallies: Tallies,
    /// The share of the tallies that the file lacks.
    unsaved_tallies: Tallies,
    /// The fingerprints of the latest games, the oldest first, and how many of them the file lacks.
    counted: Deque<u32, MOST_COUNTED>,
    unsaved_games: usize,
}

impl Scores {
    pub fn new(games: GameList) -> Self {
        Self {
            games,
            entries: Vec::new(),
            tallies: Tallies::default(),
            unsaved_tallies: Tallies::default(),
            counted: Deque::new(),
            unsaved_games: 0,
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

    pub fn tally(&self, game: &Descriptor, level: Level) -> Tally {
        self.tallies[game.place_in(self.games)][level as usize]
    }

    pub fn add_to_tally(&mut self, game: &Descriptor, level: Level, more: Tally) {
        for tallies in [&mut self.tallies, &mut self.unsaved_tallies] {
            tallies[game.place_in(self.games)][level as usize].add(more);
        }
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
        for (tally, &more) in
            self.tallies.as_flattened_mut().iter_mut().zip(ours.unsaved_tallies.as_flattened())
        {
            tally.add(more);
        }
        self.unsaved_tallies = ours.unsaved_tallies;
        for &fingerprint in ours.counted.iter().skip(ours.counted.len() - ours.unsaved_games) {
            self.note_counted(fingerprint);
        }
    }

    pub fn mark_saved(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.is_unsaved = false);
        self.unsaved_tallies = Tallies::default();
        self.unsaved_games = 0;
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

    /// The game that a key begins with, and the rest of the key.
    fn game_of<'a>(&self, key: &'a str) -> Option<(&'static Descriptor, &'a str)> {
        let (word, rest) = split(key, b'.')?;
        self.games.iter().find(|game| game.word() == word).map(|&game| (game, rest))
    }
}

pub(super) fn count<'a>(words: &mut Words<'a>) -> Parsed<'a, u16> {
    let word = words.expect(Msg::StoreANumber)?;
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
    let count = number(word).and_then(|number| number.try_into().ok());
    count.ok_or_else(|| not_a(word, if is_number { Msg::StoreACount } else { Msg::StoreANumber }))
}

fn read_best(value: &str) -> Parsed<'_, Best> {
    let mut words = Words::new(value);
    let score = count(&mut words)?;
    let after_score = words.rest();
    let (date, name) = match words.next() {
        Some(NO_DATE) => (None, words.rest()),
        _ => Date::read(after_score).map(|(date, name)| (Some(date), name))?,
    };
    Ok(Best { score, date, name: tidy_name(name), is_new: false })
}

fn read_tally(value: &str) -> Parsed<'_, Tally> {
    let words = &mut Words::new(value);
    let tally = Tally { won: count(words)?, lost: count(words)?, tied: count(words)? };
    words.finish().map(|()| tally)
}

impl Document for Scores {
    fn file_name(&self) -> &'static str {
        "Parlour.scores"
    }

    fn reset(&mut self) {
        self.entries.clear();
        self.tallies = Tallies::default();
        self.counted.clear();
        self.mark_saved();
    }

    fn is_text(&self, key: &str) -> bool {
        self.game_of(key).is_some_and(|(_, rest)| Level::from_word(rest).is_none())
    }

    fn set<'a>(&mut self, key: &str, value: &'a str) -> Parsed<'a, bool> {
        if key == "counted" {
            for word in Words::new(value) {
                self.remember(number(word).ok_or_else(|| not_a(word, Msg::StoreANumber))?);
            }
            return Ok(true);
        }
        let Some((game, key)) = self.game_of(key) else { return Ok(false) };
        let top_ten = game.top_tens.iter().position(|known| known.key == key);
        match (Level::from_word(key), top_ten) {
            (None, None) => return Ok(false),
            _ if value.is_empty() => {}
            (Some(level), _) => self.tallies[game.place_in(self.games)][level as usize] = read_tally(value)?,
            (_, Some(top_ten)) => {
                let number = self.number(game, top_ten as u8);
                self.insert(Entry { number, best: read_best(value)?, is_unsaved: false });
            }
        }
        Ok(true)
    }

    fn write(&self, out: &mut dyn Write) -> fmt::Result {
        for game in self.games {
            for level in Level::ALL {
                let Tally { won, lost, tied } = self.tally(game, level);
                writeln!(out, "{}.{} = {won} {lost} {tied}", game.word(), level.word())?;
            }
            for (top_ten, TopTen { key, .. }) in (0..).zip(game.top_tens) {
                for Best { score, date, name, .. } in self.top_ten(game, top_ten) {
                    let date: &dyn Display = date.as_ref().map_or(&NO_DATE, |date| date);
                    writeln!(out, "{}.{key} = {score} {date} {}", game.word(), name.as_str())?;
                }
            }
        }
        for (place, fingerprint) in self.counted.iter().enumerate() {
            let start = if place % TEN == 0 { "counted =" } else { "" };
            let end = if place % TEN == TEN - 1 || place + 1 == self.counted.len() { "\n" } else { "" };
            write!(out, "{start} {fingerprint}{end}")?;
        }
        Ok(())
    }
}
