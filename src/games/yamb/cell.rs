//! The rows and columns of a sheet.

use crate::base::text::Msg;
use core::ops::{BitAnd, BitOr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Row {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    Max,
    Min,
    Kenta,
    Triling,
    Full,
    Poker,
    Yamb,
}

impl Row {
    pub const COUNT: usize = 13;
    pub const ALL: [Self; Self::COUNT] = {
        use Row::*;
        [Ones, Twos, Threes, Fours, Fives, Sixes, Max, Min, Kenta, Triling, Full, Poker, Yamb]
    };

    pub fn word(self) -> &'static str {
        static WORDS: [&str; Row::COUNT] =
            ["1", "2", "3", "4", "5", "6", "max", "min", "kenta", "triling", "full", "poker", "yamb"];
        WORDS[self as usize]
    }

    pub fn name(self) -> Msg {
        static NAMES: [Msg; Row::COUNT] = [
            Msg::YambRowOnes,
            Msg::YambRowTwos,
            Msg::YambRowThrees,
            Msg::YambRowFours,
            Msg::YambRowFives,
            Msg::YambRowSixes,
            Msg::YambRowMax,
            Msg::YambRowMin,
            Msg::YambRowKenta,
            Msg::YambRowTriling,
            Msg::YambRowFull,
            Msg::YambRowPoker,
            Msg::YambRowYamb,
        ];
        NAMES[self as usize]
    }

    /// Whether the `maximum` column accepts the value.
    pub fn is_best(self, value: u8) -> bool {
        const BEST: [u8; Row::COUNT] = [5, 10, 15, 20, 25, 30, 30, 5, 66, 48, 70, 74, 90];
        value == BEST[self as usize] || self == Self::Kenta && value > BEST[self as usize]
    }
}

/// A set of rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rows(pub(super) u16);

impl Rows {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Row::COUNT) - 1);
    pub const FACES: Self = Self((1 << Row::Max as u16) - 1);
    /// The rows that make the middle section.
    pub const MIDDLE: Self = Self(1 << Row::Ones as u16 | 1 << Row::Max as u16 | 1 << Row::Min as u16);
    const DOWN_TO_MAX: Self = Self((1 << Row::Min as u16) - 1);
    const FROM_MIN: Self = Self(Self::ALL.0 & !Self::DOWN_TO_MAX.0);

    pub const fn only(row: Row) -> Self {
        Self(1 << row as u16)
    }

    #[must_use]
    pub const fn without(self, row: Row) -> Self {
        Self(self.0 & !Self::only(row).0)
    }

    pub fn contains(self, row: Row) -> bool {
        self & Self::only(row) != Self::NONE
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// From the top down.
    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Row> {
        Row::ALL.iter().copied().filter(move |&row| self.contains(row))
    }

    /// The sum of the faces of its rows 1 to 6.
    pub(super) fn faces_sum(self) -> u8 {
        static ONE_TO_THREE: [u8; 8] = [0, 1, 2, 3, 3, 4, 5, 6];
        static FOUR_TO_SIX: [u8; 8] = [0, 4, 5, 9, 6, 10, 11, 15];
        ONE_TO_THREE[usize::from(self.0 & 7)] + FOUR_TO_SIX[usize::from(self.0 >> 3 & 7)]
    }

    fn top(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    fn bottom(mut self) -> Self {
        while self != self.top() {
            self.0 ^= self.top().0;
        }
        self
    }
}

impl BitAnd for Rows {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Rows {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Column {
    Down,
    Free,
    Up,
    Announce,
    Hand,
    Direct,
    FromMiddle,
    ToMiddle,
    Maximum,
    Obligation,
}

impl Column {
    pub const COUNT: usize = 10;
    pub const ALL: [Self; Self::COUNT] = {
        use Column::*;
        [Down, Free, Up, Announce, Hand, Direct, FromMiddle, ToMiddle, Maximum, Obligation]
    };

    pub fn word(self) -> &'static str {
        static WORDS: [&str; Column::COUNT] = [
            "down",
            "free",
            "up",
            "announce",
            "hand",
            "direct",
            "from-middle",
            "to-middle",
            "maximum",
            "obligation",
        ];
        WORDS[self as usize]
    }

    pub fn name(self) -> Msg {
        static NAMES: [Msg; Column::COUNT] = [
            Msg::YambDown,
            Msg::YambFree,
            Msg::YambUp,
            Msg::YambAnnouncement,
            Msg::YambHand,
            Msg::YambDirect,
            Msg::YambFromMiddle,
            Msg::YambToMiddle,
            Msg::YambMaximum,
            Msg::YambObligation,
        ];
        NAMES[self as usize]
    }

    /// What stands at its head.
    pub fn sign(self) -> Msg {
        static SIGNS: [Msg; Column::COUNT] = [
            Msg::YambSignDown,
            Msg::YambSignFree,
            Msg::YambSignUp,
            Msg::YambSignAnnouncement,
            Msg::YambSignHand,
            Msg::YambSignDirect,
            Msg::YambSignFromMiddle,
            Msg::YambSignToMiddle,
            Msg::YambSignMaximum,
            Msg::YambSignObligation,
        ];
        SIGNS[self as usize]
    }

    pub(super) fn accepts(self, row: Row, value: u8) -> bool {
        self != Self::Maximum || row.is_best(value)
    }

    /// Those of the column's `empty` cells that its order has reached.
    pub(super) fn reached(self, empty: Rows) -> Rows {
        let upper = empty & Rows::DOWN_TO_MAX;
        let lower = empty & Rows::FROM_MIN;
        match self {
            Self::Down | Self::Obligation => empty.top(),
            Self::Up => empty.bottom(),
            Self::FromMiddle => upper.bottom() | lower.top(),
            Self::ToMiddle => upper.top() | lower.bottom(),
            Self::Free | Self::Announce | Self::Hand | Self::Direct | Self::Maximum => empty,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: Column,
    pub row: Row,
}
