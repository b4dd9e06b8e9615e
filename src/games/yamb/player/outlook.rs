//! Whether a column's bonus and middle section are settled yet.

use crate::games::yamb::sheet::{BONUS, ColumnCells};
use crate::games::yamb::{Row, Rows};

/// What is known of a section: its points, or that they must be estimated.
pub enum Outlook<T> {
    Settled(u8),
    Open(T),
}

/// An open bonus comes with the points that it lacks.
pub fn bonus(cells: &ColumnCells, bonus_from: u8) -> Outlook<u8> {
    match bonus_from.saturating_sub(cells.faces_sum) {
        0 => Outlook::Settled(BONUS),
        lacking if lacking > 5 * cells.empty.faces_sum() => Outlook::Settled(0),
        lacking => Outlook::Open(lacking),
    }
}

pub fn middle(cells: &ColumnCells) -> Outlook<()> {
    let crossed = |row| cells.value(row) == 0 && !cells.empty.contains(row);
    if crossed(Row::Ones) || crossed(Row::Max) || crossed(Row::Min) {
        Outlook::Settled(0)
    } else if (cells.empty & Rows::MIDDLE).is_empty() {
        Outlook::Settled(cells.value(Row::Max).saturating_sub(cells.value(Row::Min)) * cells.value(Row::Ones))
    } else {
        Outlook::Open(())
    }
}
