//! Keeps the newest or the oldest of many files. Rows are large, so they are put in order only at the end.

use super::row::{Order, ROWS, Row};
use core::cmp::Reverse;
use heapless::Vec;

pub struct Shortlist {
    rows: Vec<Row, ROWS>,
    keeps_oldest: bool,
    /// The place of the row that would be the next to go.
    weakest: usize,
}

impl Shortlist {
    pub fn new(keeps_oldest: bool) -> Self {
        Self { rows: Vec::new(), keeps_oldest, weakest: 0 }
    }

    pub fn consider(&mut self, order @ (Reverse(stamp), file): Order) {
        if self.rows.is_full() && (order < self.rows[self.weakest].order()) == self.keeps_oldest {
            return;
        }
        let row = Row { stamp, file: file.try_into().unwrap_or_default(), glance: None };
        if let Err(row) = self.rows.push(row) {
            self.rows[self.weakest] = row;
        }
        self.weakest = place_of_outermost(&self.rows, self.keeps_oldest);
    }

    /// The newest first.
    pub fn into_rows(mut self) -> Vec<Row, ROWS> {
        for place in 0..self.rows.len() {
            let newest = place + place_of_outermost(&self.rows[place..], true);
            self.rows.swap(place, newest);
        }
        self.rows
    }
}

/// Of the newest, or else of the oldest.
#[inline(never)]
fn place_of_outermost(rows: &[Row], is_newest: bool) -> usize {
    let outer = |best: usize, place: usize| {
        if (rows[place].order() < rows[best].order()) == is_newest { place } else { best }
    };
    (1..rows.len()).fold(0, outer)
}
