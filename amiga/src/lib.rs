//! Parlour's side of AmigaOS 3: the only crate that calls the system. It is internal to Parlour.

#![no_std]

mod amiga;
pub mod arguments;
mod audio;
mod claims;
mod disk;
mod display;
mod file_calls;
mod handle;
mod icon;
mod input;
mod listing;
mod manual;
mod menus;
mod network;
pub mod os;
mod packet;
pub mod parts;
mod peeking;
pub mod replay;
mod requester;
mod serial;
pub mod start;
mod timer;
mod waiting;
mod writer;

pub use amiga::{Amiga, open_amiga};
pub use disk::Disk;
