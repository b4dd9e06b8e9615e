//! The eight pens.

use embedded_graphics::pixelcolor::PixelColor;

/// A pen of the screen. Its number is its place in [`PALETTE`](super::PALETTE).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    /// A green that shows on both `Felt` and `White`. It is pen 0, on which other programs' windows write in black.
    Leaf,
    Black,
    White,
    Blue,
    Red,
    Gold,
    Brown,
    /// The table's deep green.
    Felt,
}

impl Ink {
    pub const ALL: [Self; 8] =
        [Self::Leaf, Self::Black, Self::White, Self::Blue, Self::Red, Self::Gold, Self::Brown, Self::Felt];

    /// Sixteen pixels of this ink, as a word for each plane.
    pub(super) fn words(self) -> [u16; 3] {
        const ON: u16 = u16::MAX;
        static WORDS: [[u16; 3]; 8] =
            [[0, 0, 0], [ON, 0, 0], [0, ON, 0], [ON, ON, 0], [0, 0, ON], [ON, 0, ON], [0, ON, ON], [ON; 3]];
        WORDS[self as usize]
    }
}

impl PixelColor for Ink {
    type Raw = ();
}
