//! One page of the drawer of saved games, the newest first.

use super::audit::Fingerprint;
use super::index::Index;
use super::row::{ROWS, Row, SAVES};
use super::shortlist::Shortlist;
use crate::base::notation::number;
use crate::base::text::Catalog;
use crate::games::GAMES;
use crate::store::{Files, Glance, join, safely};
use core::cmp::Reverse;
use heapless::Vec;

/// Fewer are listed quickly enough without an index.
const FEWEST_FOR_AN_INDEX: u16 = 24;

#[derive(Default)]
pub struct Drawer {
    pub rows: Vec<Row, ROWS>,
    /// How many files come before the page, and how many there are in all.
    pub newer: u16,
    pub count: u16,
    /// The highest number that a file has after the [offered](Drawer::turn_to) word. The bare word has 1.
    pub last_number: u32,
    /// Of the index, if that has named the files.
    pub guess: Option<Fingerprint>,
    /// The index is missing or wrong.
    must_list: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaf {
    Newest,
    Newer,
    Same,
    Older,
}

impl Drawer {
    /// Past either end comes the newest page.
    #[inline(never)]
    pub fn turn_to(&mut self, leaf: Leaf, offered: &str, files: &mut dyn Files, words: &dyn Catalog) {
        let index = &mut Index::empty();
        if !self.must_list {
            index.load(files);
        }
        self.fill(leaf, offered, index, files, words);
        let is_gone = |row: &Row| row.glance.is_none() && !files.exists(&join(SAVES, &row.file));
        if self.guess.is_some() && self.rows.iter().any(is_gone) {
            Index::delete(files);
            index.forget();
            self.fill(Leaf::Newest, offered, index, files, words);
        }
        if self.guess.is_none() {
            self.must_list = self.count < FEWEST_FOR_AN_INDEX || !index.store(&self.rows, files);
        }
    }

    /// The index has turned out to be wrong.
    pub fn list_anew(&mut self, files: &mut dyn Files, words: &dyn Catalog) {
        Index::delete(files);
        self.must_list = true;
        self.turn_to(Leaf::Newest, "", files, words);
    }

    /// Keeps the index true after the game of this name has been written or deleted.
    #[inline(never)]
    pub fn note_change(name: &str, files: &mut dyn Files, words: &dyn Catalog) {
        let index = &mut Index::empty();
        if index.load(files) {
            index.amend(name, files);
            let mut newest = Self::default();
            newest.fill(Leaf::Newest, "", index, files, words);
            index.store(&newest.rows, files);
        }
    }

    #[inline(never)]
    fn fill(
        &mut self,
        leaf: Leaf,
        offered: &str,
        index: &mut Index,
        files: &mut dyn Files,
        words: &dyn Catalog,
    ) {
        self.gather(leaf, offered, index, files);
        if leaf != Leaf::Newest && (self.rows.is_empty() || leaf == Leaf::Newer && !self.rows.is_full()) {
            self.gather(Leaf::Newest, offered, index, files);
        }
        let is_replaced =
            |row: &Row, rows: &[Row]| rows.iter().any(|new| new.file != row.file && new.name() == &*row.file);
        while let Some(place) = self.rows.iter().position(|row| is_replaced(row, &self.rows)) {
            self.rows.remove(place);
        }
        for row in &mut self.rows {
            row.glance =
                index.glance_at(row).or_else(|| Glance::at(&join(SAVES, &row.file), GAMES, files, words));
        }
    }

    #[inline(never)]
    fn gather(&mut self, leaf: Leaf, offered: &str, index: &mut Index, files: &mut dyn Files) {
        let shown = core::mem::take(self).rows;
        let edge = if leaf == Leaf::Older { shown.last() } else { shown.first() }.map(Row::order);
        let mut page = Shortlist::new(leaf == Leaf::Newer);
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
                page.consider(order);
            }
        };
        self.guess = index.list(files, &mut note);
        self.rows = page.into_rows();
        if leaf == Leaf::Newer {
            self.newer -= self.rows.len() as u16;
        }
    }
}

/// Of a name such as `yamb-12`.
fn number_after(word: &str, file: &str) -> Option<u32> {
    let (_, rest) =
        file.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word))?;
    if rest.is_empty() { Some(1) } else { number(rest.strip_prefix('-')?) }
}
