//! Counting cards: those that may be in an opponent's hand or in the stock.

use crate::games::briscas::{Card, CardSet, Circle, Suit, View};

pub struct Unseen(CardSet);

/// Some unseen cards of one suit.
#[derive(Clone, Copy, Default)]
pub struct UnseenCards {
    pub cards: u8,
    pub points: u8,
}

impl Unseen {
    /// For the seat to move. A card that an opponent took face up counts too, as it can still be played.
    pub fn new(view: &View) -> Self {
        let face_up = &view.face_up;
        let mut seen = face_up.gone.union(view.partners_cards());
        let left_out = Some(Circle::LEFT_OUT_BY_THREE).filter(|&card| !face_up.circle.uses(card));
        for card in view.hand.cards().chain(face_up.trick.cards()).chain(face_up.life).chain(left_out) {
            seen.insert(card);
        }
        Self(seen)
    }

    pub fn contains(&self, card: Card) -> bool {
        !self.0.contains(card)
    }

    pub fn cards(&self) -> impl Iterator<Item = Card> {
        Suit::ALL.into_iter().flat_map(|suit| self.of_suit(suit))
    }

    pub fn of_suit(&self, suit: Suit) -> impl Iterator<Item = Card> {
        (0..10).map(move |strength| Card::of_strength(strength, suit)).filter(|&card| self.contains(card))
    }

    /// The weaker and the stronger cards of this card's suit.
    pub fn around(&self, card: Card) -> [UnseenCards; 2] {
        let mut sides = [UnseenCards::default(); 2];
        for strength in 0..10 {
            let other = Card::of_strength(strength, card.suit());
            let side = &mut sides[usize::from(strength > card.strength())];
            let count = u8::from(self.contains(other));
            side.cards += count;
            side.points += count * other.points();
        }
        sides
    }
}
