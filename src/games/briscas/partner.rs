//! What a player knows of their partner's hand.

use super::card::{Card, CardSet, Suit};
use crate::base::text::{Catalog, Msg, Paragraph, Phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Partner {
    /// Also where there is no partner.
    #[default]
    Unknown,
    Signals(Signals),
    /// Once the stock is gone.
    Hand(CardSet),
}

impl Partner {
    /// Those that the partner is known to hold.
    pub fn cards(self, trump: Suit) -> CardSet {
        match self {
            Self::Unknown => CardSet::default(),
            Self::Signals(signals) => signals.iter().filter_map(|sign| sign.card(trump)).collect(),
            Self::Hand(cards) => cards,
        }
    }

    /// `None` if that is not known.
    pub fn has_a_trump(self, trump: Suit) -> Option<bool> {
        match self {
            Self::Unknown => None,
            Self::Signals(signals) => Some(!signals.shows(Sign::NoTrump)),
            Self::Hand(cards) => Some(cards.strongest_of(trump).is_some()),
        }
    }
}

/// A face that a partner pulls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Ace,
    Three,
    Rey,
    Caballo,
    Sota,
    NoTrump,
}

impl Sign {
    pub const ALL: [Self; 6] = [Self::Ace, Self::Three, Self::Rey, Self::Caballo, Self::Sota, Self::NoTrump];

    pub fn card(self, trump: Suit) -> Option<Card> {
        (self != Self::NoTrump).then(|| Card::of_strength(9 - self as u8, trump))
    }

    /// The sign and its meaning.
    pub fn in_words(self) -> Msg {
        [
            Msg::BriscasSignAce,
            Msg::BriscasSignThree,
            Msg::BriscasSignRey,
            Msg::BriscasSignCaballo,
            Msg::BriscasSignSota,
            Msg::BriscasSignNoTrump,
        ][self as usize]
    }
}

/// All the signs for one hand. A hand whose trumps are all small has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signals(u8);

impl Signals {
    pub fn of(hand: CardSet, trump: Suit) -> Self {
        let is_true = |sign: &Sign| match sign.card(trump) {
            Some(card) => hand.contains(card),
            None => hand.strongest_of(trump).is_none(),
        };
        Sign::ALL.into_iter().filter(is_true).fold(Self::default(), Self::with)
    }

    #[must_use]
    pub fn with(self, sign: Sign) -> Self {
        Self(self.0 | 1 << sign as u8)
    }

    pub fn shows(self, sign: Sign) -> bool {
        self.0 >> sign as u8 & 1 == 1
    }

    /// The strongest first.
    pub fn iter(self) -> impl Iterator<Item = Sign> {
        Sign::ALL.into_iter().filter(move |&sign| self.shows(sign))
    }

    /// What the partner holds, with the sign for each.
    pub fn spell(self, words: &dyn Catalog) -> Paragraph {
        let mut text = Msg::BriscasPartnersTrumps.spell(words);
        let mut separator = " ";
        for sign in self.iter().map(Sign::in_words).chain((self.0 == 0).then_some(Msg::BriscasSignNone)) {
            text.push_str(separator).ok();
            Phrase::from(sign).append(words, &mut text);
            separator = ", ";
        }
        text
    }
}
