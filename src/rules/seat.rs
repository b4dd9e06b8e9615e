//! Seats, and whose turn it is.

/// No table seats more.
pub const MOST_SEATS: usize = 4;

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The opponent at a table of two.
    #[must_use]
    pub fn other(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    pub const NONE: Self = Self(0);

    #[must_use]
    pub fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        (0..MOST_SEATS as u8).map(Seat).filter(move |&seat| self.contains(seat))
    }
}

/// Who takes the next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Chance, before anyone has anything to look at.
    Deal,
    /// Chance, in the turn of this seat.
    Throw(Seat),
    Move(Seat),
    /// Nobody. A drawn game of two has no winners.
    Over {
        winners: Seats,
    },
}

impl Turn {
    /// Whose turn it is.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Throw(seat) | Self::Move(seat) => Some(seat),
            Self::Deal | Self::Over { .. } => None,
        }
    }

    /// `None` while the game goes on.
    pub fn winners(self) -> Option<Seats> {
        match self {
            Self::Over { winners } => Some(winners),
            _ => None,
        }
    }
}
