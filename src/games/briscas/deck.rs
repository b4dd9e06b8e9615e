//! The cards in the order in which they are dealt and drawn.

use super::card::{Card, CardSet};
use super::circle::Circle;
use crate::base::random::Rng;
use crate::base::text::Msg;
use crate::rules::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck {
    /// A deck of three ends with the card that it leaves out.
    cards: [Card; 40],
    size: u8,
}

impl Deck {
    /// Keeps the first forty.
    pub fn of(cards: &mut dyn Iterator<Item = Card>) -> Self {
        let mut deck = Self { cards: [Circle::LEFT_OUT_BY_THREE; 40], size: 0 };
        for (place, card) in deck.cards.iter_mut().zip(cards) {
            *place = card;
            deck.size += 1;
        }
        deck
    }

    pub fn in_order(circle: Circle) -> Self {
        Self::of(&mut Card::pack().into_iter().filter(|&card| circle.uses(card)))
    }

    pub fn shuffled(circle: Circle, rng: &mut Rng) -> Self {
        let mut deck = Self::in_order(circle);
        rng.shuffle(&mut deck.cards[..deck.size.into()]);
        deck
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.size.into()]
    }

    /// Refuses all but the pack of so many players.
    pub(super) fn check(&self, circle: Circle) -> Result<(), Refusal> {
        Self::check_size(self.size.into(), circle)?;
        let mut seen = CardSet::default();
        for &card in self.cards() {
            if !circle.uses(card) {
                return Err(Msg::BriscasLeftOut.into());
            }
            if seen.contains(card) {
                return Err(card.dealt_twice());
            }
            seen.insert(card);
        }
        Ok(())
    }

    pub(super) fn check_size(size: u16, circle: Circle) -> Result<(), Refusal> {
        let cause = if circle == Circle::Three { Msg::BriscasDeckSizeThree } else { Msg::BriscasDeckSize };
        if size == circle.pack_size().into() { Ok(()) } else { Err(cause.with(size)) }
    }
}
