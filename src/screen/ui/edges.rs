//! A rectangle in the 16-bit numbers that a 68000 is quick with.

use crate::screen::gfx::{Point, Rectangle, Size, rect};

/// Starting a blit takes about as long as copying this many pixels.
const BLIT_OVERHEAD: u32 = 6000;

/// Right and bottom lie just outside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Edges {
    pub left: i16,
    pub top: i16,
    pub right: i16,
    pub bottom: i16,
}

impl Edges {
    pub const NONE: Self = Self { left: 0, top: 0, right: 0, bottom: 0 };

    pub fn of(Rectangle { top_left: Point { x, y }, size: Size { width, height } }: Rectangle) -> Self {
        let left = x as i16;
        let top = y as i16;
        Self { left, top, right: left.wrapping_add(width as i16), bottom: top.wrapping_add(height as i16) }
    }

    #[inline(never)]
    pub fn rectangle(self) -> Rectangle {
        rect(
            self.left.into(),
            self.top.into(),
            (self.right - self.left).into(),
            (self.bottom - self.top).into(),
        )
    }

    #[inline(always)]
    pub fn holds(self, other: Self) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }

    pub fn meets(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    #[inline(never)]
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn common(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    fn pixels(self) -> u32 {
        u32::from(self.right.abs_diff(self.left)) * u32::from(self.bottom.abs_diff(self.top))
    }

    pub fn is_worth_joining(self, other: Self) -> bool {
        self.union(other).pixels() <= self.pixels() + other.pixels() + BLIT_OVERHEAD
    }

    /// What `hole` leaves of this rectangle, as four strips of which some are empty.
    pub fn around(self, hole: Self) -> [Self; 4] {
        let top = self.top.max(hole.top);
        let bottom = self.bottom.min(hole.bottom);
        [
            Self { bottom: self.bottom.min(hole.top), ..self },
            Self { top: self.top.max(hole.bottom), ..self },
            Self { top, bottom, right: self.right.min(hole.left), ..self },
            Self { top, bottom, left: self.left.max(hole.right), ..self },
        ]
    }
}
