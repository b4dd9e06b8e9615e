//! Any table, as a caller has it: where events become text, and text becomes steps.

use super::terminal::{Excerpt, Keys, Printout, Terminal};
use crate::base::notation::{Parsed, Words};
use crate::base::text::{Catalog, Msg};
use crate::rules::{Seat, read_step};
use crate::table::{AnyTable, CallerNumber, Happening, Table};
use core::fmt::Write;

/// What has become of a legal step that was typed at a terminal.
pub enum TypedStep {
    Offered,
    /// The caller is to be asked this first.
    Doubted(Msg),
}

pub trait LinkedTable: AnyTable {
    /// Tells a terminal of the next step. Two people may share it, so it learns what an onlooker does.
    fn tell_next(&mut self, caller: CallerNumber, out: &mut Printout);

    /// Shows a terminal one part of what this seat sees, and says whether another follows.
    fn show(&self, caller: CallerNumber, seat: Seat, excerpt: Excerpt, out: &mut Printout) -> bool;

    /// Offers what was typed: a short command, or a line of a record.
    fn offer_typed<'a>(
        &mut self,
        caller: CallerNumber,
        typed: &'a str,
        is_sure: bool,
    ) -> Parsed<'a, TypedStep>;

    /// Once the table has thought of a hint, writes what to type for it and returns its reason.
    fn write_hint(&self, caller: CallerNumber, words: &dyn Catalog, out: &mut dyn Write) -> Option<Msg>;

    /// A few lines on how the game ended.
    fn write_summary(&self, words: &dyn Catalog, out: &mut dyn Write);

    /// The game's share of `help`.
    fn commands(&self) -> Msg;

    /// Whether two people at one terminal must look away in turn.
    fn hides_cards(&self) -> bool;

    /// See [`TableRules::edition`](crate::rules::TableRules::edition).
    fn edition(&self) -> u8;

    /// Writes the next event for a guest.
    fn write_next(&mut self, caller: CallerNumber, out: &mut dyn Write);

    /// Offers what a guest proposes.
    fn offer_proposed<'a>(&mut self, caller: CallerNumber, line: Words<'a>) -> Parsed<'a, ()>;
}

impl<G: Terminal> LinkedTable for Table<G> {
    fn tell_next(&mut self, caller: CallerNumber, out: &mut Printout) {
        let before = self.callers_view(caller, None);
        let Some(Happening { before: turn, event }) = self.next_happening(caller, None) else { return };
        let after = self.callers_view(caller, None);
        if let (Some(before), Some(mover), Some(after)) = (&before, turn.seat(), &after) {
            G::tell(before, mover, event, after, out);
        }
    }

    fn show(&self, caller: CallerNumber, seat: Seat, excerpt: Excerpt, out: &mut Printout) -> bool {
        let view = self.callers_view(caller, Some(seat));
        view.as_ref().is_some_and(|view| <G as Terminal>::show(view, excerpt, out))
    }

    fn offer_typed<'a>(
        &mut self,
        caller: CallerNumber,
        typed: &'a str,
        is_sure: bool,
    ) -> Parsed<'a, TypedStep> {
        let view = &self.view_to_move(caller).ok_or(Msg::TerminalNotNow)?;
        let step = match G::command(view, &mut Keys::new(typed)) {
            Some(step) => step,
            None if Words::new(typed).next() == Some("undo") => return Err(Msg::LinkNoUndo.into()),
            None => read_step::<G>(self.options(), Words::new(typed))?,
        };
        self.check_offer(caller, step)?;
        match G::doubt(view, step).filter(|_| !is_sure) {
            Some(doubt) => Ok(TypedStep::Doubted(doubt)),
            None => self.offer(caller, step).map(|()| TypedStep::Offered),
        }
    }

    fn write_hint(&self, caller: CallerNumber, words: &dyn Catalog, out: &mut dyn Write) -> Option<Msg> {
        let advice = self.callers_hint(caller)?;
        G::write_command(&self.view_to_move(caller)?, advice.step, words, out).ok();
        Some(advice.reason)
    }

    fn write_summary(&self, words: &dyn Catalog, out: &mut dyn Write) {
        G::summary(&self.view(None), self.players(), words, out).ok();
    }

    fn commands(&self) -> Msg {
        G::COMMANDS
    }

    fn hides_cards(&self) -> bool {
        G::HIDES_CARDS
    }

    fn edition(&self) -> u8 {
        G::edition(self.options())
    }

    fn write_next(&mut self, caller: CallerNumber, out: &mut dyn Write) {
        let seat = self.players().seats_of(caller).next();
        if let Some(happening) = self.next_happening(caller, seat) {
            write!(out, "{}", happening.event).ok();
        }
    }

    fn offer_proposed<'a>(&mut self, caller: CallerNumber, line: Words<'a>) -> Parsed<'a, ()> {
        let step = read_step::<G>(self.options(), line)?;
        self.offer(caller, step)
    }
}
