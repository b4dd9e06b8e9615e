//! One page of the drawer of saved games, the newest first.

use crate::base::notation::number;
use crate::base::text::Catalog;
use crate::games::GAMES;
use crate::store::{Files, Glance, Stamp, Typed, join, safely};
use core::cmp::Reverse;
use heapless::Vec;

pub const SAVES: &str = "PROGDIR:Saves";
/// They fill an NTSC screen.
pub const ROWS: usize = 6;

#[derive(Default)]
pub struct Drawer {
    pub rows: Vec<Row, ROWS>,
    /// How many files come before the page, and how many there are in all.
    pub newer: u16,
    pub count: u16,
    /// The highest number that a file has after the [offered](Drawer::turn_to) word. The bare word has 1.
    pub last_number: u32,
}

pub struct Row {
    pub stamp: Stamp,
    file: Typed,
    /// `None` for a damaged file.
    pub glance: Option<Glance>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaf {
    Newest,
    Newer,
    Same,
    Older,
}

impl Row {
    /// A write that was cut off at its very end has left the game under another.
    pub fn name(&self) -> &str {
        self.file.strip_suffix(safely::WHOLE).unwrap_or(&self.file)
    }

    fn order(&self) -> (Reverse<Stamp>, &str) {
        (Reverse(self.stamp), &self.file)
    }
}

impl Drawer {
    /// Past either end comes the newest page.
    #[inline(never)]
    pub fn turn_to(&mut self, leaf: Leaf, offered: &str, files: &mut dyn Files, words: &dyn Catalog) {
        self.gather(leaf, offered, files);
        if leaf != Leaf::Newest && (self.rows.is_empty() || leaf == Leaf::Newer && !self.rows.is_full()) {
            self.gather(Leaf::Newest, offered, files);
        }
        let is_replaced =
            |row: &Row, rows: &[Row]| rows.iter().any(|new| new.file != row.file && new.name() == &*row.file);
        while let Some(place) = self.rows.iter().position(|row| is_replaced(row, &self.rows)) {
            self.rows.remove(place);
        }
        for row in &mut self.rows {
            row.glance = Glance::at(&join(SAVES, &row.file), GAMES, files, words);
        }
    }

    #[inline(never)]
    fn gather(&mut self, leaf: Leaf, offered: &str, files: &mut dyn Files) {
        let shown = core::mem::take(self).rows;
        let edge = if leaf == Leaf::Older { shown.last() } else { shown.first() }.map(Row::order);
        let mut note = |file: &str, stamp| {
            // Most names have no dot, and looking for one is quick.
            if file.bytes().any(|byte| byte == b'.')
                && safely::is_companion(file.strip_suffix(safely::WHOLE).unwrap_or(file))
            {
                return;
            }
            self.count = self.count.saturating_add(1);
            if !offered.is_empty() {
                self.last_number = self.last_number.max(number_after(offered, file).unwrap_or(0));
            }
            let order = (Reverse(stamp), file);
            let is_newer = match (leaf, edge) {
                (Leaf::Newest, _) | (_, None) => false,
                (Leaf::Older, Some(edge)) => order <= edge,
                (Leaf::Newer | Leaf::Same, Some(edge)) => order < edge,
            };
            self.newer = self.newer.saturating_add(is_newer.into());
            if is_newer == (leaf == Leaf::Newer) {
                self.take_in(order, leaf == Leaf::Newer);
            }
        };
        // A drawer that is not there has no games in it.
        files.list(SAVES, &mut note).ok();
        if leaf == Leaf::Newer {
            self.newer -= self.rows.len() as u16;
        }
    }

    /// Of too many files it keeps the oldest, or else the newest.
    fn take_in(&mut self, order @ (Reverse(stamp), file): (Reverse<Stamp>, &str), keeps_oldest: bool) {
        let mut place = self.rows.iter().rposition(|row| row.order() < order).map_or(0, |before| before + 1);
        if self.rows.is_full() {
            if place == if keeps_oldest { 0 } else { ROWS } {
                return;
            }
            self.rows.remove(if keeps_oldest { 0 } else { ROWS - 1 });
            place -= usize::from(keeps_oldest);
        }
        self.rows.insert(place, Row { stamp, file: file.try_into().unwrap_or_default(), glance: None }).ok();
    }
}

/// Of a name such as `yamb-12`.
fn number_after(word: &str, file: &str) -> Option<u32> {
    let (_, rest) =
        file.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word))?;
    if rest.is_empty() { Some(1) } else { number(rest.strip_prefix('-')?) }
}
