//! The rest of a game without a stock, played out with every card open.

use super::company::worth_of_holding;
use crate::games::briscas::{Card, Circle, FaceUp, Hand, Points, Suit, Trick, kills};
use crate::rules::{MOST_SEATS, Seat, Seats};

/// So many cards are tried in a slice of work.
const SLICE: u8 = 40;
/// The last trick leaves no choice, so two tricks have forks.
const MOST_FORKS: usize = 2 * MOST_SEATS;

pub struct OpenTable {
    circle: Circle,
    trump: Suit,
    hands: [Hand; MOST_SEATS],
    points: Points,
    /// The others play the obvious card.
    thinkers: Seats,
    /// From the first card that is to be chosen, down to the one that is being tried.
    forks: [Fork; MOST_FORKS],
    depth: usize,
    /// Who wins after the card that was tried last, as soon as that is known.
    outcome: Option<Seats>,
    /// How many cards have been tried or put back.
    pub effort: u16,
}

/// As little of a position as the search needs. Aligned, it is copied in long words.
#[derive(Clone, Copy)]
#[repr(align(2))]
struct Spread {
    points: Points,
    best: Option<Card>,
    winner: Seat,
    next: Seat,
    /// Of this trick.
    cards_to_come: u8,
    stake: u8,
    tricks_to_follow: u8,
}

/// One seat's choice of a card.
#[derive(Clone, Copy)]
struct Fork {
    before: Spread,
    /// The places of the hand that are still to be tried begin and end here.
    place: u8,
    end: u8,
    /// The card that is out of the hand meanwhile.
    tried: Option<Card>,
    best: Option<(u8, Seats)>,
}

impl Spread {
    #[inline(always)]
    fn play(&mut self, card: Card, trump: Suit, circle: Circle) {
        if self.best.is_none_or(|best| kills(card, best, trump)) {
            self.best = Some(card);
            self.winner = self.next;
        }
        self.stake += card.points();
        self.next = circle.next(self.next);
        self.cards_to_come -= 1;
    }

    #[inline(always)]
    fn gather(&mut self, circle: Circle) {
        self.points[self.winner.index()] += core::mem::take(&mut self.stake);
        self.best = None;
        self.next = self.winner;
        self.cards_to_come = circle.players();
    }
}

impl OpenTable {
    /// `hands` are without the cards of the trick.
    pub fn new(face_up: &FaceUp, trick: &Trick, hands: [Hand; MOST_SEATS]) -> Self {
        let FaceUp { circle, trump, points, .. } = *face_up;
        let before = Spread {
            points,
            best: None,
            winner: Seat(0),
            next: Seat(0),
            cards_to_come: 0,
            stake: 0,
            tricks_to_follow: 0,
        };
        let forks = [Fork { before, place: 0, end: 0, tried: None, best: None }; _];
        let mut table = Self {
            circle,
            trump,
            hands,
            points,
            thinkers: Seats::NONE,
            forks,
            depth: 0,
            outcome: None,
            effort: 0,
        };
        table.begin(trick, circle.seats().fold(Seats::NONE, Seats::with));
        table
    }

    /// Anew, once the last search has come to its end.
    pub fn begin(&mut self, trick: &Trick, thinkers: Seats) {
        let leader_holds = self.hands[trick.leader.index()].cards().count() as u8;
        self.thinkers = thinkers;
        self.outcome = self.enter(Spread {
            points: self.points,
            best: trick.best(),
            winner: trick.winner,
            next: trick.next,
            cards_to_come: trick.waiting().count() as u8,
            stake: trick.points,
            tricks_to_follow: leader_holds - u8::from(trick.lead().is_none()),
        });
    }

    pub fn is_played_perfectly(&self) -> bool {
        self.thinkers.contains(Seat(0)) && self.thinkers.contains(Seat(1))
    }

    /// Who wins, if each plays to win.
    pub fn winners(mut self) -> Seats {
        loop {
            if let Some(winners) = self.go_on() {
                return winners;
            }
        }
    }

    /// Does one slice of [`OpenTable::winners`].
    pub fn go_on(&mut self) -> Option<Seats> {
        for _ in 0..SLICE {
            self.effort += 1;
            let Some(fork) = self.depth.checked_sub(1).map(|depth| &mut self.forks[depth]) else {
                return self.outcome;
            };
            let seat = fork.before.next;
            let hand = &mut self.hands[seat.index()].0;
            if let Some(winners) = self.outcome {
                hand[usize::from(fork.place - 1)] = fork.tried;
                let share = self.circle.share_of_the_win(winners, seat);
                if fork.best.is_none_or(|(most, _)| share > most) {
                    fork.best = Some((share, winners));
                }
                if share == 2 {
                    fork.end = 0;
                }
            }
            fork.tried = None;
            while fork.tried.is_none() && fork.place < fork.end {
                fork.tried = hand[usize::from(fork.place)].take();
                fork.place += 1;
            }
            self.outcome = if let Some(card) = fork.tried {
                let mut after = fork.before;
                after.play(card, self.trump, self.circle);
                self.enter(after)
            } else {
                self.depth -= 1;
                Some(fork.best.map_or(Seats::NONE, |(_, winners)| winners))
            };
        }
        None
    }

    /// Returns the winners, or opens a fork.
    #[inline(always)]
    fn enter(&mut self, mut spread: Spread) -> Option<Seats> {
        if spread.cards_to_come == 0 {
            spread.gather(self.circle);
            if let Some(winners) = self.circle.settled_winners(&spread.points) {
                return Some(winners);
            }
            spread.tricks_to_follow -= 1;
        }
        if spread.tricks_to_follow == 0 {
            return Some(self.after_last_trick(spread));
        }
        let (place, end) = match self.thinkers.contains(spread.next) {
            true => (0, 3),
            false => self.obvious_places(&spread),
        };
        self.forks[self.depth] = Fork { before: spread, place, end, tried: None, best: None };
        self.depth += 1;
        None
    }

    #[inline(always)]
    fn after_last_trick(&self, mut spread: Spread) -> Seats {
        while spread.cards_to_come > 0 {
            let [first, second, third] = self.hands[spread.next.index()].0;
            let Some(card) = first.or(second).or(third) else { break };
            spread.play(card, self.trump, self.circle);
        }
        spread.gather(self.circle);
        self.circle.settled_winners(&spread.points).unwrap_or_default()
    }

    /// The place of the card that makes most of this trick alone, and the one after it.
    #[inline(never)]
    fn obvious_places(&self, spread: &Spread) -> (u8, u8) {
        let side = self.circle.side(spread.next);
        let mut obvious = (0, i16::MIN);
        for (place, card) in (0..).zip(self.hands[spread.next.index()].0) {
            let Some(card) = card else { continue };
            let mut after = *spread;
            after.play(card, self.trump, self.circle);
            // In quarters of a point.
            let gain = match (side.contains(after.winner), after.cards_to_come == 0) {
                (true, true) => 4,
                (true, false) if after.best.is_some_and(|best| best.suit() == self.trump) => 2,
                (true, false) => -1,
                (false, true) => -4,
                (false, false) => -3,
            };
            let worth = gain * i16::from(after.stake) - worth_of_holding(card, self.trump);
            if worth >= obvious.1 {
                obvious = (place, worth);
            }
        }
        (obvious.0, obvious.0 + 1)
    }
}
