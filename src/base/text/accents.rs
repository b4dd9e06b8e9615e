//! Letters and their accents, which a Mac saves apart.

include!(concat!(env!("OUT_DIR"), "/accents.rs"));

pub fn is_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}')
}

/// The one character for a letter with this accent.
pub fn composed(bare: char, accent: char) -> Option<char> {
    let wanted = [u16::try_from(bare).ok()?, u16::try_from(accent).ok()?];
    let [letter, ..] = ACCENTED.iter().find(|[_, parts @ ..]| *parts == wanted)?;
    char::from_u32((*letter).into())
}

pub fn without_accent(letter: char) -> Option<char> {
    let wanted = u16::try_from(letter).ok()?;
    let [_, bare, _] = ACCENTED.iter().find(|[known, ..]| *known == wanted)?;
    char::from_u32((*bare).into())
}
