//! The head of a packed file. xtask/src/package/packed/ writes such files.

/// The packed bytes are read to the end of the memory and unpacked from its start. This keeps the two apart.
pub const MARGIN: u32 = 256;

#[derive(Default)]
#[repr(C)]
pub struct Header {
    mark: [u8; 4],
    pub length: u32,
    /// A multiple of four.
    pub packed_length: u32,
}

impl Header {
    pub fn is_marked(&self) -> bool {
        self.mark == *b"PRL2"
    }

    /// The bytes of memory that unpacking takes.
    pub fn room(&self) -> u32 {
        self.length.wrapping_add(MARGIN) & !3
    }
}
