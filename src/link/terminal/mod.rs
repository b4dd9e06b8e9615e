//! What a game needs to show itself as text, and to read short commands.

mod charset;
mod game;
mod keys;
mod printout;

pub use charset::Charset;

pub use game::{Excerpt, Terminal};
pub use keys::Keys;
pub use printout::{Printer, Printout, Tint};
