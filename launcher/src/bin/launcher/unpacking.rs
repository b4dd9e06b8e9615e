//! Unpacks a file where it lies, a stretch at a time, while the rest is still being read.

unsafe extern "C" {
    fn unpack(packed: *const u8, start: *mut u8, end: *mut u8);
}

/// What stands before the bytes of a stretch.
#[derive(Clone, Copy)]
#[repr(C)]
struct Head {
    length: u32,
    /// A multiple of four.
    packed_length: u32,
    checksum: u32,
}

pub struct Unpacking {
    /// The next stretch, and where its bytes go.
    from: *const u8,
    to: *mut u8,
    end: *mut u8,
}

impl Unpacking {
    /// # Safety
    /// `memory` has room for `length` bytes, and `packed` is a multiple of four within the same block.
    pub unsafe fn new(packed: *const u8, memory: *mut u8, length: usize) -> Self {
        Self { from: packed, to: memory, end: memory.wrapping_add(length) }
    }

    /// Unpacks the stretches that lie whole before `read`, and says whether they were sound.
    ///
    /// # Safety
    /// The packed bytes have been read up to there.
    pub unsafe fn catch_up(&mut self, read: *const u8) -> bool {
        while let Some(available) = (read.addr() - self.from.addr()).checked_sub(size_of::<Head>()) {
            // SAFETY: only bytes that have been read are looked at, and only those with the right checksum are unpacked.
            unsafe {
                let Head { length, packed_length, checksum } = self.from.cast::<Head>().read();
                if packed_length as usize > available {
                    break;
                }
                let bytes = self.from.add(size_of::<Head>());
                let longs = core::slice::from_raw_parts(bytes.cast::<u32>(), packed_length as usize / 4);
                let first = length.wrapping_add(packed_length);
                let sum = longs.iter().fold(first, |sum, &long| sum.rotate_left(1).wrapping_add(long));
                if sum != checksum || !(1..=self.end.addr() - self.to.addr()).contains(&(length as usize)) {
                    return false;
                }
                unpack(bytes, self.to, self.to.add(length as usize));
                self.to = self.to.add(length as usize);
                self.from = bytes.add(packed_length as usize);
            }
        }
        true
    }

    pub fn is_done(&self) -> bool {
        self.to == self.end
    }
}
