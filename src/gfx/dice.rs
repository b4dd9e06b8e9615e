//! Dice.

use super::{Canvas, Point, Rectangle, Size, Sprite, art::dice};

pub const DIE: Size = Size::new(48, 24);

/// The pips of 2 to 6, each as its column and row.
const PIPS: [&[(u8, u8)]; 5] = [
    &[(2, 0), (0, 2)],
    &[(2, 0), (1, 1), (0, 2)],
    &[(0, 0), (2, 0), (0, 2), (2, 2)],
    &[(0, 0), (2, 0), (1, 1), (0, 2), (2, 2)],
    &[(0, 0), (2, 0), (0, 1), (2, 1), (0, 2), (2, 2)],
];

/// Draws a white die, which is blank unless `value` is 1 to 6.
pub fn face(canvas: &mut Canvas, at: Point, value: u8) {
    die(canvas, at, &dice::PLAIN, value);
}

/// Draws a golden die, for one that the player has chosen.
pub fn chosen_face(canvas: &mut Canvas, at: Point, value: u8) {
    die(canvas, at, &dice::CHOSEN, value);
}

fn die(canvas: &mut Canvas, at: Point, body: &Sprite, value: u8) {
    if !canvas.shows(Rectangle::new(at, DIE)) {
        return;
    }
    canvas.sprite(body, at);
    match value {
        1 => canvas.sprite(&dice::ACE, at + Point::new(17, 9)),
        2..=6 => {
            for &(column, row) in PIPS[usize::from(value - 2)] {
                canvas.sprite(&dice::PIP, at + Point::new((7 + column * 12).into(), (4 + row * 6).into()));
            }
        }
        _ => {}
    }
}
