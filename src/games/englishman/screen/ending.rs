//! The result, under Jack's beanstalks.

use crate::base::text::Phrase;
use crate::games::englishman::{Englishman, GIANT, JACK, art};
use crate::rules::{Seat, Seats};
use crate::screen::ui::Ui;
use crate::screen::{Ending, Placing, Plaque, Scene};

#[inline(never)]
pub fn draw(scene: &Scene<Englishman>, ending: Ending, top: i32, ui: &mut Ui) {
    let winners = scene.turn.winners().unwrap_or(Seats::NONE);
    let first = if winners.contains(GIANT) { GIANT } else { JACK };
    let placing =
        |seat: Seat| Placing { seat, place: 1 + u8::from(winners.contains(seat.other())), score: None };
    Plaque {
        ending,
        players: scene.players,
        winners,
        favours: scene.favours,
        placings: &[first, first.other()].map(placing),
        cause: scene.view.ending().map_or(Phrase::plain(""), |ending| ending.cause().into()),
        top,
    }
    .draw(if first == GIANT { &art::GIANT } else { &art::JACK }, ui);
}
