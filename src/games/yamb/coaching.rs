//! How a game of Yamb is reviewed.

use super::dice::Dice;
use super::player;
use super::rules::{Announcement, Step, Yamb};
use crate::base::notation::write_list;
use crate::base::text::{Catalog, Msg, Text};
use crate::rules::{Coaching, Measure, Seat, Value};
use core::fmt::{self, Write};

impl Coaching for Yamb {
    const MEASURE: Measure = Measure::Total;
    const COSTLY: Value = 50;
    const LUCK: Msg = Msg::ReviewLuckOfDice;

    type Aside = Dice;

    fn aside(game: &Self, _: Step) -> Dice {
        game.dice()
    }

    fn describe(step: Step, dice: Dice, words: &dyn Catalog, out: &mut dyn Write) -> fmt::Result {
        let mut faces = Text::new();
        match step {
            Step::Keep(places) if places.first().is_some() => {
                write_list(&mut faces, " ", places.iter().map(|place| dice.face(place)))?;
                Msg::ReviewKeep.with(&*faces)
            }
            Step::Write(cell) => Msg::ReviewWrite.with(cell.column.name()).with(cell.row.name()),
            Step::Announce(Announcement::Certain(row)) => Msg::ReviewAnnounceRow.with(row.name()),
            Step::Announce(Announcement::Loose) => Msg::ReviewAnnounce.into(),
            Step::Keep(_) | Step::Throw(_) | Step::Undo => Msg::ReviewThrowAll.into(),
        }
        .write(words, out)
    }

    fn before_throw(&self) -> Value {
        player::before_throw(self)
    }

    fn outcome(&self, seat: Seat) -> Value {
        self.sheet(seat).total().saturating_mul(10)
    }
}
