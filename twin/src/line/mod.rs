//! The serial line on the host. [`Modem`] and [`Caller`] only turn bytes into bytes, so that they can serve an
//! emulator's socket as well as a twin's port.

mod call;
mod caller;
mod modem;
mod pair;
mod port;

pub use call::Call;
pub use caller::Caller;
pub use modem::{Modem, Pacer};
pub use pair::Pair;
pub use port::Serial;
