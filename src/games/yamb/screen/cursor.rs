//! The cursor's way through the open cells.

use crate::games::yamb::{Cell, Choices, Column, Row};
use crate::screen::ui::Key;

/// About what each row gets in a fair game.
const USUAL: [u8; Row::COUNT] = [3, 6, 9, 12, 16, 19, 24, 11, 40, 40, 45, 50, 40];

/// The open cell of these columns whose value is furthest above the usual. It looks no further than these dice.
#[inline(never)]
pub fn best(choices: &Choices, columns: &[Column]) -> Option<Cell> {
    let mut best = (i16::MIN, None);
    for &column in columns.iter().filter(|&&column| !choices.open[column as usize].is_empty()) {
        for row in choices.open[column as usize].iter() {
            let cell = Cell { column, row };
            let merit = merit(cell, choices.value(cell).unwrap_or(0));
            if merit > best.0 {
                best = (merit, Some(cell));
            }
        }
    }
    best.1
}

fn merit(Cell { column, row }: Cell, value: u8) -> i16 {
    let surplus = i16::from(value) - i16::from(USUAL[row as usize]);
    // The middle section multiplies its three rows.
    let weighed = match row {
        _ if value == 0 => surplus - 50,
        Row::Ones => surplus * 8,
        Row::Max => surplus * 3,
        Row::Min => surplus * -3,
        _ => surplus * 2,
    };
    // Free takes anything later on, and Announce has a key of its own.
    weighed - i16::from(matches!(column, Column::Free | Column::Announce))
}

/// Up and down lead through all open cells, a column after another. Left and right lead to the nearest in the next
/// column that has any.
#[inline(never)]
pub fn next(choices: &Choices, from: Cell, key: Key) -> Option<Cell> {
    let is_forward = matches!(key, Key::Down | Key::Right);
    let mut column = from.column as usize;
    for turn in 0..=Column::COUNT {
        let mut rows = choices.open[column].iter();
        let found = match (key, turn) {
            (Key::Down, 0) => rows.find(|&row| row as u8 > from.row as u8),
            (Key::Up, 0) => rows.rfind(|&row| (row as u8) < from.row as u8),
            (Key::Down, _) => rows.next(),
            (Key::Up, _) => rows.next_back(),
            (_, 0) => None,
            _ => rows.min_by_key(|&row| (row as u8).abs_diff(from.row as u8)),
        };
        if let Some(row) = found {
            return Some(Cell { column: Column::ALL[column], row });
        }
        column = match is_forward {
            true if column + 1 == Column::COUNT => 0,
            true => column + 1,
            false => column.checked_sub(1).unwrap_or(Column::COUNT - 1),
        };
    }
    None
}
