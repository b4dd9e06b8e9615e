//! The rules around the game proper: how a series goes, what may be taken back, and how a game is scored.

use super::{Coaching, Descriptor, Events, Notation, Packing, Picks, Rater, Seat, Seats, Stage, Turn};
use crate::base::random::Rng;
use core::cmp::Ordering;

/// How a game of a series is set up.
pub struct Terms<Options> {
    pub options: Options,
    /// Before it the first player goes to the last seat, and the others move up.
    pub moves_round: bool,
}

/// What a step has brought to an end. The autosave is written after every turn, or on a floppy after every round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finished {
    #[default]
    Nothing,
    Turn,
    Round,
}

/// A seat's result, for a top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Its place in [`Descriptor::top_tens`].
    pub top_ten: u8,
    pub points: u16,
}

/// All that a table needs of a game.
pub trait TableRules: Notation + Events + Packing + Coaching {
    const DESCRIPTOR: &'static Descriptor;

    /// Whether a player holds cards that the others must not see.
    const HIDES_CARDS: bool = false;

    type Thinker: Rater<Self>;

    fn first_game(picks: Picks, seat_count: u8, rng: &mut Rng) -> Terms<Self::Options>;

    /// The game after one with these options and winners.
    fn next_game(last: Self::Options, winners: Seats, picks: Picks) -> Terms<Self::Options>;

    /// How far a game that is not over has come after so many steps.
    fn stage(&self, steps: u16) -> Stage;

    /// The first edition of the line protocol whose guests know a game with these options.
    fn edition(_options: Self::Options) -> u8 {
        1
    }

    /// The step that takes itself, because the player to move has no choice.
    fn forced_step(_view: &Self::View) -> Option<Self::Step> {
        None
    }

    /// Whether the player who has just taken this step may take it back.
    fn may_undo(&self, _step: Self::Step) -> bool {
        false
    }

    /// What the step that was just taken, in the turn `before`, has finished.
    fn finished(&self, before: Turn, _step: Self::Step) -> Finished {
        match self.turn().seat() {
            seat if seat == before.seat() || before == Turn::Deal => Finished::Nothing,
            Some(Seat(0)) => Finished::Round,
            _ => Finished::Turn,
        }
    }

    /// How the first seat has done against the second in a finished game. `None` for partners.
    fn compare(&self, seat: Seat, other: Seat) -> Option<Ordering> {
        let winners = self.turn().winners()?;
        Some(winners.contains(seat).cmp(&winners.contains(other)))
    }

    /// So far, if the game has top tens.
    fn score(&self, _seat: Seat) -> Option<Score> {
        None
    }
}
