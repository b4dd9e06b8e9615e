//! A line that a caller types or is sent, made harmless.

use heapless::String;

/// With a prompt or a name before it, this fills a terminal's line, and the Amiga's.
pub const LONGEST_SAYING: usize = 62;
/// A command, a step or a line of chat, at up to two bytes a character.
pub type Saying = String<{ 2 * LONGEST_SAYING }>;

/// As much of `text` as a saying holds, made harmless.
#[inline(never)]
pub fn saying(text: &str) -> Saying {
    let mut saying = Saying::new();
    for character in text.trim_ascii().chars().filter_map(harmless).take(LONGEST_SAYING) {
        saying.push(character).ok();
    }
    saying
}

/// Drops controls, makes typographers' marks plain, and keeps only the alphabets whose letters are one column wide.
pub(super) fn harmless(character: char) -> Option<char> {
    match character {
        ..' ' | '\x7f'..'\u{a0}' => None,
        ..'\u{250}' | '\u{391}'..'\u{482}' => Some(character),
        '‘' | '’' | '‚' | '′' => Some('\''),
        '“' | '”' | '„' | '″' => Some('"'),
        '‐'..='—' | '−' => Some('-'),
        '…' => Some('.'),
        _ => Some('?'),
    }
}

/// Unlike a [`saying`], it has room for a name before that.
pub(super) fn harmless_line(line: &str) -> Saying {
    let mut kept = Saying::new();
    line.chars().filter_map(harmless).try_for_each(|character| kept.push(character)).ok();
    kept
}
