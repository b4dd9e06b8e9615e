//! What tasks and interrupts both touch.

use amiga_sys::{Disable, Enable, IOExtSer, IOF_QUICK, IOStdReq, Library, ReplyMsg, abs_exec_library};
use core::cell::UnsafeCell;

pub fn exec() -> *mut Library {
    // SAFETY: address 4 always holds Exec's base.
    unsafe { abs_exec_library() }
}

/// Keep it short: Paula holds only one byte meanwhile.
pub fn without_interrupts<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: the two calls are paired.
    unsafe {
        Disable(exec());
        let outcome = work();
        Enable(exec());
        outcome
    }
}

/// A value of at most a long word, which one instruction reads or writes.
pub struct Shared<T>(UnsafeCell<T>);

// SAFETY: there is one processor, and an interrupt comes only between its instructions.
unsafe impl<T> Sync for Shared<T> {}

impl<T: Copy> Shared<T> {
    pub const fn new(value: T) -> Self {
        const { assert!(size_of::<T>() <= 4) };
        Self(UnsafeCell::new(value))
    }

    pub fn get(&self) -> T {
        // SAFETY: nothing holds a reference to the value.
        unsafe { self.0.get().read_volatile() }
    }

    pub fn set(&self, value: T) {
        // SAFETY: as above.
        unsafe { self.0.get().write_volatile(value) }
    }

    /// Not one instruction: an interrupt may come in between.
    pub fn replace(&self, value: T) -> T {
        let old = self.get();
        self.set(value);
        old
    }
}

/// A request that its sender has handed to the device, until it is finished.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Request(pub core::ptr::NonNull<IOExtSer>);

impl Request {
    /// The reference must not be kept.
    pub fn fields<'a>(self) -> &'a mut IOExtSer {
        // SAFETY: Exec's rules leave the request to the device, and one part of the device has it at a time.
        unsafe { &mut *self.0.as_ptr() }
    }

    pub fn io<'a>(self) -> &'a mut IOStdReq {
        &mut self.fields().IOSer
    }

    /// The place in its data that is to be read or written next, which then counts as done.
    pub fn advance(self) -> *mut u8 {
        let io = self.io();
        let place = io.io_Data.cast::<u8>().wrapping_add(io.io_Actual as usize);
        io.io_Actual = io.io_Actual.wrapping_add(1);
        place
    }

    pub fn is_complete(self) -> bool {
        self.io().io_Actual == self.io().io_Length
    }

    /// It will be finished later, by a reply.
    pub fn defer(self) {
        self.io().io_Flags &= !(IOF_QUICK as u8);
    }

    #[inline(never)]
    pub fn finish(self, error: i8) {
        self.io().io_Error = error;
        if self.io().io_Flags & IOF_QUICK as u8 == 0 {
            // SAFETY: the request begins with a message, and is not touched again.
            unsafe { ReplyMsg(exec(), self.0.as_ptr().cast()) };
        }
    }
}
