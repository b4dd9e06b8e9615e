//! The rules of thumb by which `easy` and `normal` judge a sheet.

use super::estimate::{Estimate, POINT};
use crate::games::yamb::sheet::{BONUS, ColumnCells};
use crate::games::yamb::{Cell, Column, Row, Rows};

/// Expects a usual value, its par, of every empty cell.
pub struct Thumb {
    pub six_dice: bool,
    /// A beginner takes points as they come, and expects too little of the future.
    pub beginner: bool,
}

impl Thumb {
    fn par(&self, Cell { column, row }: Cell) -> Estimate {
        const FIVE_DICE: [u8; Row::COUNT] = [3, 6, 9, 12, 15, 18, 24, 9, 44, 42, 58, 56, 16];
        const SIX_DICE: [u8; Row::COUNT] = [4, 7, 11, 14, 18, 22, 26, 7, 54, 45, 62, 66, 56];
        /// In parts of a `POINT`, for faces and for figures: the stricter a column, the less it yields.
        const SHARES: [[u8; 2]; Column::COUNT] = [
            [26, 26],
            [34, 30],
            [26, 20],
            [34, 28],
            [24, 20],
            [26, 20],
            [27, 24],
            [27, 24],
            [4, 10],
            [26, 20],
        ];
        let par = Estimate::from(if self.six_dice { SIX_DICE } else { FIVE_DICE }[row as usize]);
        par * match row {
            Row::Max | Row::Min => POINT,
            _ if self.beginner => POINT / 8,
            _ => SHARES[column as usize][usize::from(row as u8 > Row::Min as u8)].into(),
        }
    }

    fn value_or_par(&self, column: Column, cells: &ColumnCells, row: Row) -> Estimate {
        if cells.empty.contains(row) {
            self.par(Cell { column, row })
        } else {
            Estimate::from(cells.value(row)) * POINT
        }
    }

    pub fn of_cell(&self, cell: Cell) -> Estimate {
        // A free cell can take any later throw, while a cell in an ordered column holds up the others.
        let freedom = match cell.column {
            _ if self.beginner => 0,
            Column::Free => 5 * POINT,
            Column::Announce | Column::Hand | Column::Maximum => 0,
            _ => -2 * POINT,
        };
        freedom + if matches!(cell.row, Row::Max | Row::Min) { 0 } else { self.par(cell) }
    }

    /// Each point above or below three dice of every face is worth two more, towards the bonus.
    pub fn of_bonus(&self, empty: Rows, lacking: u8) -> Estimate {
        let ahead = 3 * Estimate::from(empty.faces_sum()) - Estimate::from(lacking);
        if self.beginner { 0 } else { (10 + 2 * ahead).clamp(0, BONUS.into()) * POINT }
    }

    pub fn of_middle(&self, column: Column, cells: &ColumnCells) -> Estimate {
        let [ones, max, min] =
            [Row::Ones, Row::Max, Row::Min].map(|row| self.value_or_par(column, cells, row));
        (max - min).max(0) / POINT * ones
    }
}
