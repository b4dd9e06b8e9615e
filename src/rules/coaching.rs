//! What a game offers so that its moves can be judged.

use super::{Game, Seat, Thinker};
use crate::base::text::{Catalog, Msg};
use core::fmt::{self, Write};

/// What the expert expects for a seat, in its game's [`Measure`].
pub type Value = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Of winning, in thousandths. A tie counts half.
    Chance,
    /// The final total, in tenths of a point.
    Total,
}

/// An expert that can also say what any step is worth.
pub trait Rater<G: Game>: Thinker<G> {
    /// Takes up a legal step of the view in which the expert has last advised.
    fn turn_to_step(&mut self, view: &G::View, step: G::Step);

    /// Does one slice of work. In the end it gives the value of that step, if experts play on.
    fn rate(&mut self) -> Option<Value>;

    /// Rates to the end.
    fn value_of(&mut self, view: &G::View, step: G::Step) -> Value {
        self.turn_to_step(view, step);
        loop {
            if let Some(value) = self.rate() {
                return value;
            }
        }
    }
}

pub trait Coaching: Game {
    const MEASURE: Measure;
    /// A step that loses this much is a mistake, and not a matter of taste.
    const COSTLY: Value;
    /// Says what was not up to the player. Its gap is how much that gave, with a sign.
    const LUCK: Msg;

    /// What it takes beside a step to tell of it later, such as the card that it moved.
    type Aside: Copy;

    fn aside(view: &Self::View, step: Self::Step) -> Self::Aside;

    /// A player's step in a few words, as they stand inside a sentence.
    fn describe(
        step: Self::Step,
        aside: Self::Aside,
        words: &dyn Catalog,
        out: &mut dyn Write,
    ) -> fmt::Result;

    /// The value for the seat whose throw is due, in a game that has throws. It is not found in slices.
    fn before_throw(&self) -> Value {
        0
    }

    /// The value that has come true, once the game is over.
    fn outcome(&self, seat: Seat) -> Value;
}
