//! A table's record, to be kept. It has the hidden cards, so it is not for clients.

use super::dealing::Dealing;
use super::{AnyTable, Table};
use crate::rules::{Bookmark, TableRules};
use core::fmt::{self, Write};

pub trait Recorded: AnyTable {
    /// Of the computer players.
    fn seed(&self) -> u32;

    /// A guest has no record, so for a guest this is the start.
    fn record_end(&self) -> Bookmark;

    /// Writes the step after the bookmark as a line, and returns the bookmark after it.
    fn write_step(&self, at: Bookmark, out: &mut dyn Write) -> Result<Bookmark, fmt::Error>;

    /// Whether anybody but chance has taken a step.
    fn has_move(&self) -> bool;

    /// Notes that the game, if it is over, had been counted before it was written down.
    fn mark_counted(&mut self);
}

impl<G: TableRules> Recorded for Table<G> {
    fn seed(&self) -> u32 {
        self.seed
    }

    fn record_end(&self) -> Bookmark {
        self.dealing().map_or(Bookmark::default(), |dealing| dealing.record.end())
    }

    fn write_step(&self, mut at: Bookmark, out: &mut dyn Write) -> Result<Bookmark, fmt::Error> {
        let step = self.dealing().and_then(|dealing| dealing.record.next(&mut at)).ok_or(fmt::Error)?;
        writeln!(out, "{step}")?;
        Ok(at)
    }

    fn has_move(&self) -> bool {
        self.dealing().is_some_and(Dealing::has_move)
    }

    fn mark_counted(&mut self) {
        self.is_counted = self.turn().winners().is_some();
    }
}
