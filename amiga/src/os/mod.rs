//! Owning wrappers for what the system lends, and its libraries.

mod memory;
mod owned;
mod request;
mod text;

pub use memory::Memory;
pub use owned::{Global, Owned, release_down_to};
pub use parlour_launcher::program::exec;
pub use request::Request;
pub use text::{Latin1, from_c, from_latin1};

use amiga_sys::{CloseLibrary, FindTask, Library, OpenLibrary, Process, TagItem};
use core::{ffi::CStr, ptr::null, ptr::null_mut};

pub type Base = *mut Library;

/// The libraries that stay open for the whole run.
pub struct Bases {
    pub dos: Base,
    pub intuition: Base,
    pub graphics: Base,
}

pub static BASES: Global<Bases> =
    Global::new(Bases { dos: null_mut(), intuition: null_mut(), graphics: null_mut() });

macro_rules! getters {
    ($($name:ident),*) => {$(
        pub fn $name() -> Base {
            // SAFETY: a base is written once, before anything that uses it runs.
            unsafe { BASES.get().$name }
        }
    )*};
}
getters!(dos, intuition, graphics);

pub fn process() -> *mut Process {
    // SAFETY: without a name, FindTask only returns the caller.
    unsafe { FindTask(exec(), null()).cast() }
}

#[inline(never)]
pub fn open_library(name: &CStr, version: u32) -> Option<Owned<Library>> {
    // SAFETY: the name ends in a NUL, and the library is closed once.
    unsafe {
        Owned::new(OpenLibrary(exec(), name.as_ptr().cast(), version), |base| CloseLibrary(exec(), base))
    }
}

pub const fn tag(tag: u32, data: u32) -> TagItem {
    TagItem { ti_Tag: tag, ti_Data: data }
}

/// Ends a list of tags.
pub const DONE: TagItem = tag(0, 0);

/// A pointer as a tag's data.
pub fn address<T: ?Sized>(pointer: *const T) -> u32 {
    pointer.cast::<u8>().expose_provenance() as u32
}

/// In days since 1978. Without a battery clock the system has only the date of the disk that it booted from.
pub fn day(minutes_ago: i32) -> Option<u16> {
    let mut now = amiga_sys::DateStamp { ds_Days: 0, ds_Minute: 0, ds_Tick: 0 };
    // SAFETY: the name ends in a NUL, and the calls only read clocks.
    let has_clock = unsafe {
        amiga_sys::DateStamp(dos(), &mut now);
        let clock = amiga_sys::OpenResource(exec(), c"battclock.resource".as_ptr().cast());
        !clock.is_null() && amiga_sys::ReadBattClock(clock) != 0
    };
    has_clock.then_some((now.ds_Days - i32::from(now.ds_Minute < minutes_ago)) as u16)
}

/// In minutes after midnight.
pub const EVENING_ENDS: i32 = 6 * 60;
