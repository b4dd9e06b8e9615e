//! The expert weighs its cards one by one, and takes the best.

use super::endgame::LAST_DRAW;
use super::work::{Candidate, Work};
use super::{reason, simple, weights};
use crate::games::briscas::{Circle, Step, View};
use crate::rules::Advice;

#[derive(Default)]
pub struct Expert {
    /// The cards of the hand that have been weighed.
    weighed: u8,
    pub work: Work,
    pub best: Option<Candidate>,
}

impl Expert {
    pub fn think(&mut self, view: &View) -> Option<Advice<Step>> {
        let face_up = &view.face_up;
        let counts_points = face_up.circle == Circle::Two && face_up.stock <= LAST_DRAW;
        let (card, prospect) = match (view.hand.cards().nth(self.weighed.into()), self.best) {
            // The other methods know only the chance of winning.
            _ if !counts_points && face_up.is_settled() => (simple::thrifty(view), None),
            (None, best) => {
                best.map(|best| (best.card, best.prospect)).expect("the player to move holds a card")
            }
            (Some(card), best) => {
                let candidate = weights::weigh(&mut self.work, view, card)?;
                if best.is_none_or(|best| candidate.beats(&best)) {
                    self.best = Some(candidate);
                }
                self.weighed += 1;
                return None;
            }
        };
        let reason = match face_up.circle {
            Circle::Two => reason::for_card(view, card, prospect),
            Circle::Three | Circle::Four => reason::in_company(view, card),
        };
        Some(Advice { step: Step::Play(card), reason })
    }
}
