//! The steps of a game that is being read, at the speed that thousands of them need.

use crate::base::lines::Skimmed;
use crate::base::text::Msg;
use crate::rules::{Bookmark, Record, Refusal, TableRules};

/// A table copies the game at every step, to be able to take it back. That would be slow for thousands of steps.
/// So the game is copied only this often, and the table takes just the last steps itself.
const STEPS_BETWEEN_COPIES: u16 = 64;

pub struct Course<G> {
    pub game: G,
    pub record: Record<G>,
    pub before_last_step: Bookmark,
    pub copies: Copies<G>,
}

pub struct Copies<G> {
    last_two: [GameAt<G>; 2],
    is_first_newer: bool,
    /// In steps.
    next_at: u16,
}

#[derive(Clone)]
pub struct GameAt<G> {
    pub game: G,
    pub at: Bookmark,
}

impl<G: TableRules> Course<G> {
    /// For other parts of the program. What they call is never inlined, and [`Course::skim`] needs that.
    #[inline(never)]
    pub fn take(&mut self, step: G::Step) -> Result<(), Refusal> {
        self.go_on_with(step)
    }

    #[inline(always)]
    fn go_on_with(&mut self, step: G::Step) -> Result<(), Refusal> {
        // No undo reaches back past this place any more, since none follows another.
        let end = self.record.end();
        self.copies.keep_if_due(&self.game, end);
        self.game.apply(step)?;
        self.before_last_step = end;
        self.record.push(step).map_err(|_| Msg::RecordFull.into())
    }

    pub fn skim(&mut self, text: &[u8]) -> Skimmed {
        let options = self.game.options();
        let mut unread = text;
        let mut lines = 0u32;
        while let Some((step, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..])) =
            G::recognise_step(options, unread)
            && self.record.has_room()
            && self.go_on_with(step).is_ok()
        {
            unread = rest;
            lines = lines.wrapping_add(1);
        }
        Skimmed { lines, bytes: text.len() - unread.len() }
    }
}

impl<G: Clone> Copies<G> {
    #[inline(always)]
    pub fn of_start(game: &G) -> Self {
        let start = GameAt { game: game.clone(), at: Bookmark::default() };
        Self { last_two: [start.clone(), start], is_first_newer: false, next_at: STEPS_BETWEEN_COPIES }
    }

    /// As [`Course::take`] is.
    #[inline(never)]
    pub fn pass(&mut self, game: &G, at: Bookmark) {
        self.keep_if_due(game, at);
    }

    #[inline(always)]
    fn keep_if_due(&mut self, game: &G, at: Bookmark) {
        if at.steps() == self.next_at {
            self.keep(game, at);
        }
    }

    #[inline(never)]
    fn keep(&mut self, game: &G, at: Bookmark) {
        let copy = &mut self.last_two[usize::from(self.is_first_newer)];
        copy.game.clone_from(game);
        copy.at = at;
        self.is_first_newer = !self.is_first_newer;
        self.next_at += STEPS_BETWEEN_COPIES;
    }

    pub fn older(&self) -> &GameAt<G> {
        &self.last_two[usize::from(self.is_first_newer)]
    }
}
