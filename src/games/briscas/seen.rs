//! What each seat learns of a step: of the deck, only its own cards, the Life card and what its partner lets it know.

use super::card::Card;
use super::face_up::Swap;
use super::hand::Hand;
use super::partner::Partner;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub seen: Seen,
    /// After the step.
    pub partner: Partner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// An onlooker's hand is empty.
    Deal {
        hand: Hand,
        life: Card,
    },
    /// `drawn` is what the seat draws from the stock after a trick. The Life card needs no telling.
    Play {
        card: Card,
        drawn: Option<Card>,
    },
    Swap(Swap),
}
