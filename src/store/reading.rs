//! Reads a text file line by line, and says what is wrong with it.

use super::Source;
use super::files::shown;
use crate::base::lines::{Charset, Comments, Fault, Line, Lines, Skimmed, Unread};
use crate::base::notation::{Parsed, not_a, number};
use crate::base::text::{Catalog, Msg, Paragraph, Phrase};

/// The version of every format that this release writes.
pub const FORMAT: u32 = 1;

/// A sentence about a file, which names it, and the line and the cause.
pub type FileMessage = Paragraph;

#[inline(never)]
pub fn damage(path: &str, line: u32, cause: &Phrase, words: &dyn Catalog) -> FileMessage {
    let cause = cause.spell(words);
    // A quoted line may be longer than any dialog.
    let cause = &cause[..cause.floor_char_boundary(200)];
    Msg::StoreDamaged.with(shown(path)).with(line).with(cause.strip_suffix('.').unwrap_or(cause)).spell(words)
}

/// How much of a file is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    All,
    /// Without a last line that has no line end, which is what a power cut leaves of an append.
    WholeLines,
    /// The first two lines.
    Head,
}

/// A file that is about to be read.
pub struct Reading<'a> {
    pub path: &'a str,
    pub extent: Extent,
    pub comments: Comments,
    /// For letters that the file itself does not settle.
    pub usual_charset: Charset,
    /// The language of the messages.
    pub words: &'a dyn Catalog,
}

pub type LineVisitor<'v> = &'v mut dyn for<'a> FnMut(Line<'a>) -> Parsed<'a, ()>;

pub trait LineReader {
    fn take<'a>(&mut self, line: Line<'a>) -> Parsed<'a, ()>;

    /// May take lines straight from the file's bytes. Those that it leaves come to [`LineReader::take`].
    fn skim(&mut self, _bytes: &[u8]) -> Skimmed {
        Skimmed::default()
    }

    /// Whether the rest of the file is of no interest.
    fn has_enough(&self) -> bool {
        false
    }
}

impl LineReader for LineVisitor<'_> {
    fn take<'a>(&mut self, line: Line<'a>) -> Parsed<'a, ()> {
        self(line)
    }
}

impl<'a> Reading<'a> {
    /// Of the whole file.
    #[inline(never)]
    pub fn new(path: &'a str, comments: Comments, words: &'a dyn Catalog) -> Self {
        let usual_charset = Charset::named(&Msg::StoreCharset.spell(words)).unwrap_or_default();
        Self { path, extent: Extent::All, comments, usual_charset, words }
    }

    /// Returns what the player should know although all went well: that letters had to be guessed.
    pub fn visit(
        &self,
        files: &mut dyn Source,
        mut visit: LineVisitor,
    ) -> Result<Option<FileMessage>, FileMessage> {
        self.feed(files, &mut visit)
    }

    /// As [`Reading::visit`] does.
    #[inline(never)]
    pub fn feed(
        &self,
        files: &mut dyn Source,
        reader: &mut dyn LineReader,
    ) -> Result<Option<FileMessage>, FileMessage> {
        let mut lines = Lines::new(self.comments, self.usual_charset);
        let mut complaint = None;
        let last_number = if self.extent == Extent::Head { 2 } else { u32::MAX };
        let mut goes_on = |(number, line): (u32, Result<Line, Fault>), reader: &mut dyn LineReader| {
            let Err(cause) = line.map_or_else(|fault| Err(cause_of(fault).into()), |line| reader.take(line))
            else {
                return number < last_number && !reader.has_enough();
            };
            complaint = Some(damage(self.path, number, &cause, self.words));
            false
        };
        let mut has_stopped = false;
        let outcome = files.read(self.path, &mut |bytes| {
            let mut unread = Unread::new(bytes);
            while !has_stopped && !unread.is_empty() {
                lines.offer(&mut unread, |bytes| reader.skim(bytes));
                has_stopped = !lines.take(&mut unread).is_none_or(|line| goes_on(line, reader));
            }
            !has_stopped
        });
        outcome.map_err(|error| error.spell(Msg::StoreUnreadable, self.path, self.words))?;
        if self.extent == Extent::All && !has_stopped {
            lines.finish().map(|line| goes_on(line, reader));
        }
        let guess = |number| damage(self.path, number, &Msg::StoreGuessed.into(), self.words);
        complaint.map_or_else(|| Ok(lines.guessed_line().map(guess)), Err)
    }
}

fn cause_of(fault: Fault) -> Msg {
    match fault {
        Fault::TooLong => Msg::RecordTooLong,
        Fault::NotText => Msg::StoreNotText,
        Fault::UnknownCharset => Msg::StoreUnknownCharset,
    }
}

/// Refuses the value of a `format` line that a later Parlour wrote.
pub fn check_format(value: &str) -> Parsed<'_, ()> {
    let (digits, _) = cut_comment(value);
    match number(digits) {
        Some(FORMAT) => Ok(()),
        Some(newer) if newer > FORMAT => Err(Msg::StoreNewer.with(newer)),
        None if digits.is_empty() => Ok(()),
        _ => Err(not_a(value, Msg::StoreANumber)),
    }
}

/// A value, and the comment that follows it, with its `#` or `;`.
pub fn cut_comment(text: &str) -> (&str, &str) {
    let length = text.bytes().position(|byte| matches!(byte, b'#' | b';')).unwrap_or(text.len());
    let (value, comment) = text.split_at(length);
    (value.trim_ascii(), comment)
}
