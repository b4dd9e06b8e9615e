//! Who wins a trick, and why.

use super::card::{Card, Suit};
use super::circle::Circle;
use crate::base::text::{Msg, Phrase};
use crate::rules::{MOST_SEATS, Seat};

/// Whether a card beats the best one that lies in the trick.
pub fn kills(card: Card, best: Card, trump: Suit) -> bool {
    if card.suit() == best.suit() { card.strength() > best.strength() } else { card.suit() == trump }
}

/// The tutor's reason: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Only the winning card is of the Life suit.
    Life,
    /// No other card is of the suit led, so nobody killed.
    Unkilled,
    /// The winning card is worth more points than the next of its suit.
    Points,
    /// Neither is worth points, and the winning card has the higher number.
    Number,
}

/// A trick, finished or under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trick {
    circle: Circle,
    pub trump: Suit,
    pub leader: Seat,
    /// So far. Before the first card it is the leader.
    pub winner: Seat,
    /// Once the trick is finished, the leader again.
    pub next: Seat,
    pub points: u8,
    by_seat: [Option<Card>; MOST_SEATS],
}

impl Trick {
    pub fn new(leader: Seat, circle: Circle, trump: Suit) -> Self {
        Self { circle, trump, leader, winner: leader, next: leader, points: 0, by_seat: [None; _] }
    }

    /// With the next player's card.
    #[must_use]
    pub fn with(mut self, card: Card) -> Self {
        if self.is_killed_by(card) {
            self.winner = self.next;
        }
        self.by_seat[self.next.index()] = Some(card);
        self.points += card.points();
        self.next = self.circle.next(self.next);
        self
    }

    /// The empty one that its winner leads.
    #[must_use]
    pub fn following(&self) -> Self {
        Self::new(self.winner, self.circle, self.trump)
    }

    /// As it lay when the seat was to play.
    #[must_use]
    pub fn before(&self, seat: Seat) -> Self {
        let earlier = self.cards().take(self.circle.places_from(self.leader, seat).into());
        earlier.fold(Self::new(self.leader, self.circle, self.trump), Self::with)
    }

    pub fn card_of(&self, seat: Seat) -> Option<Card> {
        self.by_seat[seat.index()]
    }

    pub fn lead(&self) -> Option<Card> {
        self.card_of(self.leader)
    }

    /// The card that is winning.
    pub fn best(&self) -> Option<Card> {
        self.card_of(self.winner)
    }

    pub fn is_killed_by(&self, card: Card) -> bool {
        self.best().is_some_and(|best| kills(card, best, self.trump))
    }

    pub fn is_finished(&self) -> bool {
        self.card_of(self.next).is_some()
    }

    pub fn holds(&self, card: Card) -> bool {
        self.by_seat.contains(&Some(card))
    }

    /// In the order of play.
    pub fn plays(&self) -> impl Iterator<Item = (Seat, Card)> {
        self.circle.seats_from(self.leader).map_while(|seat| Some((seat, self.card_of(seat)?)))
    }

    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.plays().map(|(_, card)| card)
    }

    /// The seats that have yet to play.
    pub fn waiting(&self) -> impl Iterator<Item = Seat> {
        self.circle.seats_from(self.leader).filter(|&seat| self.card_of(seat).is_none())
    }

    /// Of a trick that has been led.
    pub fn reason(&self) -> Reason {
        match self.best_two() {
            (best, None) if best.suit() == self.trump => Reason::Life,
            (_, None) => Reason::Unkilled,
            (best, Some(_)) if best.points() > 0 => Reason::Points,
            (_, Some(_)) => Reason::Number,
        }
    }

    /// The tutor's reason in words.
    pub fn explanation(&self) -> Phrase<'static> {
        let (best, rival) = self.best_two();
        let reason = match self.reason() {
            Reason::Life => Msg::BriscasByLife,
            Reason::Unkilled if self.circle == Circle::Two => Msg::BriscasByUnkilled,
            Reason::Unkilled => Msg::BriscasByNobody,
            Reason::Points => Msg::BriscasByPoints,
            Reason::Number => Msg::BriscasByNumber,
        };
        match rival {
            Some(rival) => reason.with(best.name()).with(rival.name()),
            None => reason.with(best.suit().name()),
        }
    }

    /// Who is winning a trick under way, given that player's name.
    pub fn standing<'a>(&self, winner: &'a str) -> Phrase<'a> {
        Msg::BriscasWinning.with(winner).with(self.points)
    }

    /// The winning card, and the next strongest of its suit.
    fn best_two(&self) -> (Card, Option<Card>) {
        let best = self.best().expect("a trick that has been led");
        let rivals = self.cards().filter(|&card| card != best && card.suit() == best.suit());
        (best, rivals.max_by_key(|card| card.strength()))
    }
}
