//! The cells of a table of numbers. They lie on the word grid, which makes them quicker than a fill and text.

use super::column::{Column, Planes, unroll};
use super::{Canvas, Ink, Point, fill, font, rect};

/// A digit takes half a word.
pub const SLOT: i32 = 8;
/// The felt that shows at a tile's right edge.
const GAP: u16 = 0b11;

/// Writes a number so that it ends with the last of the slots.
pub fn spell(mut number: u16, slots: &mut [char]) {
    for slot in slots.iter_mut().rev() {
        *slot = (b'0' + (number % 10) as u8).into();
        number /= 10;
        if number == 0 {
            break;
        }
    }
}

impl Canvas<'_> {
    /// Paints a tile with one narrow character in each slot, if all of it lies inside the clip.
    /// Its x is a multiple of 16, and it is no lower than the font.
    pub fn tile(&mut self, at: Point, height: i32, slots: &[char], paper: Ink, ink: Ink) {
        let width = slots.len() as i32 * SLOT;
        let Some(edges) = self.clip.cut(rect(at.x, at.y, width, height)) else { return };
        if (edges.right - edges.left, edges.bottom - edges.top) != (width as u16, height as u16) {
            return;
        }
        let rows = &[(); u16::MAX as usize][..usize::from(height as u16)];
        let mut paper = Column { word: edges.left >> 4, ..Column::new(edges.top, paper) };
        let top = edges.top + ((height - font::HEIGHT) >> 1) as u16;
        let mut digits = Column { window: u16::MAX, ..Column::new(top, ink) };
        for &[left, right] in slots.as_chunks().0 {
            paper.window = if paper.word + 1 == edges.right >> 4 { !GAP } else { u16::MAX };
            self.paint(&paper, rows, lay_paper);
            if left != ' ' || right != ' ' {
                digits.word = paper.word;
                self.paint(&digits, &side_by_side(font::rows(left), font::rows(right)), Column::letters);
            }
            paper.word += 1;
        }
    }
}

/// Leaves felt outside the column's window.
#[inline(never)]
fn lay_paper(column: &Column, planes: &mut Planes, rows: &[()]) {
    let (top, word) = (usize::from(column.top), usize::from(column.word));
    let end = top.wrapping_add(rows.len());
    unroll!(plane in [0, 1, 2] { fill::store(&mut planes[plane][top..end], word, column.colour[plane] & column.window) });
}

#[inline(never)]
fn side_by_side(left: &[u16; 9], right: &[u16; 9]) -> [u16; 9] {
    let mut both = [0; 9];
    unroll!(row in [0, 1, 2, 3, 4, 5, 6, 7, 8] { both[row] = left[row] | right[row] >> SLOT });
    both
}
