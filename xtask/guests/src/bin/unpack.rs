//! Unpacks bytes where they lie, with the launcher's own routine.

#![no_std]
#![no_main]

use m68k_bare as _;

unsafe extern "C" {
    fn unpack(packed: *const u8, start: *mut u8, end: *mut u8);
}

/// Returns how many bytes differ from the wanted ones.
///
/// # Safety
/// `memory` has the room for `length` bytes, and ends in the packed ones. `wanted` has that length.
#[unsafe(no_mangle)]
#[unsafe(link_section = ".text.entry")]
pub unsafe extern "C" fn _start(
    memory: *mut u8,
    packed: *const u8,
    wanted: *const u8,
    length: usize,
) -> usize {
    // SAFETY: as the caller promises.
    let [unpacked, wanted] = unsafe {
        unpack(packed, memory, memory.add(length));
        [memory.cast_const(), wanted].map(|start| core::slice::from_raw_parts(start, length))
    };
    unpacked.iter().zip(wanted).filter(|(is, wanted)| is != wanted).count()
}
