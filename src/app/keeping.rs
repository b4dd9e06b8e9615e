//! When the game under way is written to its autosave, and what is said if it cannot be.

use super::command::Command;
use super::dialog::Dialog;
use super::pages::{Keeping, Page, Postponed, TablePage, Title};
use super::{App, Machine};
use crate::base::text::Msg;
use crate::rules::Finished;
use crate::store::{FileError, FileMessage};

impl App {
    pub(super) fn autosave(&mut self, postponed: &Postponed, machine: &mut dyn Machine) {
        let has_changed = postponed.was_undone || postponed.finished > Finished::Nothing;
        let Some(page) = self.page.table_mut().filter(|page| has_changed && page.keeping == Keeping::On)
        else {
            return;
        };
        if page.is_scored {
            // The scores come first, so that a power cut cannot take both them and the game.
            self.documents.store_unsaved(machine, &self.languages.words, &mut self.dialogs);
            if page.journal.discard(machine.files()) {
                self.autosaves.note_gone(page.game.kind());
            }
            // There may be something to say about the scores.
            return self.draw(machine);
        }
        let files = machine.files();
        if postponed.was_undone {
            page.journal.undone(page.game.table(), files);
        }
        let is_due = match self.autosaves.is_on_floppy {
            true => {
                postponed.finished == Finished::Round && self.documents.settings.general().floppy_autosave
            }
            false => postponed.finished >= Finished::Turn,
        };
        if is_due {
            page.journal.turn_ended(page.game.table(), files);
        }
    }

    /// Waits for the write under way, before the game on the table makes way.
    pub(super) fn finish_autosave(&mut self, machine: &mut dyn Machine) {
        if let Some(page) = self.page.any_table_mut() {
            page.journal.restart(machine.files());
        }
    }

    /// Says whether the screen may have anything new.
    pub(super) fn job_done(&mut self, outcome: Result<(), FileError>, machine: &mut dyn Machine) -> bool {
        let Some(page) = self.page.any_table_mut() else { return false };
        let outcome = page.journal.job_done(outcome, page.game.table(), machine.files());
        if page.journal.has_game() {
            self.autosaves.note_written(page.game.kind());
        }
        if page.title_in_front.is_some() {
            return !page.journal.is_writing() && !self.finish_leaving(machine);
        }
        let Some(error) = outcome.err().filter(|_| !self.autosaves.has_complained) else { return false };
        self.autosaves.has_complained = true;
        self.dialogs.tell(&error.spell(Msg::StoreUnwritable, page.journal.path(), &self.languages.words));
        true
    }

    /// Shows the title page at once, while the game is written behind it. Says whether there is anything to write.
    pub(super) fn leave_while_writing(&mut self, machine: &mut dyn Machine) -> bool {
        let can_wait = |page: &TablePage| {
            page.is_to_be_kept() && !page.state.has_callers && page.journal.can_catch_up(page.game.table())
        };
        let Some(page) = self.page.table_mut().filter(|page| can_wait(page)) else { return false };
        page.title_in_front = Some(Title::at(Some(page.game.kind())));
        self.cover = None;
        // The drive would take the processor's time from the drawing.
        self.draw(machine);
        if let Some(page) = self.page.any_table_mut() {
            page.journal.turn_ended(page.game.table(), machine.files());
        }
        true
    }

    /// Says whether the game is safe, and gone from behind the title page.
    fn finish_leaving(&mut self, machine: &mut dyn Machine) -> bool {
        let is_safe = self.keep_game_or_ask_again(Command::Leave, machine);
        if let Some(title) = self.page.title().copied() {
            self.page = Page::Title(title);
            self.autosaves.give_up_claim(machine.files());
        }
        is_safe
    }

    /// Says whether the command may go ahead. Otherwise the game is still on the table, under a question.
    pub(super) fn keep_game_or_ask_again(&mut self, command: Command, machine: &mut dyn Machine) -> bool {
        let Err(message) = self.keep_game(machine) else { return true };
        if let Some(page) = self.page.any_table_mut() {
            page.may_be_lost = true;
            page.title_in_front = None;
        }
        self.cover = None;
        let title = if command == Command::Quit { Msg::AppQuitAnyway } else { Msg::AppLeaveAnyway };
        self.dialogs.push(Dialog::question(title, &message, command));
        false
    }

    /// Lets Continue offer the game under way, as it stands.
    pub(super) fn keep_game(&mut self, machine: &mut dyn Machine) -> Result<(), FileMessage> {
        let Some(page) = self.page.any_table_mut().filter(|page| page.is_to_be_kept()) else { return Ok(()) };
        let outcome = page.journal.flush(page.game.table(), machine.files());
        outcome
            .map_err(|error| error.spell(Msg::StoreUnwritable, page.journal.path(), &self.languages.words))?;
        self.autosaves.note_written(page.game.kind());
        Ok(())
    }
}
