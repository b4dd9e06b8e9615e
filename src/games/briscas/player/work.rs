//! The expert's work on one card: with the net, and in the last tricks by search.

use super::endgame::{LAST_DRAW, Prospect, Search};
use super::features::{Company, Features, Position, Two};
use super::net::{Weighing, Weights};
use super::reason;
use super::showdown::Showdown;
use crate::base::odds;
use crate::games::briscas::{Card, View};
use crate::rules::Value;

/// In 256ths: by about this much the nets overrate the card that they choose.
const OPTIMISM: i32 = 28;

#[derive(Default)]
pub enum Work {
    #[default]
    None,
    /// It goes on from card to card, and knows which it has in hand.
    Weighing(Weighing, Option<Card>),
    Search(Search),
    Showdown(Showdown),
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub card: Card,
    /// Only to be compared with that of another card in the same position.
    pub worth: i32,
    pub tie_break: i16,
    /// Of winning, in thousandths.
    pub chance: Value,
    pub prospect: Option<Prospect>,
}

impl Candidate {
    pub fn new(card: Card, worth: i32, chance: Value) -> Self {
        Self { card, worth, chance, tie_break: 0, prospect: None }
    }

    pub fn beats(&self, other: &Self) -> bool {
        (self.worth, self.tie_break) > (other.worth, other.tie_break)
    }
}

impl Work {
    /// Does one slice.
    pub fn for_two(&mut self, view: &View, card: Card, weights: &Weights) -> Option<Candidate> {
        if view.face_up.stock > LAST_DRAW {
            return self.evaluate::<Two>(view, card, weights);
        }
        let Self::Search(search) = self else {
            *self = Self::Search(Search::new(view, card));
            return None;
        };
        let prospect = search.advance(view)?;
        *self = Self::None;
        let chance = prospect.half_wins * 500 / prospect.games.max(1);
        Some(Candidate { prospect: Some(prospect), ..Candidate::new(card, prospect.worth, chance) })
    }

    /// Does one slice, while there is a stock.
    pub fn in_company(&mut self, view: &View, card: Card, weights: &Weights) -> Option<Candidate> {
        self.evaluate::<Company>(view, card, weights)
    }

    fn evaluate<F: Features>(&mut self, view: &View, card: Card, weights: &Weights) -> Option<Candidate> {
        if reason::passes_sixty(view, card) {
            return Some(Candidate::new(card, i32::MAX, 1000));
        }
        let Self::Weighing(weighing, chosen) = self else {
            *self = Self::Weighing(Weighing::new(F::of_position(&Position::new(view))), None);
            return None;
        };
        if chosen.replace(card) != Some(card) {
            weighing.choose(F::of_choice(&Position::new(view), card));
            return None;
        }
        let log_odds = weighing.advance(weights)?;
        Some(Candidate::new(card, log_odds, odds::chance((log_odds >> 8) - OPTIMISM)))
    }
}
