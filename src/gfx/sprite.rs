//! Pictures, and how they are drawn.

use super::{Canvas, Ink, Point, Rectangle, Size, column::Column};

/// A picture from [`art`](super::art).
pub struct Sprite {
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) pixels: Pixels,
}

/// Strips sixteen pixels wide, from left to right, each from top to bottom.
pub(super) enum Pixels {
    /// A shape in one ink.
    Plain(Ink, &'static [u16]),
    /// Three planes.
    Opaque(&'static [[u16; 3]]),
    /// A mask and three planes.
    Masked(&'static [[u16; 4]]),
}

impl Sprite {
    pub const fn size(&self) -> Size {
        Size::new(self.width as u32, self.height as u32)
    }

    /// Where its top left corner lies when its middle is at `middle`.
    pub(super) fn corner(&self, middle: Point) -> Point {
        middle - Point::new((self.width / 2).into(), (self.height / 2).into())
    }
}

impl Canvas<'_> {
    /// Draws a picture, about twice as fast where x is a multiple of 16.
    pub fn sprite(&mut self, sprite: &Sprite, top_left: Point) {
        self.strips(sprite, top_left, &|column, start, shift| match sprite.pixels {
            Pixels::Plain(ink, masks) => column.stencil(masks[start..].iter().copied(), shift, ink.words()),
            Pixels::Opaque(rows) => column.copy(&rows[start..], shift),
            Pixels::Masked(rows) => column.overlay(&rows[start..], shift),
        });
    }

    /// Draws a picture around a point.
    pub fn centred(&mut self, sprite: &Sprite, middle: Point) {
        self.sprite(sprite, sprite.corner(middle));
    }

    /// Draws a picture's shape in one ink.
    pub fn stencil(&mut self, sprite: &Sprite, top_left: Point, ink: Ink) {
        let colour = ink.words();
        self.strips(sprite, top_left, &|column, start, shift| match sprite.pixels {
            Pixels::Plain(_, masks) => column.stencil(masks[start..].iter().copied(), shift, colour),
            Pixels::Opaque(_) => column.fill(colour),
            Pixels::Masked(rows) => column.stencil(rows[start..].iter().map(|row| row[0]), shift, colour),
        });
    }

    /// Calls `paint` with each column that a strip covers, the strip's first row in it, and its shift.
    /// A strip that straddles two columns is rotated, so that the same bits serve for both.
    #[inline(never)]
    fn strips(&mut self, sprite: &Sprite, top_left: Point, paint: &dyn Fn(Column, usize, u32)) {
        let Some(patch) = self.patch(Rectangle::new(top_left, sprite.size())) else { return };
        let shift = (top_left.x & 15) as u32;
        let head = u16::MAX >> shift;
        // Left of the canvas this wraps to a word that no patch holds.
        let mut word = (top_left.x >> 4) as u16;
        let mut start = patch.skipped_rows;
        for _ in 0..sprite.width.div_ceil(16) {
            if patch.words.contains(&word) {
                paint(self.column(&patch, word, head), start, shift);
            }
            word = word.wrapping_add(1);
            if shift != 0 && patch.words.contains(&word) {
                paint(self.column(&patch, word, !head), start, shift);
            }
            start += usize::from(sprite.height);
        }
    }
}
