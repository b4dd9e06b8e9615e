//! Play over a serial line, with a text terminal or another Parlour at the far end.
//!
//! [`Line`] alone touches the [`Port`]. All else turns bytes into bytes. The caller is a client of the table, and
//! the rest of the program hears of the call through [`News`].

mod caller;
mod clock;
mod connection;
mod conversation;
mod exchange;
mod hayes;
mod line;
mod linked_table;
mod news;
pub mod peer;
mod port;
mod saying;
mod status;
pub mod terminal;

pub use caller::Caller;
pub use clock::Clock;
pub use conversation::Conversation;
pub use exchange::{Exchange, ThisEnd};
pub use line::Line;
pub use linked_table::LinkedTable;
pub use news::News;
pub use port::{Lost, OpenError, Port, Stalled, Wiring};
pub use saying::{LONGEST_SAYING, Saying, saying};
pub use status::{Status, Way};

/// Bytes on their way to the port. It is filled only when empty, with one piece at a time, of which the
/// longest is a paragraph of 512 bytes between an erased prompt and a new one.
pub type Outbox = heapless::Vec<u8, 768>;
