//! The cells of a table of numbers. They lie on the word grid, which makes them quicker than a fill and text.

use super::column::{Planes, WORDS, WordColumn, unroll};
use super::edges::Edges;
use super::{Canvas, Ink, Point, fill, font, rect};

/// A digit takes half a word.
pub const SLOT: i32 = 8;
/// The felt that shows at a tile's right edge.
const GAP: i32 = 2;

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
    /// Its x is a multiple of 16, and it is no lower than the font. On bare felt it is quicker.
    pub fn tile(
        &mut self,
        at: Point,
        height: i32,
        slots: &[char],
        (paper, ink): (Ink, Ink),
        is_on_felt: bool,
    ) {
        let width = slots.len() as i32 * SLOT;
        let Some(edges) = self.clip.cut(rect(at.x, at.y, width, height)) else { return };
        if (edges.right - edges.left, edges.bottom - edges.top) != (width as u16, height as u16) {
            return;
        }
        let pairs = slots.as_chunks().0;
        match (self.planes(), pairs.len()) {
            (Some(planes), 2) => lay_paper::<2>(planes, &edges, paper, is_on_felt),
            (Some(planes), 3) => lay_paper::<3>(planes, &edges, paper, is_on_felt),
            (Some(planes), 4) => lay_paper::<4>(planes, &edges, paper, is_on_felt),
            _ => {
                self.fill(rect(at.x, at.y, width, height), Ink::Felt);
                self.fill(rect(at.x, at.y, width - GAP, height), paper);
            }
        }
        let top = edges.top + ((height - font::HEIGHT) >> 1) as u16;
        let mut digits = WordColumn { word: edges.left >> 4, window: u16::MAX, ..WordColumn::new(top, ink) };
        for &[left, right] in pairs {
            if left != ' ' || right != ' ' {
                self.paint(&digits, &side_by_side(font::rows(left), font::rows(right)), WordColumn::letters);
            }
            digits.word += 1;
        }
    }
}

#[inline(never)]
fn lay_paper<const WIDTH: usize>(planes: &mut Planes, edges: &Edges, paper: Ink, is_on_felt: bool) {
    let word = usize::from(edges.left >> 4);
    assert!(word <= WORDS - WIDTH);
    for (plane, colour) in planes.iter_mut().zip(paper.words()) {
        // Felt has all its bits set.
        if is_on_felt && colour == u16::MAX {
            continue;
        }
        let last = colour | !(u16::MAX << GAP);
        fill::down(
            &mut plane[edges.top.into()..edges.bottom.into()],
            #[inline(always)]
            |row| {
                unroll!(place in [0, 1, 2, 3] {
                    if place < WIDTH {
                        row[word + place] = if place == WIDTH - 1 { last } else { colour };
                    }
                });
            },
        );
    }
}

#[inline(never)]
fn side_by_side(left: &[u16; 9], right: &[u16; 9]) -> [u16; 9] {
    let mut both = [0; 9];
    unroll!(row in [0, 1, 2, 3, 4, 5, 6, 7, 8] { both[row] = left[row] | right[row] >> SLOT });
    both
}
