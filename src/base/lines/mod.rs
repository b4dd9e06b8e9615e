//! Turns a file's bytes into numbered lines of clean text, however it was typed or saved. Every file comes this way.

mod charset;
mod utf16;

pub use charset::Charset;

use crate::base::text::accents::{composed, is_accent};
use charset::Clues;
use heapless::{String, Vec};
use utf16::Utf16;

/// The record format's limit, before a comment.
pub const LONGEST_LINE: usize = 1024;
/// A piece of a longer line ends after a space, or else about here.
const LONGEST_PIECE: usize = LONGEST_LINE + 64;
const CAPACITY: usize = LONGEST_PIECE + 32;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLong,
    /// It has control characters.
    NotText,
    UnknownCharset,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    /// As in a record: from `#` on, the line is left out.
    Dropped,
    /// A `#` is text like any other, and a long line comes in pieces.
    Kept,
}

/// Without its end. Its only white space is spaces and tabs, and its accents are composed.
pub enum Line<'a> {
    /// It has no capitals, as nearly no line of a saved game has.
    Plain(&'a str),
    Mixed(&'a mut str),
    /// More of the line before.
    Rest(&'a mut str),
}

impl<'a> Line<'a> {
    pub fn into_text(self) -> &'a str {
        match self {
            Self::Plain(text) => text,
            Self::Mixed(text) | Self::Rest(text) => text,
        }
    }
}

/// What is left of some bytes of a file.
pub struct Unread<'a> {
    bytes: &'a [u8],
    /// The same, if they are UTF-8. Checking many lines at once is much quicker than checking each.
    text: &'a str,
}

impl<'a> Unread<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, text: str::from_utf8(bytes).unwrap_or_default() }
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    fn pass_over(&mut self, count: usize) {
        self.bytes = &self.bytes[count..];
        self.text = self.text.get(count..).unwrap_or_default();
    }

    /// The next line, if it needs no cleaning.
    #[inline(always)]
    fn take_plain_line(&mut self) -> Option<&'a str> {
        static IS_PLAIN: [bool; 256] = {
            let mut table = [false; 256];
            let mut byte = b' ';
            while byte <= b'z' {
                table[byte as usize] = byte != b'#' && !byte.is_ascii_uppercase();
                byte += 1;
            }
            table
        };
        let mut rest = self.text.as_bytes();
        while let [byte, others @ ..] = rest
            && IS_PLAIN[usize::from(*byte)]
        {
            rest = others;
        }
        let (line, rest) = self.text.split_at_checked(self.text.len().wrapping_sub(rest.len()))?;
        if line.len() > LONGEST_LINE {
            return None;
        }
        self.text = rest.strip_prefix('\n')?;
        self.bytes = self.text.as_bytes();
        Some(line)
    }
}

/// How much a reader has taken straight from the bytes. It is whole lines of ASCII.
#[derive(Clone, Copy, Default)]
pub struct Skimmed {
    pub lines: u32,
    pub bytes: usize,
}

/// Where a line or a piece of it has ended.
enum End {
    Line,
    Piece,
}

pub struct Lines {
    comments: Comments,
    utf16: Option<Utf16>,
    clues: Clues,
    bytes: Vec<u8, CAPACITY>,
    /// A byte of an old character set takes up to three.
    cleaned: String<{ 3 * CAPACITY }>,
    number: u32,
    /// What is in `bytes` has been passed on.
    passed: Option<End>,
    is_after_return: bool,
    is_in_comment: bool,
    is_rest: bool,
    /// The line has a byte that may be one of those that cleaning changes.
    may_need_cleaning: bool,
}

impl Lines {
    /// `usual` is the character set of the reader's language, for a file that does not show its own.
    #[inline(always)]
    pub fn new(comments: Comments, usual: Charset) -> Self {
        Self {
            comments,
            utf16: None,
            clues: Clues::new(usual),
            bytes: Vec::new(),
            cleaned: String::new(),
            number: 0,
            passed: Some(End::Line),
            is_after_return: false,
            is_in_comment: false,
            is_rest: false,
            may_need_cleaning: false,
        }
    }

    /// Uses up bytes to the end of a line, and returns that line with its number, counted from 1.
    #[inline(always)]
    pub fn take<'a, 'b: 'a>(&'a mut self, unread: &mut Unread<'b>) -> Option<(u32, Result<Line<'a>, Fault>)> {
        if self.is_before_ascii_line()
            && !unread.bytes.starts_with(b"c")
            && let Some(line) = unread.take_plain_line()
        {
            self.number = self.number.wrapping_add(1);
            return Some((self.number, Ok(Line::Plain(line))));
        }
        self.take_slowly(unread)
    }

    /// Lets `skim` take as many lines as it can by itself, if one begins here.
    pub fn offer(&mut self, unread: &mut Unread, skim: impl FnOnce(&[u8]) -> Skimmed) {
        if self.is_after_return && self.utf16.is_none() && unread.bytes.first() == Some(&b'\n') {
            self.is_after_return = false;
            unread.pass_over(1);
        }
        if self.is_before_ascii_line() {
            let Skimmed { lines, bytes } = skim(unread.bytes);
            self.number = self.number.wrapping_add(lines);
            unread.pass_over(bytes);
        }
    }

    fn is_before_ascii_line(&self) -> bool {
        matches!(self.passed, Some(End::Line)) && !self.is_after_return && self.utf16.is_none()
    }

    /// Ends the file, and returns a last line that has no line end.
    pub fn finish(&mut self) -> Option<(u32, Result<Line<'_>, Fault>)> {
        self.passed.is_none().then(|| self.pass_on(End::Line))
    }

    /// The first line whose letters had to be guessed, and were taken for Windows-1252.
    pub fn guessed_line(&self) -> Option<u32> {
        self.clues.guessed_line()
    }

    #[inline(never)]
    fn take_slowly(&mut self, unread: &mut Unread) -> Option<(u32, Result<Line<'_>, Fault>)> {
        let mut end = Ok(None);
        while let (Ok(None), [byte, rest @ ..]) = (&end, unread.bytes) {
            unread.bytes = rest;
            end = match self.utf16.as_mut().map(|utf16| utf16.take(*byte)) {
                None => self.push(*byte),
                Some(None) => Ok(None),
                Some(Some(character)) => self.push_character(character),
            };
            if matches!(end, Ok(None)) {
                self.take_ordinary_bytes(&mut unread.bytes);
            }
        }
        let used = unread.text.len().checked_sub(unread.bytes.len());
        unread.text = used.and_then(|used| unread.text.get(used..)).unwrap_or_default();
        match end {
            Ok(end) => Some(self.pass_on(end?)),
            Err(fault) => Some((self.number, Err(fault))),
        }
    }

    /// Takes at once those that [`Lines::push`] would only append, in a tenth of its time.
    fn take_ordinary_bytes(&mut self, bytes: &mut &[u8]) {
        let is_amid_line = self.passed.is_none() && self.bytes.len() >= BYTE_ORDER_MARK.len();
        if !is_amid_line || self.is_in_comment || self.utf16.is_some() {
            return;
        }
        let fitting = &bytes[..bytes.len().min(LONGEST_LINE.saturating_sub(self.bytes.len()))];
        let is_special = |&byte: &u8| !matches!(byte, b' '..=b'~') || byte == b'#';
        let (ordinary, rest) = bytes.split_at(fitting.iter().position(is_special).unwrap_or(fitting.len()));
        self.bytes.extend_from_slice(ordinary).expect("room for a line");
        *bytes = rest;
    }

    fn push_character(&mut self, character: char) -> Result<Option<End>, Fault> {
        character.encode_utf8(&mut [0; 4]).bytes().try_fold(None, |_, byte| self.push(byte))
    }

    fn push(&mut self, byte: u8) -> Result<Option<End>, Fault> {
        if core::mem::replace(&mut self.is_after_return, byte == b'\r') && byte == b'\n' {
            return Ok(None);
        }
        if let Some(end) = self.passed.take() {
            self.begin_after(end);
        }
        match byte {
            b'\r' | b'\n' => return Ok(Some(End::Line)),
            b'#' if self.comments == Comments::Dropped => self.is_in_comment = true,
            ..b' ' | 0x7F | 0xC2 | 0xCC | 0xCD | 0xE2 | 0xEF => self.may_need_cleaning = true,
            _ => {}
        }
        if self.is_in_comment {
            return Ok(None);
        }
        self.bytes.push(byte).map_err(|_| Fault::TooLong)?;
        match self.bytes.len() {
            2 | 3 if self.number == 1 => self.drop_byte_order_mark(),
            ..=LONGEST_LINE => {}
            _ if self.comments == Comments::Dropped => return Err(Fault::TooLong),
            length if byte == b' ' || length >= LONGEST_PIECE && byte.is_ascii() => {
                return Ok(Some(End::Piece));
            }
            _ => {}
        }
        Ok(None)
    }

    fn begin_after(&mut self, end: End) {
        self.is_rest = matches!(end, End::Piece);
        self.number = self.number.wrapping_add((!self.is_rest).into());
        self.bytes.clear();
        self.is_in_comment = false;
        self.may_need_cleaning = false;
    }

    fn drop_byte_order_mark(&mut self) {
        let utf16 = Utf16::marked_by(&self.bytes);
        if utf16.is_some() || self.bytes == BYTE_ORDER_MARK {
            self.utf16 = utf16.or(self.utf16.take());
            self.bytes.clear();
        }
    }

    fn pass_on(&mut self, end: End) -> (u32, Result<Line<'_>, Fault>) {
        self.passed = Some(end);
        (self.number, self.line())
    }

    fn line(&mut self) -> Result<Line<'_>, Fault> {
        let legacy =
            str::from_utf8(&self.bytes).is_err().then(|| self.clues.charset_of(&self.bytes, self.number));
        let text = match legacy {
            Some(charset) => {
                clean(&mut self.bytes.iter().map(|&byte| charset.decode(byte)), &mut self.cleaned)?
            }
            None => match str::from_utf8_mut(&mut self.bytes).map_err(|_| Fault::NotText)? {
                text if self.may_need_cleaning => clean(&mut text.chars(), &mut self.cleaned)?,
                text => text,
            },
        };
        if self.is_rest {
            return Ok(Line::Rest(text));
        }
        let Some(name) = declared_charset(text) else { return Ok(Line::Mixed(text)) };
        self.clues.known = Some(Charset::named(name).ok_or(Fault::UnknownCharset)?);
        Ok(Line::Plain(""))
    }
}

fn clean<'a>(
    characters: &mut dyn Iterator<Item = char>,
    cleaned: &'a mut String<{ 3 * CAPACITY }>,
) -> Result<&'a mut str, Fault> {
    cleaned.clear();
    for character in characters {
        let plain = match character {
            // A tab, a form feed, the Ctrl-Z that ends an MS-DOS file, and spaces that do not break.
            '\t' => '\t',
            '\u{b}' | '\u{c}' | '\u{1a}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => ' ',
            ..' ' => return Err(Fault::NotText),
            // Nobody can see these.
            '\u{7f}'..'\u{a0}' | '\u{200b}'..='\u{200f}' | '\u{feff}' => continue,
            accent if is_accent(accent) => with_letter_before(accent, cleaned),
            other => other,
        };
        cleaned.push(plain).map_err(|_| Fault::TooLong)?;
    }
    Ok(cleaned.as_mut_str())
}

/// Takes that letter off the text, if the two make one.
fn with_letter_before(accent: char, text: &mut String<{ 3 * CAPACITY }>) -> char {
    let letter = text.chars().next_back().and_then(|bare| composed(bare, accent));
    letter.inspect(|_| _ = text.pop()).unwrap_or(accent)
}

/// The name in a line like `charset = latin-2`. A record may do without the `=`.
fn declared_charset(line: &str) -> Option<&str> {
    let (key, rest) = line.trim_ascii_start().split_at_checked("charset".len())?;
    let name = rest.trim_ascii_start();
    let is_declaration =
        key.eq_ignore_ascii_case("charset") && (name.starts_with('=') || name.len() < rest.len());
    let name = name.strip_prefix('=').unwrap_or(name).trim_ascii_start();
    let length = name.bytes().position(|byte| b" \t#;".contains(&byte)).unwrap_or(name.len());
    is_declaration.then(|| &name[..length])
}
