//! Lists a drawer by the file system's own packets. `ExNext` and `ExAll` cost the AROS ROM 12 ms a file.

use crate::os::{Memory, address, exec, process};
use crate::waiting;
use amiga_sys::*;
use core::ptr::with_exposed_provenance;
use parlour::store::{FileError, Stamp, Typed};

/// The progress bar is looked after once in so many files.
const FILES_BETWEEN_LOOKS: usize = 32;

/// DOS wants both at multiples of four, as they are in memory of their own.
#[repr(C)]
struct Question {
    answer: FileInfoBlock,
    packet: DosPacket,
    message: Message,
}

/// Leaves out drawers and icons.
///
/// # Safety
/// The lock is held.
pub unsafe fn of_drawer(lock: BPTR, visit: &mut dyn FnMut(&str, Stamp)) -> Result<(), FileError> {
    let memory = Memory::any(size_of::<Question>()).ok_or(FileError::NoMemory)?;
    let question = memory.as_ptr::<Question>();
    // SAFETY: the memory is cleared, which is a valid question, and the handler is done with it once it has answered.
    unsafe {
        if !ask(question, ACTION_EXAMINE_OBJECT, lock) || (*question).answer.fib_DirEntryType < 0 {
            return Err(FileError::BadName);
        }
        loop {
            waiting::creep();
            for _ in 0..FILES_BETWEEN_LOOKS {
                if !ask(question, ACTION_EXAMINE_NEXT, lock) {
                    return Ok(());
                }
                pass_on(&(*question).answer, visit);
            }
        }
    }
}

/// Says whether there is an answer.
///
/// # Safety
/// The question is at a multiple of four, and the lock is held.
unsafe fn ask(question: *mut Question, action: u32, lock: BPTR) -> bool {
    // SAFETY: as the caller promises. A process gets only the answers to its packets at its own port.
    unsafe {
        let own_port = &raw mut (*process()).pr_MsgPort;
        let handler = (*with_exposed_provenance::<FileLock>((lock as usize) << 2)).fl_Task;
        let message = &raw mut (*question).message;
        let packet = &raw mut (*question).packet;
        (*message).mn_Node.ln_Name = packet.cast();
        (*packet).dp_Link = message;
        (*packet).dp_Port = own_port;
        (*packet).dp_Type = action as i32;
        (*packet).dp_Arg1 = lock;
        (*packet).dp_Arg2 = (address(question) >> 2) as BPTR;
        PutMsg(exec(), handler, message);
        WaitPort(exec(), own_port);
        GetMsg(exec(), own_port);
        (*packet).dp_Res1 != 0
    }
}

fn pass_on(entry: &FileInfoBlock, visit: &mut dyn FnMut(&str, Stamp)) {
    // A handler gives the name's length, and then its letters.
    let [length, letters @ ..] = &entry.fib_FileName;
    let letters = letters.get(..usize::from(*length)).unwrap_or_default();
    let mut name = Typed::new();
    let is_file = entry.fib_DirEntryType < 0 && !letters.ends_with(b".info");
    if is_file && letters.iter().all(|&letter| name.push(letter.into()).is_ok()) {
        let DateStamp { ds_Days, ds_Minute, ds_Tick } = entry.fib_Date;
        visit(&name, Stamp { day: ds_Days as u16, minute: ds_Minute as u16, tick: ds_Tick as u16 });
    }
}
