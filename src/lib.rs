//! Everything in Parlour that needs no machine: rules, computer players, screens and records.
//!
//! This library is internal to Parlour. Any of it may change in any release.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]

pub mod app;
pub mod board;
pub mod briscas;
pub mod englishman;
pub mod game;
pub mod games;
pub mod gfx;
pub mod lines;
pub mod link;
pub mod machine;
pub mod notation;
pub mod play;
pub mod random;
pub mod record;
pub mod replay;
pub mod round;
pub mod session;
pub mod sound;
pub mod store;
pub mod text;
pub mod ui;
pub mod yamb;
