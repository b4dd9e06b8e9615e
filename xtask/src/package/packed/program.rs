//! An executable as the one image that the launcher starts.

use anyhow::{Context, Result, bail};
use m68k_backend::hunk::{HUNK_BSS, HUNK_CODE, HUNK_DATA, HUNK_END, HUNK_RELOC32};

/// Its length and that of its relocations, the image, and the relocations. launcher/src/bin/launcher/main.rs reads it.
pub fn flatten(executable: &[u8]) -> Result<Vec<u8>> {
    let mut longs = executable.as_chunks().0.iter().map(|&long| u32::from_be_bytes(long));
    let mut next = || longs.next().context("the executable ends early");
    let [_magic, _names, count, _first, _last] = [next()?, next()?, next()?, next()?, next()?];
    let mut starts = Vec::new();
    let mut image = Vec::new();
    for _ in 0..count {
        starts.push(image.len());
        image.resize((image.len() + 4 * next()? as usize).next_multiple_of(8), 0);
    }
    let mut relocations = Vec::new();
    for &start in &starts {
        loop {
            match next()? {
                HUNK_CODE | HUNK_DATA => {
                    for long in image[start..].as_chunks_mut().0.iter_mut().take(next()? as usize) {
                        *long = next()?.to_be_bytes();
                    }
                }
                HUNK_BSS => _ = next()?,
                HUNK_RELOC32 => {
                    while let run @ 1.. = next()? {
                        let target = *starts.get(next()? as usize).context("no such hunk")? as u32;
                        for _ in 0..run {
                            let place = start + next()? as usize;
                            let address: &mut [u8; 4] =
                                image[place..].first_chunk_mut().context("no such place")?;
                            *address = u32::from_be_bytes(*address).wrapping_add(target).to_be_bytes();
                            relocations.push(place / 2);
                        }
                    }
                }
                HUNK_END => break,
                block => bail!("unknown block {block:#x}"),
            }
        }
    }
    let distances = distances(relocations);
    let lengths = [image.len() as u32, distances.len() as u32].map(u32::to_be_bytes);
    Ok([lengths.as_flattened(), &image, &distances].concat())
}

/// A byte for the words from each place to the next, and a 0 for 255 words more.
fn distances(mut places: Vec<usize>) -> Vec<u8> {
    places.sort_unstable();
    let mut bytes = Vec::new();
    let mut last = 0;
    for place in places {
        let skips = (place - last - 1) / 255;
        bytes.resize(bytes.len() + skips, 0);
        bytes.push((place - last - 255 * skips) as u8);
        last = place;
    }
    bytes
}
