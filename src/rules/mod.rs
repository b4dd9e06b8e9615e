//! What the rules of any game consist of. A game implements [`TableRules`] and the traits beneath it.

mod choice;
mod coaching;
mod descriptor;
mod events;
mod game;
mod notation;
mod ratings;
mod record;
mod referee;
mod seat;
mod slice;
mod stage;
mod table_rules;
mod thinker;

pub(crate) use choice::choices;
pub use choice::{Choice, Field, Picks, Section};
pub use coaching::{Coaching, Measure, Rater, Value};
pub use descriptor::{Descriptor, GameList, MOST_GAMES, TopTen};
pub use events::{Events, NothingHidden};
pub use game::{Game, Refusal};
pub use notation::{GameLine, Notation, is_back, is_query, read_step};
pub use ratings::Ratings;
pub use record::{Bookmark, Packing, Record, RecordFull};
pub use referee::{AnyReferee, Referee};
pub use seat::{MOST_SEATS, Seat, Seats, Turn};
pub use slice::Slice;
pub use stage::Stage;
pub use table_rules::{Finished, Score, TableRules, Terms};
pub use thinker::{Advice, Level, Thinker};
