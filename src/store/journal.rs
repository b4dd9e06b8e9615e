//! The autosave: a saved game that grows by appending, a piece at a time, while play goes on.
//!
//! A new game, or one that an undo has shortened, is first written as a draft. That then replaces the autosave by
//! the steps of [`safely::write`], but without anyone waiting for them.

use super::safely::{PARTIAL, WHOLE};
use super::{DRAWER, FileError, FileJob, Files, Path, Piece, join, safely, save, suffixed};
use crate::rules::{Bookmark, Descriptor};
use crate::table::{Favours, Recorded};

/// Where Parlour 1.0 kept a game of any kind. That game goes on in this file until it ends.
pub const OLD_AUTOSAVE: &str = "PROGDIR:Parlour.autosave";

pub fn autosave_of(game: &Descriptor) -> Path {
    suffixed(&join(DRAWER, game.word()), ".autosave")
}

/// What was last asked of the disk.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Appending,
    Drafting,
    Sealing,
    Clearing,
    Placing,
}

#[derive(Default)]
pub struct Journal {
    path: Path,
    /// How much of the record the file holds; none if it has to be begun anew.
    written: Option<Bookmark>,
    /// How much it should hold.
    due: Bookmark,
    favours: Favours,
    stage: Stage,
    is_writing: bool,
    /// The autosave is this game's, and no longer an earlier one's.
    is_ours: bool,
    /// A write has failed, so nothing is appended to what it left.
    is_off: bool,
}

impl Journal {
    /// The file stays as it is until a turn is due.
    pub fn new(path: Path) -> Self {
        Self { path, ..Self::default() }
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn is_writing(&self) -> bool {
        self.is_writing
    }

    /// Whether there are steps to write, which [`Journal::turn_ended`] would write while play goes on.
    pub fn can_catch_up(&self, table: &dyn Recorded) -> bool {
        !self.is_off && (self.is_writing || self.written != Some(table.record_end()))
    }

    /// Whether Continue would bring back the game under way.
    pub fn has_game(&self) -> bool {
        self.is_ours
    }

    /// Another game begins. The file stays as it is until a turn is due.
    pub fn restart(&mut self, files: &mut dyn Files) {
        self.finish(files);
        *self = Self::new(self.path.clone());
    }

    /// The game was just read from the autosave. That may end in half a line, so the next turn writes it anew.
    pub fn adopt(&mut self, table: &dyn Recorded) {
        self.is_ours = true;
        self.due = table.record_end();
    }

    pub fn turn_ended(&mut self, table: &dyn Recorded, files: &mut dyn Files) {
        self.due = table.record_end();
        self.go_on(table, files);
    }

    /// What the file says is no longer so. [`Journal::undone`] comes next.
    pub fn outdate(&mut self) {
        self.written = None;
    }

    pub fn undone(&mut self, table: &dyn Recorded, files: &mut dyn Files) {
        self.due = self.due.min(table.record_end());
        self.written.take_if(|written| *written > self.due);
        self.go_on(table, files);
    }

    /// Hears that a job is done, and passes on what became of it.
    pub fn job_done(
        &mut self,
        outcome: Result<(), FileError>,
        table: &dyn Recorded,
        files: &mut dyn Files,
    ) -> Result<(), FileError> {
        self.note(outcome, files).inspect(|()| self.go_on(table, files))
    }

    /// Brings the file up to the very last step, and waits for that.
    pub fn flush(&mut self, table: &dyn Recorded, files: &mut dyn Files) -> Result<(), FileError> {
        self.finish(files);
        let end = table.record_end();
        let is_whole = self.written == Some(end) && self.favours == table.favours();
        if !is_whole || self.is_off || self.stage != Stage::Appending {
            self.is_off = true;
            safely::write(files, &self.path, &|out| save::write(table, out))?;
            self.written = Some(end);
            self.due = end;
            self.favours = table.favours();
            self.stage = Stage::Appending;
            self.is_ours = true;
            self.is_off = false;
        }
        Ok(())
    }

    /// The game is over, and there is nothing to continue. Says whether the file was this game's.
    pub fn discard(&mut self, files: &mut dyn Files) -> bool {
        self.finish(files);
        if self.stage == Stage::Drafting {
            files.delete(&self.draft()).ok();
        }
        let is_gone = self.is_ours && files.delete(&self.path).is_ok();
        self.restart(files);
        self.is_off = true;
        is_gone
    }

    /// Waits for the job under way, and puts a whole draft in its place.
    fn finish(&mut self, files: &mut dyn Files) {
        if self.is_writing {
            let outcome = files.finish_writing();
            self.note(outcome, files).ok();
        }
        if !matches!(self.stage, Stage::Appending | Stage::Drafting) {
            self.is_off |= safely::finish(files, &self.path).is_err();
            self.stage = Stage::Appending;
        }
    }

    fn note(&mut self, outcome: Result<(), FileError>, files: &mut dyn Files) -> Result<(), FileError> {
        self.is_writing = false;
        match (self.stage, outcome) {
            (Stage::Sealing, Ok(())) => self.is_ours = true,
            (_, Ok(())) | (Stage::Clearing, Err(FileError::Missing)) => {}
            (Stage::Appending | Stage::Drafting, Err(FileError::Validating)) => {
                // That passes, so the next turn begins the file anew.
                self.written = None;
                self.stage = Stage::Appending;
                return outcome;
            }
            (_, Err(error)) => {
                self.is_off = true;
                // On a full disk the remains would only be in the way.
                files.delete(&self.draft()).ok();
                return Err(error);
            }
        }
        Ok(())
    }

    fn go_on(&mut self, table: &dyn Recorded, files: &mut dyn Files) {
        if self.is_off || self.is_writing {
            return;
        }
        let is_behind = self.written.unwrap_or_default() < self.due;
        let (stage, suffix, job) = match (self.stage, self.written) {
            (Stage::Sealing, _) => (Stage::Clearing, "", FileJob::Delete),
            (Stage::Clearing, _) => (Stage::Placing, WHOLE, FileJob::RenameTo(self.path.clone())),
            (Stage::Drafting, _) if !is_behind => {
                (Stage::Sealing, PARTIAL, FileJob::RenameTo(suffixed(&self.path, WHOLE)))
            }
            _ if !is_behind => return self.stage = Stage::Appending,
            (_, None) => (Stage::Drafting, PARTIAL, FileJob::Create(self.next_piece(table))),
            (Stage::Drafting, _) => (Stage::Drafting, PARTIAL, FileJob::Append(self.next_piece(table))),
            _ => (Stage::Appending, "", FileJob::Append(self.next_piece(table))),
        };
        self.stage = stage;
        self.is_writing = true;
        files.write_later(&suffixed(&self.path, suffix), job);
    }

    fn draft(&self) -> Path {
        suffixed(&self.path, PARTIAL)
    }

    #[inline(never)]
    fn next_piece(&mut self, table: &dyn Recorded) -> Piece {
        let mut piece = Piece::new();
        let head = if self.written.is_none() {
            save::write_head(table, &mut piece)
        } else {
            save::write_favours(table.favours(), self.favours, &mut piece)
        };
        head.expect("a piece holds any head");
        let mut at = self.written.unwrap_or_default();
        let mut length = piece.len();
        while at < self.due
            && let Ok(next) = table.write_step(at, &mut piece)
        {
            at = next;
            length = piece.len();
        }
        piece.truncate(length);
        self.written = Some(at);
        self.favours = table.favours();
        piece
    }
}
