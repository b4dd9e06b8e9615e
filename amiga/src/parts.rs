//! Loads the parts of the program that are files of their own, such as a game or the modem's.

use crate::os::{Latin1, Memory, dos, exec, from_c};
use crate::start::{self, Failure};
use crate::waiting;
use amiga_sys::*;
use core::ptr::null_mut;
use parlour_launcher::packed::{Header, MARGIN};

pub use m68k_loader::Part;

/// A plain part is read in pieces of this size, so that a slow disk shows its progress.
const GULP: usize = 16 * 1024;

/// Returns when the part can run. If it cannot be had, and the player gives up, the program ends.
pub fn load(part: &Part) {
    loop {
        let Err(failure) = try_to_load(part) else { return };
        // Without a window, it is for the Shell or the Workbench to hear.
        let Some(window) = waiting::window() else { start::abandon(failure.report()) };
        if !start::ask(window, &Latin1::new(&failure.message), c"Retry|Quit") {
            start::abandon(failure.code);
        }
    }
}

fn try_to_load(part: &Part) -> Result<(), Failure> {
    // SAFETY: only the main task calls into parts, so only it is here.
    let region = unsafe { &mut *part.region };
    if start::launch().is_some() {
        waiting::expect();
    }
    if region.memory.is_null() {
        let memory = Memory::any(region.size + MARGIN as usize);
        region.memory = memory.map_or(null_mut(), |memory| memory.leak().as_mut_ptr());
    }
    if region.memory.is_null() {
        return Err(Failure::lacking("room for its code"));
    }
    read(part, region.memory).map_err(|trouble| {
        // SAFETY: the path ends in a NUL.
        let path = unsafe { from_c(part.path.cast()) };
        Failure::fatal(format_args!(
            "Parlour's file {}\n{trouble}",
            path.strip_prefix("PROGDIR:").unwrap_or(&path)
        ))
    })
}

fn read(part: &Part, memory: *mut u8) -> Result<(), &'static str> {
    // SAFETY: the path ends in a NUL, the file is closed, and the part's region holds its length.
    unsafe {
        let file = Open(dos(), part.path.cast(), MODE_OLDFILE as i32);
        if file == 0 {
            return Err("cannot be opened.\nPlease put Parlour's disk back, or copy its whole drawer again.");
        }
        let is_read = read_plain_or_packed(file, memory, part.length);
        Close(dos(), file);
        if !is_read || !part.install() {
            return Err("is damaged, or from another version.\nPlease copy Parlour's whole drawer again.");
        }
        CacheClearU(exec());
    }
    Ok(())
}

/// # Safety
/// The file is open, and the memory has `length` bytes and the [`MARGIN`].
unsafe fn read_plain_or_packed(file: BPTR, memory: *mut u8, length: usize) -> bool {
    // SAFETY: as the caller promises. Any bytes make a header.
    unsafe {
        let read = |done: usize, count: usize| {
            Read(dos(), file, memory.add(done).cast(), count as i32) == count as i32
        };
        if !read(0, size_of::<Header>()) {
            return false;
        }
        let header = memory.cast::<Header>().read();
        if let Some(launch) = start::launch().filter(|_| header.is_marked()) {
            return header.length as usize == length
                && (launch.read_packed)(file, &header, memory, waiting::advance);
        }
        (size_of::<Header>()..length).step_by(GULP).all(|done| {
            waiting::advance(done as u32, length as u32);
            read(done, GULP.min(length - done))
        })
    }
}
