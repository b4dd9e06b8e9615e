//! What `expert` expects of a sheet, as learned by `examples/train_yamb`.
//!
//! Each column has a table for its cells, its bonus and its middle section. A small net adds what the empty
//! cells do to each other. Half of its units count up and half count down, so it multiplies nothing.

use super::estimate::{Estimate, LastChange, POINT};
use super::features::{
    DETAILS, MOST_UNITS, SectionTerms, Shape, TABLE, WHOLE, bonus_terms, inputs, middle_terms,
};
use crate::games::yamb::{Cell, Column, ColumnCells, Options, Row, Rows, Sheet};

/// Units come in fours, one pass of an unrolled loop.
type Units = [[i16; 4]; MOST_UNITS / 4];

/// For each unit, to take in one input that has changed, or to be added up.
const UNIT_CYCLES: u16 = 70;

#[derive(Clone, Copy, Default)]
struct SeenColumn {
    /// Where its weights start, a row for each input.
    start: Option<u16>,
    inputs: u32,
}

/// The net as it has seen a sheet. It keeps no reference to its weights, which may leave the memory between slices.
pub struct Learned {
    shape: Shape,
    /// A point of the net, in parts of a [`POINT`].
    scale: Estimate,
    /// The columns that the net has not taken in yet, and where their weights start.
    unseen_columns: &'static [Column],
    unseen_start: u16,
    columns: [SeenColumn; Column::COUNT],
    units: Units,
    output: i16,
}

/// The net together with its weights.
pub struct Weighted<'a> {
    pub net: &'a Learned,
    pub weights: &'a [u8],
}

impl Learned {
    /// `weights` are big-endian words for the tables and the units' biases, then signed bytes for the inputs
    /// and the details. It is ready once [`Self::take_in`] says so.
    pub fn new(weights: &[u8], options: Options) -> Self {
        let shape = Shape::of(options);
        let biases_start = options.columns().len() * 2 * TABLE;
        let unseen_start = biases_start as u16 + 2 * u16::from(shape.units);
        let biases = weights[biases_start..unseen_start.into()].as_chunks().0;
        let mut units = [[0; 4]; MOST_UNITS / 4];
        for (unit, &bias) in units.as_flattened_mut().iter_mut().zip(biases) {
            *unit = i16::from_be_bytes(bias);
        }
        Self {
            shape,
            scale: POINT / shape.point,
            unseen_columns: shape.columns,
            unseen_start,
            columns: Default::default(),
            units,
            output: 0,
        }
    }

    /// Shows the net one more column of the sheet. Returns `false` if none was left.
    pub fn take_in(&mut self, weights: &[u8], sheet: &Sheet) -> bool {
        let Some(&column) = self.unseen_columns.split_off_first() else { return false };
        self.columns[column as usize].start = Some(self.unseen_start);
        self.unseen_start += u16::from(self.shape.inputs) * u16::from(self.shape.units);
        let inputs = self.inputs(sheet.cells(column), sheet.bonus_from);
        let mut units = self.units;
        self.output = self.output_with(weights, column, inputs, &mut units);
        self.units = units;
        self.columns[column as usize].inputs = inputs;
        true
    }

    fn inputs(&self, cells: &ColumnCells, bonus_from: u8) -> u32 {
        if usize::from(self.shape.inputs) > Row::COUNT {
            inputs(cells, bonus_from)
        } else {
            cells.empty.0.into()
        }
    }

    /// Changes the units from the column's present inputs to these, and adds them up.
    fn output_with(&self, weights: &[u8], column: Column, mut set: u32, units: &mut Units) -> i16 {
        let seen = self.columns[column as usize];
        let units = &mut units[..usize::from(self.shape.units / 4)];
        let mut rows = seen.start.map_or(&[][..], |start| weights[start.into()..].as_chunks().0);
        let mut differing = seen.inputs ^ set;
        while differing != 0
            && let Some((row, rest)) = rows.split_at_checked(units.len())
        {
            if differing & 1 == 1 {
                if set & 1 == 1 {
                    change(units, row, i16::wrapping_add)
                } else {
                    change(units, row, i16::wrapping_sub)
                }
            }
            rows = rest;
            differing >>= 1;
            set >>= 1;
        }
        units.iter().fold(0, |sum: i16, &[a, b, c, d]| {
            sum.wrapping_sub(a.max(0)).wrapping_add(b.max(0)).wrapping_sub(c.max(0)).wrapping_add(d.max(0))
        })
    }
}

impl Weighted<'_> {
    fn entry(&self, column: Column, place: usize) -> i16 {
        i16::from_be_bytes(self.weights.as_chunks().0[column as usize * TABLE + place])
    }

    fn detail(&self, place: usize) -> i8 {
        let details = self.weights.last_chunk::<DETAILS>().filter(|_| self.net.shape.has_details);
        details.and_then(|details| details.get(place)).map_or(0, |&detail| detail as i8)
    }

    fn sum(
        &self,
        column: Column,
        SectionTerms { entries: [first, second], detail }: SectionTerms,
    ) -> Estimate {
        let product = |(place, parts): (usize, i16)| i32::from(self.entry(column, place)) * i32::from(parts);
        let detail = detail.map_or(0, |place| self.detail(place));
        ((product(first) + product(second)) >> WHOLE.ilog2()) as Estimate
            + Estimate::from(detail) * self.net.scale
    }
}

#[inline(always)]
fn change(units: &mut [[i16; 4]], row: &[[u8; 4]], apply: impl Fn(i16, i16) -> i16) {
    for ([a, b, c, d], &[w, x, y, z]) in units.iter_mut().zip(row) {
        let step = |unit: &mut i16, weight: u8| *unit = apply(*unit, (weight as i8).into());
        step(a, w);
        step(b, x);
        step(c, y);
        step(d, z);
    }
}

/// These answer for [`Expectations`](super::expectations::Expectations).
impl Weighted<'_> {
    /// What the net adds for the sheet that it has taken in.
    pub fn of_net(&self) -> i32 {
        i32::from(self.net.output) * i32::from(self.net.scale)
    }

    pub fn of_cell(&self, cell: Cell) -> Estimate {
        self.entry(cell.column, cell.row as usize)
    }

    pub fn of_change(
        &self,
        column: Column,
        cells: &ColumnCells,
        bonus_from: u8,
        last: &mut LastChange,
    ) -> Estimate {
        let Self { net, weights } = *self;
        let inputs = net.inputs(cells, bonus_from);
        if last.inputs != Some(inputs) {
            let mut units = net.units;
            last.inputs = Some(inputs);
            last.estimate = (net.output_with(weights, column, inputs, &mut units) - net.output) * net.scale;
            let changes = (inputs ^ net.columns[column as usize].inputs).count_ones() as u16;
            last.cycles = (u16::from(net.shape.units) * UNIT_CYCLES).saturating_mul(changes + 1);
        }
        last.estimate
    }

    pub fn of_bonus(&self, column: Column, empty: Rows, lacking: u8) -> Estimate {
        self.sum(column, bonus_terms(column, empty, lacking))
    }

    pub fn of_middle(&self, column: Column, cells: &ColumnCells) -> Estimate {
        self.sum(column, middle_terms(cells))
    }
}
