//! The steps of a game, packed into bytes.

use super::Game;
use core::marker::PhantomData;
use heapless::Vec;

/// Four Big Yamb sheets are 520 turns of at most 16 bytes. The longest game in the castle has fewer than 4,100
/// steps of two bytes.
const MOST_BYTES: usize = 8400 + LONGEST_STEP;
/// More than a deal takes.
const LONGEST_STEP: usize = 64;

/// How a game's steps lie in memory. It is never stored or sent, so it may change in any release.
pub trait Packing: Game {
    fn pack(step: Self::Step, put: &mut impl FnMut(u8));

    /// Takes just the bytes that [`Packing::pack`] gave.
    fn unpack(next_byte: &mut dyn FnMut() -> u8) -> Self::Step;
}

pub struct Record<G> {
    bytes: Vec<u8, MOST_BYTES>,
    steps: u16,
    game: PhantomData<G>,
}

/// The record has no room for another step.
#[derive(Debug, PartialEq, Eq)]
pub struct RecordFull;

/// A place between two steps of a record. The default is its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bookmark {
    steps: u16,
    bytes: u16,
}

impl Bookmark {
    /// How many lie before it.
    pub fn steps(self) -> u16 {
        self.steps
    }
}

impl<G> Default for Record<G> {
    fn default() -> Self {
        Self { bytes: Vec::new(), steps: 0, game: PhantomData }
    }
}

impl<G: Packing> Record<G> {
    pub fn push(&mut self, step: G::Step) -> Result<(), RecordFull> {
        if !self.has_room() {
            return Err(RecordFull);
        }
        G::pack(step, &mut |byte| _ = self.bytes.push(byte));
        self.steps += 1;
        Ok(())
    }

    /// Whether any step is sure to fit.
    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.bytes.len() <= MOST_BYTES - LONGEST_STEP
    }

    /// Becomes the steps of `other` before the bookmark.
    pub fn copy_from(&mut self, other: &Self, end: Bookmark) {
        self.bytes.clear();
        self.bytes.extend_from_slice(&other.bytes[..end.bytes.into()]).expect("both have the same room");
        self.steps = end.steps;
    }

    /// Drops the steps after the bookmark.
    pub fn cut_at(&mut self, end: Bookmark) {
        self.bytes.truncate(end.bytes.into());
        self.steps = end.steps;
    }

    #[inline(always)]
    pub fn end(&self) -> Bookmark {
        Bookmark { steps: self.steps, bytes: self.bytes.len() as u16 }
    }

    /// Returns the step after the bookmark, and moves the bookmark past it.
    pub fn next(&self, at: &mut Bookmark) -> Option<G::Step> {
        if at.steps >= self.steps {
            return None;
        }
        at.steps += 1;
        Some(G::unpack(&mut || {
            let byte = self.bytes[usize::from(at.bytes)];
            at.bytes += 1;
            byte
        }))
    }
}
