//! What the expert's tables and net see of a sheet. The trainer sees the same.

use super::estimate::Estimate;
use super::outlook::{Outlook, bonus, middle};
use crate::games::yamb::{Column, ColumnCells, Options, Row, Rows};

/// How large the model of one kind of game is.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The columns that the net sees. `direct` and `obligation` leave no choice.
    pub columns: &'static [Column],
    /// How many of each column's [`inputs`] it sees.
    pub inputs: u8,
    pub units: u8,
    /// The net and the details count in these parts of a point.
    pub point: Estimate,
    pub has_details: bool,
}

pub const MOST_UNITS: usize = 64;

impl Shape {
    /// The usual game, five dice on the Normal sheet, has the finest model.
    pub fn of(options: Options) -> Self {
        use Column::*;
        const BIG: [Column; 8] = [Down, Free, Up, Announce, Hand, FromMiddle, ToMiddle, Maximum];
        let plain = Self { columns: &BIG[..5], inputs: 13, units: 32, point: 8, has_details: false };
        match options {
            Options { big_sheet: true, .. } => Self { columns: &BIG, ..plain },
            Options { dice: 5, .. } => Self { inputs: 29, units: 64, point: 16, has_details: true, ..plain },
            _ => plain,
        }
    }
}

// The parts of a column's table. It starts with its cells.
pub const LAST_FACE: usize = Row::COUNT;
pub const CURVES: usize = LAST_FACE + 6 * 5;
/// A curve has a knot at every quarter from 1½ to 5¼ dice that each empty face still needs.
pub const KNOTS: usize = 16;
pub const MIDDLES: usize = CURVES + 4 * KNOTS;
pub const TABLE: usize = MIDDLES + 2 * 4 * 6;
/// A middle section is reckoned from this difference of `max` and `min`.
pub const USUAL_SPREAD: i16 = 18;

// The details, which all columns share, correct the curves and lines for exact values.
const MIDDLE_DETAILS: usize = 64 * 32;
pub const DETAILS: usize = MIDDLE_DETAILS + 4 * 6 * 26;

/// How a section is estimated.
pub struct SectionTerms {
    /// Places in the column's table, and how many parts of a [`WHOLE`] each entry counts.
    pub entries: [(usize, i16); 2],
    pub detail: Option<usize>,
}

pub const WHOLE: i16 = 16;

pub fn bonus_terms(column: Column, empty: Rows, lacking: u8) -> SectionTerms {
    let rows = empty & Rows::FACES;
    let faces = empty.faces_sum();
    let curve = match rows.0.count_ones() {
        1 => {
            let place = LAST_FACE + usize::from(5 * (faces - 1) + (lacking - 1) / faces);
            return SectionTerms { entries: [(place, WHOLE), (0, 0)], detail: None };
        }
        rows => rows.min(5) as usize - 2,
    };
    let along = (u16::from(lacking) * 64 / u16::from(faces)).saturating_sub(96);
    let knot = CURVES + curve * KNOTS + usize::from(along / 16);
    let beyond = (along % 16) as i16;
    let behind = (lacking + 18).saturating_sub(3 * faces).min(31);
    // `hand` so seldom earns its bonus that the others' details would mislead it.
    let detail = (column != Column::Hand).then_some(usize::from(rows.0) * 32 + usize::from(behind));
    SectionTerms { entries: [(knot, WHOLE - beyond), (knot + 1, beyond)], detail }
}

pub fn middle_terms(cells: &ColumnCells) -> SectionTerms {
    let ones = cells.value(Row::Ones);
    let max = cells.value(Row::Max);
    let min = cells.value(Row::Min);
    let spread = if max > 0 { max } else { 26 }.saturating_sub(if min > 0 { min } else { 8 });
    let case = usize::from(4 * ones + 2 * u8::from(max > 0) + u8::from(min > 0));
    SectionTerms {
        entries: [(MIDDLES + 2 * case, WHOLE), (MIDDLES + 2 * case + 1, i16::from(spread) - USUAL_SPREAD)],
        detail: Some(MIDDLE_DETAILS + 26 * case + usize::from(spread)),
    }
}

/// The net's inputs for a column, one bit each: its empty cells, and then which have much or little at stake.
pub fn inputs(cells: &ColumnCells, bonus_from: u8) -> u32 {
    let faces = (cells.empty & Rows::FACES).0;
    let sum = cells.empty.faces_sum();
    let sums = cells.empty.0 >> Row::Max as u8 & 3;
    let bonus = match bonus(cells, bonus_from) {
        Outlook::Open(lacking) if lacking > 3 * sum => faces << 6,
        Outlook::Open(lacking) if lacking > sum => faces,
        _ => 0,
    };
    let middle = match (middle(cells), cells.value(Row::Ones)) {
        (Outlook::Settled(_), _) | (_, 1..=2) => sums,
        (_, 4..) => sums << 2,
        _ => 0,
    };
    u32::from(bonus | middle << 12) << Row::COUNT | u32::from(cells.empty.0)
}
