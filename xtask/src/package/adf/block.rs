//! The layout of the file system's blocks. A data block is nothing but a file's bytes.

pub const SIZE: usize = 512;
pub const COUNT: u32 = 1760;
/// The boot code lies before this block, and the bitmap starts with it.
pub const FIRST: u32 = 2;
pub const ROOT: u32 = COUNT / 2;
/// The length of a drawer's hash table, and of a file's list of data blocks.
pub const SLOTS: usize = 72;

/// Where each field lies in a block.
pub mod field {
    pub const KIND: usize = 0;
    /// The block's own number.
    pub const KEY: usize = 4;
    /// How many data blocks it lists.
    pub const COUNT: usize = 8;
    /// Of the root's table.
    pub const LENGTH: usize = 12;
    pub const FIRST_DATA: usize = 16;
    pub const CHECKSUM: usize = 20;
    pub const BODY: usize = 24;
    pub const BITMAP_VALID: usize = 312;
    pub const BITMAP: usize = 316;
    pub const FILE_SIZE: usize = 324;
    pub const CHANGED: usize = 420;
    pub const NAME: usize = 432;
    pub const DISK_CHANGED: usize = 472;
    pub const DISK_CREATED: usize = 484;
    pub const SAME_HASH: usize = 496;
    pub const PARENT: usize = 500;
    pub const EXTENSION: usize = 504;
    pub const ROLE: usize = 508;

    pub const fn slot(index: usize) -> usize {
        BODY + 4 * index
    }

    /// A file's table is filled from its end.
    pub const fn data_slot(index: usize) -> usize {
        slot(super::SLOTS - 1 - index)
    }
}

pub mod kind {
    pub const HEADER: u32 = 2;

    pub const EXTENSION: u32 = 16;
}

pub mod role {
    pub const ROOT: u32 = 1;
    pub const DRAWER: u32 = 2;
    pub const FILE: u32 = -3_i32 as u32;
}

#[derive(Clone)]
pub struct Block(pub [u8; SIZE]);

impl Block {
    pub fn get(&self, field: usize) -> u32 {
        u32::from_be_bytes(self.0.as_chunks().0[field / 4])
    }

    pub fn set(&mut self, field: usize, value: u32) -> &mut Self {
        self.put(field, &value.to_be_bytes())
    }

    pub fn put(&mut self, field: usize, bytes: &[u8]) -> &mut Self {
        self.0[field..][..bytes.len()].copy_from_slice(bytes);
        self
    }

    pub fn name(&self) -> &[u8] {
        &self.0[field::NAME + 1..][..self.0[field::NAME].min(30).into()]
    }

    /// Zero in a sound block.
    pub fn sum(&self) -> u32 {
        (0..SIZE).step_by(4).map(|field| self.get(field)).fold(0, u32::wrapping_add)
    }

    pub fn seal(&mut self, checksum_field: usize) {
        self.set(checksum_field, self.get(checksum_field).wrapping_sub(self.sum()));
    }
}

/// The bitmap's field and bit that are set while block `number` is free.
pub fn free_bit(number: u32) -> (usize, u32) {
    let index = number - FIRST;
    (4 + index as usize / 32 * 4, 1 << (index % 32))
}
