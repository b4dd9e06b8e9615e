//! Builds a disk image.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use crc::{CRC_32_ISO_HDLC, Crc};

use super::block::{self, Block, COUNT, FIRST, ROOT, SLOTS, field, kind, role};
use super::{BYTES_PER_BLOCK, boot};
use crate::package::{File, path};

const TICKS_IN_A_MINUTE: u32 = 3000;
const TICKS_IN_A_DAY: u32 = 24 * 60 * TICKS_IN_A_MINUTE;
const BLOCKS_IN_A_TRACK: u32 = 11;
const BITMAP: u32 = ROOT + 1;

pub struct Layout<'a> {
    /// The date of the disk and all its files, in days since 1978.
    pub day: u16,
    /// The paths whose headers come first, on the root's track as far as that has room. A drawer's ends in `/`.
    pub looked_at: &'a [&'a str],
    /// The files that begin a track, so that they take as few as can be. The drive reads whole tracks.
    pub aligned: &'a [&'a str],
}

pub fn write(volume: &str, files: &[File]) -> Result<Vec<u8>> {
    write_with(volume, files, &Layout { day: 1, looked_at: &[], aligned: &[] })
}

/// A bootable disk. The files lie in the order given, each in one run, so that they load with few seeks.
pub fn write_with(volume: &str, files: &[File], layout: &Layout) -> Result<Vec<u8>> {
    let name = path::name(volume).with_context(|| format!("bad volume name `{volume}`"))?;
    let mut disk = Disk::new(&name, layout.day.into(), time_of_creation(files));
    let entries = path::entries(files)?;
    let looked_at: Vec<File> = layout.looked_at.iter().map(|&path| (path.into(), Vec::new())).collect();
    for entry in path::entries(&looked_at)? {
        let drawer = disk.drawer_of(&entry);
        if let Some((name, _)) = &entry.file {
            disk.entry(drawer, name, role::FILE);
        }
    }
    for ((path, _), entry) in files.iter().zip(&entries) {
        let drawer = disk.drawer_of(entry);
        if layout.aligned.contains(&path.as_str()) {
            disk.taken = disk.taken.next_multiple_of(BLOCKS_IN_A_TRACK);
        }
        if let Some((name, bytes)) = &entry.file {
            disk.file(drawer, name, bytes);
        }
    }
    let needed = disk.taken as usize;
    let room = (COUNT - FIRST) as usize;
    ensure!(needed <= room, "the files do not fit the disk: they need {needed} blocks, and it has {room}");
    Ok(disk.image())
}

/// In ticks since midnight. AmigaDOS takes two disks of one name and one time of creation for the same.
fn time_of_creation(files: &[File]) -> u32 {
    let crc = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    files.iter().fold(0, |sum: u32, (_, bytes)| sum.rotate_left(1) ^ crc.checksum(bytes)) % TICKS_IN_A_DAY
}

/// The blocks in use, by their numbers. It may overflow, so that the error can say by how much.
struct Disk {
    blocks: BTreeMap<u32, Block>,
    data: BTreeMap<u32, Vec<u8>>,
    /// Counted from the root, which begins a track.
    taken: u32,
    day: u32,
}

impl Disk {
    fn new(volume: &[u8], day: u32, ticks: u32) -> Self {
        let mut disk = Self { blocks: BTreeMap::new(), data: BTreeMap::new(), taken: 2, day };
        disk.block(BITMAP);
        disk.header(ROOT, volume, role::ROOT)
            .set(field::LENGTH, SLOTS as u32)
            .set(field::BITMAP_VALID, u32::MAX)
            .set(field::BITMAP, BITMAP)
            .set(field::DISK_CHANGED, day)
            .set(field::DISK_CREATED, day)
            .set(field::DISK_CREATED + 4, ticks / TICKS_IN_A_MINUTE)
            .set(field::DISK_CREATED + 8, ticks % TICKS_IN_A_MINUTE);
        disk
    }

    fn block(&mut self, number: u32) -> &mut Block {
        self.blocks.entry(number).or_insert(Block([0; block::SIZE]))
    }

    /// Takes blocks from the root to the disk's end, and then from its start.
    fn next_number(&mut self) -> u32 {
        let count = self.taken;
        self.taken += 1;
        (ROOT..COUNT).chain(FIRST..ROOT).nth(count as usize).unwrap_or(FIRST + count)
    }

    fn allocate(&mut self, kind: u32) -> u32 {
        let number = self.next_number();
        self.block(number).set(field::KIND, kind).set(field::KEY, number);
        number
    }

    fn header(&mut self, number: u32, name: &[u8], role: u32) -> &mut Block {
        let day = self.day;
        self.block(number)
            .set(field::KIND, kind::HEADER)
            .set(field::CHANGED, day)
            .put(field::NAME, &[&[name.len() as u8], name].concat())
            .set(field::ROLE, role)
    }

    /// Finds a name in a drawer, or adds it at the end of its hash chain.
    fn entry(&mut self, parent: u32, name: &[u8], role: u32) -> u32 {
        let mut holder = parent;
        let mut link = field::slot(hash(name));
        while let next @ 1.. = self.block(holder).get(link) {
            if self.block(next).name() == name {
                return next;
            }
            holder = next;
            link = field::SAME_HASH;
        }
        let number = self.allocate(kind::HEADER);
        self.block(holder).set(link, number);
        self.header(number, name, role).set(field::PARENT, parent);
        number
    }

    fn drawer_of(&mut self, entry: &path::Entry) -> u32 {
        entry.drawers.iter().fold(ROOT, |parent, name| self.entry(parent, name, role::DRAWER))
    }

    fn file(&mut self, parent: u32, name: &[u8], bytes: &[u8]) {
        let header = self.entry(parent, name, role::FILE);
        self.block(header).set(field::FILE_SIZE, bytes.len() as u32);
        let mut list = header;

        for (index, piece) in bytes.chunks(BYTES_PER_BLOCK).enumerate() {
            let slot = index % SLOTS;
            if slot == 0 && index > 0 {
                let extension = self.allocate(kind::EXTENSION);
                self.block(extension).set(field::PARENT, header).set(field::ROLE, role::FILE);
                self.block(list).set(field::EXTENSION, extension);
                list = extension;
            }
            let data = self.next_number();
            self.data.insert(data, piece.into());
            self.block(list).set(field::data_slot(slot), data).set(field::COUNT, slot as u32 + 1);
            if index == 0 {
                self.block(header).set(field::FIRST_DATA, data);
            }
        }
    }

    fn image(mut self) -> Vec<u8> {
        let free: Vec<u32> = (FIRST..COUNT)
            .filter(|number| !self.blocks.contains_key(number) && !self.data.contains_key(number))
            .collect();
        let bitmap = self.block(BITMAP);
        for (field, bit) in free.into_iter().map(block::free_bit) {
            bitmap.set(field, bitmap.get(field) | bit);
        }
        let mut image = boot::blocks();
        for number in FIRST..COUNT {
            let data = self.data.remove(&number);
            let block = self.block(number);
            match data {
                Some(bytes) => _ = block.put(0, &bytes),
                None => block.seal(if number == BITMAP { 0 } else { field::CHECKSUM }),
            }
            image.extend(block.0);
        }
        image
    }
}

fn hash(name: &[u8]) -> usize {
    name.iter().fold(name.len(), |hash, byte| (hash * 13 + usize::from(byte.to_ascii_uppercase())) & 0x7FF)
        % SLOTS
}
