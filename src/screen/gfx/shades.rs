//! The canvas's inks as the pens of a screen that is not Parlour's own, or has no bitplanes.

use super::Ink;

/// For each ink two pens, which take turns as the squares of a chessboard do. Mostly they are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shades([[u8; 2]; Ink::ALL.len()]);

impl Shades {
    /// With a pen for each ink, in the order of [`Ink::ALL`].
    pub fn solid(pens: [u8; Ink::ALL.len()]) -> Self {
        Self(pens.map(|pen| [pen; 2]))
    }

    /// For a screen of few colours, such as the Workbench's black, blue, grey and white. No text has a pen of its paper.
    pub fn of_four([darkest, dark, light, lightest]: [u8; 4]) -> Self {
        Self(Ink::ALL.map(|ink| match ink {
            Ink::Black | Ink::Brown => [darkest; 2],
            Ink::Felt => [dark, darkest],
            Ink::Blue | Ink::Red => [dark; 2],
            Ink::Gold => [light; 2],
            Ink::Leaf => [lightest, dark],
            Ink::White => [lightest; 2],
        }))
    }

    /// At a place whose x and y add up to `square`.
    pub fn pen(&self, ink: Ink, square: usize) -> u8 {
        self.0[ink as usize][square & 1]
    }

    /// How one of the screen's planes follows from the canvas, in the rows that are as odd or even as `row`.
    pub fn plane(&self, plane: u8, row: usize) -> PlaneFormula {
        let bits = |ink: Ink| {
            let is_set = |column: usize| self.pen(ink, row + column) >> plane & 1 == 1;
            (if is_set(0) { 0xAAAA } else { 0 }) | (if is_set(1) { 0x5555 } else { 0 })
        };
        let mut terms = Ink::ALL.map(bits);
        for bit in [1, 2, 4] {
            for term in (0..terms.len()).filter(|term| term & bit != 0) {
                terms[term] ^= terms[term ^ bit];
            }
        }
        PlaneFormula(terms)
    }

    /// Fills the table that [`to_bytes`] takes. It has only the first of an ink's pens.
    pub fn fill_table(&self, table: &mut ByteTable) {
        for (nibbles, pens) in table.iter_mut().enumerate() {
            let pen = |column: usize| {
                let bits = nibbles >> (3 - column);
                self.0[bits & 1 | bits >> 3 & 2 | bits >> 6 & 4][0]
            };
            *pens = u32::from_ne_bytes([pen(0), pen(1), pen(2), pen(3)]);
        }
    }
}

/// Any function of three bits is an exclusive or of their products. These say which products.
#[derive(Clone, Copy, Default)]
pub struct PlaneFormula([u16; 8]);

impl PlaneFormula {
    #[inline(never)]
    pub fn apply(&self, [low, middle, high]: [&[u16]; 3], row: &mut [u16]) {
        let [none, a, b, ab, c, ac, bc, abc] = self.0;
        for (word, ((low, middle), high)) in row.iter_mut().zip(low.iter().zip(middle).zip(high)) {
            let without_high = none ^ low & a ^ middle & (b ^ low & ab);
            let with_high = c ^ low & ac ^ middle & (bc ^ low & abc);
            *word = without_high ^ high & with_high;
        }
    }
}

/// The pens of four pixels, by their bits in the three planes.
pub type ByteTable = [u32; 1 << 12];

/// Gives each pixel a byte, from pixel `first` of the planes' row on.
#[inline(never)]
pub fn to_bytes(table: &ByteTable, planes: [&[u16]; 3], first: usize, row: &mut [[u32; 4]]) {
    let shift = 16 - first % 16;
    for (word, bytes) in (first / 16..).zip(row) {
        let sixteen = |plane: &[u16]| {
            let at = |word: usize| u32::from(plane.get(word).copied().unwrap_or(0));
            (at(word) << 16 | at(word.wrapping_add(1))) >> shift
        };
        let [low, middle, high] = [sixteen(planes[0]), sixteen(planes[1]) << 4, sixteen(planes[2]) << 8];
        let four = |shift: u32| {
            table[(low >> shift & 0xF | middle >> shift & 0xF0 | high >> shift & 0xF00) as usize]
        };
        *bytes = [four(12), four(8), four(4), four(0)];
    }
}
