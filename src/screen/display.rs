//! What the screen needs of a machine.

use super::gfx::{Canvas, Cutout, Rectangle, Size};

/// The largest picture that can fly: a Spanish card.
pub const FLYER: Size = Size::new(96, 72);

/// A screen, and a hidden canvas of the same size on which its next picture is put together.
pub trait Display {
    /// At least 186 rows, which is what an NTSC screen leaves under its title bar.
    fn height(&self) -> i32;

    fn canvas(&mut self) -> Canvas<'_>;

    /// Copies a part of the canvas to the screen.
    fn present(&mut self, area: Rectangle);

    /// The same for a part that has not changed since it was last presented, and that the flyer has left.
    fn uncover(&mut self, area: Rectangle) {
        self.present(area);
    }

    /// The canvas, and planes of the size [`FLYER`] for a picture that moves across it.
    fn canvas_and_flyer(&mut self) -> (Canvas<'_>, Cutout<'_>);

    /// Copies the flyer's top left corner to `area` of the screen.
    fn present_flyer(&mut self, area: Rectangle);

    /// Whether the processor is a 68000, on which each picture of a moving card takes a fifth of a second.
    fn is_slow(&self) -> bool {
        false
    }

    /// Whether the screen shows each row of the canvas in two lines.
    fn is_tall(&self) -> bool {
        false
    }

    /// On a tall screen, copies the flyer's top left corner to `area`, a row to each line.
    fn present_fine(&mut self, _area: Rectangle) {}

    /// Tells a test what was written, and whether it fitted its place.
    fn wrote(&mut self, _text: &str, _place: Rectangle, _fits: bool) {}
}
