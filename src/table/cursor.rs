//! A second copy of the game, which follows the record at one caller's pace. So a slow line holds nobody up.

use crate::rules::{Bookmark, Record, Seat, TableRules, Turn};

/// A step, as one seat has seen it.
pub struct Happening<G: TableRules> {
    /// The turn in which it was taken.
    pub before: Turn,
    pub event: G::Event,
}

pub struct Cursor<G> {
    pub game: G,
    pub at: Bookmark,
    /// A move has been taken back, which the caller has yet to hear.
    pub is_outdated: bool,
}

impl<G: TableRules> Cursor<G> {
    pub fn at_the_start(options: G::Options) -> Self {
        let game = G::new(options).expect("the options of a game under way");
        Self { game, at: Bookmark::default(), is_outdated: false }
    }

    pub fn next(&mut self, record: &Record<G>, seat: Option<Seat>) -> Option<Happening<G>> {
        let step = record.next(&mut self.at)?;
        let before = self.game.turn();
        self.game.apply(step).expect("a step that the rules have allowed before");
        Some(Happening { before, event: self.game.event(step, seat) })
    }
}
