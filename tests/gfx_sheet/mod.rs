//! Bitplanes for tests to draw on, and to read without the canvas's help.

use parlour::screen::gfx::{Canvas, Ink, Point, WORDS};

#[derive(PartialEq, Eq, Hash)]
pub struct Sheet {
    planes: [Vec<u16>; 3],
    /// Only so many pixels of a row are looked at.
    width: usize,
    height: usize,
}

impl Sheet {
    /// Felt with a drawing on it.
    pub fn drawn(width: usize, height: usize, draw: impl FnOnce(&mut Canvas)) -> Self {
        let mut sheet = Self::busy(width, height);
        sheet.planes.iter_mut().for_each(|plane| plane.fill(u16::MAX));
        draw(&mut sheet.canvas());
        sheet
    }

    /// A jumble of all inks, on which a stray write in any of them shows.
    pub fn busy(width: usize, height: usize) -> Self {
        let plane = |step: usize| (1..=WORDS * height).map(|at| ((at * at * step) >> 3) as u16).collect();
        Self { planes: [40_503, 25_173, 58_653].map(plane), width, height }
    }

    pub fn canvas(&mut self) -> Canvas<'_> {
        Canvas::new(self.planes.each_mut().map(Vec::as_mut_slice), self.height)
    }

    pub fn ink(&self, at: Point) -> Ink {
        let word = at.y as usize * WORDS + at.x as usize / 16;
        let bit = |plane: usize| usize::from(self.planes[plane][word] >> (15 - at.x % 16) & 1) << plane;
        Ink::ALL[(0..3).map(bit).sum::<usize>()]
    }

    /// Every pixel, row by row.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let width = self.width as i32;
        (0..self.height as i32).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }
}
