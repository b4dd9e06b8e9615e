//! The forty Spanish cards. Suits are 0 coins, 1 cups, 2 swords and 3 clubs.

use super::{Canvas, Ink, Point, Rectangle, Size, Sprite, art::emblem};

pub const CARD: Size = Size::new(96, 72);
pub const SMALL: Size = Size::new(48, 20);

pub fn face(canvas: &mut Canvas, at: Point, suit: u8, number: u8) {
    canvas.fill(Rectangle::new(at, CARD), Ink::White);
    small_face(canvas, at, suit, number);
}

pub fn back(canvas: &mut Canvas, at: Point) {
    canvas.fill(Rectangle::new(at, CARD), Ink::Red);
}

pub fn small_face(canvas: &mut Canvas, at: Point, suit: u8, number: u8) {
    const NUMBERS: [&str; 13] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];
    canvas.fill(Rectangle::new(at, SMALL), Ink::White);
    canvas.text(NUMBERS[usize::from(number)], at + Point::new(2, 5), Ink::Black);
    canvas.sprite(emblem(suit), at + Point::new(18, 2));
}

pub fn emblem(suit: u8) -> &'static Sprite {
    [&emblem::COIN, &emblem::CUP, &emblem::SWORD, &emblem::CLUB][usize::from(suit)]
}
