//! Builds, tests, measures and packages Parlour for the Amiga.

pub mod bench;
pub mod check;
pub mod dist;
pub mod floppy;
pub mod m68k;
pub mod os_calls;
pub mod package;
pub mod relay;
pub mod release;
pub mod rig;
pub mod run;
pub mod screens;
pub mod setup;
