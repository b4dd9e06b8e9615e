//! Things that must be given back. A panic does not unwind, so each is also on a list.

use core::cell::UnsafeCell;
use heapless::Vec;

/// A static that can be changed.
pub struct Global<T>(UnsafeCell<T>);

// SAFETY: every access is unsafe, and says there why nothing else is at the value.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    /// # Safety
    /// No other reference from here may be in use at the same time.
    #[expect(clippy::mut_from_ref, reason = "that is its purpose")]
    pub unsafe fn get(&self) -> &mut T {
        // SAFETY: as the caller promises.
        unsafe { &mut *self.0.get() }
    }

    pub fn as_ptr(&self) -> *mut T {
        self.0.get()
    }
}

type Release = unsafe fn(*mut ());

/// With a call, the manual, every sound and a file open at once there are about 60.
static OWNED: Global<Vec<(*mut (), Release), 80>> = Global::new(Vec::new());

/// Things are released in the order in which they are dropped, so a struct lists last what it took first.
pub struct Owned<T> {
    pointer: *mut T,
    release: unsafe fn(*mut T),
}

impl<T> Owned<T> {
    /// `None` for a null pointer.
    ///
    /// # Safety
    /// `release` must be safe to call once with the pointer, before anything that was owned earlier is released.
    pub unsafe fn new(pointer: *mut T, release: unsafe fn(*mut T)) -> Option<Self> {
        // SAFETY: pointers to all sized types are passed alike.
        let erased = unsafe { core::mem::transmute::<unsafe fn(*mut T), Release>(release) };
        register(pointer.cast(), erased).then(|| Self { pointer, release })
    }

    pub fn get(&self) -> *mut T {
        self.pointer
    }

    /// Keeps it until the program ends.
    pub fn leak(self) -> *mut T {
        core::mem::ManuallyDrop::new(self).pointer
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        release(self.pointer.cast(), self.release as usize);
    }
}

#[inline(never)]
fn register(pointer: *mut (), release: Release) -> bool {
    // SAFETY: the reference ends with this statement.
    let has_room = pointer.is_null() || unsafe { OWNED.get() }.push((pointer, release)).is_ok();
    assert!(has_room, "too much is owned");
    !pointer.is_null()
}

#[inline(never)]
fn release(pointer: *mut (), function: usize) {
    // SAFETY: the list is let go before the release runs, and an entry is released once, as it leaves the list.
    unsafe {
        let owned = OWNED.get();
        if let Some(place) =
            owned.iter().rposition(|entry| entry.0 == pointer && entry.1 as usize == function)
        {
            owned.remove(place).1(pointer);
        }
    }
}

fn owned_count() -> usize {
    // SAFETY: the reference ends with this statement.
    unsafe { OWNED.get() }.len()
}

/// Releases all but the first `count` things, the latest first.
///
/// # Safety
/// None of them may be used afterwards.
pub unsafe fn release_down_to(count: usize) {
    while owned_count() > count {
        // SAFETY: the list is let go before the release runs.
        unsafe {
            if let Some((pointer, release)) = OWNED.get().pop() {
                release(pointer);
            }
        }
    }
}
