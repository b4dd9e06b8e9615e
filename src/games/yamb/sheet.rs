//! One player's sheet and its sums.

use super::cell::{Cell, Column, Row, Rows};
use super::options::Options;

pub(super) const BONUS: u8 = 30;

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Empty,
    Crossed,
    Value(u8),
}

/// The cells of one column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ColumnCells {
    pub empty: Rows,
    /// 0 when empty or crossed.
    values: [u8; Row::COUNT],
    /// The sum of rows 1 to 6.
    pub faces_sum: u8,
}

impl ColumnCells {
    pub fn value(&self, row: Row) -> u8 {
        self.values[row as usize]
    }

    /// Fills an empty cell, or with `None` empties a filled one.
    pub fn set(&mut self, row: Row, value: Option<u8>) {
        self.empty = if value.is_some() { self.empty.without(row) } else { self.empty | Rows::only(row) };
        let value = value.unwrap_or(0);
        if (row as u8) < Row::Max as u8 {
            self.faces_sum = self.faces_sum - self.value(row) + value;
        }
        self.values[row as usize] = value;
    }

    pub fn sections(&self, bonus_from: u8) -> [u16; 3] {
        let bonus = if self.faces_sum >= bonus_from { BONUS } else { 0 };
        let spread = match self.value(Row::Min) {
            0 => 0,
            min => self.value(Row::Max).saturating_sub(min),
        };
        let figures = self.values[Row::Kenta as usize..].iter().map(|&value| u16::from(value)).sum();
        [(self.faces_sum + bonus).into(), (spread * self.value(Row::Ones)).into(), figures]
    }

    pub fn total(&self, bonus_from: u8) -> u16 {
        self.sections(bonus_from).iter().sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sheet {
    by_column: [ColumnCells; Column::COUNT],
    total: u16,
    pub(super) bonus_from: u8,
    pub(super) last_written: Option<Cell>,
}

impl Sheet {
    /// Cells that the chosen sheet lacks are never empty.
    pub(super) fn new(options: Options) -> Self {
        let mut by_column = [ColumnCells::default(); Column::COUNT];
        by_column[..options.columns().len()].iter_mut().for_each(|cells| cells.empty = options.rows());
        Self { by_column, total: 0, bonus_from: options.bonus_from, last_written: None }
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        let cells = self.cells(cell.column);
        match cells.value(cell.row) {
            0 if cells.empty.contains(cell.row) => Mark::Empty,
            0 => Mark::Crossed,
            value => Mark::Value(value),
        }
    }

    pub fn empty(&self, column: Column) -> Rows {
        self.cells(column).empty
    }

    /// The empty cells that the column's order has reached, whatever its condition.
    pub fn reached(&self, column: Column) -> Rows {
        column.reached(self.empty(column))
    }

    /// Rows 1 to 6 with their bonus; (max − min) × ones; kenta to yamb.
    pub fn sections(&self, column: Column) -> [u16; 3] {
        self.cells(column).sections(self.bonus_from)
    }

    pub fn has_bonus(&self, column: Column) -> bool {
        self.cells(column).faces_sum >= self.bonus_from
    }

    pub fn total(&self) -> u16 {
        self.total
    }

    pub fn is_full(&self) -> bool {
        self.has_only_left(0)
    }

    /// Whether every empty cell is in one of the columns that have their bit set.
    pub(super) fn has_only_left(&self, mut columns: u16) -> bool {
        self.by_column.iter().all(|cells| {
            let is_exempt = columns & 1 == 1;
            columns >>= 1;
            is_exempt || cells.empty.is_empty()
        })
    }

    pub fn cells(&self, column: Column) -> &ColumnCells {
        &self.by_column[column as usize]
    }

    pub(super) fn set(&mut self, cell: Cell, value: Option<u8>) {
        let cells = &mut self.by_column[cell.column as usize];
        self.total -= cells.total(self.bonus_from);
        cells.set(cell.row, value);
        self.total += cells.total(self.bonus_from);
    }
}
