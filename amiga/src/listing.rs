//! Lists a drawer by the file system's own packets. `ExNext` and `ExAll` cost the AROS ROM 12 ms a file.

use crate::handle::{Handle, lock};
use crate::packet::{Packet, to_bptr};
use crate::waiting;
use amiga_sys::*;
use parlour::store::{FileError, Stamp, Typed};

/// The progress bar is looked after once in so many files.
const FILES_BETWEEN_LOOKS: usize = 32;

pub struct Listing {
    /// With a `FileInfoBlock`, in which the file system also notes how far it has come.
    packet: Packet,
    lock: Handle,
}

impl Listing {
    pub fn of(drawer: &str) -> Result<Self, FileError> {
        let lock = lock(drawer)?;
        let packet = Packet::with_room(size_of::<FileInfoBlock>()).ok_or(FileError::NoMemory)?;
        let mut listing = Self { packet, lock };
        let is_drawer = listing.examine(ACTION_EXAMINE_OBJECT).is_some_and(|own| own.fib_DirEntryType >= 0);
        if is_drawer { Ok(listing) } else { Err(FileError::BadName) }
    }

    /// Says whether there was another entry. Drawers and icons are not visited.
    pub fn visit_next(&mut self, visit: &mut dyn FnMut(&str, Stamp)) -> bool {
        self.examine(ACTION_EXAMINE_NEXT).map(|entry| pass_on(entry, visit)).is_some()
    }

    pub fn visit_all(mut self, visit: &mut dyn FnMut(&str, Stamp)) {
        waiting::creep();
        while (0..FILES_BETWEEN_LOOKS).all(|_| self.visit_next(visit)) {
            waiting::creep();
        }
    }

    fn examine(&mut self, action: u32) -> Option<&FileInfoBlock> {
        let lock = self.lock.bptr();
        let entry = self.packet.room::<FileInfoBlock>();
        // SAFETY: both actions take a lock and a block, which the file system is done with once it has answered.
        unsafe { (self.packet.ask(lock, action, [lock, to_bptr(entry), 0]) != 0).then(|| &*entry) }
    }
}

pub fn stamp(DateStamp { ds_Days, ds_Minute, ds_Tick }: DateStamp) -> Stamp {
    Stamp { day: ds_Days as u16, minute: ds_Minute as u16, tick: ds_Tick as u16 }
}

fn pass_on(entry: &FileInfoBlock, visit: &mut dyn FnMut(&str, Stamp)) {
    // A handler gives the name's length, and then its letters.
    let [length, letters @ ..] = &entry.fib_FileName;
    let letters = letters.get(..usize::from(*length)).unwrap_or_default();
    let mut name = Typed::new();
    let is_file = entry.fib_DirEntryType < 0 && !letters.ends_with(b".info");
    if is_file && letters.iter().all(|&letter| name.push(letter.into()).is_ok()) {
        visit(&name, stamp(entry.fib_Date));
    }
}
