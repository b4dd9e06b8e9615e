//! What every layer uses: text, words, lines and chance.

pub mod lines;
pub mod notation;
pub mod odds;
pub mod random;
pub mod text;
