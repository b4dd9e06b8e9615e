//! Memory from Exec.

use super::{Owned, exec};
use amiga_sys::{AllocVec, FreeVec, MEMF_CHIP, MEMF_CLEAR, MEMF_PUBLIC};

/// Cleared, and aligned to a long word.
pub struct Memory {
    block: Owned<u8>,
    length: usize,
}

impl Memory {
    pub fn any(length: usize) -> Option<Self> {
        Self::new(length, MEMF_PUBLIC)
    }

    /// For what Paula reads.
    pub fn chip(length: usize) -> Option<Self> {
        Self::new(length, MEMF_CHIP)
    }

    #[inline(never)]
    fn new(length: usize, kind: u32) -> Option<Self> {
        // SAFETY: the block is freed once.
        let block = unsafe {
            Owned::new(AllocVec(exec(), length as u32, kind | MEMF_CLEAR).cast::<u8>(), |block| {
                FreeVec(exec(), block.cast())
            })
        };
        Some(Self { block: block?, length })
    }

    pub fn as_ptr<T>(&self) -> *mut T {
        self.block.get().cast()
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: the block is ours, and was cleared.
        unsafe { core::slice::from_raw_parts_mut(self.block.get(), self.length) }
    }

    /// Keeps it until the program ends.
    pub fn leak(self) -> &'static mut [u8] {
        // SAFETY: as above, and it is freed only after the program's last use of anything.
        unsafe { core::slice::from_raw_parts_mut(self.block.leak(), self.length) }
    }
}
