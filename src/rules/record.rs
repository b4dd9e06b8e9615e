//! The steps of a game, packed into bytes.

use super::{Game, Refusal, Turn};
use crate::base::text::Msg;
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
    /// Inlined, so that it is built where it will stay and not on the stack.
    #[inline(always)]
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

    /// Drops the steps after the bookmark.
    pub fn cut_at(&mut self, end: Bookmark) {
        self.bytes.truncate(end.bytes.into());
        self.steps = end.steps;
    }

    /// Drops the last step that is not chance, and all after it. Then it does [`Record::play_again`].
    pub fn go_back(&mut self, game: &mut G, visit: &mut dyn FnMut(&G, Bookmark)) -> Result<(), Refusal> {
        let mut last_move = None;
        self.play_again(&mut game.clone(), &mut |game, at| {
            if matches!(game.turn(), Turn::Move(_)) {
                last_move = Some(at);
            }
        })?;
        self.cut_at(last_move.ok_or(Msg::RecordNothingBack)?);
        self.play_again(game, visit)
    }

    /// Plays `game` again from its start, and shows it to `visit` before each step.
    #[inline(never)]
    pub fn play_again(&self, game: &mut G, visit: &mut dyn FnMut(&G, Bookmark)) -> Result<(), Refusal> {
        *game = G::new(game.options())?;
        let mut at = Bookmark::default();
        while at.steps < self.steps {
            visit(game, at);
            self.next(&mut at).map_or(Ok(()), |step| game.apply(step))?;
        }
        Ok(())
    }

    /// Returns the step after the bookmark, and moves the bookmark past it.
    pub fn next(&self, at: &mut Bookmark) -> Option<G::Step> {
        self.next_of::<G>(at)
    }
}

/// A `Record<()>` can hold the steps of any game.
impl<G> Record<G> {
    /// Becomes the steps of `other` before the bookmark.
    pub fn copy_from<Other>(&mut self, other: &Record<Other>, end: Bookmark) {
        self.bytes.clear();
        self.bytes.extend_from_slice(&other.bytes[..end.bytes.into()]).expect("both have the same room");
        self.steps = end.steps;
    }

    #[inline(always)]
    pub fn end(&self) -> Bookmark {
        Bookmark { steps: self.steps, bytes: self.bytes.len() as u16 }
    }

    /// As [`Record::next`], for steps of this game.
    #[inline(always)]
    pub fn next_of<Own: Packing>(&self, at: &mut Bookmark) -> Option<Own::Step> {
        if at.steps >= self.steps {
            return None;
        }
        at.steps += 1;
        Some(Own::unpack(&mut || {
            let byte = self.bytes[usize::from(at.bytes)];
            at.bytes += 1;
            byte
        }))
    }
}
