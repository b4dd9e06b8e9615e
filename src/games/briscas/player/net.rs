//! The expert's judgement: two layers of rectified units, in integers.
//!
//! `cargo run --release --example train_briscas` writes the weights.

use super::features::{FEATURES, NetInput, NetInputs};

pub const FIRST_UNITS: usize = 64;
pub const SECOND_UNITS: usize = 32;
/// A weight of one is stored as 2 to this power: in the first layer, and in the later ones.
pub const FIRST_BITS: u8 = 7;
pub const LATER_BITS: u8 = 6;

// A table is signed bytes: a row for each feature, a row for each unit of the first layer, and the output's row.
pub const SECOND_START: usize = FEATURES * FIRST_UNITS;
pub const OUTPUT_START: usize = SECOND_START + FIRST_UNITS * SECOND_UNITS;
pub const WEIGHT_COUNT: usize = OUTPUT_START + SECOND_UNITS;

pub type Weights = [u8; WEIGHT_COUNT];

/// Rows of either layer that fit in a slice of work.
const ROWS_PER_SLICE: u8 = 12;

/// The net at work on one position, a slice at a time. All its cards share the sums for the position.
pub struct Weighing {
    position: NetInputs,
    position_sums: [i16; FIRST_UNITS],
    choice: NetInputs,
    first: [i16; FIRST_UNITS],
    first_done: u8,
    second: [i32; SECOND_UNITS],
}

impl Weighing {
    pub fn new(position: NetInputs) -> Self {
        Self {
            position,
            position_sums: [0; FIRST_UNITS],
            choice: NetInputs::NONE,
            first: [0; FIRST_UNITS],
            first_done: 0,
            second: [0; SECOND_UNITS],
        }
    }

    /// Turns to the next card.
    pub fn choose(&mut self, choice: NetInputs) {
        self.choice = choice;
        self.first = self.position_sums;
        self.first_done = 0;
        self.second = [0; SECOND_UNITS];
    }

    /// In the end, the log-odds of winning with that card, in 65,536ths.
    pub fn advance(&mut self, weights: &Weights) -> Option<i32> {
        for _ in 0..ROWS_PER_SLICE {
            if let Some(input) = self.position.pop() {
                add_input(&mut self.position_sums, input, weights);
                self.first = self.position_sums;
            } else if let Some(input) = self.choice.pop() {
                add_input(&mut self.first, input, weights);
            } else if let Some(unit) =
                (self.first_done..FIRST_UNITS as u8).find(|&unit| self.first[usize::from(unit)] > 0)
            {
                self.add_unit(unit.into(), weights);
                self.first_done = unit + 1;
            } else {
                return Some(self.output(weights));
            }
        }
        None
    }

    fn add_unit(&mut self, unit: usize, weights: &Weights) {
        let row = &weights[SECOND_START + unit * SECOND_UNITS..][..SECOND_UNITS];
        let activity = i32::from(self.first[unit]);
        for (sum, weight) in self.second.iter_mut().zip(row) {
            *sum = sum.wrapping_add(activity.wrapping_mul(weight.cast_signed().into()));
        }
    }

    fn output(&self, weights: &Weights) -> i32 {
        let active = self.second.iter().zip(&weights[OUTPUT_START..]).filter(|(sum, _)| **sum > 0);
        active.map(|(sum, weight)| (sum >> LATER_BITS).wrapping_mul(weight.cast_signed().into())).sum()
    }
}

// This loop and that of `add_unit` are the hot ones, so they wrap. A test compares their results with floats.
fn add_input(sums: &mut [i16; FIRST_UNITS], NetInput { feature, amount }: NetInput, weights: &Weights) {
    let row = &weights[usize::from(feature) * FIRST_UNITS..][..FIRST_UNITS];
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum = sum.wrapping_add(amount.wrapping_mul(weight.cast_signed().into()));
    }
}
