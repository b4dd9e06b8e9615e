//! Reads IFF 8SVX, the Amiga's format for sampled sounds.

use super::{CLOCK, MOST_BYTES, Sample};

/// Paula cannot fetch samples faster than this.
const SHORTEST_PERIOD: u16 = 124;

/// Why a file cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Not8svx,
    /// The file is longer than [`MOST_BYTES`].
    TooLong,
    CutShort,
    /// No `VHDR` chunk comes before the samples.
    NoHeader,
    NoSamples,
    Compressed,
    Stereo,
    /// Its sample rate is beyond Paula.
    Rate,
}

/// The number of the one compression that Parlour reads, in which each half of a byte is one of these steps.
pub const EXPONENTIAL: u8 = 2;
pub const STEPS: [i8; 16] = [-128, -64, -32, -16, -8, -4, -2, -1, 0, 1, 2, 4, 8, 16, 32, 64];

/// Finds the sound in the bytes of a file that is not compressed.
pub fn parse(file: &[u8]) -> Result<Sample, Fault> {
    find(file).and_then(|(sample, is_packed)| if is_packed { Err(Fault::Compressed) } else { Ok(sample) })
}

/// The same for a file of this length at the head of a buffer, which is unpacked there if need be.
pub fn unpack(buffer: &mut [u8], length: usize) -> Result<Sample, Fault> {
    let (Sample { bytes, period }, is_packed) = find(&buffer[..length])?;
    if !is_packed {
        return Ok(Sample { bytes, period });
    }
    // A byte of padding and the first level come before the steps.
    let mut level = buffer[bytes.start + 1];
    let count = bytes.len() - 2;
    let start = buffer.len().checked_sub(count).filter(|&start| start >= count).ok_or(Fault::TooLong)?;
    buffer.copy_within(bytes.start + 2..bytes.end, start);
    for place in 0..count {
        let both = buffer[start + place];
        for (half, step) in [(0, both >> 4), (1, both & 15)] {
            level = level.wrapping_add_signed(STEPS[usize::from(step)]);
            buffer[2 * place + half] = level;
        }
    }
    if count == 0 { Err(Fault::NoSamples) } else { Ok(Sample { bytes: 0..2 * count, period }) }
}

/// With whether it is packed.
fn find(file: &[u8]) -> Result<(Sample, bool), Fault> {
    if !file.starts_with(b"FORM") || file.get(8..12) != Some(b"8SVX") {
        return Err(Fault::Not8svx);
    }
    if size_of_chunk(file) > MOST_BYTES as u32 - 8 {
        return Err(Fault::TooLong);
    }
    let end = 8 + size_of_chunk(file) as usize;
    let mut at = 12;
    let mut period = None;
    let mut is_packed = false;
    let form = file.get(..end).ok_or(Fault::CutShort)?;
    while let Some((head, rest)) = form.get(at..).and_then(|rest| rest.split_at_checked(8)) {
        let data = rest.get(..size_of_chunk(head) as usize).ok_or(Fault::CutShort)?;
        at += 8;
        match (&head[..4], data) {
            (b"VHDR", &[_, _, _, _, _, _, _, _, _, _, _, _, high, low, _, compression, ..]) => {
                is_packed = compression == EXPONENTIAL;
                if compression != 0 && !is_packed {
                    return Err(Fault::Compressed);
                }
                period = Some(period_for(u16::from_be_bytes([high, low])).ok_or(Fault::Rate)?);
            }
            (b"CHAN", [0, 0, 0, 6]) => return Err(Fault::Stereo),
            (b"BODY", [_, _, ..]) => {
                let bytes = at..at + (data.len() & !1);
                return Ok((Sample { bytes, period: period.ok_or(Fault::NoHeader)? }, is_packed));
            }
            _ => {}
        }
        at += data.len().next_multiple_of(2);
    }
    Err(Fault::NoSamples)
}

fn size_of_chunk(chunk: &[u8]) -> u32 {
    u32::from_be_bytes([chunk[4], chunk[5], chunk[6], chunk[7]])
}

fn period_for(rate: u16) -> Option<u16> {
    let period = (CLOCK + u32::from(rate / 2)).checked_div(rate.into())?;
    u16::try_from(period).ok().filter(|&period| period >= SHORTEST_PERIOD)
}
