//! How a game of Briscas is reviewed.

use super::rules::{Briscas, Step};
use super::view::View;
use crate::base::text::{Catalog, Msg};
use crate::rules::{Coaching, Game, Measure, Seat, Value};
use core::fmt::{self, Write};

impl Coaching for Briscas {
    const MEASURE: Measure = Measure::Chance;
    const COSTLY: Value = 50;
    const LUCK: Msg = Msg::ReviewLuckOfCards;

    type Aside = ();

    fn aside(_: &View, _: Step) {}

    fn describe(step: Step, (): (), words: &dyn Catalog, out: &mut dyn Write) -> fmt::Result {
        match step {
            Step::Play(card) => Msg::ReviewCard.with(card.name()).with(card.suit().name()),
            Step::Swap(_) | Step::Deck(_) => Msg::ReviewSwap.into(),
        }
        .write(words, out)
    }

    fn outcome(&self, seat: Seat) -> Value {
        let share = |winners| self.face_up.circle.share_of_the_win(winners, seat);
        500 * Value::from(self.turn().winners().map_or(1, share))
    }
}
