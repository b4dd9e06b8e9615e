//! Every hand of up to six dice, without regard to places, and the exact odds between them.

use crate::games::yamb::dice::{FaceCounts, MOST_DICE, MOST_THROWS};
use crate::games::yamb::{Dice, Places, Row};
use core::ops::Range;

/// What an outcome is worth. Six of them must add up within 16 bits.
pub type Worth = u16;
pub const MOST_WORTH: Worth = Worth::MAX / 6 - 1;

/// Hands are numbered by size; these are the first numbers of each size.
const FIRST: [usize; 8] = [0, 1, 7, 28, 84, 210, 462, 924];
pub const HANDS: usize = FIRST[7];
/// The hands that can be kept of six dice.
pub const KEEPS: usize = FIRST[6];
pub const FIVES: usize = FIRST[6] - FIRST[5];

/// By the set of places that are kept.
pub type KeepWorths = [Worth; 1 << MOST_DICE];

/// The numbers of the hands of so many dice.
pub fn hands_of(dice: u8) -> Range<usize> {
    FIRST[usize::from(dice)]..FIRST[usize::from(dice) + 1]
}

/// For each set of places, the number of the hand that lies there.
pub fn hands_within(dice: Dice) -> heapless::Vec<u16, { 1 << MOST_DICE }> {
    let mut hands = heapless::Vec::from_array([0]);
    for face in dice.faces() {
        for smaller in 0..hands.len() {
            let larger = WITH_FACE[usize::from(hands[smaller])][usize::from(face - 1)];
            hands.extend([larger]);
        }
    }
    hands
}

/// For each hand of up to five dice, the six hands that one more die can make of it.
pub static WITH_FACE: [[u16; 6]; FIRST[6]] = enumerate().0;
/// For each row, the value of each hand of five dice after the last throw.
pub static VALUES: [[u8; FIVES]; Row::COUNT] = enumerate().1;

/// For each row, each of its [`VALUES`] once.
pub static DISTINCT_VALUES: [RowValues; Row::COUNT] = distinct(&VALUES);

#[derive(Clone, Copy)]
pub struct RowValues {
    /// The sums from 5 to 30 are the most that a row has.
    list: [u8; 26],
    count: u8,
}

impl RowValues {
    pub fn as_slice(&self) -> &[u8] {
        &self.list[..self.count.into()]
    }
}

/// The lowest comes first. Neighbours mostly change the sheet alike, which spares the net some work.
const fn distinct(values: &[[u8; FIVES]; Row::COUNT]) -> [RowValues; Row::COUNT] {
    let mut rows = [RowValues { list: [0; 26], count: 0 }; Row::COUNT];
    let mut row = 0;
    while row < Row::COUNT {
        let mut occurs = [false; 128];
        let mut hand = 0;
        while hand < FIVES {
            occurs[values[row][hand] as usize] = true;
            hand += 1;
        }
        let mut value = 0;
        while value < occurs.len() {
            if occurs[value] {
                rows[row].list[rows[row].count as usize] = value as u8;
                rows[row].count += 1;
            }
            value += 1;
        }
        row += 1;
    }
    rows
}

const fn enumerate() -> ([[u16; 6]; FIRST[6]], [[u8; FIVES]; Row::COUNT]) {
    let mut with_face = [[0; 6]; FIRST[6]];
    let mut values = [[0; FIVES]; Row::COUNT];
    let mut tallies = [FaceCounts([0; 6]); HANDS];
    let mut hand = 0;
    while hand < FIRST[6] {
        let mut face = 0;
        while face < 6 {
            let mut larger = tallies[hand];
            larger.0[face] += 1;
            tallies[number(larger)] = larger;
            with_face[hand][face] = number(larger) as u16;
            face += 1;
        }
        let scored = tallies[hand].values(MOST_THROWS);
        let mut row = 0;
        while hand >= FIRST[5] && row < Row::COUNT {
            values[row][hand - FIRST[5]] = scored[row];
            row += 1;
        }
        hand += 1;
    }
    (with_face, values)
}

/// The combinatorial number system, applied to the running sums of the counts.
const fn number(tally: FaceCounts) -> usize {
    let mut number = 0;
    let mut dice = 0;
    let mut face = 0;
    while face < 6 {
        dice += tally.0[face] as usize;
        face += 1;
        let mut binomial = 1;
        let mut factor = 0;
        while factor < face {
            binomial = binomial * (dice + factor) / (factor + 1);
            factor += 1;
        }
        number += binomial;
    }
    number
}

/// The mean of six worths from their sum, rounded, without a division.
pub fn sixth(sum: Worth) -> Worth {
    ((u32::from(sum.wrapping_add(2)) * 10_923) >> 16) as Worth
}

/// A worth for every hand: of a whole hand as it lies, and of a smaller one when it is kept.
#[derive(Clone)]
pub struct Worths(pub [Worth; HANDS]);

impl Worths {
    /// Lets each whole hand be written now, as one of these `fives`. Of six dice the best five count.
    /// No whole hand is worth less than `floor` as it is.
    #[inline(never)]
    pub fn allow_writing(&mut self, dice: u8, fives: &[Worth; FIVES], which: Range<usize>, floor: Worth) {
        let hands = FIRST[5] + which.start..FIRST[5] + which.end;
        let fives = &fives[which];
        if dice == 5 {
            self.0[hands].iter_mut().zip(fives).for_each(|(worth, &five)| *worth = five.max(*worth));
        } else {
            for (larger, &five) in WITH_FACE[hands].iter().zip(fives) {
                if five > floor {
                    self.raise(larger, five);
                }
            }
        }
    }

    /// Makes each keep worth the mean of the hands that one more die makes of it. Larger keeps go first.
    #[inline(never)]
    pub fn average(&mut self, keeps: Range<usize>) {
        for keep in keeps.rev() {
            let [a, b, c, d, e, f] = &WITH_FACE[keep];
            let add = |sum: Worth, &larger: &u16| sum.wrapping_add(self.0[usize::from(larger)]);
            self.0[keep] = sixth(add(add(add(add(add(add(0, a), b), c), d), e), f));
        }
    }

    /// Makes each hand worth as much as the best keep within it. Smaller keeps go first.
    #[inline(never)]
    pub fn allow_keeping(&mut self, keeps: Range<usize>) {
        for keep in keeps {
            self.raise(&WITH_FACE[keep], self.0[keep]);
        }
    }

    pub fn best_keep(&self, dice: Dice) -> (Worth, Places) {
        self.note_keeps(dice, &mut [0; _])
    }

    /// Notes the worth of each keep of these dice, and returns the best.
    #[inline(never)]
    pub fn note_keeps(&self, dice: Dice, keeps: &mut KeepWorths) -> (Worth, Places) {
        let hands = hands_within(dice);
        let mut best = (0, Places::NONE);
        for (&hand, places) in hands[..hands.len() - 1].iter().zip(0..) {
            let worth = self.0[usize::from(hand)];
            keeps[usize::from(places & 63)] = worth;
            if worth >= best.0 {
                best = (worth, Places(places));
            }
        }
        best
    }

    #[inline(always)]
    fn raise(&mut self, hands: &[u16; 6], least: Worth) {
        let mut raise = |hand: u16| {
            let worth = &mut self.0[usize::from(hand)];
            if *worth < least {
                *worth = least;
            }
        };
        // Spelled out, since a loop would take the 68000 as long as the work in it.
        let [a, b, c, d, e, f] = *hands;
        raise(a);
        raise(b);
        raise(c);
        raise(d);
        raise(e);
        raise(f);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_throws_make_a_yamb_with_the_known_odds() {
        let keeps = 0..hands_of(5).start;
        let mut worths = Worths([0; HANDS]);
        let yambs = VALUES[Row::Yamb as usize].map(|value| if value > 0 { 10_000 } else { 0 });
        for _ in 0..3 {
            worths.allow_writing(5, &yambs, 0..FIVES, 0);
            worths.allow_keeping(keeps.clone());
            worths.average(keeps.clone());
        }
        // The chance is 4.603%.
        assert!((459..=462).contains(&worths.0[0]), "{}", worths.0[0]);
    }
}
