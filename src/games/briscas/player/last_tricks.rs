//! The expert's work on one card of three or four players, once the stock is gone.

use super::company;
use super::showdown::Showdown;
use super::work::{Candidate, Work};
use crate::games::briscas::{Card, View};

/// Does one slice. Between equal chances, it hopes for the obvious defence.
pub fn weigh(work: &mut Work, view: &View, card: Card) -> Option<Candidate> {
    let Work::Showdown(showdown) = work else {
        *work = Work::Showdown(Showdown::new(view, card));
        return None;
    };
    let [chance, likely] = showdown.advance(view)?;
    *work = Work::None;
    let worth = i32::from(chance) << 10 | i32::from(likely);
    Some(Candidate {
        tie_break: company::worth_of_playing(view, card),
        ..Candidate::new(card, worth, chance)
    })
}
