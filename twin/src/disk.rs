//! Files in memory that behave as AmigaDOS files do, with the failures of a floppy.

use parlour::base::text::Language;
use parlour::store::LANGUAGES;
use parlour::store::{
    FileError, FileJob, FileText, Files, Source, Stamp, Storage, file_name, join, lesson, parent,
};
use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

#[derive(Clone, Default)]
pub struct Disk {
    /// By path in lower case: the path as it was given, and the contents.
    files: BTreeMap<String, (String, Vec<u8>)>,
    /// When each was written, by the same path.
    stamps: BTreeMap<String, Stamp>,
    /// It moves on with each write.
    pub now: Stamp,
    drawers: BTreeSet<String>,
    /// Only the program's own disk is.
    pub is_protected: bool,
    pub is_floppy: bool,
    pub is_validating: bool,
    /// How many bytes it holds in all.
    pub capacity: Option<usize>,
    /// The power fails after this many more bytes and operations, and nothing changes from then on.
    pub power: Option<usize>,
    /// A file that is protected from writing and deletion.
    pub locked: Option<&'static str>,
    /// How often the program has waited for a change to the disk.
    pub waits: usize,
    /// How many files it has named in listings.
    pub files_named: usize,
    /// What a listing has yet to name, the next one last.
    listing: Vec<(String, Stamp)>,
    later: Option<(String, FileJob)>,
    claimed: BTreeSet<String>,
}

impl Disk {
    /// With the languages that Parlour ships.
    pub fn shipped() -> Self {
        /// 1 June 1994.
        const TODAY: u16 = 5995;
        let mut disk = Self { now: Stamp { day: TODAY, ..Stamp::default() }, ..Self::default() };
        disk.drawers.insert("progdir:".into());
        for (name, text) in Language::ALL.map(Language::file) {
            disk.put(&join(LANGUAGES, name), text);
        }
        for (name, record) in crate::LESSONS {
            disk.put(&join(lesson::LESSONS, name), record);
        }
        disk
    }

    pub fn put(&mut self, path: &str, contents: impl AsRef<[u8]>) -> &mut Self {
        self.drawers.insert(drawer_of(path));
        self.stamps.insert(path.to_lowercase(), self.now);
        (self.now.minute, self.now.tick) = match self.now.tick {
            2999.. => (self.now.minute + 1, 0),
            tick => (self.now.minute, tick + 1),
        };
        self.files.insert(path.to_lowercase(), (path.into(), contents.as_ref().into()));
        self
    }

    pub fn bytes(&self, path: &str) -> Option<&[u8]> {
        self.files.get(&path.to_lowercase()).map(|(_, bytes)| &bytes[..])
    }

    pub fn text(&self, path: &str) -> Option<String> {
        self.bytes(path).map(|bytes| String::from_utf8_lossy(bytes).into())
    }

    /// What Continue would bring back, if that is just one game.
    pub fn autosave(&self) -> Option<String> {
        let mut autosaves = self.all().filter(|(path, _)| path.ends_with(".autosave"));
        let (path, _) = autosaves.next()?;
        assert!(autosaves.next().is_none(), "there are several autosaves");
        self.text(path)
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.values().map(|(path, bytes)| (&path[..], &bytes[..]))
    }

    pub fn names(&self) -> Vec<String> {
        self.all().map(|(path, _)| path.into()).collect()
    }

    pub fn used(&self) -> usize {
        self.all().map(|(_, bytes)| bytes.len()).sum()
    }

    pub fn after_power_cut(&self) -> Self {
        let mut disk = Self { power: None, later: None, claimed: BTreeSet::new(), ..self.clone() };
        disk.files.retain(|path, _| !path.starts_with("env:"));
        disk
    }

    /// Does the job that [`Files::write_later`] has started, if any.
    pub fn finish_later(&mut self) -> Option<Result<(), FileError>> {
        let (path, job) = self.later.take()?;
        let waits = self.waits;
        let outcome = match job {
            FileJob::Create(piece) => self.store(&path, piece.as_bytes(), false),
            FileJob::Append(_) if !self.exists(&path) => Err(FileError::Missing),
            FileJob::Append(piece) => self.store(&path, piece.as_bytes(), true),
            FileJob::RenameTo(to) => self.rename(&path, &to),
            FileJob::Delete => self.delete(&path),
        };
        self.waits = waits;
        Some(outcome)
    }

    /// Uses power for up to `wanted` steps, and returns for how many there was any.
    fn draw_power(&mut self, wanted: usize) -> usize {
        let granted = self.power.map_or(wanted, |left| left.min(wanted));
        self.power = self.power.map(|left| left - granted);
        granted
    }

    fn begin_change(&mut self, path: &str) -> Result<(), FileError> {
        self.waits += 1;
        if !self.is_writable(path) || self.locked == Some(path) {
            Err(FileError::Protected)
        } else if self.is_validating {
            Err(FileError::Validating)
        } else if !self.drawers.contains(&drawer_of(path)) {
            Err(FileError::Missing)
        } else if self.draw_power(1) == 0 {
            Err(FileError::Other(225))
        } else {
            Ok(())
        }
    }

    fn store(&mut self, path: &str, bytes: &[u8], append: bool) -> Result<(), FileError> {
        self.begin_change(path)?;
        let old = self.bytes(path).filter(|_| append).unwrap_or_default().to_vec();
        self.put(path, &old);
        let room = self.capacity.map_or(usize::MAX, |capacity| capacity.saturating_sub(self.used()));
        let length = self.draw_power(bytes.len().min(room));
        self.put(path, [&old, &bytes[..length]].concat());
        if length == bytes.len() { Ok(()) } else { Err(FileError::Full) }
    }
}

fn drawer_of(path: &str) -> String {
    parent(path).trim_end_matches('/').to_lowercase()
}

impl Storage for Disk {
    fn files(&mut self) -> &mut dyn Files {
        self
    }

    fn lend(&mut self, bytes: usize) -> Option<&'static mut [u8]> {
        Some(vec![0xAA; bytes].leak())
    }
}

impl Source for Disk {
    fn read(&mut self, path: &str, take: &mut dyn FnMut(&[u8]) -> bool) -> Result<(), FileError> {
        // An odd size, so that line ends and characters fall across pieces.
        self.bytes(path).ok_or(FileError::Missing)?.chunks(61).all(take);
        Ok(())
    }
}

impl Files for Disk {
    fn write(&mut self, path: &str, source: FileText) -> Result<(), FileError> {
        let mut text = String::new();
        source(&mut text).expect("a string takes any text");
        self.store(path, text.as_bytes(), false)
    }

    fn write_later(&mut self, path: &str, job: FileJob) {
        assert!(self.later.replace((path.into(), job)).is_none(), "a write is under way already");
    }

    fn finish_writing(&mut self) -> Result<(), FileError> {
        self.waits += 1;
        self.finish_later().expect("a write is under way")
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), FileError> {
        self.begin_change(to)?;
        if self.exists(to) {
            return Err(FileError::Other(203));
        }
        let (_, bytes) = self.files.remove(&from.to_lowercase()).ok_or(FileError::Missing)?;
        self.put(to, bytes);
        Ok(())
    }

    fn delete(&mut self, path: &str) -> Result<(), FileError> {
        self.begin_change(path)?;
        self.files.remove(&path.to_lowercase()).map(drop).ok_or(FileError::Missing)
    }

    fn exists(&mut self, path: &str) -> bool {
        self.bytes(path).is_some() || self.is_drawer(path)
    }

    fn make_drawer(&mut self, path: &str) -> Result<(), FileError> {
        if !path.ends_with(':') {
            self.begin_change(path)?;
        }
        self.drawers.insert(path.to_lowercase());
        Ok(())
    }

    fn list(&mut self, drawer: &str, visit: &mut dyn FnMut(&str, Stamp)) -> Result<(), FileError> {
        self.begin_listing(drawer);
        while self.list_next(visit) {}
        if self.is_drawer(drawer) { Ok(()) } else { Err(FileError::Missing) }
    }

    fn begin_listing(&mut self, drawer: &str) {
        let is_listed = |path: &&str| drawer_of(path) == drawer.to_lowercase() && !path.ends_with(".info");
        let entry = |path: &str| (file_name(path).into(), self.stamps[&path.to_lowercase()]);
        // AmigaDOS lists in no useful order.
        self.listing = self.all().map(|(path, _)| path).filter(is_listed).map(entry).collect();
    }

    fn list_next(&mut self, visit: &mut dyn FnMut(&str, Stamp)) -> bool {
        let Some((file, stamp)) = self.listing.pop() else { return false };
        self.files_named += 1;
        visit(&file, stamp);
        true
    }

    fn peek(&mut self, path: &str, room: &mut [u8]) -> usize {
        self.bytes(path).unwrap_or_default().read(room).expect("bytes can be read")
    }

    fn stamp_of(&mut self, path: &str) -> Option<Stamp> {
        self.bytes(path).map(|_| self.stamps[&path.to_lowercase()])
    }

    fn is_drawer(&mut self, path: &str) -> bool {
        self.drawers.contains(&path.trim_end_matches('/').to_lowercase())
    }

    fn is_writable(&mut self, path: &str) -> bool {
        !(self.is_protected && path.starts_with(parlour::store::DRAWER))
    }

    fn is_on_floppy(&mut self, _: &str) -> bool {
        self.is_floppy
    }

    fn claim(&mut self, path: &str, _: u8) -> bool {
        self.claimed.insert(path.to_lowercase())
    }

    fn give_up_claim(&mut self, path: &str) {
        assert!(self.claimed.remove(&path.to_lowercase()), "{path} was not claimed");
    }
}
