//! Pictures, and how they are drawn.

use super::{
    Canvas, Ink, Point, Rectangle, Size,
    column::{Brush, WordColumn, unroll},
};

/// The build script refuses a higher picture.
const MOST_CHANGING_ROWS: usize = 72;

/// A picture from [`art`](super::art).
pub struct Sprite {
    pub(super) width: u16,
    pub(super) height: u16,
    /// From left to right.
    pub(super) strips: &'static [Strip],
    pub(super) pixels: Pixels,
}

/// Sixteen pixels of a picture's width, without the empty rows above and below.
pub(super) struct Strip {
    pub top: u16,
    pub bottom: u16,
    /// Where its rows start in the pixels.
    pub start: u16,
}

/// The rows of all strips.
pub(super) enum Pixels {
    /// A shape in one ink.
    Plain(Ink, &'static [u16]),
    /// Three planes.
    Opaque(&'static [[u16; 3]]),
    /// A mask and three planes.
    Masked(&'static [[u16; 4]]),
    /// Three planes in less room. Each row has a bit for each byte that differs from the one above, and only those bytes
    /// are kept.
    Changes(&'static [u8], &'static [u8]),
}

impl Sprite {
    pub const fn size(&self) -> Size {
        Size::new(self.width as u32, self.height as u32)
    }

    /// Where its top left corner lies when its middle is at `middle`.
    pub fn corner(&self, middle: Point) -> Point {
        middle - Point::new((self.width / 2).into(), (self.height / 2).into())
    }
}

impl Canvas<'_> {
    /// Draws a picture, about twice as fast where x is a multiple of 16.
    pub fn sprite(&mut self, sprite: &Sprite, top_left: Point) {
        match sprite.pixels {
            Pixels::Plain(ink, rows) => {
                self.strips(sprite.size(), sprite.strips, top_left, ink, rows, WordColumn::stencil)
            }
            Pixels::Opaque(rows) => {
                self.strips(sprite.size(), sprite.strips, top_left, Ink::Felt, rows, WordColumn::copy)
            }
            Pixels::Masked(rows) => {
                self.strips(sprite.size(), sprite.strips, top_left, Ink::Felt, rows, WordColumn::overlay)
            }
            Pixels::Changes(flags, bytes) => self.changes(sprite, top_left, flags, bytes),
        }
    }

    /// Draws a picture around a point.
    pub fn centred(&mut self, sprite: &Sprite, middle: Point) {
        self.sprite(sprite, sprite.corner(middle));
    }

    /// Draws a picture's shape in one ink.
    pub fn stencil(&mut self, sprite: &Sprite, top_left: Point, ink: Ink) {
        match sprite.pixels {
            Pixels::Plain(_, rows) => {
                self.strips(sprite.size(), sprite.strips, top_left, ink, rows, WordColumn::stencil)
            }
            Pixels::Opaque(_) | Pixels::Changes(..) => {
                self.fill(Rectangle::new(top_left, sprite.size()), ink)
            }
            Pixels::Masked(rows) => {
                self.strips(sprite.size(), sprite.strips, top_left, ink, rows, WordColumn::silhouette)
            }
        }
    }

    #[inline(never)]
    fn changes(&mut self, sprite: &Sprite, mut at: Point, mut flags: &[u8], mut bytes: &[u8]) {
        let mut room = [[0; 3]; MOST_CHANGING_ROWS];
        for &Strip { top, bottom, .. } in sprite.strips {
            let rows = &mut room[..(bottom - top).into()];
            bytes = apply_changes(flags, bytes, rows);
            flags = &flags[rows.len()..];
            let size = Size::new(16, sprite.height.into());
            self.strips(size, &[Strip { top, bottom, start: 0 }], at, Ink::Felt, rows, WordColumn::copy);
            at.x += 16;
        }
    }

    /// A strip that straddles two columns is rotated, so that the same bits serve for both.
    #[inline(never)]
    fn strips<T>(&mut self, size: Size, strips: &[Strip], at: Point, ink: Ink, rows: &[T], brush: Brush<T>) {
        let Some(edges) = self.clip.cut(Rectangle::new(at, size)) else { return };
        // The picture shows, so these differences are small, whatever wraps on the way.
        let y = at.y as u16;
        let first_row = edges.top.wrapping_sub(y);
        let end_row = edges.bottom.wrapping_sub(y);
        let mut column =
            WordColumn { shift: at.x as u16 & 15, word: (at.x >> 4) as u16, ..WordColumn::new(0, ink) };
        let head = u16::MAX >> column.shift;
        let mut window = edges.window(column.word);
        for strip in strips {
            let top = strip.top.max(first_row);
            let bottom = strip.bottom.min(end_row);
            let start = strip.start.wrapping_add(top).wrapping_sub(strip.top);
            let rows = if top < bottom { &rows[start.into()..][..(bottom - top).into()] } else { &[] };
            column.top = y.wrapping_add(top);
            column.window = window & head;
            if column.window != 0 && !rows.is_empty() {
                brush(&column, &mut self.planes, rows);
            }
            column.word = column.word.wrapping_add(1);
            window = edges.window(column.word);
            column.window = window & !head;
            if column.window != 0 && !rows.is_empty() {
                brush(&column, &mut self.planes, rows);
            }
        }
    }
}

/// Fills the rows of one strip, and returns the bytes that are left.
#[inline(never)]
fn apply_changes<'a>(flags: &[u8], bytes: &'a [u8], rows: &mut [[u16; 3]]) -> &'a [u8] {
    let mut bytes = bytes.iter();
    let mut above = [0u16; 3];
    for (row, &flags) in rows.iter_mut().zip(flags) {
        if flags != 0 {
            unroll!(plane in [0, 1, 2] {
                if flags & 1 << (2 * plane) != 0 && let Some(&high) = bytes.next() {
                    above[plane] = above[plane] & 0xFF | u16::from(high) << 8;
                }
                if flags & 2 << (2 * plane) != 0 && let Some(&low) = bytes.next() {
                    above[plane] = above[plane] & 0xFF00 | u16::from(low);
                }
            });
        }
        unroll!(plane in [0, 1, 2] { row[plane] = above[plane] });
    }
    bytes.as_slice()
}
