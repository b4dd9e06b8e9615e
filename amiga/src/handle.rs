//! An open file, or a lock.

use crate::file_calls::last_error;
use crate::os::{Latin1, Owned, dos};
use amiga_sys::*;
use core::ptr::without_provenance_mut;
use parlour::store::FileError;

pub struct Handle(Owned<()>);

impl Handle {
    /// # Safety
    /// `release` fits what `bptr` is.
    unsafe fn new(bptr: BPTR, release: unsafe fn(*mut ())) -> Result<Self, FileError> {
        // SAFETY: as the caller promises.
        unsafe { Owned::new(without_provenance_mut(bptr as usize), release) }.map(Self).ok_or_else(last_error)
    }

    pub fn bptr(&self) -> BPTR {
        self.0.get().addr() as BPTR
    }
}

#[inline(never)]
pub fn open(name: &Latin1, mode: u32) -> Result<Handle, FileError> {
    // SAFETY: the name ends in a NUL, and a file is closed.
    unsafe {
        Handle::new(Open(dos(), name.as_ptr(), mode as i32), |file| _ = Close(dos(), file.addr() as BPTR))
    }
}

#[inline(never)]
pub fn lock(path: &str) -> Result<Handle, FileError> {
    if path.is_empty() {
        return Err(FileError::BadName);
    }
    // SAFETY: the name ends in a NUL, and a lock is unlocked.
    unsafe {
        Handle::new(Lock(dos(), Latin1::new(path).as_ptr(), SHARED_LOCK), |lock| {
            UnLock(dos(), lock.addr() as BPTR)
        })
    }
}
