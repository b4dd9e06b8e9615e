//! Reads a disk image, also one that an Amiga has written to.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};

use super::block::{self, Block, COUNT, FIRST, ROOT, SLOTS, field, kind, role};
use super::{BYTES_PER_BLOCK, boot};
use crate::package::File;

/// Every file and every empty drawer, sorted by path.
pub fn read(image: &[u8]) -> Result<Vec<File>> {
    let mut reader = Reader::new(image)?;
    let mut files = Vec::new();
    let root = reader.visit(ROOT, kind::HEADER)?;
    reader.drawer(&root, "", &mut files)?;
    files.sort();
    Ok(files)
}

/// Fails if a write was cut off, which leaves the count unknown until the Amiga has validated the disk.
pub fn free_blocks(image: &[u8]) -> Result<usize> {
    let mut reader = Reader::new(image)?;
    let root = reader.visit(ROOT, kind::HEADER)?;
    ensure!(root.get(field::BITMAP_VALID) != 0, "the disk is not validated");
    let bitmap = reader.block(root.get(field::BITMAP))?;
    Ok((FIRST..COUNT).map(block::free_bit).filter(|&(field, bit)| bitmap.get(field) & bit != 0).count())
}

struct Reader<'a> {
    blocks: &'a [[u8; block::SIZE]],
    visited: BTreeSet<u32>,
}

impl<'a> Reader<'a> {
    fn new(image: &'a [u8]) -> Result<Self> {
        let size = COUNT as usize * block::SIZE;
        ensure!(image.len() == size, "a disk image has {size} bytes, not {}", image.len());
        ensure!(image.starts_with(boot::SIGNATURE), "this is not an FFS disk");
        Ok(Self { blocks: image.as_chunks().0, visited: BTreeSet::new() })
    }

    fn data(&mut self, number: u32) -> Result<Block> {
        ensure!((FIRST..COUNT).contains(&number), "block {number} is outside the file system");
        ensure!(self.visited.insert(number), "block {number} is used twice");
        Ok(Block(self.blocks[number as usize]))
    }

    fn block(&mut self, number: u32) -> Result<Block> {
        let block = self.data(number)?;
        ensure!(block.sum() == 0, "block {number} has a wrong checksum");
        Ok(block)
    }

    fn visit(&mut self, number: u32, kind: u32) -> Result<Block> {
        let block = self.block(number)?;
        ensure!(block.get(field::KIND) == kind, "block {number} is of the wrong kind");
        Ok(block)
    }

    fn drawer(&mut self, drawer: &Block, prefix: &str, files: &mut Vec<File>) -> Result<()> {
        let before = files.len();
        for slot in 0..SLOTS {
            let mut next = drawer.get(field::slot(slot));
            while next != 0 {
                let header = self.visit(next, kind::HEADER).with_context(|| format!("in `:{prefix}`"))?;
                next = header.get(field::SAME_HASH);
                let path: String =
                    prefix.chars().chain(header.name().iter().copied().map(char::from)).collect();
                match header.get(field::ROLE) {
                    role::DRAWER => self.drawer(&header, &(path + "/"), files)?,
                    role::FILE => {
                        let bytes = self.file(header).with_context(|| format!("in `:{path}`"))?;
                        files.push((path, bytes));
                    }
                    _ => bail!("`:{path}` is neither a file nor a drawer"),
                }
            }
        }
        if files.len() == before && !prefix.is_empty() {
            files.push((prefix.into(), Vec::new()));
        }
        Ok(())
    }

    fn file(&mut self, mut list: Block) -> Result<Vec<u8>> {
        let size = list.get(field::FILE_SIZE) as usize;
        let mut bytes = Vec::new();
        for index in 0..size.div_ceil(BYTES_PER_BLOCK) {
            if index % SLOTS == 0 && index > 0 {
                list = self.visit(list.get(field::EXTENSION), kind::EXTENSION)?;
            }
            bytes.extend(self.data(list.get(field::data_slot(index % SLOTS)))?.0);
        }
        bytes.truncate(size);
        Ok(bytes)
    }
}
