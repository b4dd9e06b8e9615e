//! The pictures of How to Play.

use super::cards::{key, paint, paint_small};
use super::face;
use super::script::Shown;
use crate::base::text::Msg;
use crate::games::briscas::{Card, Sign, Signals, Suit};
use crate::screen::gfx::{Ink, Point, rect};
use crate::screen::ui::{Pen, Style};

/// A card's number and suit, or without a number its back, and its x.
type Laid = (u8, Suit, u8);

#[inline(never)]
pub fn draw(topic: &str, corner: Point, pen: &mut Pen) {
    let Point { x, y } = corner;
    let (cards, caption): (&[Laid], _) = match topic {
        "cards" => return ranks(corner, pen),
        "signals" => return signs(corner, pen),
        "company" => (
            &[(5, Suit::Swords, 0), (1, Suit::Swords, 48), (4, Suit::Coins, 96), (3, Suit::Clubs, 144)],
            "0 + 11 + 0 + 10 = 21",
        ),
        "aim" => (
            &[(1, Suit::Coins, 0), (3, Suit::Cups, 48), (12, Suit::Swords, 96), (11, Suit::Clubs, 144)],
            "11 + 10 + 4 + 3",
        ),
        "life" => (&[(0, Suit::Coins, 48), (10, Suit::Cups, 96)], ""),
        "trick" => (&[(12, Suit::Swords, 16), (3, Suit::Swords, 128)], "4 + 10 = 14"),
        "trumps" => (&[(1, Suit::Swords, 16), (2, Suit::Cups, 128)], "11 + 0 = 11"),
        "swaps" => (&[(7, Suit::Cups, 16), (10, Suit::Cups, 128)], "←  →"),
        "keys" => (&[(5, Suit::Coins, 0), (11, Suit::Cups, 64), (4, Suit::Clubs, 128)], ""),
        _ => (&[(1, Suit::Cups, 64)], ""),
    };
    for &(number, suit, left) in cards {
        let card = Card::new(number, suit).map_or(Shown::Back, Shown::Face);
        paint(&mut pen.canvas(), Point::new(x + i32::from(left), y + 30), card);
    }
    let under = rect(x, y + 108, 240, 10);
    let style = Style::of(Ink::Gold).bold().centred();
    pen.text(caption, under, style);
    match topic {
        "life" => _ = pen.say(&Msg::BriscasTrumps.with(Suit::Cups.name()), under, style),
        "trick" | "trumps" => pen.tag("↓", rect(x + 160, y + 16, 32, 12), Ink::Gold, Ink::Black),
        "company" => {
            for (number, left) in (0..4).zip([4, 52, 100, 172]) {
                let paper = if number % 2 == 0 { Ink::Brown } else { Ink::Blue };
                pen.tag(["1", "2", "3", "4"][number], rect(x + left, y + 16, 40, 12), paper, Ink::White);
            }
        }
        "keys" => {
            (0..3).for_each(|place| key(place, rect(x + 16 + i32::from(64 * place), y + 104, 48, 10), pen))
        }
        _ => {}
    }
}

/// Each face, with the trump that it stands for.
fn signs(Point { x, y }: Point, pen: &mut Pen) {
    for (place, sign) in (0..).zip(Sign::ALL) {
        let left = x + 16 + 80 * (place % 3);
        let top = y + 14 + 62 * (place / 3);
        face::paint(Signals::default().with(sign), left, top, pen);
        match sign.card(Suit::Cups) {
            Some(card) => paint_small(pen, left, top + 27, card),
            None => pen.tag("-", rect(left, top + 27, 48, 20), Ink::Black, Ink::White),
        }
    }
}

/// The ten cards of a suit from the strongest on, with their points.
fn ranks(Point { x, y }: Point, pen: &mut Pen) {
    for (place, strength) in (0..).zip((0..10).rev()) {
        let (left, top) = if place < 5 { (48 * place, 22) } else { (48 * (place - 5), 62) };
        let card = Card::of_strength(strength, Suit::Coins);
        paint_small(pen, x + left, y + top, card);
        pen.number(
            card.points().into(),
            rect(x + left, y + top + 22, 48, 9),
            Style::of(Ink::Gold).bold().centred(),
        );
    }
    for (left, suit) in (24..).step_by(48).zip(Suit::ALL) {
        paint_small(pen, x + left, y + 110, Card::of_strength(9, suit));
    }
}
