//! A computer player's work on one decision.

use crate::rules::{Advice, Level, TableRules, Thinker, Value};

/// How far the coach has come with a step.
#[derive(Clone, Copy)]
pub enum Weighing<Step> {
    Advising,
    RatingAdvice(Advice<Step>),
    RatingStep(Advice<Step>, Value),
}

pub struct Thinking<G: TableRules> {
    /// It stays from one decision to the next, which may profit by its work.
    pub thinker: Option<G::Thinker>,
    /// While the coach has the thinker.
    pub weighing: Option<Weighing<G::Step>>,
    has_begun: bool,
    advice: Option<Advice<G::Step>>,
}

impl<G: TableRules> Thinking<G> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { thinker: None, weighing: None, has_begun: false, advice: None }
    }

    /// Because the game has changed.
    pub fn give_up(&mut self) {
        self.has_begun = false;
        self.advice = None;
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// Not inlined, so that the thinker is built where it will stay.
    #[inline(never)]
    pub fn begin(&mut self, view: &G::View, level: Level, seed: u32) {
        match &mut self.thinker {
            Some(thinker) => thinker.turn_to(view, level, seed),
            None => self.thinker = Some(G::Thinker::new(view, level, seed)),
        }
        self.has_begun = true;
        self.weighing = None;
    }

    /// Hands the thinker to the coach. A decision that has been reached stays.
    pub fn lend(&mut self, view: &G::View, seed: u32) {
        self.begin(view, Level::Expert, seed);
        self.has_begun = self.advice.is_some();
        self.weighing = Some(Weighing::Advising);
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun && self.advice.is_none()
    }

    /// Does one slice.
    pub fn go_on(&mut self) {
        if let (Some(thinker), None) = (&mut self.thinker, &self.advice) {
            self.advice = thinker.think();
        }
    }

    pub fn advice(&self) -> Option<Advice<G::Step>> {
        self.advice
    }
}
