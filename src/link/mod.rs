//! Play over a serial line, with a text terminal or another Parlour at the far end.

mod port;
mod setup;

pub use port::{Handshake, Lost, NoPort, OpenError, Port, Wiring};
pub use setup::{Setup, Way};
