//! Parlour's proportional font, drawn in assets/font.txt. Characters that it lacks show as a look-alike, or as `?`.

use super::{
    Canvas, Ink, Point, Rectangle, Size,
    column::{WordColumn, unroll},
};
use crate::base::text::{in_latin_letters, to_latin1};
use core::ops::Range;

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
            ..'\u{a0}' => b'?' - b' ',
            _ => match Self::place_among_extras(character) {
                Some(place) => LATIN_1 + place as u8,
                None => match to_latin1(character) {
                    ascii @ ..0x80 => ascii - b' ',
                    other => other - 0xA0 + ASCII,
                },
            },
        }
    }

    fn place_among_extras(character: char) -> Option<usize> {
        let place_of = |wanted: char| EXTRAS.iter().position(|&extra| extra == wanted);
        place_of(character).or_else(|| place_of(in_latin_letters(character)?.chars().next()?))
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

/// As much of the end of `text` as is no wider than `room`.
#[inline(never)]
pub fn tail(text: &str, room: i32) -> &str {
    let mut excess = width(text) - room;
    let mut rest = text.chars();
    while excess > 0 {
        excess -= rest.next().map_or(excess, advance);
    }
    rest.as_str()
}

fn measure(text: &str, bold: bool) -> i32 {
    let extra = i32::from(bold);
    text.chars().fold(0, |sum, character| sum.wrapping_add(advance(character)).wrapping_add(extra))
}

pub(super) fn rows(character: char) -> &'static [u16; ROWS] {
    &Glyph::of(character).rows
}

fn advance(character: char) -> i32 {
    Glyph::of(character).advance.into()
}

/// Breaks `text` into lines no wider than `width`: at `\n`, at spaces, and inside a word that is too long.
///
/// ```
/// use parlour::screen::gfx::font;
/// let lines: Vec<_> = font::wrap("Fee fi fo\nfum", font::width("Fee fi")).collect();
/// assert_eq!(lines, ["Fee fi", "fo", "fum"]);
/// ```
pub fn wrap(mut text: &str, width: i32) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || (!text.is_empty()).then(|| take_line(&mut text, width)))
}

fn take_line<'a>(text: &mut &'a str, mut room: i32) -> &'a str {
    let whole = *text;
    let mut last_gap = None;
    let mut in_word = false;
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

    fn write(&mut self, text: &str, at: Point, ink: Ink, bold: bool) -> i32 {
        // No glyph is wider than a word.
        let most = Size::new((text.len() as u32) << 4, HEIGHT as u32);
        let Some(edges) = self.clip.cut(Rectangle::new(at, most)) else {
            return at.x.saturating_add(measure(text, bold));
        };
        let row = |edge: u16| usize::from(edge.wrapping_sub(at.y as u16));
        let rows = row(edges.top)..row(edges.bottom);
        let column = WordColumn::new(edges.top, ink);
        self.write_clipped(text, at.x, &mut Lettering { rows, column, gathered: [0; ROWS] }, bold)
    }

    /// Gathers glyphs until they fill a word, so that the planes are visited once for two or three of them.
    #[inline(never)]
    fn write_clipped(&mut self, text: &str, mut x: i32, line: &mut Lettering, bold: bool) -> i32 {
        let mut thickened = [0; ROWS];
        // The clip's last word is flushed only once a glyph has crossed its end.
        let past_clip = i32::from(self.clip.words().end << 4);
        for character in text.chars() {
            let glyph = Glyph::of(character);
            let start = x;
            let shift = x as u16 & 15;
            let advance = u16::from(glyph.advance).wrapping_add(bold.into());
            x = x.wrapping_add(advance.into());
            if start >= past_clip || x <= self.clip.left.into() {
                continue;
            }
            let rows = if bold { thicken(&glyph.rows, &mut thickened) } else { &glyph.rows };
            gather(&mut line.gathered, rows, shift);
            if shift.wrapping_add(advance) >= 16 {
                self.flush(line, start);
                overflow(&mut line.gathered, rows, shift);
            }
        }
        if x & 15 != 0 {
            self.flush(line, x);
        }
        x
    }

    /// Paints what is gathered into the word that holds `x`.
    #[inline(never)]
    fn flush(&mut self, line: &mut Lettering, x: i32) {
        let Ok(x) = u16::try_from(x) else { return };
        line.column.word = x >> 4;
        line.column.window = self.clip.window(x >> 4);
        if line.column.window != 0 {
            line.column.letters(&mut self.planes, &line.gathered[line.rows.clone()]);
        }
    }
}

/// A line of text on its way to the planes.
struct Lettering {
    /// Those that the clip leaves.
    rows: Range<usize>,
    column: WordColumn,
    gathered: [u16; ROWS],
}

#[inline(never)]
fn thicken<'a>(rows: &[u16; ROWS], bold: &'a mut [u16; ROWS]) -> &'a [u16; ROWS] {
    unroll!(row in [0, 1, 2, 3, 4, 5, 6, 7, 8] { bold[row] = rows[row] | rows[row] >> 1 });
    bold
}

#[inline(never)]
fn gather(gathered: &mut [u16; ROWS], rows: &[u16; ROWS], shift: u16) {
    unroll!(row in [0, 1, 2, 3, 4, 5, 6, 7, 8] { gathered[row] |= rows[row] >> (shift & 15) });
}

/// Starts the next word with what `gather` shifted out.
#[inline(never)]
fn overflow(gathered: &mut [u16; ROWS], rows: &[u16; ROWS], shift: u16) {
    let fallen = !(u16::MAX >> (shift & 15));
    unroll!(row in [0, 1, 2, 3, 4, 5, 6, 7, 8] { gathered[row] = rows[row].rotate_right(shift.into()) & fallen });
}
