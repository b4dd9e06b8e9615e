//! The final total after a step.

use super::estimate::POINT;
use super::{ComputerPlayer, weights};
use crate::games::yamb::{Step, Yamb};
use crate::rules::{Level, Rater, Thinker, Value};

impl Rater<Yamb> for ComputerPlayer {
    fn turn_to_step(&mut self, _: &Yamb, step: Step) {
        self.rated = Some(step);
        if let Step::Announce(announcement) = step {
            self.decision.reconsider(announcement);
        }
    }

    /// The decision has weighed all other steps already.
    fn rate(&mut self) -> Option<Value> {
        if let Some(Step::Announce(_)) = self.rated {
            self.think()?;
        }
        let options = self.decision.game.options;
        let total = weights::expected_total(self, options)?;
        Some((total * 10 / i32::from(POINT)).clamp(0, Value::MAX.into()) as Value)
    }
}

/// Before a later throw of a turn, it is the value of the keep that has just been made.
pub fn before_throw(game: &Yamb) -> Value {
    let mut game = game.clone();
    let keep = (game.throws() > 0).then(|| Step::Keep(game.kept()));
    // Whether a die was kept before no longer matters: this keep has settled it.
    game.now.throw_due = keep.is_none();
    let mut expert = ComputerPlayer::new(&game, Level::Expert, 0);
    while keep.is_some() && expert.think().is_none() {}
    expert.rated = keep;
    loop {
        if let Some(value) = expert.rate() {
            return value;
        }
    }
}
