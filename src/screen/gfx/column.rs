//! The inner loops of all drawing.
//!
//! Everything is drawn in columns one word wide, so that clipping and shifting are worked out once for each
//! column. Rows have a fixed length, so that an unrolled loop reaches four of them from one address.

use super::{Ink, WIDTH};

/// In a row of the screen.
pub const WORDS: usize = WIDTH as usize / 16;

/// Three planes as wide as the screen.
pub(super) type Planes<'a> = [&'a mut [[u16; WORDS]]; 3];

/// Paints a column with one `T` for each row.
pub(super) type Brush<T> = fn(&WordColumn, &mut Planes, &[T]);

#[derive(Clone, Copy)]
pub(super) struct WordColumn {
    pub word: u16,
    pub top: u16,
    /// The bits of each word that may change.
    pub window: u16,
    /// How far the rows are turned to the right.
    pub shift: u16,
    /// A word for each plane, for the brushes whose rows hold none.
    pub colour: [u16; 3],
}

impl WordColumn {
    #[inline(always)]
    pub fn new(top: u16, ink: Ink) -> Self {
        Self { word: 0, top, window: 0, shift: 0, colour: ink.words() }
    }

    /// Paints the set bits of each row.
    #[inline(never)]
    pub fn stencil(&self, planes: &mut Planes, rows: &[u16]) {
        let Self { colour, window, shift, .. } = *self;
        if self.is_plain() {
            self.unrolled(
                planes,
                rows,
                #[inline(always)]
                |words, &mask| blend(words, colour, mask),
            );
        } else {
            self.each(planes, rows, |words, &mask| blend(words, colour, turn(mask, shift) & window));
        }
    }

    /// Like `stencil` without a shift, and quicker for a whole line of text.
    #[inline(never)]
    pub fn letters(&self, planes: &mut Planes, rows: &[u16]) {
        let (Ok(rows), u16::MAX) = (rows.try_into(), self.window) else { return self.stencil(planes, rows) };
        let word = usize::from(self.word);
        assert!(word < WORDS);
        unroll!(plane in [0, 1, 2] {
            let lines: &mut [_; 9] = planes[plane][self.top.into()..].first_chunk_mut().expect("it was clipped");
            let words = lines.as_flattened_mut()[word..].first_chunk_mut().expect("a word of a row");
            if self.colour[plane] == 0 { clear_letters(words, rows) } else { set_letters(words, rows) }
        });
    }

    /// Paints the set bits of each row's mask.
    #[inline(never)]
    pub fn silhouette(&self, planes: &mut Planes, rows: &[[u16; 4]]) {
        let Self { colour, window, shift, .. } = *self;
        self.each(planes, rows, |words, &[mask, ..]| blend(words, colour, turn(mask, shift) & window));
    }

    /// Copies rows of three planes.
    #[inline(never)]
    pub fn copy(&self, planes: &mut Planes, rows: &[[u16; 3]]) {
        let Self { window, shift, .. } = *self;
        if self.is_plain() {
            self.unrolled(
                planes,
                rows,
                #[inline(always)]
                |words, &row| store(words, row),
            );
        } else {
            self.each(planes, rows, |words, row| blend_turned(words, row, shift, window));
        }
    }

    /// Copies rows of a mask and three planes, which are blank outside the mask.
    #[inline(never)]
    pub fn overlay(&self, planes: &mut Planes, rows: &[[u16; 4]]) {
        let Self { window, shift, .. } = *self;
        if self.is_plain() {
            self.unrolled(
                planes,
                rows,
                #[inline(always)]
                |words, &[mask, row @ ..]| insert(words, row, mask),
            );
        } else {
            self.unrolled(
                planes,
                rows,
                #[inline(always)]
                |words, [mask, row @ ..]| {
                    blend_turned(words, row, shift, turn(*mask, shift) & window);
                },
            );
        }
    }

    #[inline(always)]
    fn is_plain(&self) -> bool {
        self.shift | !self.window == 0
    }

    /// The column's word in a row, and its `count` rows in each plane.
    #[inline(always)]
    fn place<'a>(&self, [low, middle, high]: &'a mut Planes, count: usize) -> (usize, Planes<'a>) {
        let word = usize::from(self.word);
        let top = usize::from(self.top);
        assert!(word < WORDS);
        let end = top.wrapping_add(count);
        (word, [&mut low[top..end], &mut middle[top..end], &mut high[top..end]])
    }

    #[inline(always)]
    fn each<T>(&self, planes: &mut Planes, rows: &[T], paint: impl Fn([&mut u16; 3], &T)) {
        let (word, [low, middle, high]) = self.place(planes, rows.len());
        for at in 0..rows.len() {
            paint([&mut low[at][word], &mut middle[at][word], &mut high[at][word]], &rows[at]);
        }
    }

    #[inline(always)]
    fn unrolled<T>(&self, planes: &mut Planes, rows: &[T], paint: impl Fn([&mut u16; 3], &T)) {
        let (word, [low, middle, high]) = self.place(planes, rows.len());
        let (low, low_rest) = low.as_chunks_mut::<4>();
        let (middle, middle_rest) = middle.as_chunks_mut::<4>();
        let (high, high_rest) = high.as_chunks_mut::<4>();
        let (rows, rest) = rows.as_chunks::<4>();
        for at in 0..rows.len() {
            let low = &mut low[at];
            let middle = &mut middle[at];
            let high = &mut high[at];
            let rows = &rows[at];
            unroll!(row in [0, 1, 2, 3] {
                paint([&mut low[row][word], &mut middle[row][word], &mut high[row][word]], &rows[row]);
            });
        }
        for at in 0..rest.len() {
            paint([&mut low_rest[at][word], &mut middle_rest[at][word], &mut high_rest[at][word]], &rest[at]);
        }
    }
}

/// The words of a plane from the top of a column of text to its bottom.
type TextColumn = [u16; 8 * WORDS + 1];

#[inline(never)]
fn set_letters(words: &mut TextColumn, rows: &[u16; 9]) {
    unroll!(row in [0, 1, 2, 3, 4, 5, 6, 7, 8] { words[row * WORDS] |= rows[row] });
}

#[inline(never)]
fn clear_letters(words: &mut TextColumn, rows: &[u16; 9]) {
    unroll!(row in [0, 1, 2, 3, 4, 5, 6, 7, 8] { words[row * WORDS] &= !rows[row] });
}

/// A `for` loop written out, which the compiler does not do when it optimises for size.
macro_rules! unroll {
    ($name:ident in [$($value:literal),*] $body:block) => { $({ let $name = $value; $body })* };
}
pub(super) use unroll;

#[inline(always)]
fn store([low, middle, high]: [&mut u16; 3], colour: [u16; 3]) {
    [*low, *middle, *high] = colour;
}

/// Like `blend`, for a colour that is blank outside the mask.
#[inline(always)]
fn insert(words: [&mut u16; 3], colour: [u16; 3], mask: u16) {
    unroll!(plane in [0, 1, 2] { *words[plane] = *words[plane] & !mask | colour[plane] });
}

#[inline(always)]
fn blend(words: [&mut u16; 3], colour: [u16; 3], mask: u16) {
    if mask != 0 {
        unroll!(plane in [0, 1, 2] { *words[plane] ^= (*words[plane] ^ colour[plane]) & mask });
    }
}

#[inline(always)]
fn blend_turned(words: [&mut u16; 3], row: &[u16; 3], shift: u16, mask: u16) {
    if mask != 0 {
        unroll!(plane in [0, 1, 2] { *words[plane] ^= (*words[plane] ^ turn(row[plane], shift)) & mask });
    }
}

#[inline(always)]
fn turn(word: u16, shift: u16) -> u16 {
    word.rotate_right(shift.into())
}
