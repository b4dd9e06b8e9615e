//! Parlour's proportional font, drawn in assets/font.txt. Characters that it lacks show as `?`.

use super::{Canvas, Ink, Point, WIDTH, canvas::Patch, rect};

include!(concat!(env!("OUT_DIR"), "/font.rs"));

/// The rows of a glyph: one for accents, seven for capitals and one for descenders.
pub const HEIGHT: i32 = 9;
/// From one line's top to the next one's.
pub const LINE: i32 = 10;

const ROWS: usize = HEIGHT as usize;

struct Glyph {
    rows: [u16; ROWS],
    advance: u8,
}

impl Glyph {
    #[inline(always)]
    fn of(character: char) -> &'static Self {
        let index = match character {
            ' '..='~' => character as u8 - b' ',
            _ => Self::index_beyond_ascii(character),
        };
        &GLYPHS[usize::from(index)]
    }

    fn index_beyond_ascii(character: char) -> u8 {
        const ASCII: u8 = 95;
        const LATIN_1: u8 = ASCII + 96;
        match character {
            '\u{a0}'..='ÿ' => character as u8 - 0xA0 + ASCII,
            _ => EXTRAS
                .iter()
                .position(|&extra| extra == character)
                .map_or(b'?' - b' ', |at| LATIN_1 + at as u8),
        }
    }
}

const _: () = assert!(GLYPHS.len() <= 256, "glyphs are numbered by a byte");

/// The width of `text` in pixels, with the blank column after its last glyph.
pub fn width(text: &str) -> i32 {
    measure(text, false)
}

pub fn bold_width(text: &str) -> i32 {
    measure(text, true)
}

fn measure(text: &str, bold: bool) -> i32 {
    text.chars().fold(0, |sum, character| sum.wrapping_add(advance(character) + i32::from(bold)))
}

fn advance(character: char) -> i32 {
    Glyph::of(character).advance.into()
}

/// Breaks `text` into lines no wider than `width`: at `\n`, at spaces, and inside a word that is too long.
///
/// ```
/// use parlour::gfx::font;
/// let lines: Vec<_> = font::wrap("Fee fi fo\nfum", font::width("Fee fi")).collect();
/// assert_eq!(lines, ["Fee fi", "fo", "fum"]);
/// ```
pub fn wrap(mut text: &str, width: i32) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || (!text.is_empty()).then(|| take_line(&mut text, width)))
}

fn take_line<'a>(text: &mut &'a str, mut room: i32) -> &'a str {
    let whole = *text;
    let (mut last_gap, mut in_word) = (None, false);
    for (at, character) in whole.char_indices() {
        if character == '\n' {
            *text = &whole[at + 1..];
            return &whole[..at];
        }
        if character == ' ' && in_word {
            last_gap = Some(at);
        }
        in_word = character != ' ';
        room = room.saturating_sub(advance(character));
        // A line holds at least one character, or a narrow width would never use the text up.
        if room < 0 && at > 0 {
            let (line, mut rest) = whole.split_at(last_gap.unwrap_or(at));
            while let Some(after_space) = rest.strip_prefix(' ') {
                rest = after_space;
            }
            *text = rest.strip_prefix('\n').unwrap_or(rest);
            return line;
        }
    }
    *text = "";
    whole
}

impl Canvas<'_> {
    /// Writes one line over what is there, and returns the x after it.
    pub fn text(&mut self, text: &str, top_left: Point, ink: Ink) -> i32 {
        self.write(text, top_left, ink, false)
    }

    pub fn bold_text(&mut self, text: &str, top_left: Point, ink: Ink) -> i32 {
        self.write(text, top_left, ink, true)
    }

    /// Gathers glyphs until they fill a word, so that the planes are visited once for two or three of them.
    fn write(&mut self, text: &str, Point { mut x, y }: Point, ink: Ink, bold: bool) -> i32 {
        let patch = self.patch(rect(0, y, WIDTH, HEIGHT)).filter(|_| (i32::MIN / 2..WIDTH).contains(&x));
        let Some(patch) = patch else { return x.saturating_add(measure(text, bold)) };
        let mut gathered = [0; ROWS];
        for character in text.chars() {
            let glyph = Glyph::of(character);
            let (word, shift) = (x >> 4, (x & 15) as u32);
            gather(&mut gathered, glyph, shift, bold);
            x = x.wrapping_add(glyph.advance.wrapping_add(bold.into()).into());
            if x >> 4 != word {
                self.flush(&patch, word, &mut gathered, ink);
            }
        }
        self.flush(&patch, x >> 4, &mut gathered, ink);
        x
    }

    /// Paints the left word of each gathered row, and moves the right word into its place.
    #[inline(never)]
    fn flush(&mut self, patch: &Patch, word: i32, gathered: &mut [u32; ROWS], ink: Ink) {
        if let Some(word) = u16::try_from(word).ok().filter(|word| patch.words.contains(word)) {
            let masks = gathered[patch.skipped_rows..].iter().map(|row| (row >> 16) as u16);
            self.column(patch, word, u16::MAX).stencil(masks, 0, ink.words());
        }
        for row in gathered {
            *row <<= 16;
        }
    }
}

#[inline(never)]
fn gather(gathered: &mut [u32; ROWS], glyph: &Glyph, shift: u32, bold: bool) {
    for (row, &bits) in gathered.iter_mut().zip(&glyph.rows) {
        let bits = if bold { bits | bits >> 1 } else { bits };
        *row |= u32::from(bits).wrapping_shl(16u32.wrapping_sub(shift));
    }
}
