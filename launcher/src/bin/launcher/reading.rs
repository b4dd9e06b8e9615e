//! Reads a packed file, for the launcher and for the program's parts.

use amiga_sys::{BPTR, Library, Read};
use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use parlour_launcher::Progress;
use parlour_launcher::packed::Header;

/// About a track of a floppy.
const GULP: u32 = 11 * 488;

static DOS: AtomicPtr<Library> = AtomicPtr::new(core::ptr::null_mut());

unsafe extern "C" {
    fn unpack(packed: *const u8, start: *mut u8, end: *mut u8);
}

pub fn use_library(dos: *mut Library) {
    DOS.store(dos, Relaxed);
}

pub fn dos() -> *mut Library {
    DOS.load(Relaxed)
}

/// # Safety
/// The file is open just behind this header, and the memory has the room that the header asks for.
pub unsafe extern "C" fn read_packed(
    file: BPTR,
    header: &Header,
    memory: *mut u8,
    progress: Progress,
) -> bool {
    let total = header.packed_length;
    let Some(offset) = header.room().checked_sub(total).filter(|offset| offset % 4 == 0) else {
        return false;
    };
    // SAFETY: all of it lies within the room, and only bytes with the right checksum are unpacked.
    unsafe {
        let packed = memory.add(offset as usize);
        let mut done = 0;
        while done < total {
            let wanted = GULP.min(total.wrapping_sub(done));
            if Read(dos(), file, packed.add(done as usize).cast(), wanted as i32) != wanted as i32 {
                return false;
            }
            done = done.wrapping_add(wanted);
            // Unpacking takes a fifth of the time.
            progress(done, total.wrapping_add(total / 4));
        }
        let longs = core::slice::from_raw_parts(packed.cast::<u32>(), total as usize / 4);
        let sum = longs.iter().fold(header.length, |sum, &long| sum.rotate_left(1).wrapping_add(long));
        if sum != header.checksum {
            return false;
        }
        unpack(packed, memory, memory.add(header.length as usize));
    }
    progress(total, total);
    true
}
