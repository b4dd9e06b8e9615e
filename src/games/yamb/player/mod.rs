//! The computer players. All reckon the odds of the dice exactly; they differ in how far they look, and in
//! what they expect of the cells that stay empty.

mod collecting;
mod decision;
pub mod estimate;
pub mod expectations;
pub mod features;
pub mod hands;
pub mod judge;
pub mod learned;
pub mod offer;
pub mod outlook;
mod plan;
mod reason;
mod thumb;
mod weights;

use super::{Step, Yamb};
use crate::rules::{Advice, Level, Thinker};
use decision::Decision;
use expectations::Expectations;
use learned::{Learned, Weighted};
use thumb::Thumb;

pub struct ComputerPlayer {
    decision: Decision,
    /// Only for `expert`, from its first slice on.
    learned: Option<Learned>,
}

impl Thinker<Yamb> for ComputerPlayer {
    #[inline(never)]
    fn new(game: &Yamb, level: Level, _: u32) -> Self {
        Self { decision: Decision::new(game, level), learned: None }
    }

    #[inline(never)]
    fn think(&mut self) -> Option<Advice<Step>> {
        let Decision { game, level, .. } = &self.decision;
        let options = game.options;
        if *level != Level::Expert {
            let thumb = Thumb { six_dice: options.dice == 6, beginner: *level == Level::Easy };
            return self.decision.advance(&Expectations::Thumb(thumb));
        }
        weights::think(self, options)
    }
}

impl ComputerPlayer {
    /// One slice of the expert's.
    fn think_with(&mut self, weights: &[u8]) -> Option<Advice<Step>> {
        let game = &self.decision.game;
        let Some(net) = &mut self.learned else {
            self.learned = Some(Learned::new(weights, game.options));
            return None;
        };
        if net.take_in(weights, game.own_sheet()) {
            return None;
        }
        self.decision.advance(&Expectations::Learned(Weighted { net, weights }))
    }
}
