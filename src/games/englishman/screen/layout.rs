//! Where the cards of the castle lie.

use crate::games::englishman::art::{CARD_HEIGHT, NARROW, WIDE};
use crate::games::englishman::{Englishman, Place, STACKS};
use crate::screen::gfx::Point;
use crate::screen::ui::STATUS_HEIGHT;

pub const LEFT: i32 = 16;
pub const RIGHT: i32 = 432;
/// So many narrow cards fill a line, and leave room for the place beyond the front.
pub const LONGEST_LINE: u8 = 25;

pub struct Layout {
    /// The stack that has two lines. The pack is too small for two such.
    pub folded: Option<u8>,
    pub top: i32,
    pub pitch: i32,
    /// How far a chosen card rises.
    pub lift: i32,
    pub ledge: i32,
}

impl Layout {
    #[inline(never)]
    pub fn new(game: &Englishman, height: i32) -> Self {
        let folded = (0..STACKS).find(|&stack| game.castle.height(stack) > LONGEST_LINE);
        let top = match (height, folded) {
            (201.., _) => 11,
            (_, None) => 9,
            // Six lines on a low screen leave no room for the names of the ends.
            (_, Some(_)) => 1,
        };
        let lines = u16::from(STACKS) + u16::from(folded.is_some());
        let pitch = i32::from((height - STATUS_HEIGHT - top) as u16 / lines);
        let lift = ((pitch - CARD_HEIGHT) >> 1).min(7);
        Self { folded, top, pitch, lift, ledge: (pitch - CARD_HEIGHT - lift).min(6) }
    }

    /// Where a card lies, or would lie, and how wide it is.
    #[inline(never)]
    pub fn place_of(&self, game: &Englishman, Place { stack, index }: Place) -> (Point, i32) {
        let height = game.castle.height(stack);
        let is_turned = self.folded == Some(stack) && index >= LONGEST_LINE;
        let line = stack + u8::from(is_turned || self.folded.is_some_and(|folded| folded < stack));
        let (along, count) = match is_turned {
            true => (index - LONGEST_LINE, height - LONGEST_LINE),
            false => (index, height.min(LONGEST_LINE)),
        };
        let (x, width) = Spacing::of(count).place(along);
        (
            Point::new(x.into(), self.top + i32::from(u16::from(line) * self.pitch as u16) + self.lift),
            width.into(),
        )
    }

    /// A stack's number stands for the place beyond its front.
    pub fn place_at(&self, game: &Englishman, point: Point) -> Option<Place> {
        for stack in 0..STACKS {
            let height = game.castle.height(stack);
            let is_in_line = |at: Point| (0..self.pitch).contains(&(point.y - at.y + self.lift));
            if self.folded != Some(stack) && !is_in_line(self.place_of(game, Place { stack, index: 0 }).0) {
                continue;
            }
            for index in 0..=height {
                let (at, width) = self.place_of(game, Place { stack, index });
                if is_in_line(at) && point.x < at.x + width {
                    return Some(Place { stack, index: if point.x < LEFT { height } else { index } });
                }
            }
        }
        None
    }
}

/// A crowded line has narrow cards in its middle, since most moves are made at its ends.
#[derive(Clone, Copy)]
pub struct Spacing {
    first_narrow: u8,
    narrow: u8,
}

impl Spacing {
    pub fn of(count: u8) -> Self {
        let wide = count.min(LONGEST_LINE - count);
        Self { first_narrow: u8::from(wide >= 2), narrow: count - wide }
    }

    /// The left edge and the width.
    pub fn place(self, along: u8) -> (i16, u8) {
        let narrow_before = along.saturating_sub(self.first_narrow).min(self.narrow);
        let x = LEFT as i16 + NARROW as i16 * i16::from(2 * along - narrow_before);
        let is_narrow =
            along >= self.first_narrow && narrow_before < self.narrow || x + WIDE as i16 > RIGHT as i16;
        (x, if is_narrow { NARROW } else { WIDE } as u8)
    }
}
