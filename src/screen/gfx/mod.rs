//! Drawing into bitplanes.
//!
//! The screen has three planes, and its pixels are about twice as tall as they are wide.

mod canvas;
mod column;
mod edges;
mod fill;
pub mod font;
pub mod icon;
mod ink;
mod palette;
pub mod shades;
mod sprite;
pub mod tile;

/// The pictures: assets/art/FOLDER/name.png is `FOLDER::NAME`.
pub mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

pub use canvas::{Canvas, Cutout};
pub use column::WORDS;
pub use embedded_graphics::{
    geometry::{Point, Size},
    primitives::Rectangle,
};
pub use ink::Ink;
pub use palette::PALETTE;
pub use sprite::Sprite;

/// The screen's width in pixels.
pub const WIDTH: i32 = 640;

/// A rectangle, which is empty if its width or height is negative.
pub const fn rect(x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    const fn length(signed: i32) -> u32 {
        if signed < 0 { 0 } else { signed as u32 }
    }
    Rectangle::new(Point::new(x, y), Size::new(length(width), length(height)))
}
