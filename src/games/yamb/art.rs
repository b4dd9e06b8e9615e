//! Dice.

use crate::screen::gfx::{Canvas, Point, Size, Sprite, art::dice, art::tumbling};

pub const DIE: Size = Size::new(48, 24);
pub const SMALL_DIE: Size = Size::new(32, 16);

/// One size of die, for one shape of pixel.
pub struct DieArt {
    body: &'static Sprite,
    pip: &'static Sprite,
    /// The corner of the first pip, and the way from one to the next.
    first: (u8, u8),
    pitch: (u8, u8),
}

pub static WHITE: DieArt = DieArt { body: &dice::WHITE, pip: &dice::PIP, first: (6, 3), pitch: (11, 6) };
/// The small one, for a die that has been set apart.
pub static GOLD: DieArt = DieArt { body: &dice::GOLD, pip: &dice::SMALL_PIP, first: (4, 2), pitch: (8, 4) };
/// These two are for square pixels.
pub static FINE_WHITE: DieArt =
    DieArt { body: &dice::FINE_WHITE, pip: &dice::FINE_PIP, first: (6, 6), pitch: (11, 11) };
pub static FINE_GOLD: DieArt =
    DieArt { body: &dice::FINE_GOLD, pip: &dice::FINE_SMALL_PIP, first: (4, 4), pitch: (8, 8) };

/// For each face, three rows of three places.
static PIPS: [[u8; 3]; 6] = [
    [0b000, 0b010, 0b000],
    [0b001, 0b000, 0b100],
    [0b001, 0b010, 0b100],
    [0b101, 0b000, 0b101],
    [0b101, 0b010, 0b101],
    [0b101, 0b101, 0b101],
];

impl DieArt {
    #[inline(never)]
    pub fn paint(&self, canvas: &mut Canvas, at: Point, face: u8) {
        canvas.sprite(self.body, at);
        let mut y = self.first.1;
        for row in PIPS[usize::from(face - 1)] {
            let mut x = self.first.0;
            for place in [0b100, 0b010, 0b001] {
                if row & place != 0 {
                    canvas.sprite(self.pip, at + Point::new(x.into(), y.into()));
                }
                x += self.pitch.0;
            }
            y += self.pitch.1;
        }
    }
}

/// A die in the air. Its pose changes with the number.
pub fn tumbling(canvas: &mut Canvas, at: Point, pose: u8) {
    canvas.sprite([&tumbling::EDGE, &tumbling::CORNER, &tumbling::SIDE][usize::from(pose % 3)], at);
}
