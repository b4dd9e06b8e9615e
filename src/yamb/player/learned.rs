//! What `expert` expects of a sheet, as learned by `examples/train_yamb`.
//!
//! Each column has a table for its cells, its bonus and its middle section. A small net adds what the empty
//! cells do to each other. Half of its units count up and half count down, so it multiplies nothing.

use super::judge::{Estimate, POINT, Sense};
use crate::yamb::sheet::Lane;
use crate::yamb::{Cell, Column, Options, Row, Rows, Sheet};

pub const UNITS: usize = 32;
/// The net reckons in these parts of a point.
pub const NET_POINT: Estimate = 8;

// The parts of a column's table. It starts with its cells.
pub const LAST_FACE: usize = Row::COUNT;
pub const CURVES: usize = LAST_FACE + 6 * 5;
/// A curve has a knot at every quarter from 1½ to 5¼ dice that each empty face still needs.
pub const KNOTS: usize = 16;
pub const MIDDLES: usize = CURVES + 4 * KNOTS;
pub const TABLE: usize = MIDDLES + 2 * 4 * 6;
/// A middle section is reckoned from this difference of `max` and `min`.
pub const USUAL_SPREAD: i16 = 18;

/// Places in a column's table, and how many parts of a [`WHOLE`] each entry counts.
pub type Terms = [(usize, i16); 2];
pub const WHOLE: i16 = 16;

pub fn bonus_terms(empty: Rows, lacking: u8) -> Terms {
    let faces = empty.faces_sum();
    let curve = match (empty & Rows::FACES).0.count_ones() {
        1 => return [(LAST_FACE + usize::from(5 * (faces - 1) + (lacking - 1) / faces), WHOLE), (0, 0)],
        rows => rows.min(5) as usize - 2,
    };
    let along = (u16::from(lacking) * 64 / u16::from(faces)).saturating_sub(96);
    let (knot, beyond) = (CURVES + curve * KNOTS + usize::from(along / 16), (along % 16) as i16);
    [(knot, WHOLE - beyond), (knot + 1, beyond)]
}

pub fn middle_terms(lane: &Lane) -> Terms {
    let [ones, max, min] = [lane.value(Row::Ones), lane.value(Row::Max), lane.value(Row::Min)];
    let spread = if max > 0 { max } else { 26 }.saturating_sub(if min > 0 { min } else { 8 });
    let place = MIDDLES + 2 * usize::from(4 * ones + 2 * u8::from(max > 0) + u8::from(min > 0));
    [(place, WHOLE), (place + 1, i16::from(spread) - USUAL_SPREAD)]
}

/// The net's input for a cell. `direct` and `obligation` have none, as they leave no choice.
pub fn input(Cell { column, row }: Cell) -> Option<usize> {
    static FIRST: [Option<u8>; Column::COUNT] =
        [Some(0), Some(13), Some(26), Some(39), Some(52), None, Some(65), Some(78), Some(91), None];
    FIRST[column as usize].map(|first| usize::from(first) + row as usize)
}

pub fn shipped(options: Options) -> &'static [u8] {
    match (options.big_sheet, options.dice) {
        (false, 5) => include_bytes!("../../../assets/tables/yamb-normal-5.bin"),
        (false, _) => include_bytes!("../../../assets/tables/yamb-normal-6.bin"),
        (true, 5) => include_bytes!("../../../assets/tables/yamb-big-5.bin"),
        (true, _) => include_bytes!("../../../assets/tables/yamb-big-6.bin"),
    }
}

pub struct Learned<'a> {
    tables: &'a [[[u8; 2]; TABLE]],
    inputs: &'a [[u8; UNITS]],
    units: [i16; UNITS],
    output: i16,
}

impl<'a> Learned<'a> {
    /// `weights` are big-endian words for the tables and the units' biases, then bytes for the inputs.
    pub fn new(weights: &'a [u8], options: Options, sheet: &Sheet) -> Self {
        let (tables, net) = weights.split_at(options.columns().len() * 2 * TABLE);
        let (biases, inputs) = net.split_at(2 * UNITS);
        let (tables, inputs) = (tables.as_chunks().0.as_chunks().0, inputs.as_chunks::<UNITS>().0);
        let mut units = [0; UNITS];
        units.iter_mut().zip(biases.as_chunks().0).for_each(|(unit, &bias)| *unit = i16::from_be_bytes(bias));
        for &column in options.columns() {
            for input in sheet.empty(column).iter().filter_map(|row| input(Cell { column, row })) {
                for (unit, &weight) in units.iter_mut().zip(&inputs[input]) {
                    *unit = unit.wrapping_add((weight as i8).into());
                }
            }
        }
        Self { tables, inputs, units, output: output_without(&units, &[0; UNITS]) }
    }

    fn entry(&self, column: Column, place: usize) -> Estimate {
        Estimate::from_be_bytes(self.tables[column as usize][place])
    }

    fn sum(&self, column: Column, [first, second]: Terms) -> Estimate {
        let product = |(place, parts)| i32::from(self.entry(column, place)).wrapping_mul(i32::from(parts));
        ((product(first) + product(second)) >> WHOLE.ilog2()) as Estimate
    }
}

fn output_without(units: &[i16; UNITS], weights: &[u8; UNITS]) -> i16 {
    // Negating the sum at every unit makes every other one count down.
    units.iter().zip(weights).fold(0, |sum: i16, (unit, &weight)| {
        unit.wrapping_sub((weight as i8).into()).max(0).wrapping_sub(sum)
    })
}

impl Sense for Learned<'_> {
    fn of_cell(&self, cell: Cell) -> Estimate {
        let after = input(cell).map_or(self.output, |input| output_without(&self.units, &self.inputs[input]));
        self.entry(cell.column, cell.row as usize) + (self.output - after) * (POINT / NET_POINT)
    }

    fn of_bonus(&self, column: Column, empty: Rows, lacking: u8) -> Estimate {
        self.sum(column, bonus_terms(empty, lacking))
    }

    fn of_middle(&self, column: Column, lane: &Lane) -> Estimate {
        self.sum(column, middle_terms(lane))
    }
}
