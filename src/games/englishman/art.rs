//! The cards of The Blood of an Englishman, and its two players.
//!
//! Beanstalk cards are white pods, the Giant's are red towers, and treasures are blue shields. Each has a narrow
//! picture of its own for a crowded stack.

use crate::games::englishman::{Card, Kind};
use crate::screen::gfx::art::{castle, numeral, word};
use crate::screen::gfx::{Canvas, Point, Sprite};

/// Portraits of 48 by 24 pixels.
pub use castle::{GIANT, JACK};

pub const CARD_HEIGHT: i32 = 26;
pub const WIDE: i32 = 32;
pub const NARROW: i32 = 16;

static NUMERALS: [&Sprite; 9] = [
    &numeral::ONE,
    &numeral::TWO,
    &numeral::THREE,
    &numeral::FOUR,
    &numeral::FIVE,
    &numeral::SIX,
    &numeral::SEVEN,
    &numeral::EIGHT,
    &numeral::NINE,
];
/// These have the wide picture, and then the narrow one.
static WORDS: [[&Sprite; 2]; 4] = [
    [&word::FEE, &word::NARROW_FEE],
    [&word::FI, &word::NARROW_FI],
    [&word::FO, &word::NARROW_FO],
    [&word::FUM, &word::NARROW_FUM],
];
static TREASURES: [[&Sprite; 2]; 3] = [
    [&castle::GOOSE, &castle::NARROW_GOOSE],
    [&castle::HARP, &castle::NARROW_HARP],
    [&castle::GOLD, &castle::NARROW_GOLD],
];

/// `width` is [`WIDE`] or [`NARROW`].
#[inline(never)]
pub fn face(canvas: &mut Canvas, at: Point, card: Card, width: i32) {
    let size = usize::from(width == NARROW);
    match card.kind() {
        Kind::Beanstalk(value) => {
            canvas.sprite([&castle::BEAN, &castle::NARROW_BEAN][size], at);
            canvas.sprite(NUMERALS[usize::from(value - 1)], at + Point::new([10, 3][size], 7));
        }
        Kind::Giant(word) => {
            canvas.sprite([&castle::OGRE, &castle::NARROW_OGRE][size], at);
            canvas.sprite(WORDS[word as usize][size], at);
        }
        Kind::Treasure(treasure) => canvas.sprite(TREASURES[treasure as usize][size], at),
    }
}
