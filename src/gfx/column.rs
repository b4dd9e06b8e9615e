//! The inner loops of all drawing.
//!
//! Everything is drawn in columns one word wide, so that clipping and shifting are worked out once for
//! each column, and each loop's only bounds check is the test that ends it.

/// The same run of words in each plane, of which every `stride`th belongs to the column.
pub(super) struct Column<'a> {
    pub planes: [&'a mut [u16]; 3],
    pub stride: usize,
    /// The bits of each word that may change.
    pub window: u16,
}

impl Column<'_> {
    /// Paints every row with `colour`.
    #[inline(never)]
    pub fn fill(self, colour: [u16; 3]) {
        let window = self.window;
        if window == u16::MAX {
            self.each(core::iter::repeat(()), |words, ()| store(words, colour));
        } else {
            self.each(core::iter::repeat(()), |words, ()| blend(words, colour, window));
        }
    }

    /// Paints `pattern` on the first row, its inverse on the next, and so on.
    #[inline(never)]
    pub fn chequer(self, mut pattern: u16, colour: [u16; 3]) {
        let window = self.window;
        self.each(core::iter::repeat(()), |words, ()| {
            blend(words, colour, pattern & window);
            pattern = !pattern;
        });
    }

    /// Paints the set bits of `masks`, turned right by `shift`, with `colour`.
    #[inline(never)]
    pub fn stencil(self, masks: impl Iterator<Item = u16>, shift: u32, colour: [u16; 3]) {
        let window = self.window;
        self.each(masks, |words, mask| {
            let mask = mask.rotate_right(shift) & window;
            if mask != 0 {
                blend(words, colour, mask);
            }
        });
    }

    /// Copies rows of three planes, turned right by `shift`.
    #[inline(never)]
    pub fn copy(self, rows: &[[u16; 3]], shift: u32) {
        let window = self.window;
        if window == u16::MAX && shift == 0 {
            self.each(rows.iter(), |words, row| store(words, *row));
        } else {
            self.each(rows.iter(), |words, row| blend(words, turn(row, shift), window));
        }
    }

    /// Copies rows of a mask and three planes, turned right by `shift`.
    #[inline(never)]
    pub fn overlay(self, rows: &[[u16; 4]], shift: u32) {
        let window = self.window;
        self.each(rows.iter(), |words, [mask, row @ ..]| {
            let mask = mask.rotate_right(shift) & window;
            if mask != 0 {
                blend(words, turn(row, shift), mask);
            }
        });
    }

    #[inline(always)]
    fn each<T>(self, rows: impl Iterator<Item = T>, mut paint: impl FnMut([&mut u16; 3], T)) {
        let [low, middle, high] = self.planes;
        let (middle, high) = (&mut middle[..low.len()], &mut high[..low.len()]);
        let mut at = 0;
        for row in rows {
            if at >= low.len() {
                break;
            }
            paint([&mut low[at], &mut middle[at], &mut high[at]], row);
            at = at.wrapping_add(self.stride);
        }
    }
}

#[inline(always)]
fn store([low, middle, high]: [&mut u16; 3], colour: [u16; 3]) {
    [*low, *middle, *high] = colour;
}

#[inline(always)]
fn blend([low, middle, high]: [&mut u16; 3], colour: [u16; 3], mask: u16) {
    *low ^= (*low ^ colour[0]) & mask;
    *middle ^= (*middle ^ colour[1]) & mask;
    *high ^= (*high ^ colour[2]) & mask;
}

#[inline(always)]
fn turn([low, middle, high]: &[u16; 3], shift: u32) -> [u16; 3] {
    [low.rotate_right(shift), middle.rotate_right(shift), high.rotate_right(shift)]
}
