//! Three bitplanes to draw on.

use super::{
    Ink, Point, Rectangle, Size,
    column::{Brush, Planes, WORDS, WordColumn},
    edges::Edges,
    fill, rect,
};
use core::convert::Infallible;
use core::slice::ChunksMut;
use embedded_graphics::{Pixel, draw_target::DrawTarget, geometry::OriginDimensions};

/// Three bitplanes to draw on. Whatever falls outside them, or outside the clip, is left out.
pub struct Canvas<'a> {
    memory: PlaneStore<'a>,
    bounds: Edges,
    pub(super) clip: Edges,
}

enum PlaneStore<'a> {
    ScreenWide(Planes<'a>),
    Other { planes: [&'a mut [u16]; 3], words_per_row: usize },
}

impl<'a> Canvas<'a> {
    /// Bit 15 of a word is its leftmost pixel. Words beyond the screen's [`WIDTH`](super::WIDTH) are never touched.
    /// Drawing is many times faster when a row has 40 words, as the screen's has.
    pub fn new(planes: [&'a mut [u16]; 3], words_per_row: usize, height: usize) -> Self {
        let words = planes[0].len().min(planes[1].len()).min(planes[2].len());
        let wanted = u16::try_from(height).unwrap_or(u16::MAX);
        // A canvas is made for every part that is painted, so the usual one is made without dividing.
        let bottom = match words_per_row {
            WORDS if usize::from(wanted) * WORDS <= words => wanted,
            _ => words.checked_div(words_per_row).unwrap_or(0).min(wanted.into()) as u16,
        };
        let right = words_per_row.min(WORDS) as u16 * 16;
        let used = usize::from(bottom) * WORDS;
        let bounds = Edges { left: 0, top: 0, right, bottom };
        let memory = match words_per_row {
            WORDS => {
                let [low, middle, high] = planes;
                PlaneStore::ScreenWide([
                    low[..used].as_chunks_mut().0,
                    middle[..used].as_chunks_mut().0,
                    high[..used].as_chunks_mut().0,
                ])
            }
            _ => PlaneStore::Other { planes, words_per_row },
        };
        Self { memory, bounds, clip: bounds }
    }

    /// Exchanges the top left corners of two canvases, so many words wide.
    pub fn swap_corner<const WIDE: usize>(&mut self, other: &mut Self, rows: usize) {
        for plane in 0..3 {
            for (own, others) in self.rows(plane).zip(other.rows(plane)).take(rows) {
                if let Some((own, others)) = own.first_chunk_mut::<WIDE>().zip(others.first_chunk_mut()) {
                    (*own, *others) = (*others, *own);
                }
            }
        }
    }

    fn rows(&mut self, plane: usize) -> ChunksMut<'_, u16> {
        match &mut self.memory {
            PlaneStore::ScreenWide(planes) => planes[plane].as_flattened_mut().chunks_mut(WORDS),
            PlaneStore::Other { planes, words_per_row } => planes[plane].chunks_mut(*words_per_row),
        }
    }

    /// Keeps all later drawing inside `area`. This replaces the clip before it.
    pub fn clip(&mut self, area: Rectangle) {
        self.clip = self.bounds;
        self.narrow(area);
    }

    /// Narrows the clip to `area` while `draw` runs.
    pub fn within(&mut self, area: Rectangle, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.narrow(area);
        draw(self);
        self.clip = outer;
    }

    fn narrow(&mut self, area: Rectangle) {
        self.clip = self.clip.cut(area).unwrap_or_default();
    }

    /// Whether drawing in `area` could change anything.
    pub fn shows(&self, area: Rectangle) -> bool {
        self.clip.cut(area).is_some()
    }

    pub fn fill(&mut self, area: Rectangle, ink: Ink) {
        if let Some(edges) = self.clip.cut(area) {
            self.fill_edges(&edges, ink);
        }
    }

    #[inline(always)]
    fn fill_edges(&mut self, edges: &Edges, ink: Ink) {
        match &mut self.memory {
            PlaneStore::ScreenWide(planes) => fill::area(planes, edges, ink),
            PlaneStore::Other { .. } => self.fill_slowly(edges, ink),
        }
    }

    #[cold]
    #[inline(never)]
    fn fill_slowly(&mut self, edges: &Edges, ink: Ink) {
        let rows = &[(); u16::MAX as usize][..(edges.bottom - edges.top).into()];
        let mut column = WordColumn::new(edges.top, ink);
        for word in edges.words() {
            column.word = word;
            column.window = edges.window(word);
            self.paint(&column, rows, WordColumn::fill);
        }
    }

    /// Paints the pixels of `area` whose x and y add up to an even number.
    pub fn dither(&mut self, area: Rectangle, ink: Ink) {
        const BAND: u16 = 64;
        static CHEQUER: [[u16; 2]; 33] = [[0xAAAA, 0x5555]; _];
        let Some(edges) = self.clip.cut(area) else { return };
        for top in (edges.top..edges.bottom).step_by(BAND.into()) {
            let rows = &CHEQUER.as_flattened()[(top & 1).into()..][..(edges.bottom - top).min(BAND).into()];
            let mut column = WordColumn::new(top, ink);
            for word in edges.words() {
                column.word = word;
                column.window = edges.window(word);
                self.paint(&column, rows, WordColumn::stencil);
            }
        }
    }

    /// Lays brown bricks with black joints, in up to two courses of three rows. They fill whole words, so they may
    /// reach a little beyond the clip's sides. Only a screen-wide canvas takes them.
    pub fn bricks(&mut self, area: Rectangle) {
        const JOINTS: [u16; 6] = [0x0003, 0x0003, 0xFFFF, 0x0300, 0x0300, 0xFFFF];
        let Some((edges, planes)) = self.clip.cut(area).zip(self.planes()) else { return };
        let hidden = usize::from(edges.top.wrapping_sub(area.top_left.y as u16));
        let words = edges.words().start.into()..usize::from(edges.words().end);
        for (plane, brown) in planes.iter_mut().zip(Ink::Brown.words()) {
            for (row, joints) in
                plane[edges.top.into()..edges.bottom.into()].iter_mut().zip(JOINTS.iter().skip(hidden))
            {
                row[words.clone()].fill(brown & !joints);
            }
        }
    }

    /// Draws a line just inside `area`, with sides two pixels wide so that it looks even.
    pub fn frame(&mut self, area: Rectangle, ink: Ink) {
        let Rectangle { top_left: Point { x, y }, size: Size { width, height } } = area;
        let side = Size::new(width.min(2), height);
        let edge = Size::new(width, height.min(1));
        let right = x.saturating_add_unsigned(width - side.width);
        let bottom = y.saturating_add_unsigned(height - edge.height);
        self.fill(Rectangle::new(area.top_left, edge), ink);
        self.fill(Rectangle::new(area.top_left, side), ink);
        self.fill(Rectangle::new(Point::new(x, bottom), edge), ink);
        self.fill(Rectangle::new(Point::new(right, y), side), ink);
    }

    /// The ink of a pixel, whatever the clip. Outside the canvas it is `Felt`.
    pub fn ink_at(&self, point: Point) -> Ink {
        let Some(pixel) = self.bounds.cut(rect(point.x, point.y, 1, 1)) else { return Ink::Felt };
        let row = usize::from(pixel.top);
        let word = usize::from(pixel.left / 16);
        let bit = |plane: usize| {
            let bits = match &self.memory {
                PlaneStore::ScreenWide(planes) => planes[plane][row][word],
                PlaneStore::Other { planes, words_per_row } => planes[plane][row * words_per_row + word],
            };
            usize::from(bits & (0x8000 >> (pixel.left % 16)) != 0)
        };
        Ink::ALL[bit(0) | bit(1) << 1 | bit(2) << 2]
    }

    /// Only a screen-wide canvas has them.
    #[inline(always)]
    pub(super) fn planes(&mut self) -> Option<&mut Planes<'a>> {
        match &mut self.memory {
            PlaneStore::ScreenWide(planes) => Some(planes),
            PlaneStore::Other { .. } => None,
        }
    }

    /// Paints a column that has been clipped already.
    #[inline(always)]
    pub(super) fn paint<T>(&mut self, column: &WordColumn, rows: &[T], brush: Brush<T>) {
        match &mut self.memory {
            PlaneStore::ScreenWide(planes) => brush(column, planes, rows),
            PlaneStore::Other { planes, words_per_row } => {
                paint_slowly(planes, *words_per_row, column, rows, brush)
            }
        }
    }
}

/// Brushes know only screen-wide rows, so each word makes a trip through one.
#[cold]
#[inline(never)]
fn paint_slowly<T>(
    planes: &mut [&mut [u16]; 3],
    stride: usize,
    column: &WordColumn,
    rows: &[T],
    brush: Brush<T>,
) {
    let [mut low, mut middle, mut high] = [[[0; WORDS]]; 3];
    let mut at = usize::from(column.top) * stride + usize::from(column.word);
    for row in rows.chunks(1) {
        low[0][0] = planes[0][at];
        middle[0][0] = planes[1][at];
        high[0][0] = planes[2][at];
        brush(&WordColumn { word: 0, top: 0, ..*column }, &mut [&mut low, &mut middle, &mut high], row);
        planes[0][at] = low[0][0];
        planes[1][at] = middle[0][0];
        planes[2][at] = high[0][0];
        at += stride;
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
