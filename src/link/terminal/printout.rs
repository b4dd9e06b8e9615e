//! Writes text for a terminal of 80 columns, in its character set.

use super::Charset;
use crate::base::text::{Catalog, Msg, Phrase};
use crate::link::{Outbox, Saying};
use crate::rules::Seat;
use crate::table::{CallerNumber, Players};
use core::fmt::{Display, Write};

/// Some terminals start a new line by themselves after the 80th column.
const WIDTH: u8 = 79;

/// Its number is that of the ANSI colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Plain = 0,
    Red = 1,
    Green = 2,
    Yellow = 3,
    Magenta = 5,
    Cyan = 6,
}

#[derive(Default)]
pub struct Printer {
    pub bytes: Outbox,
    pub charset: Charset,
    pub has_colour: bool,
    pub(in crate::link) has_no_tutor: bool,
    pub(in crate::link) column: u8,
    /// For a program's own terminal or a pipe, which want nothing but text and `\n`.
    pub is_plain: bool,
    /// Once its call has dropped, a modem obeys whatever looks like a command.
    pub(in crate::link) is_behind_a_modem: bool,
    /// How many the last bytes were.
    pluses: u8,
    /// The last byte could begin a command.
    is_after_a: bool,
}

impl Printer {
    /// For a new caller.
    pub fn reset(&mut self) {
        self.charset = Charset::Ascii;
        self.has_colour = false;
        self.has_no_tutor = false;
        self.column = 0;
    }

    /// Bytes that take up no column.
    #[inline(never)]
    pub(in crate::link) fn raw(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes).ok();
        self.pluses = 0;
        self.is_after_a = false;
    }

    #[inline(never)]
    pub(in crate::link) fn put(&mut self, character: char) {
        let byte = match character {
            // A third in a row would call the modem away, so something unseen goes between.
            '+' if self.pluses == 2 && !self.is_plain => {
                self.raw(b" \x08");
                b'+'
            }
            ' '..='~' => character as u8,
            ..'\u{a0}' => b' ',
            _ if self.charset == Charset::Utf8 => {
                self.column = self.column.saturating_add(1);
                return self.raw(character.encode_utf8(&mut [0; 4]).as_bytes());
            }
            _ => self.charset.encode(character),
        };
        // A modem ignores the top bit. One that skips NUL sees the space, and one that obeys the backspace the NUL.
        let letter = (byte & 0x7F).to_ascii_uppercase();
        if self.is_after_a && matches!(letter, b'T' | b'/') {
            self.raw(b"\0 \x08");
        }
        self.is_after_a = letter == b'A' && self.is_behind_a_modem;
        self.pluses = if byte == b'+' { self.pluses + 1 } else { 0 };
        self.column = self.column.saturating_add(1);
        self.bytes.push(byte).ok();
    }

    #[inline(never)]
    fn end_line(&mut self) {
        self.raw(if self.is_plain { b"\n" } else { b"\r\n" });
        self.column = 0;
    }

    /// A plain terminal cannot, and goes on in the next line.
    pub fn erase_line(&mut self) {
        if self.is_plain && self.column > 0 {
            self.end_line();
        } else if self.column > 0 {
            self.raw(b"\r");
            (0..core::mem::take(&mut self.column)).for_each(|_| self.raw(b" "));
            self.raw(b"\r");
        }
    }
}

pub struct Printout<'a> {
    pub(in crate::link) printer: &'a mut Printer,
    pub words: &'a dyn Catalog,
    pub(in crate::link) players: &'a Players,
    reader: CallerNumber,
}

impl<'a> Printout<'a> {
    pub(in crate::link) fn new(
        printer: &'a mut Printer,
        words: &'a dyn Catalog,
        players: &'a Players,
        reader: CallerNumber,
    ) -> Self {
        Self { printer, words, players, reader }
    }

    pub fn players(&self) -> &'a Players {
        self.players
    }

    #[inline(never)]
    pub fn name(&self, seat: Seat) -> &'a str {
        self.players.name(seat)
    }

    /// Whether this seat's steps are news to nobody at the terminal.
    #[inline(never)]
    pub fn is_reader(&self, seat: Seat) -> bool {
        self.players.seats_of(self.reader).eq([seat])
    }

    pub fn wants_tutor(&self) -> bool {
        !self.printer.has_no_tutor
    }

    #[inline(never)]
    pub fn text(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|character| self.printer.put(character));
        self
    }

    #[inline(never)]
    pub fn word(&mut self, word: Msg) -> &mut Self {
        self.text(&word.spell(self.words))
    }

    pub fn display(&mut self, value: &dyn Display) -> &mut Self {
        let mut text = Saying::new();
        write!(text, "{value}").ok();
        self.text(&text)
    }

    /// Set to the right of `width` columns.
    #[inline(never)]
    pub fn right(&mut self, text: &str, width: u8) -> &mut Self {
        self.pad(self.printer.column.saturating_add(width.saturating_sub(text.len() as u8))).text(text)
    }

    #[inline(never)]
    pub fn number(&mut self, mut number: u16, width: u8) -> &mut Self {
        let mut digits = [0; 5];
        let mut first = 5;
        while first == 5 || number > 0 {
            first -= 1;
            digits[first] = b'0' + (number % 10) as u8;
            number /= 10;
        }
        self.right(str::from_utf8(&digits[first..]).unwrap_or_default(), width)
    }

    /// Spaces up to this column.
    #[inline(never)]
    pub fn pad(&mut self, column: u8) -> &mut Self {
        (self.printer.column..column).for_each(|_| self.printer.put(' '));
        self
    }

    /// Starts a new line unless this one has so many columns left.
    pub fn make_room(&mut self, columns: u8) -> &mut Self {
        if self.printer.column > WIDTH - columns { self.end() } else { self }
    }

    #[inline(never)]
    pub fn tint(&mut self, tint: Tint) -> &mut Self {
        match tint {
            _ if !self.printer.has_colour => {}
            Tint::Plain => self.printer.raw(b"\x1b[m"),
            _ => self.printer.raw(&[0x1B, b'[', b'3', b'0' + tint as u8, b'm']),
        }
        self
    }

    #[inline(never)]
    pub fn end(&mut self) -> &mut Self {
        self.printer.end_line();
        self
    }

    /// Writes the phrase in as many lines as it takes, and ends the last.
    #[inline(never)]
    pub fn line(&mut self, phrase: &Phrase) -> &mut Self {
        self.lines(&phrase.spell(self.words))
    }

    #[inline(never)]
    pub fn say(&mut self, message: Msg) -> &mut Self {
        self.line(&message.into())
    }

    #[inline(never)]
    pub(in crate::link) fn lines(&mut self, mut text: &str) -> &mut Self {
        while !text.is_empty() {
            text = self.first_line(text);
        }
        self
    }

    /// Writes as much as the line holds, ends it, and returns the rest.
    #[inline(never)]
    pub(in crate::link) fn first_line<'t>(&mut self, text: &'t str) -> &'t str {
        let mut room = WIDTH.saturating_sub(self.printer.column);
        let mut gap = None;
        let mut cut = (text.len(), text.len());
        for (at, byte) in text.bytes().enumerate().filter(|(_, byte)| !matches!(byte, 0x80..0xC0)) {
            if matches!(byte, b' ' | b'\n') {
                gap = Some((at, at + 1));
            }
            if byte == b'\n' || room == 0 {
                cut = gap.unwrap_or((at, at));
                break;
            }
            room -= 1;
        }
        self.text(&text[..cut.0]).end();
        &text[cut.1..]
    }

    pub(in crate::link) fn clear_screen(&mut self) {
        if self.printer.has_colour {
            self.printer.raw(b"\x1b[H\x1b[2J\x1b[3J");
        } else {
            self.printer.raw(&[b'\n'; 60]);
        }
    }
}
