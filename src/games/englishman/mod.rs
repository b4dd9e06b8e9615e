//! The Blood of an Englishman, after the card game by Dan Cassar: Jack against the Giant, all cards face up.

pub mod art;
mod beanstalk;
mod card;
mod castle;
mod coaching;
mod deal;
mod descriptor;
mod notation;
mod packing;
pub mod player;
mod rules;
mod screen;
mod step;
mod table_rules;
mod terminal;
mod threat;
mod view;

pub use card::{Card, Kind, Treasure, Word};
pub use castle::{End, Place, STACKS};
pub use deal::DealtStack;

pub use player::ComputerPlayer;
pub use rules::{Ending, Englishman, GIANT, JACK, Options, STALL_TURNS};
pub use screen::Screen;
pub use step::Step;
