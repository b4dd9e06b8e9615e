//! The values of the steps in one position, for those who can wait.

use super::{Level, Rater, TableRules, Thinker, Value};
use core::fmt::{self, Write};
use heapless::Vec;

const MOST_LISTED: usize = 5;

pub struct Ratings<'a, G: TableRules> {
    view: &'a G::View,
    expert: G::Thinker,
    /// The expert's own step, and its value.
    pub best: (G::Step, Value),
}

impl<'a, G: TableRules> Ratings<'a, G> {
    #[inline(always)]
    pub fn new(view: &'a G::View, seed: u32) -> Self {
        let mut expert = G::Thinker::new(view, Level::Expert, seed);
        let step = loop {
            if let Some(advice) = expert.think() {
                break advice.step;
            }
        };
        let value = expert.value_of(view, step);
        Self { view, expert, best: (step, value) }
    }

    /// No step is worth more than the expert's own, which has been looked at more closely.
    pub fn of(&mut self, step: G::Step) -> Value {
        let (best, most) = self.best;
        if step == best { most } else { self.expert.value_of(self.view, step).min(most) }
    }
}

/// Answers the query `rate`.
pub fn write_best<G: TableRules>(view: &G::View, seed: u32, out: &mut dyn Write) -> fmt::Result {
    let ratings = &mut Ratings::<G>::new(view, seed);
    let (best, most) = ratings.best;
    let mut others = Vec::<(G::Step, Value), MOST_LISTED>::new();
    G::legal_steps(view, &mut |step| {
        if step != best {
            let value = ratings.of(step);
            let place = others.iter().take_while(|(_, other)| *other >= value).count();
            others.insert(place, (step, value)).ok();
            others.truncate(MOST_LISTED - 1);
        }
    });
    write!(out, "{best}={most}")?;
    others.iter().try_for_each(|(step, value)| write!(out, ", {step}={value}"))
}
