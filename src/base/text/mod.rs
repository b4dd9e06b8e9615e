//! Every word that a player reads, in every language.

pub mod accents;
mod cyrillic;
pub mod headings;
mod latin1;
pub mod syntax;

pub use cyrillic::in_latin_letters;
pub use latin1::to_latin1;

use core::fmt::{self, Write};
use heapless::{String, string::StringView};

/// A path, or another line that a player types. AmigaDOS itself takes 255 bytes.
pub type Text = String<256>;
/// The longest message that is spelled in one piece fills four lines of the screen.
pub type Paragraph = String<512>;

/// Room for any English message, How to Play included.
pub type LongText = String<{ english::LONGEST }>;
/// A string of any capacity.
pub type Room = StringView;

/// The English messages of one file in assets/text/english.
macro_rules! text_file {
    ($module:ident, $text:literal, $starts:expr) => {
        mod $module {
            pub fn copy(at: usize, room: &mut crate::base::text::Room) {
                static STARTS: &[u16] = &$starts;
                if let Some(&[start, end, ..]) = STARTS.get(at..) {
                    room.push_str($text.get(start.into()..end.into()).unwrap_or_default()).ok();
                }
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

struct BuiltInTexts {
    text: &'static str,
    starts: [u16; Msg::ALL.len() + 1],
}

/// A source of message texts, in which `{0}` to `{3}` stand for a phrase's arguments.
pub trait Catalog {
    /// A text that does not stay in memory is copied to the empty `room`. A [`Paragraph`] holds all but the long texts.
    fn look_up<'a>(&'a self, msg: Msg, room: &'a mut Room) -> &'a str;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Spanish,
    Serbian,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Spanish, Self::Serbian];

    /// The name and the contents of its file in the drawer `Languages`.
    pub fn file(self) -> (&'static str, &'static str) {
        match self {
            // Under this name it is not read, which spares an English start the time and the memory.
            Self::English => ("English.sample", include_str!(concat!(env!("OUT_DIR"), "/english.txt"))),
            Self::Spanish => ("Spanish.txt", include_str!(concat!(env!("OUT_DIR"), "/spanish.txt"))),
            Self::Serbian => ("Serbian.txt", include_str!(concat!(env!("OUT_DIR"), "/serbian.txt"))),
        }
    }

    pub fn text(self, msg: Msg) -> &'static str {
        match self {
            Self::English => ENGLISH.text(msg),
            Self::Spanish => SPANISH.text(msg),
            Self::Serbian => SERBIAN.text(msg),
        }
    }
}

impl Catalog for Language {
    fn look_up<'a>(&'a self, msg: Msg, _: &'a mut Room) -> &'a str {
        self.text(msg)
    }
}

/// The one language that is built into the Amiga program, which reads the others from their files.
pub struct English;

impl English {
    /// Of all its messages together, in bytes.
    pub const LENGTH: usize = english::LENGTH;
}

impl Catalog for English {
    fn look_up<'a>(&'a self, msg: Msg, room: &'a mut Room) -> &'a str {
        english::copy(msg, room);
        room
    }
}

impl BuiltInTexts {
    fn text(&self, msg: Msg) -> &'static str {
        let at = msg as usize;
        &self.text[usize::from(self.starts[at])..usize::from(self.starts[at + 1])]
    }
}

/// What fills a gap in a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arg<'a> {
    Number(u32),
    /// Shown as it is, never read as a template.
    Text(&'a str),
    Msg(Msg),
}

impl From<u8> for Arg<'_> {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<u16> for Arg<'_> {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<u32> for Arg<'_> {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl<'a> From<&'a str> for Arg<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl From<Msg> for Arg<'_> {
    fn from(msg: Msg) -> Self {
        Self::Msg(msg)
    }
}

/// A message with its arguments, not yet in any language.
///
/// ```
/// use parlour::base::text::{Language, Msg};
///
/// let phrase = Msg::RecordUnknownWord.with("pass");
/// assert_eq!(phrase.say(&Language::English).to_string(), "unknown word `pass`");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase<'a> {
    pub msg: Msg,
    count: u8,
    args: [Arg<'a>; 4],
}

impl Msg {
    #[inline(never)]
    pub fn with<'a>(self, arg: impl Into<Arg<'a>>) -> Phrase<'a> {
        Phrase::from(self).with(arg)
    }

    /// The message with this key in a language file. The search begins at `near`.
    pub fn from_key(key: &str, near: Option<Self>) -> Option<Self> {
        let number = syntax::key_number(key);
        let search = |from: usize| {
            let distance = KEY_NUMBERS[from..].iter().position(|&known| known == number)?;
            Some(Self::ALL[from + distance])
        };
        search(near.map_or(0, |msg| msg as usize)).or_else(|| search(0))
    }

    /// Bit n is set if it has the gap `{n}`.
    pub fn gaps(self) -> u16 {
        GAPS[self as usize].into()
    }

    #[inline(never)]
    pub fn spell(self, catalog: &dyn Catalog) -> Paragraph {
        Phrase::from(self).spell(catalog)
    }
}

impl From<Msg> for Phrase<'_> {
    #[inline(never)]
    fn from(msg: Msg) -> Self {
        Self { msg, count: 0, args: [Arg::Number(0); 4] }
    }
}

impl<'a> Phrase<'a> {
    /// Text that is the same in every language.
    #[inline(never)]
    pub fn plain(text: &'a str) -> Self {
        Msg::Plain.with(text)
    }

    pub fn is_plain(&self) -> bool {
        self.msg == Msg::Plain
    }

    /// Fills the next gap.
    #[must_use]
    #[inline(never)]
    pub fn with(mut self, arg: impl Into<Arg<'a>>) -> Self {
        self.push(arg.into());
        self
    }

    #[inline(never)]
    fn push(&mut self, arg: Arg<'a>) {
        self.args[usize::from(self.count)] = arg;
        self.count += 1;
    }

    fn args(&self) -> &[Arg<'a>] {
        &self.args[..usize::from(self.count)]
    }

    pub fn write(&self, catalog: &dyn Catalog, out: &mut dyn Write) -> fmt::Result {
        let room = &mut Paragraph::new();
        let mut rest = if self.is_plain() { "{0}" } else { catalog.look_up(self.msg, room) };
        while let Some(open) = rest.bytes().position(|byte| byte == b'{') {
            out.write_str(&rest[..open])?;
            let arg = match rest.as_bytes()[open..] {
                [_, digit @ b'0'..=b'9', b'}', ..] => self.args().get(usize::from(digit - b'0')),
                _ => None,
            };
            match arg {
                Some(Arg::Number(number)) => write!(out, "{number}")?,
                Some(Arg::Text(text)) => out.write_str(text)?,
                Some(Arg::Msg(msg)) => out.write_str(catalog.look_up(*msg, &mut Paragraph::new()))?,
                None => out.write_str("{")?,
            }
            rest = &rest[open + if arg.is_some() { 3 } else { 1 }..];
        }
        out.write_str(rest)
    }

    /// As much of it as a paragraph holds.
    #[inline(never)]
    pub fn spell(&self, catalog: &dyn Catalog) -> Paragraph {
        let mut paragraph = Paragraph::new();
        self.append(catalog, &mut paragraph);
        paragraph
    }

    /// Adds as much of it as there is room for.
    pub fn append(&self, catalog: &dyn Catalog, paragraph: &mut Paragraph) {
        self.write(catalog, &mut Cutting(paragraph)).ok();
    }

    pub fn say(&self, catalog: &dyn Catalog) -> impl fmt::Display {
        fmt::from_fn(move |out| self.write(catalog, out))
    }
}

/// A string alone would refuse the whole of a text that is too long.
struct Cutting<'a>(&'a mut Paragraph);

impl Write for Cutting<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_str(&text[..text.floor_char_boundary(self.0.capacity() - self.0.len())])
    }
}

impl core::hash::Hash for Phrase<'_> {
    #[inline(never)]
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        self.msg.hash(state);
        Arg::hash_slice(self.args(), state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_argument_is_never_read_as_a_template() {
        let phrase = Msg::RecordUnknownWord.with("{0} 100%");
        assert_eq!(phrase.say(&Language::English).to_string(), "unknown word `{0} 100%`");
    }

    #[test]
    fn a_gap_without_an_argument_stays_visible() {
        let phrase = Phrase::from(Msg::RecordUnknownWord);
        assert_eq!(phrase.say(&Language::English).to_string(), "unknown word `{0}`");
    }
}
