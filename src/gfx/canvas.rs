//! Three bitplanes to draw on.

use super::{Ink, Point, Rectangle, Size, WIDTH, column::Column, rect};
use core::{convert::Infallible, ops::Range};
use embedded_graphics::{Pixel, draw_target::DrawTarget, geometry::OriginDimensions};

/// Three bitplanes to draw on. Whatever falls outside them, or outside the clip, is left out.
pub struct Canvas<'a> {
    planes: [&'a mut [u16]; 3],
    words_per_row: u16,
    bounds: Edges,
    clip: Edges,
}

/// A part of the canvas. The right and bottom edges lie just outside it.
#[derive(Clone, Copy)]
struct Edges {
    left: u16,
    top: u16,
    right: u16,
    bottom: u16,
}

impl Edges {
    /// What `area` has in common with this part.
    fn cut(&self, area: Rectangle) -> Self {
        let Rectangle { top_left: Point { x, y }, size } = area;
        let within = |at: i32, least: u16, most: u16| at.max(least.into()).min(most.into()) as u16;
        Self {
            left: within(x, self.left, self.right),
            top: within(y, self.top, self.bottom),
            right: within(x.saturating_add_unsigned(size.width), self.left, self.right),
            bottom: within(y.saturating_add_unsigned(size.height), self.top, self.bottom),
        }
    }

    fn is_empty(&self) -> bool {
        self.left == self.right || self.top == self.bottom
    }
}

/// An area that is clipped and not empty, in terms of words.
pub(super) struct Patch {
    /// Which words of a row it touches.
    pub words: Range<u16>,
    /// How many rows the clip took off its top.
    pub skipped_rows: usize,
    /// In a plane, from the start of its first row to the start of its last.
    first_row: usize,
    last_row: usize,
    left_window: u16,
    right_window: u16,
}

impl<'a> Canvas<'a> {
    /// Bit 15 of a word is its leftmost pixel. Words beyond the screen's [`WIDTH`] are never touched.
    pub fn new(planes: [&'a mut [u16]; 3], words_per_row: usize, height: usize) -> Self {
        let words_per_row = u16::try_from(words_per_row).unwrap_or(0);
        let words = planes[0].len().min(planes[1].len()).min(planes[2].len());
        let mut bottom = u16::try_from(height).unwrap_or(u16::MAX);
        while usize::from(bottom) * usize::from(words_per_row) > words {
            bottom -= 1;
        }
        let bounds = Edges { left: 0, top: 0, right: words_per_row.min(WIDTH as u16 / 16) * 16, bottom };
        Self { planes, words_per_row, bounds, clip: bounds }
    }

    /// Keeps all later drawing inside `area`. This replaces the clip before it.
    pub fn clip(&mut self, area: Rectangle) {
        self.clip = self.bounds.cut(area);
    }

    /// Narrows the clip to `area` while `draw` runs.
    pub fn within(&mut self, area: Rectangle, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.cut(area);
        draw(self);
        self.clip = outer;
    }

    /// Whether drawing in `area` could change anything.
    pub fn shows(&self, area: Rectangle) -> bool {
        !self.clip.cut(area).is_empty()
    }

    pub fn fill(&mut self, area: Rectangle, ink: Ink) {
        let Some(patch) = self.patch(area) else { return };
        for word in patch.words.clone() {
            self.column(&patch, word, u16::MAX).fill(ink.words());
        }
    }

    /// Paints the pixels of `area` whose x and y add up to an even number.
    pub fn dither(&mut self, area: Rectangle, ink: Ink) {
        let Some(patch) = self.patch(area) else { return };
        let pattern = if self.clip.cut(area).top & 1 == 0 { 0xAAAA } else { 0x5555 };
        for word in patch.words.clone() {
            self.column(&patch, word, u16::MAX).chequer(pattern, ink.words());
        }
    }

    /// Draws a line just inside `area`, with sides two pixels wide so that it looks even.
    pub fn frame(&mut self, area: Rectangle, ink: Ink) {
        let Rectangle { top_left: Point { x, y }, size: Size { width, height } } = area;
        let (side, edge) = (Size::new(width.min(2), height), Size::new(width, height.min(1)));
        let right = x.saturating_add_unsigned(width - side.width);
        let bottom = y.saturating_add_unsigned(height - edge.height);
        self.fill(Rectangle::new(area.top_left, edge), ink);
        self.fill(Rectangle::new(area.top_left, side), ink);
        self.fill(Rectangle::new(Point::new(x, bottom), edge), ink);
        self.fill(Rectangle::new(Point::new(right, y), side), ink);
    }

    /// The ink of a pixel, whatever the clip. Outside the canvas it is `Felt`.
    pub fn ink_at(&self, point: Point) -> Ink {
        let pixel = self.bounds.cut(rect(point.x, point.y, 1, 1));
        if pixel.is_empty() {
            return Ink::Felt;
        }
        let at = self.start_of_row(pixel.top) + usize::from(pixel.left / 16);
        let bit = |plane: usize| usize::from(self.planes[plane][at] & (0x8000 >> (pixel.left % 16)) != 0);
        Ink::ALL[bit(0) | bit(1) << 1 | bit(2) << 2]
    }

    pub(super) fn patch(&self, area: Rectangle) -> Option<Patch> {
        let edges = self.clip.cut(area);
        if edges.is_empty() {
            return None;
        }
        let last_x = edges.right - 1;
        Some(Patch {
            words: edges.left / 16..last_x / 16 + 1,
            skipped_rows: i32::from(edges.top).abs_diff(area.top_left.y) as usize,
            first_row: self.start_of_row(edges.top),
            last_row: self.start_of_row(edges.bottom - 1),
            left_window: u16::MAX >> (edges.left % 16),
            right_window: u16::MAX << (15 - last_x % 16),
        })
    }

    /// One of the patch's columns, of which only the bits in `window` may change.
    #[inline(always)]
    pub(super) fn column(&mut self, patch: &Patch, word: u16, mut window: u16) -> Column<'_> {
        if word == patch.words.start {
            window &= patch.left_window;
        }
        if word.wrapping_add(1) == patch.words.end {
            window &= patch.right_window;
        }
        let start = patch.first_row.wrapping_add(word.into());
        let end = patch.last_row.wrapping_add(word.into()).wrapping_add(1);
        let [low, middle, high] = &mut self.planes;
        let planes = [&mut low[start..end], &mut middle[start..end], &mut high[start..end]];
        Column { planes, stride: self.words_per_row.into(), window }
    }

    fn start_of_row(&self, y: u16) -> usize {
        usize::from(y).wrapping_mul(self.words_per_row.into())
    }
}

impl OriginDimensions for Canvas<'_> {
    fn size(&self) -> Size {
        Size::new(self.bounds.right.into(), self.bounds.bottom.into())
    }
}

impl DrawTarget for Canvas<'_> {
    type Color = Ink;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Ink>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(point, ink) in pixels {
            self.fill(rect(point.x, point.y, 1, 1), ink);
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, ink: Ink) -> Result<(), Infallible> {
        self.fill(*area, ink);
        Ok(())
    }
}
