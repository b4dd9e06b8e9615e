//! Reads short commands, in which words may be cut short and spaces left out.

use crate::base::notation::number_in;

/// What is left of a line in lower case.
#[derive(Clone)]
pub struct Keys<'a>(&'a str);

impl<'a> Keys<'a> {
    pub fn new(line: &'a str) -> Self {
        Self(line)
    }

    /// The place of the first of `words` that starts with the next letters.
    #[inline(never)]
    pub fn word(&mut self, words: &[&str]) -> Option<usize> {
        let letters = self.take(b'a', b'z', u8::MAX)?;
        words.iter().position(|word| word.starts_with(letters))
    }

    /// The place in `letters` of the next letter.
    #[inline(never)]
    pub fn letter(&mut self, letters: &str) -> Option<usize> {
        let letter = self.take(b'a', b'z', 1)?.as_bytes()[0];
        letters.bytes().position(|known| known == letter)
    }

    /// One digit from 1 to `most`, counted from 0.
    #[inline(never)]
    pub fn digit(&mut self, most: u8) -> Option<u8> {
        Some(self.take(b'1', b'0' + most, 1)?.as_bytes()[0] - b'1')
    }

    /// A number from 1 to `most`, counted from 0.
    pub fn number(&mut self, most: u8) -> Option<u8> {
        Some(number_in(self.take(b'0', b'9', u8::MAX)?, 1, most)? - 1)
    }

    #[inline(never)]
    pub fn is_empty(&mut self) -> bool {
        let gap = self.0.bytes().take_while(|byte| matches!(byte, b' ' | b'.' | b',')).count();
        self.0 = &self.0[gap..];
        self.0.is_empty()
    }

    #[inline(never)]
    fn take(&mut self, first: u8, last: u8, most: u8) -> Option<&'a str> {
        self.is_empty();
        let length =
            self.0.bytes().take(most.into()).take_while(|byte| (first..=last).contains(byte)).count();
        let (taken, rest) = self.0.split_at(length);
        self.0 = rest;
        (length > 0).then_some(taken)
    }
}
