//! The cells of a table of numbers. They lie on the word grid, which makes them quicker than a fill and text.

use super::column::{Planes, WordColumn, unroll};
use super::edges::Edges;
use super::{Canvas, Ink, Point, Rectangle, fill, font, rect};

/// A digit takes half a word.
pub const SLOT: i32 = 8;
/// The line that is ruled at a tile's right edge.
pub const RULE: Ink = Ink::Blue;
pub const RULE_WIDTH: i32 = 2;

/// Writes a number so that it ends with the last of the slots, with `sign` before it if there is room.
pub fn spell(mut number: u16, sign: u8, slots: &mut [u8]) {
    let mut slots = slots.iter_mut().rev();
    for slot in slots.by_ref() {
        if number < 10 {
            *slot = b'0' + number as u8;
            break;
        }
        *slot = b'0' + (number % 10) as u8;
        number /= 10;
    }
    if let Some(slot) = slots.next() {
        *slot = sign;
    }
}

impl Canvas<'_> {
    /// Paints a tile's paper and its rule. Its x is a multiple of 16. It is quicker if `old_paper` says what is there,
    /// which is a tile of that paper, or bare felt under white.
    pub fn tile(&mut self, area: Rectangle, paper: Ink, old_paper: Option<Ink>) {
        let Some(edges) = self.clip.cut(area) else { return };
        let is_whole = u32::from(edges.right - edges.left) == area.size.width;
        let lay: Option<PlaneLayer> = match area.size.width {
            32 => Some(lay_plane::<2>),
            48 => Some(lay_plane::<3>),
            64 => Some(lay_plane::<4>),
            _ => None,
        };
        match lay {
            Some(lay) if is_whole => lay_paper(&mut self.planes, &edges, paper, old_paper, lay),
            _ => {
                let Point { x, y } = area.top_left;
                let rule = x + area.size.width as i32 - RULE_WIDTH;
                self.fill(area, paper);
                self.fill(rect(rule, y, RULE_WIDTH, area.size.height as i32), RULE);
            }
        }
    }

    /// Writes one narrow character of Latin-1 in each slot, if all of them lie inside the clip. Their x is a multiple of 16.
    pub fn digits(&mut self, at: Point, slots: &[u8], ink: Ink) {
        let width = slots.len() as i32 * SLOT;
        let Some(edges) = self.clip.cut(rect(at.x, at.y, width, font::HEIGHT)) else { return };
        if (edges.right - edges.left, edges.bottom - edges.top) != (width as u16, font::HEIGHT as u16) {
            return;
        }
        let mut digits =
            WordColumn { word: edges.left >> 4, window: u16::MAX, ..WordColumn::new(edges.top, ink) };
        for &[left, right] in slots.as_chunks().0 {
            if [left, right] != *b"  " {
                let rows = side_by_side(font::rows(left.into()), font::rows(right.into()));
                digits.letters(&mut self.planes, &rows);
            }
            digits.word += 1;
        }
    }
}

/// Takes a plane from a tile's first word on, the paper's word, and the word that has the rule.
type PlaneLayer = fn(&mut [u16], u16, u16);

#[inline(always)]
fn lay_paper(planes: &mut Planes, edges: &Edges, paper: Ink, old_paper: Option<Ink>, lay: PlaneLayer) {
    let word = usize::from(edges.left >> 4);
    // A pen's number has a bit for each plane.
    let changes = old_paper.map_or(u8::MAX, |old| old as u8 ^ paper as u8);
    unroll!(plane in [0, 1, 2] {
        if changes >> plane & 1 == 1 {
            let colour = paper.words()[plane];
            let last = colour & u16::MAX << RULE_WIDTH | RULE.words()[plane] & !(u16::MAX << RULE_WIDTH);
            let words = planes[plane][edges.top.into()..edges.bottom.into()].as_flattened_mut();
            lay(&mut words[word..], colour, last);
        }
    });
}

#[inline(never)]
fn lay_plane<const WIDTH: usize>(words: &mut [u16], colour: u16, last: u16) {
    fill::down::<WIDTH>(
        words,
        #[inline(always)]
        |row| {
            unroll!(place in [0, 1, 2, 3] {
                if place < WIDTH {
                    row[place] = if place == WIDTH - 1 { last } else { colour };
                }
            });
        },
    );
}

#[inline(never)]
fn side_by_side(left: &[u16; 9], right: &[u16; 9]) -> [u16; 9] {
    let mut both = [0; 9];
    unroll!(row in [0, 1, 2, 3, 4, 5, 6, 7, 8] { both[row] = left[row] | right[row] >> SLOT });
    both
}
