//! The forty Spanish cards.

use crate::base::text::Msg;
use crate::rules::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suit {
    Coins,
    Cups,
    Swords,
    Clubs,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Coins, Self::Cups, Self::Swords, Self::Clubs];

    pub fn name(self) -> Msg {
        [Msg::BriscasCoins, Msg::BriscasCups, Msg::BriscasSwords, Msg::BriscasClubs][self as usize]
    }
}

/// From the weakest card of a suit to the strongest.
const NUMBERS: [u8; 10] = [2, 4, 5, 6, 7, 10, 11, 12, 3, 1];
const POINTS: [u8; 10] = [0, 0, 0, 0, 0, 2, 3, 4, 10, 11];

/// The suit in the high four bits, the strength in the low four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(pub(super) u8);

impl Card {
    pub fn new(number: u8, suit: Suit) -> Option<Self> {
        let strength = NUMBERS.iter().position(|&known| known == number)?;
        Some(Self::of_strength(strength as u8, suit))
    }

    pub(super) const fn of_strength(strength: u8, suit: Suit) -> Self {
        Self((suit as u8) << 4 | strength)
    }

    pub fn pack() -> [Self; 40] {
        core::array::from_fn(|index| Self::of_strength(index as u8 >> 2, Suit::ALL[index & 3]))
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 >> 4 & 3)]
    }

    /// From 0 for the two to 9 for the ace.
    pub fn strength(self) -> u8 {
        self.0 & 15
    }

    /// The number printed on the card.
    pub fn number(self) -> u8 {
        NUMBERS[usize::from(self.strength())]
    }

    pub fn points(self) -> u8 {
        POINTS[usize::from(self.strength())]
    }

    pub(super) fn not_held(self) -> Refusal {
        Msg::BriscasNotHeld.with(self.name()).with(self.suit().name())
    }

    pub(super) fn dealt_twice(self) -> Refusal {
        Msg::BriscasTwice.with(self.name()).with(self.suit().name())
    }

    /// The number in words, with its article.
    pub fn name(self) -> Msg {
        [
            Msg::BriscasTwo,
            Msg::BriscasFour,
            Msg::BriscasFive,
            Msg::BriscasSix,
            Msg::BriscasSeven,
            Msg::BriscasSota,
            Msg::BriscasCaballo,
            Msg::BriscasRey,
            Msg::BriscasThree,
            Msg::BriscasAce,
        ][usize::from(self.strength())]
    }
}

/// For each suit, one bit for each strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet([u16; 4]);

impl CardSet {
    pub fn contains(&self, card: Card) -> bool {
        self.0[card.suit() as usize] >> card.strength() & 1 == 1
    }

    pub fn count(&self) -> u8 {
        self.0.iter().map(|suit| suit.count_ones() as u8).sum()
    }

    pub fn strongest_of(&self, suit: Suit) -> Option<Card> {
        Some(Card::of_strength(self.0[suit as usize].checked_ilog2()? as u8, suit))
    }

    /// Suit by suit, from the weakest card up.
    pub fn iter(mut self) -> impl Iterator<Item = Card> {
        core::iter::from_fn(move || {
            let suit = Suit::ALL.into_iter().find(|&suit| self.0[suit as usize] != 0)?;
            let card = Card::of_strength(self.0[suit as usize].trailing_zeros() as u8, suit);
            self.remove(card);
            Some(card)
        })
    }

    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(core::array::from_fn(|suit| self.0[suit] | other.0[suit]))
    }

    pub fn insert(&mut self, card: Card) {
        self.0[card.suit() as usize] |= 1 << card.strength();
    }

    pub fn remove(&mut self, card: Card) {
        self.0[card.suit() as usize] &= !(1 << card.strength());
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut set = Self::default();
        cards.into_iter().for_each(|card| set.insert(card));
        set
    }
}
