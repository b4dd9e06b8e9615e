//! One line of text being typed.

use super::Key;
use crate::base::text::Text;
use core::ops::Range;

/// Each letter leads to the one after it. An Amiga's keymap has only Latin-1, which lacks the Serbian ones.
const ACCENTS: &str = "aáacčćcdđdeéeiíinñnoóosšsuúüuzžzAÁACČĆCDĐDEÉEIÍINÑNOÓOSŠSUÚÜUZŽZ";

/// What a key did to the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Typing,
    Done,
    Cancelled,
}

#[derive(Clone, Debug)]
pub struct Editor {
    text: Text,
    /// In bytes.
    cursor: usize,
    most_characters: usize,
    /// The first character typed replaces the old text.
    untouched: bool,
}

impl Editor {
    #[inline(never)]
    pub fn new(old: &str, most_characters: usize) -> Self {
        let text = Text::try_from(old).unwrap_or_default();
        Self { cursor: text.len(), text, most_characters, untouched: true }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// What lies before the cursor, and after it.
    #[inline(never)]
    pub fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.cursor)
    }

    pub fn is_touched(&self) -> bool {
        !self.untouched
    }

    pub fn key(&mut self, key: Key) -> Edit {
        let (before, after) = self.halves();
        let last = before.chars().next_back();
        let previous = self.cursor - last.map_or(0, char::len_utf8);
        let next = self.cursor + after.chars().next().map_or(0, char::len_utf8);
        match key {
            Key::Enter | Key::Tab | Key::Up | Key::Down => return Edit::Done,
            Key::Escape => return Edit::Cancelled,
            Key::Left => self.cursor = previous,
            Key::Right => self.cursor = next,
            Key::Delete if next > self.cursor => self.replace(self.cursor..next, None),
            // At the end of the line, Del has nothing else to delete.
            Key::Backspace | Key::Delete => self.replace(previous..self.cursor, None),
            Key::Accent => self.replace(previous..self.cursor, last.map(with_next_accent)),
            Key::Char(character) if character.is_control() => {}
            Key::Char(character) if self.untouched => self.replace(0..self.text.len(), Some(character)),
            Key::Char(character)
                if self.text.chars().fold(0, |count, _| count + 1) < self.most_characters =>
            {
                self.replace(self.cursor..self.cursor, Some(character));
            }
            _ => {}
        }
        self.untouched = false;
        Edit::Typing
    }

    /// A full line takes no more, like one that has reached its limit.
    #[inline(never)]
    fn replace(&mut self, old: Range<usize>, new: Option<char>) {
        let room = &mut [0; 4];
        let new = new.map_or("", |character| character.encode_utf8(room));
        let mut text = Text::new();
        let pieces = [&self.text[..old.start], new, &self.text[old.end..]];
        if pieces.iter().try_for_each(|piece| text.push_str(piece)).is_ok() {
            self.cursor = old.start + new.len();
            self.text = text;
        }
    }
}

fn with_next_accent(letter: char) -> char {
    ACCENTS.chars().skip_while(|&known| known != letter).nth(1).unwrap_or(letter)
}
