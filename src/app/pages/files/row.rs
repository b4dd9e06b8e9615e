//! A file in the drawer of saved games.

use crate::store::{Glance, Stamp, Typed, safely};
use core::cmp::Reverse;

pub const SAVES: &str = "PROGDIR:Saves";
/// They fill an NTSC screen.
pub const ROWS: usize = 6;

/// The newest comes first.
pub type Order<'a> = (Reverse<Stamp>, &'a str);

pub struct Row {
    pub stamp: Stamp,
    pub file: Typed,
    /// `None` for a damaged file.
    pub glance: Option<Glance>,
}

impl Row {
    /// A write that was cut off at its very end has left the game under another.
    pub fn name(&self) -> &str {
        self.file.strip_suffix(safely::WHOLE).unwrap_or(&self.file)
    }

    pub fn order(&self) -> Order<'_> {
        (Reverse(self.stamp), &self.file)
    }
}
