//! How many play, in which order, and who is on whose side.

use super::card::{Card, Suit};
use crate::base::notation::write_list;
use crate::base::text::Text;
use crate::rules::{MOST_SEATS, Seat, Seats};
use crate::table::Players;

pub const ALL_POINTS: u8 = 120;
/// More than this wins against one other side.
pub const HALF_THE_POINTS: u8 = 60;
pub const HAND_SIZE: u8 = 3;

/// What each seat has taken itself.
pub type Points = [u8; MOST_SEATS];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Circle {
    #[default]
    Two = 2,
    /// Each for themselves.
    Three = 3,
    /// In pairs: the first and third seat against the second and fourth.
    Four = 4,
}

impl Circle {
    pub const ALL: [Self; 3] = [Self::Two, Self::Three, Self::Four];
    /// Without it the pack can be shared among three.
    pub const LEFT_OUT_BY_THREE: Card = Card::of_strength(0, Suit::Cups);

    pub fn of(players: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|circle| circle.players() == players)
    }

    pub fn players(self) -> u8 {
        self as u8
    }

    pub fn pack_size(self) -> u8 {
        if self == Self::Three { 39 } else { 40 }
    }

    pub fn uses(self, card: Card) -> bool {
        self != Self::Three || card != Self::LEFT_OUT_BY_THREE
    }

    pub fn tricks(self) -> u8 {
        match self {
            Self::Two => 20,
            Self::Three => 13,
            Self::Four => 10,
        }
    }

    /// The seat that plays so many places later, up to a whole round.
    pub fn after(self, seat: Seat, places: u8) -> Seat {
        let number = seat.0 + places;
        Seat(number.checked_sub(self.players()).unwrap_or(number))
    }

    pub fn next(self, seat: Seat) -> Seat {
        self.after(seat, 1)
    }

    pub fn previous(self, seat: Seat) -> Seat {
        self.after(seat, self.players() - 1)
    }

    /// How many places later than `first` a seat plays.
    pub fn places_from(self, first: Seat, seat: Seat) -> u8 {
        self.after(seat, self.players() - first.0).0
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> {
        (0..self.players()).map(Seat)
    }

    /// In the order of play.
    pub fn seats_from(self, first: Seat) -> impl Iterator<Item = Seat> {
        (0..self.players()).map(move |places| self.after(first, places))
    }

    pub fn partner(self, seat: Seat) -> Option<Seat> {
        (self == Self::Four).then_some(Seat(seat.0 ^ 2))
    }

    /// The seat and its partner.
    pub fn side(self, seat: Seat) -> Seats {
        Seats::NONE.with(seat).with(self.partner(seat).unwrap_or(seat))
    }

    pub fn side_name(self, seat: Seat, players: &Players) -> Text {
        let mut name = Text::new();
        write_list(&mut name, " + ", self.side(seat).iter().map(|seat| players.name(seat))).ok();
        name
    }

    /// One seat of each side, in the order of play.
    pub fn sides_from(self, first: Seat) -> impl Iterator<Item = Seat> {
        self.seats_from(first).take(if self == Self::Three { 3 } else { 2 })
    }

    /// What a seat and its partner have together, of points or of tricks.
    pub fn total(self, by_seat: &[u8; MOST_SEATS], seat: Seat) -> u8 {
        by_seat[seat.index()] + self.partner(seat).map_or(0, |partner| by_seat[partner.index()])
    }

    /// The winners, as soon as the points that are left cannot change them.
    pub fn settled_winners(self, points: &Points) -> Option<Seats> {
        if self == Self::Three {
            return settled_among_three(points);
        }
        let first = self.total(points, Seat(0));
        let second = self.total(points, Seat(1));
        if first == HALF_THE_POINTS && second == HALF_THE_POINTS {
            return Some(Seats::NONE);
        }
        (first.max(second) > HALF_THE_POINTS).then(|| self.side(Seat((second > first).into())))
    }

    /// In halves: two for a win, one for a tie or a shared win.
    pub fn share_of_the_win(self, winners: Seats, seat: Seat) -> u8 {
        match winners {
            _ if winners == self.side(seat) => 2,
            Seats::NONE => 1,
            _ => winners.contains(seat).into(),
        }
    }
}

fn settled_among_three(&[first, second, third, _]: &Points) -> Option<Seats> {
    let left = ALL_POINTS - first - second - third;
    let best = first.max(second).max(third);
    let mut within_reach = Seats::NONE;
    let mut count = 0;
    for (seat, points) in [(Seat(0), first), (Seat(1), second), (Seat(2), third)] {
        if points + left >= best {
            within_reach = within_reach.with(seat);
            count += 1;
        }
    }
    (left == 0 || count == 1).then_some(within_reach)
}
