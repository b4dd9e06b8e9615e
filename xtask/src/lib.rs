//! Builds, tests, measures and packages Parlour for the Amiga.

pub mod m68k;
pub mod package;
pub mod setup;
