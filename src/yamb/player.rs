//! The computer player.

use super::rules::{Step, Yamb};
use crate::game::{Advice, Level, Thinker};
use crate::text::Msg;

/// Writes the open cell that scores most.
pub struct Player(Yamb);

impl Thinker<Yamb> for Player {
    fn new(game: &Yamb, _: Level, _: u32) -> Self {
        Self(game.clone())
    }

    fn think(&mut self) -> Option<Advice<Step>> {
        let choices = self.0.choices();
        let cell = choices.cells().max_by_key(|&cell| choices.value(cell)).expect("an open cell");
        Some(Advice { step: Step::Write(cell), reason: Msg::YambWhyWrite })
    }
}
