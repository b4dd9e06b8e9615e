//! The few file operations that Parlour needs, with AmigaDOS paths.

use crate::base::text::{Catalog, Msg, Paragraph, Phrase, Text};
use core::fmt::{self, Write};

pub type Path = Text;
/// Writes a file's text, as often as it is asked to.
pub type FileText<'a> = &'a dyn Fn(&mut dyn Write) -> fmt::Result;

/// Where the program lies.
pub const DRAWER: &str = "PROGDIR:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Missing,
    Protected,
    Full,
    /// The system is checking the disk after a reset, and lets nothing be written meanwhile.
    Validating,
    /// By another Parlour, or another program.
    InUse,
    NoMemory,
    BadName,
    /// It could not be read, so it is not written over.
    Guarded,
    /// With the system's number for it.
    Other(u16),
}

impl FileError {
    /// `sentence` has a gap for the path and one for the cause.
    #[inline(never)]
    pub fn spell(self, sentence: Msg, path: &str, words: &dyn Catalog) -> Paragraph {
        sentence.with(shown(path)).with(&*self.cause().spell(words)).spell(words)
    }

    pub fn cause(self) -> Phrase<'static> {
        let msg = match self {
            Self::Missing => Msg::StoreMissing,
            Self::Protected => Msg::StoreProtected,
            Self::Full => Msg::StoreFull,
            Self::Validating => Msg::StoreValidating,
            Self::InUse => Msg::StoreInUse,
            Self::NoMemory => Msg::StoreNoMemory,
            Self::BadName => Msg::StoreBadName,
            Self::Guarded => Msg::StoreGuarded,
            Self::Other(number) => return Msg::StoreOther.with(number),
        };
        msg.into()
    }
}

/// The most that is written in the background at once. It holds the head of any game, with its longest first step.
pub type Piece = heapless::String<768>;

/// What can be done to a file while play goes on.
#[derive(Clone)]
pub enum FileJob {
    Delete,
    RenameTo(Path),
    Create(Piece),
    Append(Piece),
}

/// A moment, as AmigaDOS has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp {
    /// Since 1978.
    pub day: u16,
    pub minute: u16,
    /// Fifty to a second.
    pub tick: u16,
}

/// What the store needs of a machine.
pub trait Storage {
    fn files(&mut self) -> &mut dyn Files;

    /// Memory that stays the borrower's until the program ends.
    fn lend(&mut self, bytes: usize) -> Option<&'static mut [u8]>;
}

/// All that reading a file takes.
pub trait Source {
    /// Passes the file on in pieces, for as long as `take` returns true.
    fn read(&mut self, path: &str, take: &mut dyn FnMut(&[u8]) -> bool) -> Result<(), FileError>;
}

pub trait Files: Source {
    /// Creates or replaces a file. A power cut may leave any part of it.
    fn write(&mut self, path: &str, source: FileText) -> Result<(), FileError>;

    /// Starts a job, and returns at once.
    /// The machine reports its end as an event; until then this is not called again.
    fn write_later(&mut self, path: &str, job: FileJob);

    /// Waits for [`Files::write_later`], whose event then does not come.
    fn finish_writing(&mut self) -> Result<(), FileError>;

    /// Fails if `to` exists.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), FileError>;

    fn delete(&mut self, path: &str) -> Result<(), FileError>;

    fn exists(&mut self, path: &str) -> bool;

    fn make_drawer(&mut self, path: &str) -> Result<(), FileError>;

    /// Visits the name of each file in a drawer but the icons, with when it was written.
    fn list(&mut self, drawer: &str, visit: &mut dyn FnMut(&str, Stamp)) -> Result<(), FileError>;

    /// The same in slices. It may end early if the program sleeps meanwhile.
    fn begin_listing(&mut self, drawer: &str);

    /// Visits at most one file, and says whether there may be more.
    fn list_next(&mut self, visit: &mut dyn FnMut(&str, Stamp)) -> bool;

    /// Fills as much of `room` as it can with the start of a file, and returns that length. It is quicker than
    /// [`Source::read`], but gives 0 after any trouble, and may do so for a file that could be read.
    fn peek(&mut self, path: &str, room: &mut [u8]) -> usize;

    /// When a file was written.
    fn stamp_of(&mut self, path: &str) -> Option<Stamp>;

    fn is_drawer(&mut self, path: &str) -> bool;

    /// Whether the disk on which `path` lies can be written to.
    fn is_writable(&mut self, path: &str) -> bool;

    fn is_on_floppy(&mut self, path: &str) -> bool;

    /// Tells other running copies of Parlour that this one is using a file, unless one of them still is after so many
    /// seconds. Nothing is written, and a claim ends with the program at the latest.
    fn claim(&mut self, path: &str, seconds: u8) -> bool;

    fn give_up_claim(&mut self, path: &str);
}

/// A path that would be too long is empty, and so names no file.
#[inline(never)]
pub fn suffixed(path: &str, suffix: &str) -> Path {
    let mut whole = Path::new();
    if whole.push_str(path).and_then(|()| whole.push_str(suffix)).is_err() {
        whole.clear();
    }
    whole
}

#[inline(never)]
pub fn join(drawer: &str, name: &str) -> Path {
    let separator = if matches!(drawer.as_bytes().last(), None | Some(b':' | b'/')) { "" } else { "/" };
    suffixed(&suffixed(drawer, separator), name)
}

/// `PROGDIR:` means nothing to most people.
pub(super) fn shown(path: &str) -> &str {
    path.strip_prefix(DRAWER).unwrap_or(path)
}

pub fn file_name(path: &str) -> &str {
    &path[parent(path).len()..]
}

/// The drawer of a file, with its `:` or `/`.
pub fn parent(path: &str) -> &str {
    &path[..path.bytes().rposition(|byte| matches!(byte, b':' | b'/')).map_or(0, |at| at + 1)]
}
