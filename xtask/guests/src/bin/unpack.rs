//! Unpacks bytes where they lie, with the launcher's own routine.

#![no_std]
#![no_main]

use m68k_bare as _;

#[path = "../../../../launcher/src/bin/launcher/unpacking.rs"]
mod unpacking;

/// Returns how many bytes differ from the wanted ones, or the highest number if the packed ones are refused.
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
    packed_length: usize,
) -> usize {
    // SAFETY: as the caller promises.
    let [unpacked, wanted] = unsafe {
        let mut unpacking = unpacking::Unpacking::new(packed, memory, length);
        // As they come from a disk, in pieces that end anywhere.
        let mut ends = (0..packed_length).step_by(1001).chain([packed_length]);
        if !ends.all(|end| unpacking.catch_up(packed.add(end))) || !unpacking.is_done() {
            return usize::MAX;
        }
        [memory.cast_const(), wanted].map(|start| core::slice::from_raw_parts(start, length))
    };
    unpacked.iter().zip(wanted).filter(|(is, wanted)| is != wanted).count()
}
