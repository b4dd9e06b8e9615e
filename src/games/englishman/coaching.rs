//! How a game of The Blood of an Englishman is reviewed.

use super::card::Card;
use super::rules::Englishman;
use super::step::Step;
use crate::base::text::{Catalog, Msg, Phrase};
use crate::rules::{Coaching, Measure, Seat, Value};
use core::fmt::{self, Write};

impl Coaching for Englishman {
    const MEASURE: Measure = Measure::Chance;
    const COSTLY: Value = 100;
    const LUCK: Msg = Msg::ReviewLuckOfPlay;

    /// The card that moves alone.
    type Aside = Option<Card>;

    fn aside(game: &Self, step: Step) -> Option<Card> {
        game.moved_card(step)
    }

    fn describe(step: Step, card: Option<Card>, words: &dyn Catalog, out: &mut dyn Write) -> fmt::Result {
        let moving =
            |msg: Msg, from: u8| card.map_or(Phrase::from(msg), |card| msg.with(card.name())).with(from + 1);
        match step {
            Step::Deal(_) | Step::NoSetup => Msg::ReviewNoSetup.into(),
            Step::EndTurn => Msg::ReviewEndTurn.into(),
            Step::Setup { from, to } => {
                moving(Msg::ReviewSetup, from.stack).with(to.stack + 1).with(to.index + 1)
            }
            Step::Move { from, to } => moving(Msg::ReviewMove, from).with(to + 1),
            Step::Four { from, to } => Msg::ReviewFour.with(from + 1).with(to + 1),
            Step::Cycle(stack) => moving(Msg::ReviewCycle, stack),
            Step::Take(stack, _) => moving(Msg::ReviewTake, stack),
            Step::Discard(place) => moving(Msg::ReviewDiscard, place.stack),
        }
        .write(words, out)
    }

    fn outcome(&self, seat: Seat) -> Value {
        self.ending()
            .and_then(|ending| ending.winner())
            .map_or(500, |winner| 1000 * Value::from(winner == seat))
    }
}
