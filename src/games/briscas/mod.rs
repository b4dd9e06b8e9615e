//! Briscas: twenty tricks for two players with the Spanish pack.

pub mod art;
mod card;
mod descriptor;
mod events;
mod face_up;
mod notation;
mod packing;
pub mod player;
mod rules;
mod screen;
mod table_rules;
mod terminal;
mod trick;

pub use card::{Card, CardSet, Suit};
pub use events::Event;
pub use face_up::{FaceUp, Swap, SwapRule};
pub use rules::{Briscas, Hand, Options, Step, View};
pub use screen::Screen;
pub use trick::{Reason, Trick, kills};
