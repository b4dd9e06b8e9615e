//! What a player does with keyboard and mouse.

use crate::base::text::{Msg, Phrase};
use crate::screen::gfx::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// In lower case, unless text is being typed.
    Char(char),
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    Up,
    Down,
    Left,
    Right,
    Help,
    /// F2, which changes the accent of the letter before the cursor.
    Accent,
    /// For the buttons of a page on which letters are typed.
    F3,
    F4,
    F5,
}

impl Key {
    pub const SPACE: Self = Self::Char(' ');

    /// The number on a digit key.
    pub fn digit(self) -> Option<u8> {
        match self {
            Self::Char(digit @ '0'..='9') => Some(digit as u8 - b'0'),
            _ => None,
        }
    }

    /// What is printed on the key. A letter is spelled in `buffer`.
    pub fn cap(self, buffer: &mut [u8; 4]) -> Phrase<'_> {
        match self {
            Self::SPACE => Msg::KeySpace.into(),
            Self::Char(letter) => Phrase::plain(letter.to_ascii_uppercase().encode_utf8(buffer)),
            Self::Enter => Msg::KeyEnter.into(),
            Self::Escape => Phrase::plain("Esc"),
            Self::Backspace | Self::Delete => Phrase::plain("Del"),
            Self::Tab => Phrase::plain("Tab"),
            Self::Up => Phrase::plain("↑"),
            Self::Down => Phrase::plain("↓"),
            Self::Left => Phrase::plain("←"),
            Self::Right => Phrase::plain("→"),
            Self::Help => Phrase::plain("F1"),
            Self::Accent => Phrase::plain("F2"),
            Self::F3 => Phrase::plain("F3"),
            Self::F4 => Phrase::plain("F4"),
            Self::F5 => Phrase::plain("F5"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key, or a click on the button that stands for it.
    Key(Key),
    /// A click on the hotspot with this number.
    Pick(u8),
    /// A click anywhere else.
    Click(Point),
}

impl Input {
    /// Space, Enter or a click: "I have seen it."
    pub fn goes_on(self) -> bool {
        matches!(self, Self::Key(Key::SPACE | Key::Enter) | Self::Pick(_) | Self::Click(_))
    }
}
