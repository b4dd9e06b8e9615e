//! The computer player.

use super::rules::{Englishman, Step};
use crate::game::{Advice, Game, Level, Thinker};
use crate::text::Msg;

/// Takes the first step that does not lose at once.
pub struct Player(Englishman);

impl Thinker<Englishman> for Player {
    fn new(game: &Englishman, _: Level, _: u32) -> Self {
        Self(game.clone())
    }

    fn think(&mut self) -> Option<Advice<Step>> {
        let mut choice = None;
        Englishman::legal_steps(&self.0, &mut |step| {
            if choice.is_none_or(|chosen| self.0.loses_at_once(chosen).is_some()) {
                choice = Some(step);
            }
        });
        Some(Advice { step: choice.expect("a legal step"), reason: Msg::EnglishmanWhySafe })
    }
}
