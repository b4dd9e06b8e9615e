//! The computer players. All reckon the odds of the dice exactly; they differ in how far they look, and in
//! what they expect of the cells that stay empty.

mod ceiling;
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
mod rating;
mod reason;
mod thumb;
mod valuing;
mod weights;

pub use rating::before_throw;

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
    /// The expert's own step, once it has advised.
    advised: Option<Step>,
    rated: Option<Step>,
}

impl Thinker<Yamb> for ComputerPlayer {
    #[inline(never)]
    fn new(game: &Yamb, level: Level, _: u32) -> Self {
        Self { decision: Decision::new(game, level), learned: None, advised: None, rated: None }
    }

    fn turn_to(&mut self, game: &Yamb, level: Level, _: u32) {
        self.decision.turn_to(game, level);
        self.learned = None;
        self.advised = None;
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
        let net = take_in(&mut self.learned, &self.decision.game, weights)?;
        let advice = self.decision.advance(&Expectations::Learned(Weighted { net, weights }))?;
        self.advised = Some(advice.step);
        Some(advice)
    }
}

/// Does one slice of showing the sheet to the net, or else returns the net.
fn take_in<'a>(learned: &'a mut Option<Learned>, game: &Yamb, weights: &[u8]) -> Option<&'a Learned> {
    let Some(net) = learned else {
        *learned = Some(Learned::new(weights, game.options));
        return None;
    };
    (!net.take_in(weights, game.own_sheet())).then_some(net)
}
