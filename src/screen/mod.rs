//! Pictures, widgets and sound, the trait that a game's screen implements, and the client that joins it to a table.

mod board;
mod client;
mod display;
mod ending;
pub mod gfx;
mod on_screen;
pub mod sound;
pub mod ui;

pub use board::{Board, BoardSettings, ILLUSTRATION, Pace, Reply, Scene};
pub use client::{Action, Outcome, Question, Readiness};
pub use display::{Display, FLYER};
pub use ending::{Ending, Placing, Plaque};
pub use on_screen::{AnyScreen, OnScreen};
