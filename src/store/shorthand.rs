//! Text in which a byte may stand for several. The floppy's language files are so, since it has no room for more.
//!
//! A file begins with [`NOTE`], and then has an [`Entry`] for each value of a byte.

use super::{FileError, Source};
use heapless::Vec;

/// No text begins with its first byte.
pub const NOTE: &[u8] = b"\x01Packed for the floppy. Parlour.lha has this file as text.\n";
/// How many bytes follow, and those.
pub type Entry = [u8; 8];
const HEAD: usize = NOTE.len() + 256 * size_of::<Entry>();

/// Reads such a file as its text, and any other as it is.
pub struct Spelling<'a>(pub &'a mut dyn Source);

impl Source for Spelling<'_> {
    fn read(&mut self, path: &str, take: &mut dyn FnMut(&[u8]) -> bool) -> Result<(), FileError> {
        let mut is_shorthand = None;
        let mut head = Vec::<u8, HEAD>::new();
        self.0.read(path, &mut |bytes| {
            if !*is_shorthand.get_or_insert(bytes.first() == NOTE.first()) {
                return take(bytes);
            }
            let (more_head, codes) = bytes.split_at(bytes.len().min(HEAD - head.len()));
            head.extend_from_slice(more_head).ok();
            codes.is_empty() || spell(codes, head[NOTE.len()..].as_chunks().0, take)
        })
    }
}

/// Says whether `take` wants more.
fn spell(codes: &[u8], entries: &[Entry], take: &mut dyn FnMut(&[u8]) -> bool) -> bool {
    const CODES_AT_ONCE: usize = 128;
    let mut text = [0; CODES_AT_ONCE * size_of::<Entry>()];
    codes.chunks(CODES_AT_ONCE).all(|codes| {
        let mut room = text.iter_mut();
        for &code in codes {
            let [length, bytes @ ..] = &entries[usize::from(code)];
            for (&byte, place) in bytes.iter().take((*length).into()).zip(&mut room) {
                *place = byte;
            }
        }
        let unused = room.len();
        take(&text[..text.len() - unused])
    })
}
