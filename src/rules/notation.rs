//! A game as the text of a record. docs/files.md has the form.

use super::Game;
use crate::base::notation::{Parsed, Words, not_a, number, split};
use crate::base::text::Msg;
use core::fmt::{self, Write};

/// How a game's options and steps are read. They write themselves, through `Display`.
pub trait Notation: Game {
    /// Reads one `key=value` word of a `game` line.
    fn set_option<'a>(options: &mut Self::Options, key: &'a str, value: &'a str) -> Parsed<'a, ()>;

    /// The game's share of [`read_step`]: the step that starts with `verb`.
    fn parse_step<'a>(options: Self::Options, verb: &'a str, words: &mut Words<'a>)
    -> Parsed<'a, Self::Step>;

    /// A short cut for games with thousands of steps. It knows some steps, but no undo, in just the way that they write
    /// themselves, and agrees with [`read_step`] on these. Returns the step that `text` begins with, and the rest.
    fn recognise_step(_options: Self::Options, _text: &[u8]) -> Option<(Self::Step, &[u8])> {
        None
    }

    /// Answers the `show` query.
    fn show(&self, out: &mut dyn Write) -> fmt::Result;

    /// What the `moves` query prints in place of a list that would be too long to read.
    fn moves_summary(&self) -> Option<&'static str> {
        None
    }
}

/// Reads a step from its line, whether that comes from `replay`, a saved game or a caller.
pub fn read_step<G: Notation>(options: G::Options, mut line: Words<'_>) -> Parsed<'_, G::Step> {
    let verb = line.next().unwrap_or_default();
    let step = G::parse_step(options, verb, &mut line)?;
    line.finish()?;
    Ok(step)
}

/// Whether the line is the step `back`, which every game has. It takes back the last step that is not chance.
pub fn is_back(mut line: Words<'_>) -> Parsed<'_, bool> {
    if line.next() == Some("back") { line.finish().map(|()| true) } else { Ok(false) }
}

/// Whether a line that starts with this word asks something, rather than takes a step.
pub fn is_query(verb: &str) -> bool {
    matches!(verb, "show" | "moves" | "hint" | "rate" | "names")
}

/// What the first line of a record says.
pub struct GameLine<G: Game> {
    pub options: G::Options,
    /// Of the computer players.
    pub seed: u32,
}

impl<G: Notation> GameLine<G> {
    /// Reads the words that follow the game's own.
    pub fn read(words: Words<'_>) -> Parsed<'_, Self> {
        let mut options = G::Options::default();
        let seed = read_options(words, &mut |key, value| G::set_option(&mut options, key, value))?;
        Ok(Self { options, seed })
    }
}

/// Passes the game's own options to `set`, and returns the seed.
fn read_options<'a>(
    mut words: Words<'a>,
    set: &mut dyn FnMut(&'a str, &'a str) -> Parsed<'a, ()>,
) -> Parsed<'a, u32> {
    let mut seed = 1;
    while let Some(word) = words.next() {
        let (key, value) = split(word, b'=').ok_or_else(|| not_a(word, Msg::RecordAnOption))?;
        if key == "seed" {
            seed = number(value).ok_or_else(|| Msg::RecordBadValue.with(key).with(value))?;
        } else {
            set(key, value)?;
        }
        if words.clone().any(|later| split(later, b'=').is_some_and(|(other, _)| other == key)) {
            return Err(Msg::RecordOptionTwice.with(key));
        }
    }
    Ok(seed)
}
