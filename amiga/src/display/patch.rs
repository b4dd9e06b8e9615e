//! A piece of a picture on its way to the window.

use core::ops::Range;
use parlour::screen::gfx::Point;

/// What has to be changed on its way is changed this many rows at a time.
pub const BAND: i32 = 16;

/// A rectangle of a canvas, and where in the window it goes.
#[derive(Clone, Copy)]
pub struct Patch {
    pub from: Point,
    pub to: Point,
    pub width: i32,
    pub rows: i32,
}

impl Patch {
    pub fn bands(self, lines_in_a_row: i32) -> impl Iterator<Item = Self> {
        (0..self.rows).step_by(BAND as usize).map(move |row| Self {
            from: self.from + Point::new(0, row),
            to: self.to + Point::new(0, row * lines_in_a_row),
            rows: BAND.min(self.rows - row),
            ..self
        })
    }

    pub fn source_rows(self) -> Range<usize> {
        self.from.y as usize..(self.from.y + self.rows) as usize
    }
}
