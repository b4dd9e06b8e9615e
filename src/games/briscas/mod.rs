//! Briscas: tricks and trumps with the Spanish pack, for two, for three, or for four in pairs.

pub mod art;
mod card;
mod circle;
mod coaching;
mod deck;
mod descriptor;
mod events;
mod face_up;
mod guest;
mod hand;
mod notation;
mod packing;
mod partner;
pub mod player;
mod rules;
mod screen;
mod seen;
mod table_rules;
mod terminal;
mod trick;
mod view;

pub use card::{Card, CardSet, Suit};
pub use circle::{ALL_POINTS, Circle, HALF_THE_POINTS, Points};
pub use deck::Deck;
pub use face_up::{FaceUp, Swap, SwapRule};
pub use hand::Hand;
pub use partner::{Partner, Sign, Signals};
pub use rules::{Briscas, Options, Step};
pub use screen::Screen;
pub use seen::{Event, Seen};
pub use trick::{Reason, Trick, kills};
pub use view::View;
