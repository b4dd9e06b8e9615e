//! The computer players. All search their own turn; they differ in how widely, and in how they judge.

mod board;
mod finish;
mod judge;
mod needs;
mod reason;
mod search;
mod sketch;

pub use judge::{Judge, TABLE, UNIT, features};
pub use search::Style;

use super::{Englishman, Step};
use crate::game::{Advice, Level, Thinker};
use search::Search;

impl Style<'static> {
    pub fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { judge: Judge::Thumb, widths: [1, 1], blur: 31, careful: false },
            Level::Normal | Level::Expert => {
                Self { judge: Judge::Thumb, widths: [3, 1], blur: 7, careful: true }
            }
        }
    }
}

pub struct Player<'a>(Search<'a>);

impl<'a> Player<'a> {
    pub fn with_style(game: &Englishman, style: Style<'a>, seed: u32) -> Self {
        Self(Search::new(game, style, seed))
    }

    /// Does one slice of work.
    pub fn advance(&mut self) -> Option<Step> {
        self.0.advance()
    }
}

impl Thinker<Englishman> for Player<'static> {
    fn new(game: &Englishman, level: Level, seed: u32) -> Self {
        Self::with_style(game, Style::of(level), seed)
    }

    fn think(&mut self) -> Option<Advice<Step>> {
        self.advance().map(|step| Advice { step, reason: reason::reason(&mut self.0) })
    }
}
