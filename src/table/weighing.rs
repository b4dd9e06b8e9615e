//! Weighs one step against the expert's, a slice at a time.

use super::thinking::{Thinking, Weighing};
use crate::rules::{Advice, Rater, TableRules, Thinker, Value};

#[derive(Clone, Copy)]
pub struct Weighed<Step> {
    pub advice: Advice<Step>,
    /// Of the expert's step.
    pub best: Value,
    /// Of the step that was weighed. It is never more.
    pub value: Value,
}

impl<Step> Weighed<Step> {
    pub fn price(&self) -> Value {
        self.best - self.value
    }
}

/// Does one slice. It begins again if the thinker has been wanted for anything else meanwhile.
#[inline(never)]
pub fn weigh<G: TableRules>(
    thinking: &mut Thinking<G>,
    view: &dyn Fn() -> G::View,
    step: G::Step,
    seed: u32,
) -> Option<Weighed<G::Step>> {
    let Some((weighing, expert)) = thinking.weighing.as_mut().zip(thinking.thinker.as_mut()) else {
        thinking.lend(&view(), seed);
        return None;
    };
    let (next, to_rate) = match *weighing {
        Weighing::Advising => expert.think().map(|advice| (Weighing::RatingAdvice(advice), advice.step))?,
        Weighing::RatingAdvice(advice) => {
            let best = expert.rate()?;
            if advice.step == step {
                thinking.weighing = None;
                return Some(Weighed { advice, best, value: best });
            }
            (Weighing::RatingStep(advice, best), step)
        }
        Weighing::RatingStep(advice, best) => {
            let value = expert.rate()?.min(best);
            thinking.weighing = None;
            return Some(Weighed { advice, best, value });
        }
    };
    *weighing = next;
    expert.turn_to_step(&view(), to_rate);
    None
}
