//! How a series of Briscas goes.

use super::circle::Circle;
use super::descriptor::{DESCRIPTOR, Settings};
use super::player::ComputerPlayer;
use super::rules::{Briscas, Options, Step};
use crate::base::random::Rng;
use crate::rules::{Descriptor, Finished, Picks, Seat, Seats, Stage, TableRules, Terms, Turn};
use core::cmp::Ordering;

impl TableRules for Briscas {
    const DESCRIPTOR: &Descriptor = &DESCRIPTOR;

    const HIDES_CARDS: bool = true;

    type Thinker = ComputerPlayer;

    /// The first dealer is drawn by lot.
    fn first_game(picks: Picks, seat_count: u8, rng: &mut Rng) -> Terms<Options> {
        let circle = Circle::of(seat_count).unwrap_or_default();
        terms(circle, Seat(rng.below(circle.players().into()) as u8), picks)
    }

    /// Of two, the loser deals and so the winner leads. Otherwise the lead goes round.
    fn next_game(last: Options, winners: Seats, picks: Picks) -> Terms<Options> {
        let winner_of_two = winners.iter().next().filter(|_| last.circle == Circle::Two);
        terms(last.circle, winner_of_two.unwrap_or(last.circle.next(last.lead)), picks)
    }

    fn stage(&self, _: u16) -> Stage {
        let face_up = &self.face_up;
        let done = face_up.gone.count() + face_up.trick.cards().count() as u8;
        Stage::Share { done: done.into(), all: face_up.circle.pack_size().into() }
    }

    fn edition(options: Options) -> u8 {
        if options.circle == Circle::Two { 1 } else { 2 }
    }

    fn finished(&self, _: Turn, step: Step) -> Finished {
        match (step, self.face_up.trick.lead()) {
            (Step::Play(_), None) => Finished::Round,
            // Among more, a write after each card would slow the trick down.
            (Step::Play(_), Some(_)) if self.face_up.circle == Circle::Two => Finished::Turn,
            _ => Finished::Nothing,
        }
    }

    fn compare(&self, seat: Seat, other: Seat) -> Option<Ordering> {
        let face_up = &self.face_up;
        let are_opponents = !face_up.circle.side(seat).contains(other);
        are_opponents.then(|| face_up.side_points(seat).cmp(&face_up.side_points(other)))
    }
}

fn terms(circle: Circle, lead: Seat, picks: Picks) -> Terms<Options> {
    let Settings { swap, signals } = Settings::of(picks);
    let signals = (circle == Circle::Four).then_some(signals);
    Terms { options: Options { circle, lead, swap, signals }, moves_round: false }
}
