//! Play over a serial line or TCP, with text terminals or other Parlours at the far ends.
//!
//! The [`Switchboard`] alone touches the [`Port`] and the [`Network`]. All else turns bytes into bytes. Each caller is a
//! client of the table, and the rest of the program hears of the calls through [`News`].

mod address;
mod caller;
mod clock;
mod connection;
mod conversation;
mod exchange;
mod hayes;
mod holdback;
mod line;
mod linked_table;
mod network;
mod news;
pub mod peer;
mod poll;
mod port;
mod roster;
mod saying;
mod seating;
mod session;
mod status;
mod switchboard;
mod tcp;
pub mod terminal;

pub use address::Address;
pub use caller::{Caller, Remark};
pub use clock::{Clock, Timer};
pub use conversation::Conversation;
pub use exchange::{Exchange, Offer, ThisEnd};
pub use linked_table::LinkedTable;
pub use network::{Closed, Network, NetworkError, Socket};
pub use news::{News, Report};
pub use poll::{Count, Poll, Vote};
pub use port::{Lost, OpenError, Port, Stalled, Wiring};
pub use roster::{MOST_CALLERS, Roster};
pub use saying::{LONGEST_SAYING, Saying, saying};
pub use seating::with_caller;
pub use status::{Status, Way};
pub use switchboard::{Carriers, Switchboard};

/// Bytes on their way to a caller. It is filled only when empty, with one piece at a time, of which the longest is a
/// paragraph of 512 bytes between an erased prompt and a new one, with what hides its `AT`s from a modem.
pub type Outbox = heapless::Vec<u8, 896>;
