//! Play over a serial line, with a text terminal or another Parlour at the far end.
//!
//! [`Line`] alone touches the [`Port`]. All else turns bytes into bytes, reads the game from its record, and
//! leaves what the far end wants in the [`Visit`].

mod clock;
mod far;
mod follower;
mod hayes;
mod line;
pub mod peer;
mod port;
mod setup;
pub mod terminal;
mod visit;

pub use clock::Clock;
pub use follower::{Followed, Follower};
pub use line::{Line, Status};
pub use port::{Handshake, Lost, NoPort, OpenError, Port, Wiring};
pub use setup::{Setup, Way};
pub use visit::{LONGEST_SAYING, News, Saying, Table, Visit, saying};

/// Bytes on their way to the port. It is filled only when empty, with one piece at a time, of which the
/// longest is a paragraph of 512 bytes between an erased prompt and a new one.
pub type Outbox = heapless::Vec<u8, 768>;
