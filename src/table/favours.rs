//! What seats have been allowed beyond the rules. With any of it, a game is no win for the seat and enters no top ten.

use crate::rules::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Favour {
    Hint,
    /// Another name, or the Amiga in place of a person, or the reverse.
    SeatChange,
    /// Of a move that had shown a card or led to a throw.
    TakeBack,
}

impl Favour {
    pub const ALL: [Self; 3] = [Self::Hint, Self::SeatChange, Self::TakeBack];

    /// In a saved game.
    pub fn word(self) -> &'static str {
        ["hinted", "reseated", "took-back"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|favour| favour.word() == word)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Favours([Seats; Favour::ALL.len()]);

impl Favours {
    pub const NONE: Self = Self([Seats::NONE; _]);

    pub fn add(&mut self, favour: Favour, seat: Seat) {
        self.0[favour as usize] = self.who_had(favour).with(seat);
    }

    pub fn who_had(self, favour: Favour) -> Seats {
        self.0[favour as usize]
    }

    /// Whether the seat has had any.
    pub fn mark(self, seat: Seat) -> bool {
        self.0.iter().any(|seats| seats.contains(seat))
    }
}
