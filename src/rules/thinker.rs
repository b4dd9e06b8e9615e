//! What a computer player implements.

use super::Game;
use crate::base::text::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    Easy,
    Normal,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];

    pub fn word(self) -> &'static str {
        ["easy", "normal", "expert"][self as usize]
    }

    pub fn name(self) -> Msg {
        [Msg::LevelEasy, Msg::LevelNormal, Msg::LevelExpert][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.word() == word)
    }
}

/// A step that a computer player chose, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice<Step> {
    pub step: Step,
    /// A short sentence without arguments.
    pub reason: Msg,
}

/// A computer player deciding on one step.
///
/// It works in slices of counted work, never of time, so that the program stays awake and every machine
/// picks the same step.
pub trait Thinker<G: Game>: Sized {
    /// Does next to no work. The decision depends on these three values alone.
    fn new(view: &G::View, level: Level, seed: u32) -> Self;

    /// Becomes what [`Thinker::new`] would give. It may keep work that still holds, but decides just the same.
    fn turn_to(&mut self, view: &G::View, level: Level, seed: u32) {
        *self = Self::new(view, level, seed);
    }

    /// Does one slice of work, which is meant to take about 30,000 cycles of a 68000. The longest take about
    /// 100,000, and a test fails any that passes 450,000.
    fn think(&mut self) -> Option<Advice<G::Step>>;

    /// Thinks to the end.
    fn decide(view: &G::View, level: Level, seed: u32) -> Advice<G::Step> {
        let mut thinker = Self::new(view, level, seed);
        loop {
            if let Some(advice) = thinker.think() {
                return advice;
            }
        }
    }
}
