//! The computer players.

mod company;
mod endgame;
mod expert;
pub mod features;
mod last_tricks;
pub mod net;
mod open_table;
mod rating;
mod reason;
mod showdown;
mod simple;
mod unseen;
mod weights;
mod work;

pub use endgame::LAST_DRAW;
pub use open_table::OpenTable;

use super::{Briscas, Card, Step, View};
use crate::base::text::Msg;
use crate::rules::{Advice, Level, Thinker};
use expert::Expert;

pub struct ComputerPlayer {
    view: View,
    level: Level,
    seed: u32,
    expert: Expert,
    /// The card that is being rated. After a swap it is whichever is best.
    rated: Option<Card>,
}

impl Thinker<Briscas> for ComputerPlayer {
    fn new(view: &View, level: Level, seed: u32) -> Self {
        Self { view: view.clone(), level, seed, expert: Expert::default(), rated: None }
    }

    fn think(&mut self) -> Option<Advice<Step>> {
        let view = &self.view;
        if let Some(swap) = view.swap() {
            return Some(Advice { step: Step::Swap(swap), reason: Msg::BriscasWhySwap });
        }
        match self.level {
            Level::Easy => Some(simple::easy(view, self.seed)),
            Level::Normal => Some(simple::normal(view)),
            Level::Expert => self.expert.think(view),
        }
    }
}
