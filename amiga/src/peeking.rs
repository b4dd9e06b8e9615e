//! Reads the start of a file in three packets.

use crate::os::{address, process};
use crate::packet::{Name, Packet, to_bptr};
use amiga_sys::*;
use parlour::store::DRAWER;

/// Both lie at multiples of four. Only the file system gets the handle, so dos.library need not make it.
#[repr(C)]
struct Wanted {
    name: Name,
    file: FileHandle,
}

/// Returns the length. It is for files in the program's drawer, and follows no soft link.
pub fn peek(path: &str, room: &mut [u8]) -> Option<usize> {
    path.strip_prefix(DRAWER).filter(|name| name.len() <= Name::LONGEST)?;
    let mut packet = Packet::with_room(size_of::<Wanted>())?;
    let wanted = packet.room::<Wanted>();
    // SAFETY: the process holds its drawer's lock, cleared memory is a name and a handle, and a found file is closed.
    unsafe {
        let drawer = Some((*process()).pr_HomeDir).filter(|&lock| lock != 0)?;
        let name = (*wanted).name.set(path);
        if packet.ask(drawer, ACTION_FINDINPUT, [to_bptr(&raw const (*wanted).file), drawer, name]) == 0 {
            return None;
        }
        let key = (*wanted).file.fh_Args;
        let start = address(room.as_mut_ptr()) as i32;
        let length = packet.ask(drawer, ACTION_READ as u32, [key, start, room.len() as i32]);
        packet.ask(drawer, ACTION_END, [key, 0, 0]);
        length.try_into().ok()
    }
}
