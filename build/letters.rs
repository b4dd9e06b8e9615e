//! Takes from Unicode and the Encoding Standard the little that an Amiga has room for.

use encoding_rs::{Encoding, ISO_8859_2, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use std::{error::Error, fs, path::Path};
use unicode_normalization::UnicodeNormalization;

/// In the order of `Charset`.
const CHARSETS: [&Encoding; 4] = [WINDOWS_1252, WINDOWS_1250, ISO_8859_2, WINDOWS_1251];

pub fn generate(out: &Path) -> Result<(), Box<dyn Error>> {
    let halves = CHARSETS.map(upper_half);
    let code = format!("static UPPER_HALVES: [[u16; 128]; {}] = {halves:?};\n", halves.len());
    fs::write(out.join("charsets.rs"), code)?;
    let accented = accented_letters();
    let code = format!("static ACCENTED: [[u16; 3]; {}] = {accented:?};\n", accented.len());
    Ok(fs::write(out.join("accents.rs"), code)?)
}

fn upper_half(encoding: &'static Encoding) -> Vec<u16> {
    let bytes: Vec<u8> = (0x80..=0xFF).collect();
    encoding.decode_without_bom_handling(&bytes).0.encode_utf16().collect()
}

/// Those of Europe's Latin and Cyrillic alphabets, each with its bare letter and its accent.
fn accented_letters() -> Vec<[u16; 3]> {
    let letters = ('À'..='ſ').chain('Ș'..='ț').chain('Ѐ'..='џ');
    let taken_apart = |letter: char| match letter.nfd().collect::<Vec<_>>()[..] {
        [bare, accent] => Some([letter, bare, accent].map(|character| character as u16)),
        _ => None,
    };
    letters.filter_map(taken_apart).collect()
}
