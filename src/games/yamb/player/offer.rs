//! What each hand of five dice is worth if it is written in one row.

use super::expectations::Expectations;
use super::hands::{DISTINCT_VALUES, FIVES, VALUES, Worth};
use super::judge::Judge;
use crate::games::yamb::dice::MOST_THROWS;
use crate::games::yamb::{Cell, Column, Row, Rows, Yamb};
use crate::rules::Slice;

/// To go through all hands of five dice.
const HANDS_CYCLES: u16 = 24_000;

/// The cells in which a turn may end after another throw.
#[derive(Clone, Copy, Default)]
pub struct Targets {
    pub open: [Rows; Column::COUNT],
    /// For each column, whether its condition would hold.
    pub counts: [bool; Column::COUNT],
}

impl Targets {
    /// If some dice are kept, and nothing more is announced.
    pub fn after_keeping(game: &Yamb) -> Self {
        let counts = Column::ALL.map(|column| match column {
            Column::Announce => game.announced().is_some(),
            Column::Hand => false,
            _ => game.condition_holds(column),
        });
        Self { open: game.open_cells(2), counts }
    }

    pub fn only(column: Column, rows: Rows) -> Self {
        let mut targets = Self::default();
        targets.open[column as usize] = rows;
        targets.counts[column as usize] = true;
        targets
    }

    pub fn rows(&self) -> Rows {
        self.open.iter().fold(Rows::NONE, |rows, &open| rows | open)
    }
}

/// Many hands share a value, so it judges each value once in each column, and only then looks at the hands.
pub struct Offer {
    row: Row,
    throw: u8,
    /// The columns that have been taken up.
    columns: u8,
    /// Of the latest column, with the values that it has yet to judge.
    judge: Option<(Judge, &'static [u8])>,
    /// The best worth of crossing a cell, which any hand may do.
    crossed: Worth,
    /// The best worth of each of the row's [`VALUES`].
    worths: [Worth; 128],
}

impl Offer {
    pub const IDLE: Self =
        Self { row: Row::Ones, throw: 0, columns: 0, judge: None, crossed: 0, worths: [0; 128] };

    pub fn start(&mut self, row: Row, throw: u8) {
        self.row = row;
        self.throw = throw;
        self.columns = 0;
        self.judge = None;
        self.crossed = 0;
        for &value in DISTINCT_VALUES[row as usize].as_slice() {
            self.worths[usize::from(value & 127)] = 0;
        }
    }

    /// Once it returns `true`, it has raised each of `fives` to the best worth that it has among the targets.
    pub fn advance(
        &mut self,
        game: &Yamb,
        expectations: &Expectations,
        targets: &Targets,
        fives: &mut [Worth; FIVES],
        slice: &mut Slice,
    ) -> bool {
        let row = Rows::only(self.row);
        while self.judge_values(expectations, slice) {
            let is_open = |column: &&Column| !(targets.open[**column as usize] & row).is_empty();
            let Some(&column) = Column::ALL[self.columns.into()..].iter().find(is_open) else {
                return self.raise(fives, slice);
            };
            self.columns = column as u8 + 1;
            let mut judge = Judge::new(expectations, game.own_sheet(), Cell { column, row: self.row });
            let counts = targets.counts[column as usize];
            if !counts || column == Column::Maximum {
                self.crossed = self.crossed.max(judge.worth(expectations, 0));
            }
            slice.spend(judge.take_cycles());
            self.judge = counts.then(|| (judge, DISTINCT_VALUES[self.row as usize].as_slice()));
        }
        false
    }

    /// Says whether the latest column is finished, with some of the slice left.
    #[inline(never)]
    fn judge_values(&mut self, expectations: &Expectations, slice: &mut Slice) -> bool {
        while !slice.is_over() {
            let Some((judge, values)) = &mut self.judge else { return true };
            let Some(&last_value) = values.split_off_first() else { return true };
            // A kenta is worth ten more for each throw that it has saved.
            let is_kenta = self.row == Row::Kenta && last_value > 0;
            let value = last_value + if is_kenta { 10 * (MOST_THROWS - self.throw) } else { 0 };
            if judge.column() != Column::Maximum || self.row.is_best(value) {
                let worth = &mut self.worths[usize::from(last_value)];
                *worth = judge.worth(expectations, value).max(*worth);
                slice.spend(judge.take_cycles());
            }
        }
        false
    }

    /// Says whether the slice has had room for it.
    #[inline(never)]
    fn raise(&mut self, fives: &mut [Worth; FIVES], slice: &mut Slice) -> bool {
        if !slice.admits(HANDS_CYCLES) {
            return false;
        }
        if self.crossed > 0 {
            for &value in DISTINCT_VALUES[self.row as usize].as_slice() {
                let worth = &mut self.worths[usize::from(value & 127)];
                *worth = self.crossed.max(*worth);
            }
        }
        for (best, &value) in fives.iter_mut().zip(&VALUES[self.row as usize]) {
            let worth = self.worths[usize::from(value & 127)];
            if *best < worth {
                *best = worth;
            }
        }
        true
    }
}
