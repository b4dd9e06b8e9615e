//! LHA archives as the Amiga's LhA writes them: level 1 headers and `-lh5-` compression.

mod huffman;
mod lh5;
mod matches;

use anyhow::{Context, Result};
use crc::{CRC_16_ARC, Crc};

use super::{File, path};

/// Midnight of 1 January 2026, as MS-DOS packs it.
const STAMP: u32 = (2026 - 1980) << 25 | 1 << 21 | 1 << 16;
/// On the Amiga the attribute byte holds protection bits, and none set means `rwed`.
const PROTECTION: u8 = 0;
const LEVEL: u8 = 1;
const AMIGA: u8 = b'A';
const DRAWERS_HEADER: u8 = 2;
const SEPARATOR: u8 = 0xFF;

pub fn write(files: &[File]) -> Result<Vec<u8>> {
    let mut archive = Vec::new();
    for entry in path::entries(files)? {
        let is_file = entry.file.is_some();
        let (name, bytes) = entry.file.unwrap_or_default();
        let packed = lh5::compress(bytes);
        let (method, body) = match is_file {
            true if packed.len() < bytes.len() => (b"-lh5-", &packed[..]),
            true => (b"-lh0-", bytes),
            false => (b"-lhd-", bytes),
        };
        let extension = drawers_header(&entry.drawers);
        let header = [
            &method[..],
            &u32::try_from(extension.len() + body.len())?.to_le_bytes(),
            &u32::try_from(bytes.len())?.to_le_bytes(),
            &STAMP.to_le_bytes(),
            &[PROTECTION, LEVEL, name.len() as u8],
            &name,
            &Crc::<u16>::new(&CRC_16_ARC).checksum(bytes).to_le_bytes(),
            &[AMIGA],
            &u16::try_from(extension.len()).context("a path is too long")?.to_le_bytes(),
        ]
        .concat();
        archive.extend([header.len() as u8, header.iter().copied().fold(0, u8::wrapping_add)]);
        archive.extend([&header, &extension, body].concat());
    }
    archive.push(0);
    Ok(archive)
}

/// The extended header that names a file's drawers. It ends with the size of the next, of which there is none.
fn drawers_header(drawers: &[Vec<u8>]) -> Vec<u8> {
    if drawers.is_empty() {
        return Vec::new();
    }
    [&[DRAWERS_HEADER], &drawers.join(&SEPARATOR)[..], &[SEPARATOR, 0, 0]].concat()
}
