//! The cells of a table of numbers. Paper and digits go down together, which is several times quicker than text.

use super::{Canvas, Ink, Point, column::Column, font, rect};

/// A digit takes half a word.
pub const SLOT: i32 = 8;
pub const MOST_HEIGHT: usize = 16;
/// The felt that shows at a tile's right edge.
const GAP: u16 = 0b11;

/// Writes a number so that it ends with the last of the slots.
pub fn spell(mut number: u16, slots: &mut [char]) {
    let mut has_begun = false;
    for (place, power) in [10_000, 1000, 100, 10, 1].into_iter().enumerate() {
        let mut digit = b'0';
        while number >= power {
            (number, digit) = (number - power, digit + 1);
        }
        has_begun |= digit != b'0' || power == 1;
        if has_begun {
            slots[slots.len() + place - 5] = digit.into();
        }
    }
}

impl Canvas<'_> {
    /// Paints a tile with one narrow character in each slot. Its x is a multiple of 16.
    pub fn tile(&mut self, at: Point, height: i32, slots: &[char], paper: Ink, ink: Ink) {
        let Some(edges) = self.clip.cut(rect(at.x, at.y, slots.len() as i32 * SLOT, height)) else { return };
        let shown = (i32::from(edges.top) - at.y) as usize..(i32::from(edges.bottom) - at.y) as usize;
        let (pairs, margin) = (slots.as_chunks().0, ((height - font::HEIGHT) >> 1) as usize);
        let (mut column, ink) = (Column::new(edges.top, paper), ink.words());
        column.word = (at.x >> 4) as u16;
        for (place, &[left, right]) in pairs.iter().enumerate() {
            let body = if place + 1 == pairs.len() { !GAP } else { u16::MAX };
            let [low, middle, high] = column.colour;
            let blank = [low & body, middle & body, high & body];
            let mut rows = [blank; MOST_HEIGHT];
            if left != ' ' || right != ' ' {
                let (left, right) = (font::rows(left), font::rows(right));
                let flips = [low ^ ink[0], middle ^ ink[1], high ^ ink[2]];
                for (at, row) in rows[margin..][..left.len()].iter_mut().enumerate() {
                    let bits = left[at] | right[at] >> SLOT;
                    *row =
                        [blank[0] ^ flips[0] & bits, blank[1] ^ flips[1] & bits, blank[2] ^ flips[2] & bits];
                }
            }
            column.window = edges.window(column.word);
            if column.window != 0 {
                self.paint(&column, &rows[shown.clone()], Column::copy);
            }
            column.word = column.word.wrapping_add(1);
        }
    }
}
