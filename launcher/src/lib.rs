//! What the launcher and the program that it starts have in common. It is internal to Parlour.

#![no_std]

pub mod packed;
pub mod program;

use amiga_sys::{BPTR, WBStartup};
use packed::Header;

pub const VERSION: [u8; 32] = *b"\0$VER: Parlour 1.0 (25.12.2026)\0";

/// Hears how many of so many bytes have been read.
pub type Progress = extern "C" fn(done: u32, total: u32);

/// What the launcher hands to the program, at the entry that lies two bytes behind its first.
#[repr(C)]
pub struct Launch {
    /// Null after a start from the Shell. The launcher replies to it.
    pub workbench: *mut WBStartup,
    /// Takes the launcher's progress bar away. It may be called more than once.
    pub close_splash: extern "C" fn(),
    /// Reads what follows the header into memory of [`Header::room`] bytes, and says whether it was sound.
    pub read_packed: unsafe extern "C" fn(BPTR, &Header, *mut u8, Progress) -> bool,
}
