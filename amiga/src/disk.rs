//! Files, through dos.library.

use crate::claims::Claims;
use crate::display::TitleBar;
use crate::file_calls::{check, flush, last_error, write};
use crate::handle::{Handle, lock, open};
use crate::listing::{self, Listing};
use crate::os::{Latin1, Memory, Owned, dos};
use crate::{arguments, peeking, waiting, writer};
use amiga_sys::*;
use core::cell::OnceCell;
use core::fmt;
use core::ptr::null;
use parlour::screen::ui::look;
use parlour::store::{DRAWER, FileError, FileJob, FileText, Files, Source, Stamp, Storage};

/// A double-density floppy has 1,758 blocks for files, and a high-density one 3,518.
const FLOPPY_BLOCKS: core::ops::Range<i32> = 1700..3600;

#[derive(Default)]
pub struct Disk {
    /// Made for the first autosave.
    background: Option<writer::Writer>,
    /// What became of a write that could not even start.
    failed: Option<FileError>,
    claims: Claims,
    /// One that goes on in slices.
    pub(crate) listing: Option<Listing>,
    /// `None` until there is a window.
    pub(crate) title: Option<TitleBar>,
    is_floppy: OnceCell<bool>,
    /// Stands for the whole path of the program's drawer.
    drawer_number: OnceCell<u32>,
}

impl Disk {
    /// The signals that call for [`Disk::take_outcome`].
    pub(crate) fn signals(&self) -> u32 {
        self.background.as_ref().map_or(0, writer::Writer::signal)
            | self.title.as_ref().map_or(0, TitleBar::signal)
    }

    /// Lets a [`Files::write_later`] go on, and returns what became of it once it is done.
    pub(crate) fn take_outcome(&mut self) -> Option<Result<(), FileError>> {
        let is_writing = self.background.as_ref().is_some_and(writer::Writer::is_writing);
        if let Some(title) = self.title.as_mut().filter(|_| !is_writing) {
            title.rest();
        }
        self.failed.take().map(Err).or_else(|| self.background.as_mut()?.take_outcome())
    }

    /// Before the program ends. After a boot from a floppy, that is when people switch off.
    pub(crate) fn come_to_rest(&mut self) {
        if self.is_floppy() {
            self.title.iter_mut().for_each(TitleBar::linger);
        }
    }

    fn is_floppy(&self) -> bool {
        *self.is_floppy.get_or_init(|| is_on_floppy(DRAWER))
    }

    fn warn(&mut self) {
        self.title.iter_mut().for_each(TitleBar::warn);
    }

    /// A floppy may take seconds for anything.
    fn show_progress(&self) {
        if self.is_floppy() {
            waiting::expect();
        }
        waiting::creep();
    }

    /// What copies of Parlour call the file among themselves.
    fn number_of(&self, path: &str) -> u32 {
        let Some(name) = path.strip_prefix(DRAWER) else { return look(&path) };
        look(&(*self.drawer_number.get_or_init(|| look(&arguments::beside_program("").as_str())), name))
    }

    /// Writes a file from pieces of bytes.
    pub(crate) fn create(
        &mut self,
        path: &str,
        fill: &dyn Fn(&mut NewFile) -> fmt::Result,
    ) -> Result<(), FileError> {
        self.change(path, &|name| {
            let mut writer =
                NewFile { file: open(name, MODE_NEWFILE)?, buffer: heapless::Vec::new(), error: None };
            fill(&mut writer).and_then(|()| writer.flush()).ok();
            writer.error.map_or(Ok(()), Err)
        })
    }

    /// Does something to a disk, and sees it written there.
    #[inline(never)]
    fn change(
        &mut self,
        path: &str,
        act: &dyn Fn(&Latin1) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        self.warn();
        self.show_progress();
        let name = Latin1::new(path);
        let outcome = act(&name);
        flush(name.as_ptr());
        outcome
    }
}

pub struct NewFile {
    file: Handle,
    /// Two blocks of a floppy.
    buffer: heapless::Vec<u8, 976>,
    error: Option<FileError>,
}

impl NewFile {
    pub fn put(&mut self, bytes: &[u8]) -> fmt::Result {
        for piece in bytes.chunks(self.buffer.capacity()) {
            if piece.len() > self.buffer.capacity() - self.buffer.len() {
                self.flush()?;
            }
            self.buffer.extend_from_slice(piece).ok();
        }
        Ok(())
    }

    fn flush(&mut self) -> fmt::Result {
        let outcome = write(self.file.bptr(), &self.buffer);
        self.buffer.clear();
        self.note(outcome)
    }

    fn note(&mut self, outcome: Result<(), FileError>) -> fmt::Result {
        self.error = outcome.err();
        waiting::creep();
        if self.error.is_some() { Err(fmt::Error) } else { Ok(()) }
    }
}

impl fmt::Write for NewFile {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.len() <= self.buffer.capacity() {
            return self.put(text.as_bytes());
        }
        self.flush()?;
        self.note(write(self.file.bptr(), text.as_bytes()))
    }
}

#[inline(never)]
pub fn read(path: &str, take: &mut dyn FnMut(&[u8]) -> bool) -> Result<(), FileError> {
    let file = open(&Latin1::new(path), MODE_OLDFILE)?;
    // Four blocks of a floppy.
    let mut buffer = [0; 1952];
    let mut done = 0;
    let mut size = None;
    loop {
        // SAFETY: the buffer has that length.
        let length =
            match unsafe { Read(dos(), file.bptr(), buffer.as_mut_ptr().cast(), buffer.len() as i32) } {
                ..0 => return Err(last_error()),
                length => length as usize,
            };
        if length == 0 || !take(&buffer[..length]) {
            return Ok(());
        }
        done += length as u32;
        if length == buffer.len() {
            waiting::advance(done, *size.get_or_insert_with(|| size_of_file(path)));
        }
    }
}

/// 0 if it is not known.
fn size_of_file(path: &str) -> u32 {
    // SAFETY: the block has just been filled in.
    examine(path).map_or(0, |block| unsafe { (*block.get()).fib_Size } as u32)
}

fn examine(path: &str) -> Result<Owned<FileInfoBlock>, FileError> {
    let lock = lock(path)?;
    // SAFETY: the block comes from DOS, and goes back to it.
    unsafe {
        let block = Owned::new(AllocDosObject(dos(), DOS_FIB, null()).cast::<FileInfoBlock>(), |block| {
            FreeDosObject(dos(), DOS_FIB, block.cast())
        });
        let block = block.ok_or(FileError::NoMemory)?;
        check(Examine(dos(), lock.bptr(), block.get())).map(|()| block)
    }
}

fn volume(path: &str) -> Option<InfoData> {
    let lock = lock(path).ok()?;
    let data = Memory::any(size_of::<InfoData>())?;
    // SAFETY: the memory is large enough, and aligned to a long word as DOS demands.
    unsafe { (Info(dos(), lock.bptr(), data.as_ptr()) != 0).then(|| data.as_ptr::<InfoData>().read()) }
}

fn is_on_floppy(path: &str) -> bool {
    volume(path).is_some_and(|volume| FLOPPY_BLOCKS.contains(&{ volume.id_NumBlocks }))
}

impl Storage for Disk {
    fn files(&mut self) -> &mut dyn Files {
        self
    }

    fn lend(&mut self, bytes: usize) -> Option<&'static mut [u8]> {
        Memory::any(bytes).map(Memory::leak)
    }
}

impl Source for Disk {
    fn read(&mut self, path: &str, take: &mut dyn FnMut(&[u8]) -> bool) -> Result<(), FileError> {
        self.show_progress();
        read(path, take)
    }
}

impl Files for Disk {
    fn write(&mut self, path: &str, source: FileText) -> Result<(), FileError> {
        self.create(path, &|writer| source(writer))
    }

    fn write_later(&mut self, path: &str, job: FileJob) {
        // On a hard disk it is over too soon to be worth a flicker in every turn.
        if self.is_floppy() {
            self.warn();
        }
        if self.background.is_none() {
            self.background = writer::Writer::new();
        }
        match &mut self.background {
            Some(writer) => writer.begin(path, job),
            None => self.failed = Some(FileError::NoMemory),
        }
    }

    fn finish_writing(&mut self) -> Result<(), FileError> {
        self.show_progress();
        self.background.iter().for_each(writer::Writer::wait);
        self.take_outcome().unwrap_or(Ok(()))
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), FileError> {
        // SAFETY: both names end in a NUL.
        self.change(to, &|to| check(unsafe { Rename(dos(), Latin1::new(from).as_ptr(), to.as_ptr()) }))
    }

    fn delete(&mut self, path: &str) -> Result<(), FileError> {
        // SAFETY: the name ends in a NUL.
        self.change(path, &|name| check(unsafe { DeleteFile(dos(), name.as_ptr()) }))
    }

    fn exists(&mut self, path: &str) -> bool {
        // A file that is locked by another program is there all the same.
        !matches!(lock(path), Err(FileError::Missing | FileError::BadName))
    }

    fn make_drawer(&mut self, path: &str) -> Result<(), FileError> {
        // SAFETY: the name ends in a NUL, and the new drawer's lock is unlocked.
        self.change(path, &|name| unsafe {
            let lock = CreateDir(dos(), name.as_ptr());
            check(lock).map(|()| UnLock(dos(), lock))
        })
    }

    fn list(&mut self, drawer: &str, visit: &mut dyn FnMut(&str, Stamp)) -> Result<(), FileError> {
        Listing::of(drawer).map(|listing| listing.visit_all(visit))
    }

    fn begin_listing(&mut self, drawer: &str) {
        self.listing = Listing::of(drawer).ok();
    }

    fn list_next(&mut self, visit: &mut dyn FnMut(&str, Stamp)) -> bool {
        self.listing.as_mut().is_some_and(|listing| listing.visit_next(visit))
    }

    fn peek(&mut self, path: &str, room: &mut [u8]) -> usize {
        self.show_progress();
        peeking::peek(path, room).unwrap_or(0)
    }

    fn stamp_of(&mut self, path: &str) -> Option<Stamp> {
        // SAFETY: the block has just been filled in.
        examine(path).ok().map(|block| listing::stamp(unsafe { (*block.get()).fib_Date }))
    }

    fn is_drawer(&mut self, path: &str) -> bool {
        // SAFETY: the block has just been filled in.
        examine(path).is_ok_and(|block| unsafe { (*block.get()).fib_DirEntryType } > 0)
    }

    fn is_writable(&mut self, path: &str) -> bool {
        volume(path).is_some_and(|volume| volume.id_DiskState != ID_WRITE_PROTECTED as i32)
    }

    fn is_on_floppy(&mut self, path: &str) -> bool {
        if path == DRAWER { self.is_floppy() } else { is_on_floppy(path) }
    }

    fn claim(&mut self, path: &str, seconds: u8) -> bool {
        self.claims.take(self.number_of(path), seconds)
    }

    fn give_up_claim(&mut self, path: &str) {
        self.claims.give_up(self.number_of(path));
    }
}
