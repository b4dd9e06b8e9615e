//! What writing a value into a cell does to the final score.

use super::estimate::{Estimate, LastChange, POINT};
use super::expectations::Expectations;
use super::hands::{MOST_WORTH, Worth};
use super::outlook::{Outlook, bonus, middle};
use crate::games::yamb::sheet::ColumnCells;
use crate::games::yamb::{Cell, Column, Row, Rows, Sheet};

/// The worth of an entry that leaves the expected final score as it was.
pub const EVEN: Worth = MOST_WORTH / 2;

/// To take up a cell, or to judge a value, apart from the net.
const JUDGING_CYCLES: u16 = 3_000;

/// Judges the values that could go into one empty cell, always by the same expectations.
pub struct Judge {
    cell: Cell,
    cells: ColumnCells,
    bonus_from: u8,
    before: Estimate,
    change: LastChange,
    cycles: u16,
}

impl Judge {
    pub fn new(expectations: &Expectations, sheet: &Sheet, cell: Cell) -> Self {
        let mut judge = Self {
            cell,
            cells: *sheet.cells(cell.column),
            bonus_from: sheet.bonus_from,
            before: 0,
            change: LastChange::default(),
            cycles: JUDGING_CYCLES,
        };
        judge.before = expectations.of_cell(cell) + judge.sections(expectations);
        judge
    }

    pub fn column(&self) -> Column {
        self.cell.column
    }

    pub fn worth(&mut self, expectations: &Expectations, value: u8) -> Worth {
        // By the rules of thumb a figure is worth its points, and changes nothing else.
        if matches!(expectations, Expectations::Thumb(_)) && self.cell.row as u8 >= Row::Kenta as u8 {
            self.cycles = self.cycles.saturating_add(JUDGING_CYCLES / 4);
            return worth_of(Estimate::from(value) * POINT - self.before);
        }
        self.cycles = self.cycles.saturating_add(JUDGING_CYCLES);
        self.cells.set(self.cell.row, Some(value));
        let points = if matches!(self.cell.row, Row::Max | Row::Min) { 0 } else { value };
        let change = expectations.of_change(self.cell.column, &self.cells, self.bonus_from, &mut self.change);
        worth_of(Estimate::from(points) * POINT + change + self.sections(expectations) - self.before)
    }

    /// About what its work has cost since the last call.
    pub fn take_cycles(&mut self) -> u16 {
        core::mem::take(&mut self.cycles).saturating_add(core::mem::take(&mut self.change.cycles))
    }

    /// The bonus and the middle section, as far as the cell has a part in them.
    fn sections(&self, expectations: &Expectations) -> Estimate {
        let Cell { column, row } = self.cell;
        let mut sum = 0;
        if Rows::FACES.contains(row) {
            sum += match bonus(&self.cells, self.bonus_from) {
                Outlook::Settled(points) => Estimate::from(points) * POINT,
                Outlook::Open(lacking) => expectations.of_bonus(column, self.cells.empty, lacking),
            };
        }
        if Rows::MIDDLE.contains(row) {
            sum += match middle(&self.cells) {
                Outlook::Settled(points) => Estimate::from(points) * POINT,
                Outlook::Open(()) => expectations.of_middle(column, &self.cells),
            };
        }
        sum
    }
}

fn worth_of(gain: Estimate) -> Worth {
    (gain + EVEN as Estimate).clamp(1, MOST_WORTH as Estimate) as Worth
}
