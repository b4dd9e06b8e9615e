//! The cards with points that each side has won, beside the result.

use super::cards::paint_small;
use crate::base::text::{Msg, Phrase};
use crate::games::briscas::{Briscas, Card, CardSet, Circle, FaceUp, Suit};
use crate::rules::{MOST_SEATS, Seat, Seats};
use crate::screen::gfx::art::prize;
use crate::screen::gfx::{Ink, rect};
use crate::screen::ui::{Pen, STATUS_HEIGHT, Style, Ui};
use crate::screen::{Ending, Placing, Plaque, Scene};
use crate::table::Players;
use heapless::Vec;

const RIGHT: i32 = 428;
const PITCH: i32 = 52;

#[inline(never)]
pub fn draw(scene: &Scene<Briscas>, ending: Ending, ui: &mut Ui) {
    let face_up = &scene.view.face_up;
    let circle = face_up.circle;
    let winners = scene.turn.winners().unwrap_or(Seats::NONE);
    let placings = placings(face_up);
    let height = ui.height;
    if let Some(mut pen) = ui.ground(rect(0, 0, RIGHT, height - STATUS_HEIGHT)) {
        // Three piles can take five rows, which leaves a low screen no room for each card's points.
        let row_height = if circle == Circle::Three && height < 236 { 21 } else { 32 };
        let spare = 4 + if circle == Circle::Three { 0 } else { (height - 186) / 3 };
        let mut y = spare;
        for &Placing { seat, .. } in placings.iter().step_by(if circle == Circle::Four { 2 } else { 1 }) {
            let (paper, ink) =
                if winners.contains(seat) { (Ink::Gold, Ink::Black) } else { (Ink::Brown, Ink::White) };
            pen.tag(&circle.side_name(seat, scene.players), rect(8, y, RIGHT - 14, 12), paper, ink);
            let partners_pile = face_up.piles[circle.partner(seat).unwrap_or(seat).index()];
            y = pile(face_up.piles[seat.index()].union(partners_pile), y + 15, row_height, &mut pen)
                + spare / 2;
        }
    }
    Plaque {
        ending,
        players: scene.players,
        winners,
        favours: scene.favours,
        placings: &placings,
        cause: cause(&placings, scene.players),
        top: 0,
    }
    .draw(&prize::CUP, ui);
}

/// The best first, and partners together.
fn placings(face_up: &FaceUp) -> Vec<Placing, MOST_SEATS> {
    let sides = || face_up.circle.sides_from(Seat(0));
    let mut placings = Vec::new();
    for place in 1..=3 {
        for side in sides() {
            let points = face_up.side_points(side);
            if sides().filter(|&other| face_up.side_points(other) > points).count() + 1 == place.into() {
                let placing = |seat| Placing { seat, place, score: Some(points.into()) };
                placings.extend(face_up.circle.side(side).iter().map(placing));
            }
        }
    }
    placings
}

fn cause<'a>(placings: &[Placing], players: &'a Players) -> Phrase<'a> {
    let points = |place: usize| placings[place].score.unwrap_or(0);
    let name = |place: usize| players.name(placings[place].seat);
    match placings.len() {
        2 => Msg::BriscasFinal.with(name(0)).with(points(0)).with(name(1)).with(points(1)),
        3 => Msg::BriscasFinalThree.with(points(0)).with(points(1)).with(points(2)),
        _ => Msg::BriscasFinalPairs.with(points(0)).with(points(2)),
    }
}

/// The strongest first, each with its points, which are gold for the aces and threes. Returns the y after them.
fn pile(cards: CardSet, top: i32, row_height: i32, pen: &mut Pen) -> i32 {
    let mut x = RIGHT;
    let mut y = top - row_height;
    for strength in (5..10).rev() {
        for card in Suit::ALL.map(|suit| Card::of_strength(strength, suit)) {
            if !cards.contains(card) {
                continue;
            }
            if x + PITCH > RIGHT {
                x = 10;
                y += row_height;
            }
            paint_small(pen, x, y, card);
            if row_height > 30 {
                let style =
                    if card.points() >= 10 { Style::of(Ink::Gold).bold() } else { Style::of(Ink::White) };
                pen.say(&Msg::BriscasGain.with(card.points()), rect(x, y + 21, 48, 9), style.centred());
            }
            x += PITCH;
        }
    }
    y + row_height
}
