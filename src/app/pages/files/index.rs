//! A copy of what the drawer of saved games lists, since the file system takes seconds to name some hundred files.
//! docs/files.md has its format.

use super::audit::Fingerprint;
use super::row::{Row, SAVES};
use crate::base::notation::split;
use crate::games::GAMES;
use crate::store::{DRAWER, Files, Glance, Stamp, join, safely, suffixed};
use core::fmt::{self, Write};
use core::ops::Range;

const INDEX: &str = "PROGDIR:Saves.index";
/// An index without it has been cut off.
const LAST_LINE: &str = "end\n";
/// Enough for about 500 files. The stack has that to spare while no game is being read.
const ROOM: usize = 12_000;
/// What is left of that for the files, after a page of glances.
const ROOM_FOR_FILES: usize = ROOM - 1000;
/// Four hexadecimal digits each for the day, the minute and the tick.
const STAMP_DIGITS: usize = 12;

pub struct Index {
    bytes: [u8; ROOM],
    /// Where the lines of each kind lie.
    glances: Range<usize>,
    files: Range<usize>,
    is_loaded: bool,
    has_overflowed: bool,
}

struct Line<'a> {
    digits: &'a [u8; STAMP_DIGITS],
    text: &'a [u8],
}

impl Index {
    /// Inlined, so that it is built where it will stay.
    #[inline(always)]
    pub fn empty() -> Self {
        Self { bytes: [0; _], glances: 0..0, files: 0..0, is_loaded: false, has_overflowed: false }
    }

    /// Says whether there is one. On a floppy it would cost more to keep than it saves.
    #[inline(never)]
    pub fn load(&mut self, files: &mut dyn Files) -> bool {
        let length = if files.is_on_floppy(DRAWER) { 0 } else { files.peek(INDEX, &mut self.bytes) };
        let Some(lines) = self.bytes[..length].strip_suffix(LAST_LINE.as_bytes()) else { return false };
        let mut rest = lines;
        while rest.first() != Some(&b'\n') {
            if take_line(&mut rest).is_none() {
                return false;
            }
        }
        self.glances = 0..lines.len() - rest.len();
        self.files = self.glances.end + 1..lines.len();
        self.is_loaded = true;
        true
    }

    /// What it has loaded is wrong.
    pub fn forget(&mut self) {
        self.is_loaded = false;
    }

    pub fn delete(files: &mut dyn Files) {
        // A wrong one that stays is found out again the next time.
        files.delete(INDEX).ok();
    }

    /// Visits the files that it names, and returns their fingerprint. Unless it is loaded, it asks the drawer instead,
    /// and learns them.
    #[inline(never)]
    pub fn list(&mut self, files: &mut dyn Files, visit: &mut dyn FnMut(&str, Stamp)) -> Option<Fingerprint> {
        if !self.is_loaded {
            self.glances = 0..0;
            self.files = 0..0;
            let mut learn = |file: &str, stamp| {
                self.add(file, stamp);
                visit(file, stamp);
            };
            // A drawer that is not there has no games in it.
            files.list(SAVES, &mut learn).ok();
            return None;
        }
        let mut fingerprint = Fingerprint::default();
        let mut rest = &self.bytes[self.files.clone()];
        while let Some(Line { digits, text }) = take_line(&mut rest) {
            let file = str::from_utf8(text).unwrap_or_default();
            let stamp = stamp_from(digits);
            fingerprint.add(file, stamp);
            visit(file, stamp);
        }
        Some(fingerprint)
    }

    pub fn glance_at(&self, row: &Row) -> Option<Glance> {
        let digits = digits_of(row.stamp);
        let mut rest = &self.bytes[self.glances.clone()];
        core::iter::from_fn(|| take_line(&mut rest)).filter(|line| *line.digits == digits).find_map(|line| {
            let (file, glance) = split(str::from_utf8(line.text).ok()?, b'\t')?;
            Glance::read(glance, GAMES).filter(|_| file == row.file)
        })
    }

    /// The game of this name has been written or deleted.
    pub fn amend(&mut self, name: &str, files: &mut dyn Files) {
        for suffix in ["", safely::WHOLE] {
            let file = suffixed(name, suffix);
            self.remove(&file);
            if let Some(stamp) = files.stamp_of(&join(SAVES, &file)) {
                self.add(&file, stamp);
            }
        }
    }

    /// With the glances of these rows. Says whether it could.
    #[inline(never)]
    pub fn store(&self, rows: &[Row], files: &mut dyn Files) -> bool {
        let Ok(file_lines) = str::from_utf8(&self.bytes[self.files.clone()]) else { return false };
        let text = |out: &mut dyn Write| {
            rows.iter().try_for_each(|row| write_glance(row, out))?;
            ["\n", file_lines, LAST_LINE].iter().try_for_each(|piece| out.write_str(piece))
        };
        !self.has_overflowed && !files.is_on_floppy(DRAWER) && files.write(INDEX, &text).is_ok()
    }

    #[inline(never)]
    fn add(&mut self, file: &str, stamp: Stamp) {
        let end = self.files.end + STAMP_DIGITS + file.len() + 1;
        let Some(line) = self.bytes[..ROOM_FOR_FILES].get_mut(self.files.end..end) else {
            self.has_overflowed = true;
            return;
        };
        line[..STAMP_DIGITS].copy_from_slice(&digits_of(stamp));
        line[STAMP_DIGITS..][..file.len()].copy_from_slice(file.as_bytes());
        line[STAMP_DIGITS + file.len()] = b'\n';
        self.files.end = end;
    }

    fn remove(&mut self, file: &str) {
        let mut rest = &self.bytes[self.files.clone()];
        let mut start = self.files.start;
        while let Some(line) = take_line(&mut rest) {
            let end = self.files.end - rest.len();
            if line.text.eq_ignore_ascii_case(file.as_bytes()) {
                self.bytes.copy_within(end..self.files.end, start);
                self.files.end -= end - start;
                return;
            }
            start = end;
        }
    }
}

#[inline(never)]
fn take_line<'a>(lines: &mut &'a [u8]) -> Option<Line<'a>> {
    let (digits, rest) = lines.split_first_chunk()?;
    let length = rest.iter().position(|&byte| byte == b'\n')?;
    *lines = &rest[length + 1..];
    Some(Line { digits, text: &rest[..length] })
}

fn write_glance(row: &Row, out: &mut dyn Write) -> fmt::Result {
    let Some(glance) = &row.glance else { return Ok(()) };
    digits_of(row.stamp).iter().try_for_each(|&digit| out.write_char(digit.into()))?;
    writeln!(out, "{}\t{glance}", &*row.file)
}

/// `write!` would take a second over a full drawer.
#[inline(never)]
fn digits_of(Stamp { day, minute, tick }: Stamp) -> [u8; STAMP_DIGITS] {
    let mut digits = [0; STAMP_DIGITS];
    for (four, mut number) in digits.as_chunks_mut::<4>().0.iter_mut().zip([day, minute, tick]) {
        for digit in four {
            number = number.rotate_left(4);
            *digit = b"0123456789abcdef"[usize::from(number & 15)];
        }
    }
    digits
}

fn stamp_from(digits: &[u8; STAMP_DIGITS]) -> Stamp {
    let value = |digit: u8| if digit > b'9' { digit.wrapping_add(9) & 15 } else { digit & 15 };
    let number = |four: &[u8]| four.iter().fold(0, |number, &digit| number << 4 | u16::from(value(digit)));
    Stamp { day: number(&digits[..4]), minute: number(&digits[4..8]), tick: number(&digits[8..]) }
}
