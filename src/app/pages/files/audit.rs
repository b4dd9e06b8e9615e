//! Other programs change the drawer without telling its index, so the two are compared in idle time.

use super::row::SAVES;
use crate::screen::ui::look;
use crate::store::{Files, Stamp};

/// Tells one set of files from another, in whatever order they come.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Fingerprint(u32);

impl Fingerprint {
    #[inline(never)]
    pub fn add(&mut self, file: &str, Stamp { day, minute, tick }: Stamp) {
        // `look` would take four times as long over each letter.
        let letters = file.bytes().fold(0u32, |sum, byte| sum.rotate_left(5).wrapping_add(byte.into()));
        self.0 = self.0.wrapping_add(look(&(letters, day, minute, tick)));
    }
}

/// Finds the fingerprint of the drawer itself, a file at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audit {
    Due,
    UnderWay(Fingerprint),
    Done,
}

impl Audit {
    /// Does one slice. The last has the result.
    pub fn go_on(&mut self, files: &mut dyn Files) -> Option<Fingerprint> {
        let Self::UnderWay(found) = self else {
            files.begin_listing(SAVES);
            *self = Self::UnderWay(Fingerprint::default());
            return None;
        };
        if files.list_next(&mut |file, stamp| found.add(file, stamp)) {
            return None;
        }
        let found = *found;
        *self = Self::Done;
        Some(found)
    }
}
