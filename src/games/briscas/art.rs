//! The forty Spanish cards, put together from parts as they are drawn.
//!
//! Suits are 0 coins, 1 cups, 2 swords and 3 clubs, and numbers are 1 to 7 and 10 to 12.

use crate::screen::gfx::{
    Canvas, Ink, Point, Rectangle, Size, Sprite,
    art::{ace, back, blank, court, emblem, pip},
    font, rect,
};

pub const CARD: Size = Size::new(96, 72);
pub const SMALL: Size = Size::new(48, 20);

/// Where the middle of each pip lies on a card.
type Layout = &'static [(u8, u8)];

struct SuitArt {
    emblem: &'static Sprite,
    ace: &'static Sprite,
    /// For the 2 and the 3, used in turn.
    big_pips: [&'static Sprite; 2],
    /// For the 4 to the 7, used in turn.
    pips: [&'static Sprite; 2],
    /// For the 2 to the 7.
    layouts: [Layout; 6],
    /// Where the breaks in the frame (the pintas) begin. They tell the suit from a card's edge alone.
    breaks: &'static [u8],
    /// How far below a pip's top a figure's hand holds it.
    grip: u8,
    coat: Ink,
    trim: Ink,
}

static SUITS: [SuitArt; 4] = [
    SuitArt {
        emblem: &emblem::COIN,
        ace: &ace::COINS,
        big_pips: [&pip::BIG_COIN; 2],
        pips: [&pip::COIN; 2],
        layouts: [
            &[(48, 21), (48, 50)],
            &[(66, 17), (48, 36), (30, 55)],
            ROUND_FOUR,
            ROUND_FIVE,
            ROUND_SIX,
            ROUND_SEVEN,
        ],
        breaks: &[],
        grip: 16,
        coat: Ink::Blue,
        trim: Ink::Red,
    },
    SuitArt {
        emblem: &emblem::CUP,
        ace: &ace::CUPS,
        big_pips: [&pip::BIG_CUP; 2],
        pips: [&pip::CUP; 2],
        layouts: [
            &[(48, 21), (48, 51)],
            &[(48, 19), (28, 47), (68, 47)],
            ROUND_FOUR,
            ROUND_FIVE,
            ROUND_SIX,
            ROUND_SEVEN,
        ],
        breaks: &[44],
        grip: 17,
        coat: Ink::Red,
        trim: Ink::Leaf,
    },
    SuitArt {
        emblem: &emblem::SWORD,
        ace: &ace::SWORDS,
        big_pips: [&pip::BIG_SWORD; 2],
        pips: [&pip::SWORD; 2],
        layouts: LONG_LAYOUTS,
        breaks: &[31, 57],
        grip: 23,
        coat: Ink::Red,
        trim: Ink::Blue,
    },
    SuitArt {
        emblem: &emblem::CLUB,
        ace: &ace::CLUBS,
        big_pips: [&pip::BIG_CLUB, &pip::BIG_BROWN_CLUB],
        pips: [&pip::CLUB, &pip::BROWN_CLUB],
        layouts: LONG_LAYOUTS,
        breaks: &[24, 44, 64],
        grip: 23,
        coat: Ink::Leaf,
        trim: Ink::Red,
    },
];

const ROUND_FOUR: Layout = &[(30, 22), (66, 22), (30, 49), (66, 49)];
const ROUND_FIVE: Layout = &[(25, 22), (71, 22), (48, 36), (25, 50), (71, 50)];
const ROUND_SIX: Layout = &[(31, 17), (65, 17), (31, 36), (65, 36), (31, 55), (65, 55)];
const ROUND_SEVEN: Layout = &[(33, 17), (63, 17), (21, 36), (48, 36), (75, 36), (33, 54), (63, 54)];
const LONG_LAYOUTS: [Layout; 6] = [
    &[(31, 36), (65, 36)],
    &[(25, 39), (48, 33), (71, 39)],
    &[(32, 20), (64, 20), (64, 51), (32, 51)],
    &[(26, 20), (48, 35), (70, 20), (70, 51), (26, 51)],
    &[(26, 20), (48, 20), (70, 20), (26, 51), (48, 51), (70, 51)],
    &[(24, 20), (42, 20), (60, 20), (78, 20), (26, 51), (48, 51), (70, 51)],
];

/// A court figure, and the shapes of the clothes that each suit dyes.
struct Figure {
    picture: &'static Sprite,
    coat: &'static Sprite,
    trim: &'static Sprite,
}

static PAGE: Figure = Figure { picture: &court::PAGE, coat: &court::PAGE_COAT, trim: &court::PAGE_TRIM };
static KNIGHT: Figure =
    Figure { picture: &court::KNIGHT, coat: &court::KNIGHT_COAT, trim: &court::KNIGHT_TRIM };
static KING: Figure = Figure { picture: &court::KING, coat: &court::KING_COAT, trim: &court::KING_TRIM };

const MIDDLE: Point = Point::new(48, 36);
/// Every figure's raised hand.
const HAND: Point = Point::new(74, 29);

/// Draws a card. It is fastest where x is a multiple of 16.
///
/// # Panics
/// If there is no such card.
pub fn face(canvas: &mut Canvas, at: Point, suit: u8, number: u8) {
    if !canvas.shows(Rectangle::new(at, CARD)) {
        return;
    }
    let suit = &SUITS[usize::from(suit)];
    sheet(canvas, at, [&blank::LEFT, &blank::MIDDLE, &blank::RIGHT]);
    for &x in suit.breaks {
        for y in [3, 68] {
            canvas.fill(rect(at.x + i32::from(x), at.y + y, 8, 1), Ink::White);
        }
    }
    match number {
        1 => canvas.centred(suit.ace, at + MIDDLE),
        10 => figure(canvas, at, suit, &PAGE),
        11 => figure(canvas, at, suit, &KNIGHT),
        12 => figure(canvas, at, suit, &KING),
        _ => pips(canvas, at, suit, number),
    }
    let numeral = numeral(number);
    canvas.text(numeral, at + Point::new(8, 4), Ink::Black);
    canvas.text(numeral, at + Point::new(89 - font::width(numeral), 59), Ink::Black);
}

pub fn back(canvas: &mut Canvas, at: Point) {
    sheet(canvas, at, [&back::LEFT, &back::MIDDLE, &back::RIGHT]);
    canvas.centred(&back::ROSETTE, at + MIDDLE);
}

pub use back::HALF as HALF_BACK;

/// Draws a card as its number and its suit's emblem.
pub fn small_face(canvas: &mut Canvas, at: Point, suit: u8, number: u8) {
    canvas.sprite(&blank::SMALL, at);
    canvas.sprite(emblem(suit), at + Point::new(20, 3));
    canvas.text(numeral(number), at + Point::new(if number < 10 { 8 } else { 3 }, 5), Ink::Black);
}

/// A suit's sign, at most 32 by 16, for a ground of `Felt` or `White`.
pub fn emblem(suit: u8) -> &'static Sprite {
    SUITS[usize::from(suit)].emblem
}

/// A whole card's ground, from three strips of which the middle one repeats.
fn sheet(canvas: &mut Canvas, mut at: Point, [left, middle, right]: [&Sprite; 3]) {
    for strip in [left, middle, middle, middle, middle, right] {
        canvas.sprite(strip, at);
        at.x += 16;
    }
}

fn pips(canvas: &mut Canvas, at: Point, suit: &SuitArt, number: u8) {
    let sprites = if number <= 3 { &suit.big_pips } else { &suit.pips };
    for (turn, &(x, y)) in suit.layouts[usize::from(number - 2)].iter().enumerate() {
        canvas.centred(sprites[turn % 2], at + Point::new(x.into(), y.into()));
    }
}

fn figure(canvas: &mut Canvas, at: Point, suit: &SuitArt, figure: &Figure) {
    let corner = figure.picture.corner(at + MIDDLE);
    canvas.sprite(figure.picture, corner);
    canvas.stencil(figure.coat, corner, suit.coat);
    canvas.stencil(figure.trim, corner, suit.trim);
    let held = suit.pips[0];
    let hand = at + HAND;
    canvas.sprite(held, Point::new(held.corner(hand).x, hand.y - i32::from(suit.grip)));
    canvas.centred(&court::HAND, hand);
}

fn numeral(number: u8) -> &'static str {
    const NUMERALS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];
    NUMERALS[usize::from(number - 1)]
}
