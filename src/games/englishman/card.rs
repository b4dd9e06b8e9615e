//! The 16 kinds of card.

use crate::base::text::{Arg, Msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    Fee,
    Fi,
    Fo,
    Fum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Treasure {
    Goose,
    Harp,
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// 1 to 9.
    Beanstalk(u8),
    Giant(Word),
    Treasure(Treasure),
}

/// A set of the Giant's words, one bit each.
pub(super) type WordSet = u8;
pub(super) const ALL_WORDS: WordSet = 0b1111;

/// The 68000 has no quick way to count bits.
pub(super) fn count_words(words: WordSet) -> u8 {
    [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4][usize::from(words & ALL_WORDS)]
}

/// A card in four bits: Beanstalk 1 to 9, the four words, the three treasures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(pub(super) u8);

impl Card {
    pub const KINDS: usize = 16;
    pub const PACK: usize = 50;
    pub(super) const FIRST_WORD: u8 = 9;
    pub(super) const FIRST_TREASURE: u8 = 13;

    /// One card of each kind.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::KINDS as u8).map(Self)
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        (self.0 & 15).into()
    }

    pub fn kind(self) -> Kind {
        match self.0 {
            ..Self::FIRST_WORD => Kind::Beanstalk(self.0 + 1),
            9 => Kind::Giant(Word::Fee),
            10 => Kind::Giant(Word::Fi),
            11 => Kind::Giant(Word::Fo),
            12 => Kind::Giant(Word::Fum),
            13 => Kind::Treasure(Treasure::Goose),
            14 => Kind::Treasure(Treasure::Harp),
            _ => Kind::Treasure(Treasure::Gold),
        }
    }

    pub fn is_beanstalk(self) -> bool {
        self.0 < Self::FIRST_WORD
    }

    /// How many of it the pack holds.
    pub fn copies(self) -> u8 {
        if self.is_beanstalk() { 4 } else { 2 }
    }

    /// Its name in a record.
    pub fn word(self) -> &'static str {
        static WORDS: [&str; Card::KINDS] =
            ["1", "2", "3", "4", "5", "6", "7", "8", "9", "fee", "fi", "fo", "fum", "goose", "harp", "gold"];
        WORDS[self.index()]
    }

    /// Empty unless it is a Giant card.
    pub(super) fn word_set(self) -> WordSet {
        static SETS: [WordSet; Card::KINDS] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 0, 0, 0];
        SETS[self.index()]
    }
}

pub const WORDS: [&str; 4] = ["Fee", "Fi", "Fo", "Fum"];

impl Card {
    /// As it stands in a sentence.
    pub fn name(self) -> Arg<'static> {
        match self.kind() {
            Kind::Beanstalk(value) => value.into(),
            Kind::Giant(word) => WORDS[word as usize].into(),
            Kind::Treasure(kind) => {
                [Msg::EnglishmanGoose, Msg::EnglishmanHarp, Msg::EnglishmanGold][kind as usize].into()
            }
        }
    }
}
