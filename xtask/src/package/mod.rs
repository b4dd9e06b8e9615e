//! The formats that Parlour ships in. Every writer is pure: the same input gives the same bytes.

pub mod adf;
pub mod guide;
pub mod icon;
pub mod lha;
pub mod packed;
mod path;
pub mod shorthand;
pub mod speech;

use anyhow::{Context, Result};

/// A path such as `S/Startup-Sequence`, and the file's bytes. A path that ends in `/` is an empty drawer.
pub type File = (String, Vec<u8>);

/// Text as the Amiga stores it.
pub fn latin1(text: &str) -> Result<Vec<u8>> {
    let byte =
        |character| u8::try_from(character).ok().with_context(|| format!("`{character}` is not in Latin-1"));
    text.chars().map(byte).collect()
}
