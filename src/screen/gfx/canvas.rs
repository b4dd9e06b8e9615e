//! Three bitplanes to draw on.

use super::{
    Ink, Point, Rectangle, Size, WIDTH,
    column::{Planes, WORDS, WordColumn},
    edges::Edges,
    fill, rect,
};
use core::convert::Infallible;
use embedded_graphics::{Pixel, draw_target::DrawTarget, geometry::OriginDimensions};

/// Three bitplanes as wide as the screen. Whatever falls outside them, or outside the clip, is left out.
pub struct Canvas<'a> {
    pub(super) planes: Planes<'a>,
    bounds: Edges,
    pub(super) clip: Edges,
}

/// Three bitplanes of any width, which only hold a picture.
pub struct Cutout<'a> {
    pub planes: [&'a mut [u16]; 3],
    pub words_per_row: usize,
}

impl<'a> Canvas<'a> {
    /// Each plane has at least so many rows of [`WORDS`]. Bit 15 of a word is its leftmost pixel.
    pub fn new([low, middle, high]: [&'a mut [u16]; 3], height: usize) -> Self {
        let bounds = Edges { left: 0, top: 0, right: WIDTH as u16, bottom: height as u16 };
        let used = usize::from(bounds.bottom) * WORDS;
        let planes =
            [low[..used].as_chunks_mut().0, middle[..used].as_chunks_mut().0, high[..used].as_chunks_mut().0];
        Self { planes, bounds, clip: bounds }
    }

    /// Exchanges the top left corners of the two, so many words wide.
    pub fn swap_corner<const WIDE: usize>(&mut self, other: &mut Cutout, rows: usize) {
        for (own, others) in self.planes.iter_mut().zip(&mut other.planes) {
            for (own, others) in own.iter_mut().zip(others.chunks_mut(other.words_per_row)).take(rows) {
                if let Some((own, others)) = own.first_chunk_mut::<WIDE>().zip(others.first_chunk_mut()) {
                    (*own, *others) = (*others, *own);
                }
            }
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
            fill::area(&mut self.planes, &edges, ink);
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
                column.stencil(&mut self.planes, rows);
            }
        }
    }

    /// Lays brown bricks with black joints, in up to two courses of three rows. They fill whole words, so they may
    /// reach a little beyond the clip's sides.
    pub fn bricks(&mut self, area: Rectangle) {
        const JOINTS: [u16; 6] = [0x0003, 0x0003, 0xFFFF, 0x0300, 0x0300, 0xFFFF];
        let Some(edges) = self.clip.cut(area) else { return };
        let hidden = usize::from(edges.top.wrapping_sub(area.top_left.y as u16));
        let words = edges.words().start.into()..usize::from(edges.words().end);
        for (plane, brown) in self.planes.iter_mut().zip(Ink::Brown.words()) {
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
        let bit =
            |plane: usize| usize::from(self.planes[plane][row][word] & (0x8000 >> (pixel.left % 16)) != 0);
        Ink::ALL[bit(0) | bit(1) << 1 | bit(2) << 2]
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
