//! Measures and rations memory.

use crate::answer::say;
use amiga_sys::*;
use core::ptr::null_mut;
use parlour::base::text::Text;
use parlour_amiga::os::{Global, dos, exec};

/// A chain of blocks, each of which starts with the address of the next.
static HOGGED: Global<*mut APTR> = Global::new(null_mut());
/// Of chip memory and of all. Only the puppet's main task uses it.
static LEAST_FREE: Global<Option<[u32; 2]>> = Global::new(None);

pub fn available(kind: u32) -> u32 {
    // SAFETY: it only counts.
    unsafe { AvailMem(exec(), kind) }
}

/// Of chip memory and of all, exactly: equal states of the system give equal figures.
pub fn free() -> Text {
    level_spare_locks();
    flush();
    say(format_args!("{} {}", available(MEMF_CHIP), available(MEMF_ANY)))
}

/// The emulator's folder drives keep three to six spare locks, by what they have last done. Taking more than that and
/// giving them back always leaves the same number.
fn level_spare_locks() {
    for drive in [c"SYS:", c"RES:"] {
        // SAFETY: the name ends in a NUL, and each lock is given back.
        unsafe {
            let locks = [(); 16].map(|()| Lock(dos(), drive.as_ptr().cast(), SHARED_LOCK));
            locks.into_iter().for_each(|lock| UnLock(dos(), lock));
        }
    }
}

/// Throws out unused libraries and devices, and then those that only these have used.
fn flush() {
    loop {
        let before = available(MEMF_ANY);
        // SAFETY: the allocation is too large to succeed.
        unsafe { AllocMem(exec(), 0x7FFF_FFF0, MEMF_PUBLIC) };
        if available(MEMF_ANY) <= before {
            return;
        }
    }
}

/// Takes all memory but so many bytes, or with 0 gives it back. Unless they are left `in_one_piece` of chip memory, what
/// fits into them depends on how the free memory happened to lie.
pub fn hog(spare: u32, in_one_piece: bool) {
    // SAFETY: only the puppet's main task uses the chain, and each block is large enough for a link.
    unsafe {
        while let Some(block) = HOGGED.get().as_mut() {
            *HOGGED.get() = block.cast();
            FreeVec(exec(), core::ptr::from_mut(block).cast());
        }
        let piece = if in_one_piece { AllocVec(exec(), spare, MEMF_CHIP) } else { null_mut() };
        let mut size = if spare > 0 { available(MEMF_ANY) } else { 0 };
        while size >= 256 {
            let is_spare = in_one_piece || available(MEMF_ANY) >= spare + size;
            let block = if is_spare { AllocVec(exec(), size, MEMF_ANY).cast::<APTR>() } else { null_mut() };
            match block.as_mut() {
                Some(link) => *link = core::mem::replace(HOGGED.get(), block).cast(),
                None => size /= 2,
            }
        }
        FreeVec(exec(), piece);
    }
}

/// The least that was free whenever the puppet looked since the last call. The first call starts the looking.
pub fn least() -> Text {
    // SAFETY: see the static.
    let [chip, all] = unsafe { LEAST_FREE.get() }.replace([u32::MAX; 2]).unwrap_or_default();
    say(format_args!("{chip} {all}"))
}

pub fn note_least() {
    // SAFETY: see the static.
    if let Some([chip, all]) = unsafe { LEAST_FREE.get() } {
        *chip = available(MEMF_CHIP).min(*chip);
        *all = available(MEMF_ANY).min(*all);
    }
}
