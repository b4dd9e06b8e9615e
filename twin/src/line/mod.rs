//! The serial line and TCP on the host. [`Modem`] and [`Caller`] only turn bytes into bytes, so that they can serve an
//! emulator's socket as well as a twin's port.

mod call;
mod caller;
mod modem;
mod network;
mod pair;
mod party;
mod port;

pub use call::Call;
pub use caller::Caller;
pub use modem::{Habits, Modem, Pacer};
pub use network::{End, SLOW_HOST, Stack, UNKNOWN_HOST};
pub use pair::Pair;
pub use party::{Party, Telnet};
pub use port::Serial;
