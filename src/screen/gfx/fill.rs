//! Filling, one plane at a time: loops this small keep everything in registers.

use super::{
    Ink, WIDTH,
    column::{Planes, WORDS, unroll},
    edges::Edges,
};

type PixelRow = [u16; WORDS];

/// Lower areas are filled along their rows, and others down their columns.
const LOW: usize = 4;

#[inline(never)]
pub(super) fn area(planes: &mut Planes, edges: &Edges, ink: Ink) {
    let last_x = edges.right.wrapping_sub(1);
    let head = u16::MAX >> (edges.left & 15);
    let tail = u16::MAX << (!last_x & 15);
    let span = Span { first: (edges.left >> 4).into(), last: (last_x >> 4).into(), head, tail };
    let is_whole = edges.left == 0 && edges.right == WIDTH as u16;
    let colour = ink.words();
    unroll!(plane in [0, 1, 2] {
        let rows = &mut planes[plane][edges.top.into()..edges.bottom.into()];
        if is_whole { whole(rows, colour[plane]) } else { span.fill(rows, colour[plane]) }
    });
}

/// The words of a row that an area touches, and its bits in the first and the last of them.
struct Span {
    first: usize,
    last: usize,
    head: u16,
    tail: u16,
}

impl Span {
    #[inline(never)]
    fn fill(&self, rows: &mut [PixelRow], colour: u16) {
        let is_low = rows.len() < LOW;
        let words = rows.as_flattened_mut();
        let mut edge = |word: usize, bits| {
            if colour == 0 { clear(&mut words[word..], bits) } else { set(&mut words[word..], bits) }
        };
        if self.first == self.last {
            return edge(self.first, self.head & self.tail);
        }
        edge(self.first, self.head);
        edge(self.last, self.tail);
        let between = self.first.wrapping_add(1)..self.last;
        if is_low {
            rows.iter_mut().for_each(|row| row[between.clone()].fill(colour));
        } else {
            between.for_each(|word| store(&mut words[word..], colour));
        }
    }
}

#[inline(never)]
fn whole(rows: &mut [PixelRow], colour: u16) {
    // Filling with a constant becomes a `memset`.
    if colour == 0 { rows.as_flattened_mut().fill(0) } else { rows.as_flattened_mut().fill(u16::MAX) }
}

#[inline(never)]
fn set(words: &mut [u16], bits: u16) {
    down(words, |[word]| *word |= bits);
}

#[inline(never)]
fn clear(words: &mut [u16], bits: u16) {
    down(words, |[word]| *word &= !bits);
}

#[inline(never)]
fn store(words: &mut [u16], bits: u16) {
    down(words, |[word]| *word = bits);
}

/// Paints the first of `words` and those below them. Starting there lets one address reach several rows.
#[inline(always)]
pub(super) fn down<const WIDTH: usize>(mut words: &mut [u16], paint: impl Fn(&mut [u16; WIDTH])) {
    while words.len() >= 4 * WORDS {
        let (four_rows, rest) = words.split_at_mut(4 * WORDS);
        unroll!(row in [0, 1, 2, 3] { paint(row_of(four_rows, row).expect("one of the four")) });
        words = rest;
    }
    unroll!(row in [0, 1, 2, 3] {
        let Some(row) = row_of(words, row) else { return };
        paint(row);
    });
}

#[inline(always)]
fn row_of<const WIDTH: usize>(words: &mut [u16], row: usize) -> Option<&mut [u16; WIDTH]> {
    words.get_mut(row * WORDS..row * WORDS + WIDTH)?.first_chunk_mut()
}
