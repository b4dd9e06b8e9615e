//! A small file of `key = value` lines that Parlour keeps by itself: where it lies, and how it is guarded.

use super::notes::Notes;
use super::reading::{FORMAT, Reading, cut_comment};
use super::{DRAWER, FileError, FileMessage, Files, Path, Storage, check_format, join, safely, suffixed};
use crate::base::lines::{Comments, Line};
use crate::base::notation::{Parsed, split};
use crate::base::text::{Catalog, Msg};
use core::fmt::{self, Write};

/// Where files go when the program's drawer is read-only: for good, and until the next reset.
const ELSEWHERE: [&str; 2] = ["ENVARC:", "ENV:"];
const HEADER: &str = "# Written by Parlour. You may edit it.";

pub trait Document {
    fn file_name(&self) -> &'static str;

    /// Goes back to the defaults.
    fn reset(&mut self);

    /// Whether the key's value is the whole rest of its line, in which `#` starts no comment.
    fn is_text(&self, key: &str) -> bool;

    /// Takes a line whose key is in lower case, and says whether the key is known.
    fn set<'a>(&mut self, key: &str, value: &'a str) -> Parsed<'a, bool>;

    fn write(&self, out: &mut dyn Write) -> fmt::Result;
}

#[derive(Default)]
pub struct KeyFile {
    /// The file that the user named, if any.
    chosen: Option<Path>,
    /// A file that could not be read, and so is never written over.
    guarded: Option<Path>,
    notes: Notes,
    was_found: bool,
}

impl KeyFile {
    pub fn at(chosen: Option<Path>) -> Self {
        Self { chosen, ..Self::default() }
    }

    /// The copy that counts.
    pub fn find(&self, name: &str, files: &mut dyn Files) -> Option<Path> {
        if let Some(chosen) = &self.chosen {
            return safely::latest(files, chosen);
        }
        let [for_good, for_now] = ELSEWHERE;
        let order =
            if files.is_writable(DRAWER) { [DRAWER, for_now, for_good] } else { [for_now, for_good, DRAWER] };
        order.iter().find_map(|drawer| safely::latest(files, &join(drawer, name)))
    }

    /// Without a file the document stays as it is. After a failure it has its defaults, and the file is guarded.
    /// A message that comes with a success is a remark on the file.
    pub fn load(
        &mut self,
        document: &mut impl Document,
        storage: &mut dyn Storage,
        words: &dyn Catalog,
    ) -> Result<Option<FileMessage>, FileMessage> {
        self.guarded = None;
        let path = self.find(document.file_name(), storage.files());
        self.was_found = path.is_some();
        let Some(path) = path else { return Ok(None) };
        let reading = Reading::new(&path, Comments::Kept, words);
        let mut outcome = read_into(document, &mut self.notes, &reading, storage.files());
        while outcome.is_ok() && !self.notes.are_whole() {
            outcome = match self.notes.make_room(storage) {
                true => read_into(document, &mut self.notes, &reading, storage.files()),
                false => Err(FileError::NoMemory.spell(Msg::StoreUnreadable, &path, words)),
            };
        }
        if outcome.is_err() {
            document.reset();
            self.notes.clear();
            self.guarded = Some(path);
        }
        outcome
    }

    /// Whether the last [`KeyFile::load`] had a file to read.
    pub fn was_found(&self) -> bool {
        self.was_found
    }

    pub fn store(
        &self,
        document: &dyn Document,
        files: &mut dyn Files,
        words: &dyn Catalog,
    ) -> Result<(), FileMessage> {
        let source = |out: &mut dyn Write| {
            writeln!(out, "{HEADER}\nformat = {FORMAT}")?;
            document.write(out)?;
            match self.notes.text() {
                "" => Ok(()),
                notes => writeln!(out, "{notes}"),
            }
        };
        let own = join(DRAWER, document.file_name());
        let path = self.guarded.as_ref().or(self.chosen.as_ref()).unwrap_or(&own);
        let outcome = if self.guarded.is_some() {
            Err(FileError::Guarded)
        } else if self.chosen.is_some() || files.is_writable(DRAWER) {
            safely::write(files, path, &source)
        } else {
            // A copy in ENV: alone is gone after a reset, which the player has to be told.
            let [for_good, _] =
                ELSEWHERE.map(|to| safely::write(files, &join(to, document.file_name()), &source));
            for_good.map_err(|_| FileError::Protected)
        };
        outcome.map_err(|error| error.spell(Msg::StoreUnwritable, path, words))
    }

    /// Renames the guarded file, and returns its new name.
    pub fn set_aside(&mut self, files: &mut dyn Files, words: &dyn Catalog) -> Result<Path, FileMessage> {
        let path = self.guarded.as_deref().unwrap_or_default();
        let aside =
            safely::set_aside(files, path).map_err(|error| error.spell(Msg::StoreUnwritable, path, words))?;
        self.guarded = None;
        Ok(aside)
    }
}

/// Generic, so that on the Amiga each document's part has its own, and no line of a file loads the other's.
#[inline(never)]
fn read_into(
    document: &mut impl Document,
    notes: &mut Notes,
    reading: &Reading,
    files: &mut dyn Files,
) -> Result<Option<FileMessage>, FileMessage> {
    document.reset();
    notes.clear();
    let mut ends_in_note = false;
    reading.visit(files, &mut |line| {
        match line {
            Line::Rest(rest) if ends_in_note => notes.add(rest),
            Line::Rest(rest) if !rest.trim_ascii().is_empty() => return Err(Msg::RecordTooLong.into()),
            _ => ends_in_note = follow(line.into_text().trim_ascii_start(), document, notes)?,
        }
        Ok(())
    })
}

/// Says whether the end of the line has gone to the notes.
fn follow<'a>(line: &'a str, document: &mut dyn Document, notes: &mut Notes) -> Parsed<'a, bool> {
    if line.is_empty() || line.trim_ascii_end().eq_ignore_ascii_case(HEADER) {
        return Ok(false);
    }
    if !line.starts_with(['#', ';']) {
        let (key, rest) = split(line, b'=').ok_or(Msg::StoreNoEquals)?;
        let mut key = suffixed(key.trim_ascii(), "");
        key.make_ascii_lowercase();
        let (value, comment) =
            if document.is_text(&key) { (rest.trim_ascii(), "") } else { cut_comment(rest) };
        let is_known = match &*key {
            "format" => check_format(value).map(|()| true)?,
            key => document.set(key, value)?,
        };
        if is_known {
            keep_comment(&key, comment, notes);
            return Ok(!comment.is_empty());
        }
    }
    notes.begin_line();
    notes.add(line);
    Ok(true)
}

/// On a line of its own, since the value will be written anew.
fn keep_comment(key: &str, comment: &str, notes: &mut Notes) {
    if let Some(remark) = comment.get(1..) {
        notes.begin_line();
        ["# ", key, ":", remark].into_iter().for_each(|piece| notes.add(piece));
    }
}
