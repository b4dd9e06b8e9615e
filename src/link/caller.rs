//! Whoever is at the far end of one call.

use super::saying::harmless_line;
use super::{Saying, saying};
use crate::base::text::{Catalog, Msg, Paragraph};
use crate::table::{CallerNumber, Name};
use heapless::Deque;

/// A line for a caller to read, which is no step of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Chat {
        speaker: Name,
        text: Saying,
    },
    /// Its gap is the name.
    Notice(Msg, Name),
    /// In the caller's language already.
    Line(Saying),
}

impl Remark {
    #[inline(never)]
    pub fn chat(speaker: &Name, text: &str) -> Self {
        Self::Chat { speaker: speaker.clone(), text: saying(text) }
    }

    /// Unlike chat, it has room for a name before a whole [`saying`].
    pub fn line(text: &str) -> Self {
        Self::Line(harmless_line(text))
    }

    #[inline(never)]
    pub fn spell(&self, words: &dyn Catalog) -> Paragraph {
        match self {
            Self::Chat { speaker, text } => Msg::LinkChat.with(&**speaker).with(&**text).spell(words),
            Self::Notice(message, name) => message.with(&**name).spell(words),
            Self::Line(line) => Msg::Plain.with(&**line).spell(words),
        }
    }
}

#[derive(Default)]
pub struct Caller {
    /// It means something only once the caller is seated.
    pub(super) number: CallerNumber,
    /// The door is behind them: they have a seat here, or have given this end one.
    pub(super) is_seated: bool,
    /// As they have given it.
    pub(super) name: Name,
    /// Its place in the [`Offer`](super::Offer), if they have chosen one.
    pub(super) language: Option<u8>,
    /// Still to be sent. There is room for a word from everybody else at the table, and for a notice.
    pub(super) remarks: Deque<Remark, 4>,
}

impl Caller {
    /// One who needs no introduction.
    pub fn seated(number: CallerNumber) -> Self {
        Self { number, is_seated: true, ..Self::default() }
    }

    /// A caller who reads too slowly misses the oldest, and holds nobody up.
    #[inline(never)]
    pub fn tell(&mut self, remark: Remark) {
        if self.remarks.is_full() {
            self.remarks.pop_front();
        }
        self.remarks.push_back(remark).ok();
    }

    pub(super) fn seat(&self) -> Option<CallerNumber> {
        self.is_seated.then_some(self.number)
    }
}
