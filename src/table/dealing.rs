//! The game itself, at the table that deals: its hidden cards, its record, and the steps that can be taken back.

use super::CallerNumber;
use super::cursor::{Cursor, Happening};
use crate::base::text::Msg;
use crate::rules::{Bookmark, Finished, MOST_SEATS, Record, Refusal, Seat, TableRules, Turn};
use heapless::{Deque, LinearMap};

pub struct Dealing<G: TableRules> {
    pub game: G,
    pub record: Record<G>,
    /// Jack, who can take back the most, can take back two.
    latest: Deque<TakenStep<G>, 2>,
    /// A caller's step, until the table is told to go on.
    pub offered: Option<G::Step>,
    /// The step that a lesson wants next.
    pub expected: Option<G::Step>,
    /// Of the callers that have been told that the game begins.
    pub cursors: LinearMap<CallerNumber, Cursor<G>, MOST_SEATS>,
    /// By caller.
    pub wants_rematch: [bool; MOST_SEATS],
}

struct TakenStep<G: TableRules> {
    step: G::Step,
    game_before: G,
    record_before: Bookmark,
}

impl<G: TableRules> Dealing<G> {
    #[inline(always)]
    pub fn new(game: G) -> Self {
        Self {
            game,
            record: Record::default(),
            latest: Deque::new(),
            offered: None,
            expected: None,
            cursors: LinearMap::new(),
            wants_rematch: [false; _],
        }
    }

    /// In place, since a record is too large to pass through the stack.
    pub fn begin_again(&mut self, game: G) {
        self.game = game;
        self.record.cut_at(Bookmark::default());
        self.forget_latest();
        self.cursors.clear();
        self.wants_rematch = [false; _];
    }

    /// For a game that has been put in another position.
    pub fn forget_latest(&mut self) {
        self.latest.clear();
        self.expected = None;
        self.offered = None;
    }

    /// Takes the step, or refuses it and changes nothing.
    pub fn take(&mut self, step: G::Step) -> Result<(), Refusal> {
        let mut after = self.game.clone();
        after.apply(step)?;
        let record_before = self.record.end();
        self.record.push(step).map_err(|_| Msg::RecordFull)?;
        let game_before = core::mem::replace(&mut self.game, after);
        if self.latest.is_full() {
            self.latest.pop_front();
        }
        self.latest.push_back(TakenStep { step, game_before, record_before }).ok();
        self.offered = None;
        self.expected = None;
        Ok(())
    }

    /// Whether anybody but chance has taken a step.
    pub fn has_move(&self) -> bool {
        let Ok(mut game) = G::new(self.game.options()) else { return false };
        let mut at = Bookmark::default();
        while let Some(step) = self.record.next(&mut at) {
            if matches!(game.turn(), Turn::Move(_)) {
                return true;
            }
            game.apply(step).ok();
        }
        false
    }

    /// The seat that the rules allow to take the last step back.
    pub fn who_may_undo(&self) -> Option<Seat> {
        let last = self.latest.back().filter(|last| self.game.may_undo(last.step))?;
        last.game_before.turn().seat()
    }

    pub fn undo(&mut self) {
        let Some(last) = self.latest.pop_back() else { return };
        self.game = last.game_before;
        self.record.cut_at(last.record_before);
        self.offered = None;
        // Any caller would have to be told the game anew.
        self.cursors.clear();
    }

    pub fn last_happening(&self, seat: Option<Seat>) -> Option<Happening<G>> {
        let last = self.latest.back()?;
        Some(Happening { before: last.game_before.turn(), event: self.game.event(last.step, seat) })
    }

    pub fn last_finished(&self) -> Finished {
        let Some(last) = self.latest.back() else { return Finished::Nothing };
        self.game.finished(last.game_before.turn(), last.step)
    }
}
