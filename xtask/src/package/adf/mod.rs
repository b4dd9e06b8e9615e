//! Images of an 880 KB floppy disk in the fast file system (FFS), which Kickstart reads from version 2 on.

mod block;
mod boot;
mod read;
mod write;

pub use read::{free_blocks, read};
pub use write::{Layout, write, write_with};

/// How many bytes of a file a block holds. Each file takes one more block for every 72 of these.
pub const BYTES_PER_BLOCK: usize = block::SIZE;
