//! The autosave: a saved game that grows by appending, a piece at a time, while play goes on.

use super::{FileError, Files, safely, save};
use crate::game::Seats;
use crate::record::Mark;
use crate::session::Session;
use heapless::String;

pub const AUTOSAVE: &str = "PROGDIR:Parlour.autosave";
/// The most that is written at once. It holds the head of any game, with its longest first step.
pub const PIECE: usize = 768;

#[derive(Default)]
pub struct Journal {
    /// How much of the record the file holds; none before it has its head.
    written: Option<Mark>,
    /// How much it should hold.
    due: Mark,
    hinted: Seats,
    /// The file holds one step that has been taken back.
    owes_undo: bool,
    is_writing: bool,
    /// A write has failed, so nothing is appended to what it left.
    is_off: bool,
}

impl Journal {
    /// A new game begins, or another has been read. The file stays as it is until a turn is due.
    pub fn restart(&mut self, files: &mut dyn Files) {
        self.finish(files);
        *self = Self::default();
    }

    /// Writes the whole game, and waits for that.
    pub fn rewrite(&mut self, session: &Session, files: &mut dyn Files) -> Result<(), FileError> {
        self.finish(files);
        let end = session.record.end();
        *self = Self { written: Some(end), due: end, hinted: session.hinted, ..Self::default() };
        safely::write(files, AUTOSAVE, &|out| save::write(session, out)).inspect_err(|_| self.is_off = true)
    }

    pub fn turn_ended(&mut self, session: &Session, files: &mut dyn Files) {
        self.due = session.record.end();
        self.write_piece(session, files);
    }

    pub fn undone(&mut self, session: &Session, files: &mut dyn Files) {
        let end = session.record.end();
        self.due = self.due.min(end);
        if self.written.is_some_and(|written| written > end) {
            (self.written, self.owes_undo) = (Some(end), true);
            self.write_piece(session, files);
        }
    }

    pub fn piece_written(
        &mut self,
        outcome: Result<(), FileError>,
        session: &Session,
        files: &mut dyn Files,
    ) {
        self.is_writing = false;
        self.is_off |= outcome.is_err();
        self.write_piece(session, files);
    }

    /// Brings the file up to the very last step, and waits for that.
    pub fn flush(&mut self, session: &Session, files: &mut dyn Files) -> Result<(), FileError> {
        self.finish(files);
        let is_whole = self.written == Some(session.record.end()) && self.hinted == session.hinted;
        if is_whole && !self.is_off && !self.owes_undo { Ok(()) } else { self.rewrite(session, files) }
    }

    /// The game is over, and there is nothing to continue. Says whether the file was this game's.
    pub fn discard(&mut self, files: &mut dyn Files) -> bool {
        self.finish(files);
        let is_gone = self.written.is_some() && files.delete(AUTOSAVE).is_ok();
        *self = Self { is_off: true, ..Self::default() };
        is_gone
    }

    fn finish(&mut self, files: &mut dyn Files) {
        self.is_off |= core::mem::take(&mut self.is_writing) && files.finish_writing().is_err();
    }

    fn write_piece(&mut self, session: &Session, files: &mut dyn Files) {
        if self.is_off || self.is_writing || self.written.unwrap_or_default() >= self.due && !self.owes_undo {
            return;
        }
        let mut piece = String::<PIECE>::new();
        let head = match self.written {
            None => save::write_head(session, &mut piece),
            Some(written) => {
                piece.push_str(if core::mem::take(&mut self.owes_undo) { "undo\n" } else { "" }).ok();
                let mut newly_hinted = session.hinted.iter().filter(|&seat| !self.hinted.contains(seat));
                newly_hinted.try_for_each(|seat| save::write_hinted(seat, &mut piece)).map(|()| written)
            }
        };
        let (mut at, mut length) = (head.expect("a piece holds any head"), piece.len());
        while at < self.due
            && let Ok(next) = session.record.write_line(at, &mut piece)
        {
            (at, length) = (next, piece.len());
        }
        files.write_later(AUTOSAVE, &piece.as_bytes()[..length], self.written.is_some());
        (self.written, self.hinted, self.is_writing) = (Some(at), session.hinted, true);
    }
}
