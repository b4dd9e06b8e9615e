//! Asks a file system directly. Each call of dos.library costs the AROS ROM several times as much.

use crate::os::{Latin1, Memory, address, exec, process};
use amiga_sys::*;
use core::ptr::with_exposed_provenance;
use parlour::base::notation::split;

/// A name as DOS wants it: its length, and then its letters, at a multiple of four.
#[repr(C, align(4))]
pub struct Name([u8; 64]);

impl Name {
    pub const EMPTY: Self = Self([0; _]);
    pub const LONGEST: usize = 62;

    /// Takes what follows the colon, and returns DOS's pointer to it.
    pub fn set(&mut self, path: &str) -> BPTR {
        let name = Latin1::new(split(path, b':').map_or(path, |(_, name)| name));
        let letters = name.bytes();
        self.0.fill(0);
        self.0[0] = letters.len() as u8;
        self.0[1..=letters.len()].copy_from_slice(letters);
        to_bptr(self)
    }
}

pub fn to_bptr<T>(pointer: *const T) -> BPTR {
    (address(pointer) >> 2) as BPTR
}

/// With room behind it for what its arguments point at, since each allocation takes as long as half a packet.
pub struct Packet(Memory);

impl Packet {
    pub fn with_room(bytes: usize) -> Option<Self> {
        Memory::any(size_of::<StandardPacket>() + bytes).map(Self)
    }

    /// It begins cleared, and lies at a multiple of four.
    pub fn room<T>(&self) -> *mut T {
        const { assert!(size_of::<StandardPacket>().is_multiple_of(4)) };
        self.0.as_ptr::<StandardPacket>().wrapping_add(1).cast()
    }

    /// Sends it to the file system that the lock belongs to, and returns the answer.
    ///
    /// # Safety
    /// The lock is held, and the arguments fit the action.
    #[inline(never)]
    pub unsafe fn ask(&mut self, lock: BPTR, action: u32, [first, second, third]: [i32; 3]) -> i32 {
        let both = self.0.as_ptr::<StandardPacket>();
        // SAFETY: as the caller promises. A process gets only the answers to its packets at its own port.
        unsafe {
            let own_port = &raw mut (*process()).pr_MsgPort;
            let handler = (*with_exposed_provenance::<FileLock>((lock as usize) << 2)).fl_Task;
            let message = &raw mut (*both).sp_Msg;
            let packet = &raw mut (*both).sp_Pkt;
            (*message).mn_Node.ln_Name = packet.cast();
            (*packet).dp_Link = message;
            (*packet).dp_Port = own_port;
            (*packet).dp_Type = action as i32;
            (*packet).dp_Arg1 = first;
            (*packet).dp_Arg2 = second;
            (*packet).dp_Arg3 = third;
            // The handler runs once this task waits, which saves a switch of tasks and back.
            Forbid(exec());
            PutMsg(exec(), handler, message);
            WaitPort(exec(), own_port);
            Permit(exec());
            GetMsg(exec(), own_port);
            (*packet).dp_Res1
        }
    }
}
