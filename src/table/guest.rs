//! A guest's mirror, as the line to its dealer has it.

use super::mirror::Mirror;
use super::{Players, Role, Table};
use crate::base::notation::{Parsed, Words};
use crate::base::text::Msg;
use crate::rules::{Refusal, TableRules};
use core::fmt::{self, Write};

/// How a mirror stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuestProgress {
    /// How many have arrived.
    pub events: u16,
    /// A step waits for the dealer's answer.
    pub has_proposal: bool,
    pub wants_rematch: bool,
}

/// The share of [`AnyTable`](super::AnyTable) that deals with a dealer. At a table that deals, it does
/// nothing else than make that a mirror.
pub trait Mirrored {
    /// Turns a table that has just been opened into a mirror of the one at which these players sit. The people among
    /// them are the guest's. It refuses players that do not fit the game.
    fn become_guest(&mut self, players: Players) -> Result<(), Refusal>;

    /// `None` at a table that deals.
    fn guest_progress(&self) -> Option<GuestProgress>;

    fn is_guest(&self) -> bool {
        self.guest_progress().is_some()
    }

    /// Makes the dealer's next event the step that is due, or refuses one that cannot happen.
    fn receive<'a>(&mut self, line: Words<'a>, is_past: bool) -> Parsed<'a, ()>;

    /// Forgets all but so many events at most. Says whether it could, or else needs the game anew.
    fn forget_events(&mut self, most_events: u16) -> bool;

    fn write_proposal(&self, out: &mut dyn Write) -> fmt::Result;

    fn withdraw_proposal(&mut self);

    fn ask_dealer_for_rematch(&mut self);
}

impl<G: TableRules> Table<G> {
    fn mirror(&self) -> Option<&Mirror<G>> {
        if let Role::Guest(mirror) = &self.role { Some(mirror) } else { None }
    }

    fn mirror_mut(&mut self) -> Option<&mut Mirror<G>> {
        if let Role::Guest(mirror) = &mut self.role { Some(mirror) } else { None }
    }
}

impl<G: TableRules> Mirrored for Table<G> {
    fn become_guest(&mut self, players: Players) -> Result<(), Refusal> {
        let fits = players.count() == self.players.count() && players.has_callers();
        let seat = players.people().next().filter(|_| fits).ok_or(Msg::StoreNoSuchSeat)?;
        let dealing = self.dealing().ok_or(Msg::TerminalNotNow)?;
        self.role = Role::Guest(Mirror::new(&dealing.game, seat));
        self.players = players;
        Ok(())
    }

    fn guest_progress(&self) -> Option<GuestProgress> {
        let mirror = self.mirror()?;
        let has_proposal = mirror.proposal.is_some();
        Some(GuestProgress { events: mirror.events, has_proposal, wants_rematch: mirror.wants_rematch })
    }

    fn receive<'a>(&mut self, line: Words<'a>, is_past: bool) -> Parsed<'a, ()> {
        let mirror = self.mirror_mut().ok_or(Msg::TerminalNotNow)?;
        mirror.receive(G::read_event(mirror.options, line)?, is_past)
    }

    fn forget_events(&mut self, most_events: u16) -> bool {
        self.thinking.give_up();
        self.mirror_mut().is_some_and(|mirror| mirror.go_back(most_events))
    }

    fn write_proposal(&self, out: &mut dyn Write) -> fmt::Result {
        let step = self.mirror().and_then(|mirror| mirror.proposal).ok_or(fmt::Error)?;
        write!(out, "{step}")
    }

    fn withdraw_proposal(&mut self) {
        if let Some(mirror) = self.mirror_mut() {
            mirror.proposal = None;
        }
    }

    fn ask_dealer_for_rematch(&mut self) {
        if let Some(mirror) = self.mirror_mut() {
            mirror.wants_rematch = true;
        }
    }
}
