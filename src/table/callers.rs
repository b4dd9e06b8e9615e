//! The table as its callers have it: each hears of the steps at its own pace, and offers its own.

use super::cursor::{Cursor, Happening};
use super::{CallerNumber, PlayerKind, Role, Table};
use crate::base::text::Msg;
use crate::rules::{Advice, Refusal, Seat, TableRules, Turn};

/// How far a caller has followed the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallerProgress {
    /// How many it has been told.
    pub steps: u16,
    /// After those.
    pub turn: Turn,
    /// A move has been taken back, so it may have been told more than that.
    pub is_outdated: bool,
    /// There is that, or a step, to tell it.
    pub is_behind: bool,
    /// It has been told every step, and none is about to be taken for a caller.
    pub is_up_to_date: bool,
    /// A step of its own waits for the table to go on.
    pub has_offer: bool,
}

/// The share of [`AnyTable`](super::AnyTable) that deals with callers. A guest's mirror can have one: a terminal in place of the
/// screen, at whose pace it goes on.
pub trait Callers {
    /// `None` until [`Callers::begin_telling`].
    fn progress(&self, caller: CallerNumber) -> Option<CallerProgress>;

    /// The caller is to hear of the game from its first step.
    fn begin_telling(&mut self, caller: CallerNumber);

    /// Forgets what the caller has been told, and what it has asked for.
    fn forget(&mut self, caller: CallerNumber);

    /// The caller has heard that a move has been taken back.
    fn note_told_of_taking_back(&mut self, caller: CallerNumber);

    /// Passes over a step that the caller knows already.
    fn skip_step(&mut self, caller: CallerNumber);

    /// Offers the caller's step if the rules leave no choice, and says whether they do not.
    fn offer_forced_step(&mut self, caller: CallerNumber) -> bool;

    fn ask_for_rematch(&mut self, caller: CallerNumber);

    fn wants_rematch(&self, caller: CallerNumber) -> bool;

    /// Whether there are callers, and each has asked.
    fn all_want_rematch(&self) -> bool;
}

impl<G: TableRules> Table<G> {
    /// The seat's view after the steps that the caller has been told. For any seat but its own, it is an onlooker's.
    pub fn callers_view(&self, caller: CallerNumber, seat: Option<Seat>) -> Option<G::View> {
        match &self.role {
            Role::Dealer(_) => Some(self.cursor(caller)?.game.view(self.if_callers(caller, seat))),
            Role::Guest(mirror) => Some(mirror.view.clone()),
        }
    }

    /// The next step that the caller has not been told, as [`Table::callers_view`] shows it.
    pub fn next_happening(&mut self, caller: CallerNumber, seat: Option<Seat>) -> Option<Happening<G>> {
        let seat = self.if_callers(caller, seat);
        match &mut self.role {
            Role::Dealer(dealing) => dealing.cursors.get_mut(&caller)?.next(&dealing.record, seat),
            Role::Guest(mirror) => {
                self.thinking.give_up();
                mirror.advance();
                mirror.last_happening()
            }
        }
    }

    /// Whether the caller may take this step now.
    pub fn check_offer(&self, caller: CallerNumber, step: G::Step) -> Result<(), Refusal> {
        let view = self.view_to_move(caller).ok_or(Msg::TerminalNotNow)?;
        if Some(step) == G::UNDO {
            return Err(Msg::LinkNoUndo.into());
        }
        G::check_step(&view, step)
    }

    /// Makes the caller's step the one that is due.
    pub fn offer(&mut self, caller: CallerNumber, step: G::Step) -> Result<(), Refusal> {
        self.check_offer(caller, step)?;
        match &mut self.role {
            Role::Dealer(dealing) => dealing.offered = Some(step),
            Role::Guest(mirror) => mirror.proposal = Some(step),
        }
        Ok(())
    }

    /// The view of the seat to move, if that is the caller's and the caller is up to date.
    pub fn view_to_move(&self, caller: CallerNumber) -> Option<G::View> {
        let progress = self.progress(caller).filter(|progress| progress.is_up_to_date)?;
        let Turn::Move(seat) = progress.turn else { return None };
        self.callers_view(caller, Some(self.if_callers(caller, Some(seat))?))
    }

    /// As [`Table::hint`], for a caller who is to move.
    pub fn callers_hint(&self, caller: CallerNumber) -> Option<Advice<G::Step>> {
        self.advice_for(PlayerKind::Caller(caller))
    }

    fn if_callers(&self, caller: CallerNumber, seat: Option<Seat>) -> Option<Seat> {
        seat.filter(|&seat| self.players.kind(seat) == PlayerKind::Caller(caller))
    }

    fn cursor(&self, caller: CallerNumber) -> Option<&Cursor<G>> {
        self.dealing()?.cursors.get(&caller)
    }
}

impl<G: TableRules> Callers for Table<G> {
    fn progress(&self, caller: CallerNumber) -> Option<CallerProgress> {
        let (steps, turn, is_outdated) = match &self.role {
            Role::Dealer(_) => {
                let cursor = self.cursor(caller)?;
                (cursor.at.steps(), cursor.game.turn(), cursor.is_outdated)
            }
            Role::Guest(mirror) if mirror.reader == Some(caller) => {
                (mirror.events, self.current_turn(), mirror.is_reader_outdated)
            }
            Role::Guest(_) => return None,
        };
        let (has_untold_step, is_step_due) = match &self.role {
            Role::Dealer(dealing) => (steps != dealing.record.end().steps(), dealing.offered.is_some()),
            Role::Guest(mirror) => (mirror.arrived.is_some(), mirror.proposal.is_some()),
        };
        let is_behind = is_outdated || has_untold_step;
        let has_offer = is_step_due && self.kind_to_move() == Some(PlayerKind::Caller(caller));
        Some(CallerProgress {
            steps,
            turn,
            is_outdated,
            is_behind,
            is_up_to_date: !is_behind && !is_step_due,
            has_offer,
        })
    }

    fn begin_telling(&mut self, caller: CallerNumber) {
        let options = self.options();
        match &mut self.role {
            // There is room for every caller's number.
            Role::Dealer(dealing) => _ = dealing.cursors.insert(caller, Cursor::at_the_start(options)),
            Role::Guest(mirror) => mirror.reader = Some(caller),
        }
    }

    fn forget(&mut self, caller: CallerNumber) {
        if let Some(dealing) = self.dealing_mut() {
            dealing.cursors.remove(&caller);
            dealing.wants_rematch[caller.index()] = false;
        }
    }

    fn note_told_of_taking_back(&mut self, caller: CallerNumber) {
        match &mut self.role {
            Role::Dealer(dealing) => {
                if let Some(cursor) = dealing.cursors.get_mut(&caller) {
                    cursor.is_outdated = false;
                }
            }
            Role::Guest(mirror) => mirror.is_reader_outdated = false,
        }
    }

    fn skip_step(&mut self, caller: CallerNumber) {
        self.next_happening(caller, None);
    }

    fn offer_forced_step(&mut self, caller: CallerNumber) -> bool {
        let forced = self.view_to_move(caller).and_then(|view| G::forced_step(&view));
        forced.is_some_and(|step| self.offer(caller, step).is_ok())
    }

    fn ask_for_rematch(&mut self, caller: CallerNumber) {
        match &mut self.role {
            Role::Dealer(dealing) => dealing.wants_rematch[caller.index()] = true,
            Role::Guest(mirror) => mirror.wants_rematch = true,
        }
    }

    fn wants_rematch(&self, caller: CallerNumber) -> bool {
        match &self.role {
            Role::Dealer(dealing) => dealing.wants_rematch[caller.index()],
            Role::Guest(mirror) => mirror.wants_rematch,
        }
    }

    fn all_want_rematch(&self) -> bool {
        let is_willing = |seat| match self.players.kind(seat) {
            PlayerKind::Caller(caller) => self.wants_rematch(caller),
            PlayerKind::Person | PlayerKind::Computer(_) => true,
        };
        self.dealing().is_some() && self.players.has_callers() && self.players.seats().all(is_willing)
    }
}
