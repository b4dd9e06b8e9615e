//! Every word that a player reads, in every language.

use core::fmt::{self, Write};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

struct Table {
    text: &'static str,
    starts: [u16; Msg::ALL.len() + 1],
}

/// A source of message texts, in which `{0}` to `{3}` stand for a phrase's arguments.
pub trait Catalog {
    fn text(&self, msg: Msg) -> &str;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Spanish,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Spanish];
}

impl Catalog for Language {
    fn text(&self, msg: Msg) -> &str {
        let table = match self {
            Self::English => &ENGLISH,
            Self::Spanish => &SPANISH,
        };
        let at = msg as usize;
        &table.text[usize::from(table.starts[at])..usize::from(table.starts[at + 1])]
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
/// use parlour::text::{Language, Msg};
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
    pub fn with<'a>(self, arg: impl Into<Arg<'a>>) -> Phrase<'a> {
        Phrase::from(self).with(arg)
    }
}

impl From<Msg> for Phrase<'_> {
    #[inline(never)]
    fn from(msg: Msg) -> Self {
        Self { msg, count: 0, args: [Arg::Number(0); 4] }
    }
}

impl<'a> Phrase<'a> {
    /// Fills the next gap.
    #[must_use]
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
        let mut rest = catalog.text(self.msg);
        while let Some(open) = rest.bytes().position(|byte| byte == b'{') {
            out.write_str(&rest[..open])?;
            let arg = match rest.as_bytes()[open..] {
                [_, digit @ b'0'..=b'9', b'}', ..] => self.args().get(usize::from(digit - b'0')),
                _ => None,
            };
            match arg {
                Some(Arg::Number(number)) => write!(out, "{number}")?,
                Some(Arg::Text(text)) => out.write_str(text)?,
                Some(Arg::Msg(msg)) => out.write_str(catalog.text(*msg))?,
                None => out.write_str("{")?,
            }
            rest = &rest[open + if arg.is_some() { 3 } else { 1 }..];
        }
        out.write_str(rest)
    }

    pub fn say(&self, catalog: &dyn Catalog) -> impl fmt::Display {
        fmt::from_fn(move |out| self.write(catalog, out))
    }
}

impl core::hash::Hash for Phrase<'_> {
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
