//! The moves of the latest turn, and where their cards lie now.

use super::choosing::{Chosen, destination};
use crate::games::englishman::{Card, Englishman, Place, Step};
use crate::rules::{Game, Seat};
use heapless::Vec;

/// For the set-up and Jack's three. They must not look like the numbers on cards.
pub const NUMERALS: [&str; 4] = ["I", "II", "III", "IV"];

/// A step, with all that it takes to tell of it once the cards have moved.
#[derive(Clone, Copy)]
pub struct Told {
    pub seat: Seat,
    pub step: Step,
    /// The card, or the first of four, and the stack where it lay.
    pub moved: Option<(Card, u8)>,
}

impl Told {
    #[inline(never)]
    pub fn new(before: &Englishman, seat: Seat, step: Step) -> Self {
        let place = Chosen::of_step(before, step).map(|chosen| chosen.place);
        Self { seat, step, moved: place.and_then(|place| Some((before.castle.card(place)?, place.stack))) }
    }
}

#[derive(Clone, Copy)]
pub struct Footprint {
    pub told: Told,
    pub place: Place,
    /// How many cards from there on were moved. With none, the card has left the castle, and lay just before that place.
    pub count: u8,
}

#[derive(Default)]
pub struct Trail(pub Vec<Footprint, { NUMERALS.len() }, u8>);

impl Trail {
    /// Ends with another player's first step.
    pub fn keep_to(&mut self, seat: Option<Seat>) {
        self.0.retain(|print| Some(print.told.seat) == seat);
    }

    /// `game` is as it was before the step.
    #[inline(never)]
    pub fn add(&mut self, game: &Englishman, step: Step) {
        let Some((seat, moved)) = game.turn().seat().zip(Chosen::of_step(game, step)) else { return };
        let from = moved.place;
        let to = destination(game, step);
        let (place, count) = to.map_or((from, 0), |to| (to, moved.count));
        for print in &mut self.0 {
            if print.count > 0 && print.place == from {
                print.place = place;
                print.count = count;
            } else if print.place.stack == from.stack && print.place.index > from.index {
                print.place.index -= 1;
            }
        }
        self.0.push(Footprint { told: Told::new(game, seat, step), place, count }).ok();
    }
}
