//! The dice, and what they are worth in each row.

use super::cell::Row;

pub const MOST_DICE: usize = 6;
pub const MOST_THROWS: u8 = 3;

/// Five or six dice in their places, two to a byte, because records hold thousands of throws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dice(pub(super) [u8; MOST_DICE / 2]);

impl Dice {
    /// `None` unless these are at most six faces from 1 to 6.
    pub fn new(faces: &[u8]) -> Option<Self> {
        let mut dice = Self::default();
        for (place, &face) in faces.iter().enumerate() {
            if !(1..=6).contains(&face) {
                return None;
            }
            *dice.0.get_mut(place / 2)? |= if place % 2 == 0 { face } else { face << 4 };
        }
        Some(dice)
    }

    /// The face at a place counted from 0; 0 where no die lies.
    pub fn face(self, place: u8) -> u8 {
        let pair = self.0.get(usize::from(place / 2)).unwrap_or(&0);
        if place & 1 == 0 { pair & 15 } else { pair >> 4 }
    }

    pub fn faces(self) -> impl Iterator<Item = u8> {
        (0..MOST_DICE as u8).map(move |place| self.face(place)).take_while(|&face| face != 0)
    }

    /// Whether there are so many: five or six.
    #[inline(always)]
    pub fn are(self, count: u8) -> bool {
        let [.., last_two] = self.0;
        last_two != 0 && (last_two > 15) == (count == 6)
    }

    /// The places at which the faces are not the same.
    #[inline(always)]
    pub fn differences(self, other: Self) -> Places {
        let in_pair = |pair: usize| {
            let changed = self.0[pair] ^ other.0[pair];
            u8::from(changed & 15 != 0) | u8::from(changed > 15) << 1
        };
        Places(in_pair(0) | in_pair(1) << 2 | in_pair(2) << 4)
    }

    pub(super) fn tally(self) -> FaceCounts {
        // The first counts the places at which no die lies.
        let mut counts = [0u8; 8];
        for pair in self.0 {
            counts[usize::from(pair & 7)] += 1;
            counts[usize::from(pair >> 4 & 7)] += 1;
        }
        let [_, faces @ .., _] = counts;
        FaceCounts(faces)
    }

    /// As [`Dice::values`] has it.
    pub fn value(self, row: Row, throw: u8) -> u8 {
        let tally = self.tally();
        match tally.0.get(row as usize) {
            Some(&count) => (row as u8 + 1) * count.min(5),
            None => tally.values(throw)[row as usize],
        }
    }

    /// The value of every row when written after throw number `throw`; 0 where the dice do not fit.
    pub fn values(self, throw: u8) -> [u8; Row::COUNT] {
        self.tally().values(throw)
    }
}

/// A set of places of dice, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Places(pub(super) u8);

impl Places {
    pub const NONE: Self = Self(0);

    /// The places of `dice` dice.
    pub fn all(dice: u8) -> Self {
        Self((1 << dice) - 1)
    }

    #[must_use]
    pub fn toggled(self, place: u8) -> Self {
        Self(self.0 ^ 1 << place)
    }

    pub fn contains(self, place: u8) -> bool {
        self.0 >> place & 1 == 1
    }

    #[must_use]
    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub fn first(self) -> Option<u8> {
        if self == Self::NONE { None } else { self.iter().next() }
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..MOST_DICE as u8).filter(move |&place| self.contains(place))
    }
}

/// How many dice show each face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct FaceCounts(pub [u8; 6]);

impl FaceCounts {
    pub const fn values(&self, throw: u8) -> [u8; Row::COUNT] {
        let mut values = [0; Row::COUNT];
        let mut dice = 0;
        let mut sum = 0;
        let mut lowest = 0;
        let mut highest = 0;
        let mut shown = 0u8;
        let mut three = 0;
        let mut pair = 0;
        // Faces rise, so a higher three replaces a lower one, which then serves as the pair.
        let mut face = 1;
        while face <= 6 {
            shown <<= 1;
            let count = self.0[face as usize - 1];
            if count > 0 {
                shown |= 1;
                values[face as usize - 1] = face * if count > 5 { 5 } else { count };
                dice += count;
                sum += count * face;
                highest = face;
                lowest = if lowest == 0 { face } else { lowest };
            }
            if count == 2 {
                pair = face;
            } else if count >= 3 {
                pair = if three > 0 { three } else { pair };
                three = face;
                values[Row::Triling as usize] = 3 * face + 30;
            }
            if count >= 4 {
                values[Row::Poker as usize] = 4 * face + 50;
            }
            if count >= 5 {
                values[Row::Yamb as usize] = 5 * face + 60;
                pair = face;
            }
            face += 1;
        }
        if three > 0 && pair > 0 {
            values[Row::Full as usize] = 3 * three + 2 * pair + 40;
        }
        values[Row::Max as usize] = if dice > 5 { sum - lowest } else { sum };
        values[Row::Min as usize] = if dice > 5 { sum - highest } else { sum };
        values[Row::Kenta as usize] = match (shown, throw) {
            (0b111111, 1) => 76,
            (0b011111 | 0b111110 | 0b111111, _) => 76 - 10 * throw,
            _ => 0,
        };
        values
    }
}
