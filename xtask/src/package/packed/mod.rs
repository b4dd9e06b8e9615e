//! Files that are packed for the floppy, and that launcher/asm/unpack.s unpacks several times faster than it reads.
//!
//! After a mark and the two lengths come stretches, each behind its own two lengths and a checksum. A stretch is runs of
//! literal bytes and copies of earlier ones, which may reach back into the stretches before. Single bits lie in bytes
//! of their own, each of which stands where its first bit is needed. A number is written from its second bit on, with a
//! 1 before each bit and a 0 at the end.
//!
//! - A stretch opens with literals: their number, and the bytes.
//! - After literals, a 0 and a length copy from the last distance.
//! - After a copy, a 0 brings literals.
//! - After either, a 1 copies from a new distance: a number of 256s, a byte to take off that, and the length less one.

mod parse;
mod program;

use anyhow::{Result, ensure};

use parse::Run;
pub use program::flatten;

/// As in launcher/src/packed.rs.
pub const MARGIN: usize = 256;
pub const HEADER: usize = 12;
/// About so many packed bytes are unpacked at a time, while the next are being read.
const STRETCH: usize = 2500;

/// Fails for bytes that do not shrink, since they could not be unpacked where they lie.
pub fn pack(bytes: &[u8]) -> Result<Vec<u8>> {
    let runs = parse::runs(bytes);
    let mut packed = Vec::new();
    let mut stream = Stream::default();
    let mut start = 0;
    let mut done = 0;
    let mut most_ahead = 0;
    for (number, &run) in runs.iter().enumerate() {
        ensure!(run.length() <= u16::MAX.into(), "{} bytes in a row do not pack", run.length());
        stream.put_run(run, &bytes[done..], done == start);
        done += run.length();
        most_ahead = most_ahead.max(done.saturating_sub(packed.len() + stream.bytes.len()));
        let may_end = matches!(runs[number + 1..], [Run::Literals(_), Run::Copy { .. }, ..]);
        if done == bytes.len() || may_end && stream.bytes.len() >= STRETCH {
            packed.extend(stretch(std::mem::take(&mut stream).bytes, done - start));
            start = done;
        }
    }
    ensure!(!bytes.is_empty() && packed.len() + most_ahead <= room_for(bytes.len()), "the bytes do not pack");
    let numbers = [u32::try_from(bytes.len())?, packed.len() as u32].map(u32::to_be_bytes);
    Ok([b"PRL2", numbers.as_flattened(), &packed].concat())
}

/// With its head.
fn stretch(mut packed: Vec<u8>, length: usize) -> Vec<u8> {
    packed.resize(packed.len().next_multiple_of(4), 0);
    let lengths = [length, packed.len()].map(|length| length as u32);
    let longs = packed.as_chunks().0.iter().copied().map(u32::from_be_bytes);
    let checksum = longs.fold(lengths[0] + lengths[1], |sum, long| sum.rotate_left(1).wrapping_add(long));
    [[lengths[0], lengths[1], checksum].map(u32::to_be_bytes).as_flattened(), &packed].concat()
}

/// The memory at whose end the packed bytes are put.
pub fn room_for(length: usize) -> usize {
    (length + MARGIN) & !3
}

#[derive(Default)]
struct Stream {
    bytes: Vec<u8>,
    /// The byte that takes bits, and the next of them.
    bits_at: usize,
    next_bit: u8,
}

impl Stream {
    fn put_run(&mut self, run: Run, coming: &[u8], is_first: bool) {
        if !is_first {
            self.put_bit(matches!(run, Run::Copy { .. }));
        }
        match run {
            Run::Literals(length) => {
                self.put_number(length);
                self.bytes.extend(&coming[..length]);
            }
            Run::Repeat(length) => self.put_number(length),
            Run::Copy { distance, length } => {
                self.put_number(distance.div_ceil(256));
                self.bytes.push(distance.wrapping_neg() as u8);
                self.put_number(length - 1);
            }
        }
    }

    fn put_number(&mut self, number: usize) {
        for place in (0..number.ilog2()).rev() {
            self.put_bit(true);
            self.put_bit(number >> place & 1 == 1);
        }
        self.put_bit(false);
    }

    fn put_bit(&mut self, is_set: bool) {
        if self.next_bit == 0 {
            self.bits_at = self.bytes.len();
            self.bytes.push(0);
            self.next_bit = 0x80;
        }
        self.bytes[self.bits_at] |= if is_set { self.next_bit } else { 0 };
        self.next_bit >>= 1;
    }
}
