//! What a player expects of the empty parts of a sheet: by rules of thumb, or as the expert has learned it.

use super::estimate::{Estimate, LastChange};
use super::learned::Weighted;
use super::thumb::Thumb;
use crate::games::yamb::{Cell, Column, ColumnCells, Rows};

/// Not a trait, since weights that passed through a `dyn` would have to stay in the Amiga's memory for good.
pub enum Expectations<'a> {
    Thumb(Thumb),
    Learned(Weighted<'a>),
}

impl Expectations<'_> {
    /// What the cell is worth while it stays empty, apart from the bonus and the middle section.
    pub fn of_cell(&self, cell: Cell) -> Estimate {
        match self {
            Self::Thumb(thumb) => thumb.of_cell(cell),
            Self::Learned(learned) => learned.of_cell(cell),
        }
    }

    /// What it does to the rest of the sheet if the column becomes `cells`.
    pub fn of_change(
        &self,
        column: Column,
        cells: &ColumnCells,
        bonus_from: u8,
        last: &mut LastChange,
    ) -> Estimate {
        match self {
            Self::Thumb(_) => 0,
            Self::Learned(learned) => learned.of_change(column, cells, bonus_from, last),
        }
    }

    /// A bonus that is not yet earned, and still within reach of the `empty` rows.
    pub fn of_bonus(&self, column: Column, empty: Rows, lacking: u8) -> Estimate {
        match self {
            Self::Thumb(thumb) => thumb.of_bonus(empty, lacking),
            Self::Learned(learned) => learned.of_bonus(column, empty, lacking),
        }
    }

    /// A middle section that has an empty cell and no crossed one.
    pub fn of_middle(&self, column: Column, cells: &ColumnCells) -> Estimate {
        match self {
            Self::Thumb(thumb) => thumb.of_middle(column, cells),
            Self::Learned(learned) => learned.of_middle(column, cells),
        }
    }
}
