//! What announcing a face is worth. It needs no plan, as every die that shows the face is kept.

use super::expectations::Expectations;
use super::hands::{Worth, sixth};
use super::judge::Judge;
use crate::games::yamb::dice::MOST_DICE;
use crate::games::yamb::{Cell, Column, Row, Yamb};
use crate::rules::Slice;
use heapless::Vec;

pub struct Collecting {
    judge: Judge,
    face: u8,
    /// The dice that show the face now, and the others.
    held: u8,
    others: u8,
    /// Of ending with no more such dice, with one more, and so on.
    worths: Vec<Worth, { MOST_DICE + 1 }, u8>,
}

impl Collecting {
    pub fn new(game: &Yamb, expectations: &Expectations, row: Row) -> Self {
        let face = row as u8 + 1;
        let held = game.dice().faces().filter(|&shown| shown == face).count() as u8;
        let judge = Judge::new(expectations, game.own_sheet(), Cell { column: Column::Announce, row });
        Self { judge, face, held, others: game.options().dice - held, worths: Vec::new() }
    }

    pub fn advance(&mut self, expectations: &Expectations, slice: &mut Slice) -> Option<Worth> {
        for gained in self.worths.len() as u8..=self.others {
            if slice.is_over() {
                return None;
            }
            let value = self.face * (self.held + gained).min(5);
            self.worths.extend(Some(self.judge.worth(expectations, value)));
            slice.spend(self.judge.take_cycles());
        }
        // Each other die has two throws to show the face.
        let worths = self.worths.as_mut_slice();
        for others in (1..worths.len()).rev() {
            for gained in 0..others {
                let without = worths[gained];
                let with = worths[gained + 1];
                worths[gained] = sixth(5 * sixth(5 * without + with) + with);
            }
        }
        Some(worths[0])
    }
}
