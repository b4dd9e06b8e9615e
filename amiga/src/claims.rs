//! Tells other running copies of Parlour which files this one is using, by public ports that are named after them.

use crate::os::{Memory, Owned, dos, exec};
use amiga_sys::*;
use core::fmt::Write;
use heapless::{String, Vec};

/// A port that only has a name.
#[repr(C)]
struct Sign {
    port: MsgPort,
    name: [u8; 24],
}

struct Claim {
    number: u32,
    _port: Owned<MsgPort>,
    _memory: Memory,
}

/// An autosave, and the settings or the scores.
#[derive(Default)]
pub struct Claims(Vec<Claim, 2>);

impl Claims {
    /// `number` stands for the file. Short of memory it succeeds unseen, since no file should be lost for that.
    pub fn take(&mut self, number: u32, seconds: u8) -> bool {
        let Some(memory) = Memory::any(size_of::<Sign>()) else { return true };
        let mut name = String::<23>::new();
        write!(name, "Parlour's {number}").ok();
        // SAFETY: the memory is that large and cleared, and the port leaves the system's list before it is freed.
        unsafe {
            let sign = &mut *memory.as_ptr::<Sign>();
            sign.name[..name.len()].copy_from_slice(name.as_bytes());
            sign.port.mp_Node.ln_Name = sign.name.as_mut_ptr().cast();
            sign.port.mp_Flags = PA_IGNORE as u8;
            let mut halves_left = 2 * u16::from(seconds);
            while !put_up(sign) {
                let Some(fewer) = halves_left.checked_sub(1) else { return false };
                halves_left = fewer;
                Delay(dos(), 25);
            }
            let port = Owned::new(&raw mut sign.port, |port| RemPort(exec(), port));
            self.0.extend(port.map(|port| Claim { number, _port: port, _memory: memory }));
        }
        true
    }

    pub fn give_up(&mut self, number: u32) {
        self.0.retain(|claim| claim.number != number);
    }
}

/// # Safety
/// If this says yes, the port has to be removed again.
unsafe fn put_up(sign: &mut Sign) -> bool {
    // SAFETY: no other task runs between the look and the adding.
    unsafe {
        Forbid(exec());
        let is_free = FindPort(exec(), sign.name.as_ptr()).is_null();
        if is_free {
            AddPort(exec(), &raw mut sign.port);
        }
        Permit(exec());
        is_free
    }
}
