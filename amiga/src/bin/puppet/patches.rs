//! Leads system functions through the hooks of asm/puppet.s.

use amiga_sys::*;
use core::ops::Range;
use core::ptr::null_mut;
use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use parlour_amiga::os::{self, Base, Memory, address, exec};

unsafe extern "C" {
    fn _start();
    fn enqueue_hook();
    fn claim_hook();
}

/// The process in which the puppet runs commands.
pub static RUNNER: AtomicPtr<Process> = AtomicPtr::new(null_mut());

/// The AROS ROM lets interrupts in while it adds a task to the ready ones, and so can lose a task that they wake.
pub fn mend_scheduler() {
    patch(exec(), -270, 0, enqueue_hook); // Enqueue
}

/// The AROS ROM looks for the owner's name in a0, where the autodoc has it in a1. A null there leaves the port free.
pub fn mend_misc_resource() {
    patch(misc_resource().cast(), -6, 0, claim_hook); // AllocMiscResource
}

pub fn misc_resource() -> APTR {
    // SAFETY: the name ends in a NUL.
    unsafe { OpenResource(exec(), c"misc.resource".as_ptr().cast()) }
}

/// Whether a call comes from the Shell command that the puppet has started, and not from the ROM or the puppet.
/// The command's code may be anywhere, since the launcher unpacks it into memory of its own.
pub fn is_from_program(caller: u32) -> bool {
    const ROMS: Range<u32> = 0xE0_0000..0x100_0000;
    // SAFETY: DOS has loaded the puppet, so the length of its first hunk lies two long words before its first byte.
    let is_puppets = || unsafe {
        let start = (_start as *const ()).cast::<u32>();
        caller.wrapping_sub(address(start)) < start.sub(2).read()
    };
    !ROMS.contains(&caller) && !is_puppets() && os::process() == RUNNER.load(Relaxed)
}

/// Leads a function through three instructions that push the original and `value`, and jump to `hook`.
pub fn patch(base: Base, offset: i32, value: i32, hook: unsafe extern "C" fn()) {
    const PUSH: [u8; 2] = [0x2F, 0x3C];
    const JUMP: [u8; 2] = [0x4E, 0xF9];
    let code = Memory::any(18).expect("memory").leak();
    // SAFETY: no other task runs until the code is whole and out of the caches.
    unsafe {
        Forbid(exec());
        let original = SetFunction(exec(), base, offset, code.as_ptr().expose_provenance());
        let instructions =
            [(PUSH, address(original)), (PUSH, value as u32), (JUMP, address(hook as *const ()))];
        for (place, (operation, operand)) in code.chunks_exact_mut(6).zip(instructions) {
            place[..2].copy_from_slice(&operation);
            place[2..].copy_from_slice(&operand.to_be_bytes());
        }
        CacheClearU(exec());
        Permit(exec());
    }
}
