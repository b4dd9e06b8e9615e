//! The cards that one player holds.

use super::card::Card;
use crate::rules::Refusal;

/// Three places. A card keeps its place, and so its key, until it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand(pub [Option<Card>; 3]);

impl Hand {
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.0.iter().filter_map(|&place| place)
    }

    pub fn holds(&self, card: Card) -> bool {
        self.0.contains(&Some(card))
    }

    pub(super) fn check_holds(&self, card: Card) -> Result<(), Refusal> {
        if self.holds(card) { Ok(()) } else { Err(card.not_held()) }
    }

    /// Changes nothing unless `old` is there.
    pub(super) fn replace(&mut self, old: Option<Card>, new: Option<Card>) {
        if let Some(place) = self.0.iter_mut().find(|place| **place == old) {
            *place = new;
        }
    }
}
