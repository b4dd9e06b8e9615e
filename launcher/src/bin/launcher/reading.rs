//! Reads a packed file, for the launcher and for the program's parts.

use crate::unpacking::Unpacking;
use amiga_sys::*;
use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use parlour_launcher::Progress;
use parlour_launcher::packed::Header;
use parlour_launcher::program::exec;

/// About a track of a floppy.
const GULP: u32 = 11 * 488;

static DOS: AtomicPtr<Library> = AtomicPtr::new(core::ptr::null_mut());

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
    // SAFETY: all of it lies within the room, and nothing returns while a request is out.
    unsafe {
        let packet = AllocDosObject(dos(), DOS_STDPKT, core::ptr::null()).cast::<DosPacket>();
        if packet.is_null() {
            return false;
        }
        let packed = memory.add(offset as usize);
        let mut unpacking = Unpacking::new(packed, memory, header.length as usize);
        let mut done = 0;
        let mut is_sound = true;
        while done < total && is_sound {
            let wanted = GULP.min(total.wrapping_sub(done));
            // The drive takes half of its time to wait for the disk, and the processor unpacks meanwhile.
            ask_to_read(packet, file, packed.add(done as usize), wanted);
            progress(done, total);
            is_sound = unpacking.catch_up(packed.add(done as usize));
            is_sound &= (*WaitPkt(dos())).dp_Res1 == wanted as i32;
            done = done.wrapping_add(wanted);
        }
        FreeDosObject(dos(), DOS_STDPKT, packet.cast());
        is_sound && unpacking.catch_up(packed.add(total as usize)) && unpacking.is_done()
    }
}

/// The answer comes to the process's own port, so DOS must not be called until it has been taken from there.
///
/// # Safety
/// The file is open, and the packet and the memory stay until the answer has come.
unsafe fn ask_to_read(packet: *mut DosPacket, file: BPTR, memory: *mut u8, length: u32) {
    // SAFETY: as the caller promises.
    unsafe {
        let handle = &*core::ptr::with_exposed_provenance::<FileHandle>((file as usize) << 2);
        (*packet).dp_Type = ACTION_READ as i32;
        (*packet).dp_Arg1 = handle.fh_Args;
        (*packet).dp_Arg2 = memory.expose_provenance() as i32;
        (*packet).dp_Arg3 = length as i32;
        let process = FindTask(exec(), core::ptr::null()).cast::<Process>();
        SendPkt(dos(), packet, handle.fh_Type, &raw mut (*process).pr_MsgPort);
    }
}
