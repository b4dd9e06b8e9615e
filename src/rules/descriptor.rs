//! What can be said of a game without playing it.

use super::Section;
use crate::base::text::Msg;
use core::fmt::{self, Debug, Formatter};

/// Settings and scores have room for so many games. The list of games checks that it is no longer.
pub const MOST_GAMES: usize = 6;

/// Data alone, so that pages, settings and scores need none of the game's code.
pub struct Descriptor {
    /// Its key is the game's word in records and files, and its title the game's name.
    pub settings: Section,
    /// How many of the first choices also stand on the start page.
    pub start_choices: u8,
    /// One line for the title page.
    pub blurb: Msg,
    /// The label of the button that brings back an unfinished game.
    pub continue_label: Msg,
    /// How to Play. [`crate::base::text::headings`] has the form.
    pub help: Msg,
    pub least_seats: u8,
    pub most_seats: u8,
    /// The start page then says who are partners.
    pub four_play_in_pairs: bool,
    pub top_tens: &'static [TopTen],
    /// What its [`Stage`](super::Stage) counts, and the first words of those steps.
    pub stage_label: Msg,
    pub stage_steps: &'static [&'static str],
    /// Messages, each with the one that takes its place for a player who wants the words of the original program.
    pub original_words: &'static [(Msg, Msg)],
}

pub struct TopTen {
    /// In the scores file.
    pub key: &'static str,
    pub title: Msg,
    /// The first picks of the games that count for it.
    pub picks: &'static [u8],
}

/// All games, in the order of the title page.
pub type GameList = &'static [&'static Descriptor];

impl Descriptor {
    pub fn word(&self) -> &'static str {
        self.settings.key
    }

    pub fn title(&self) -> Msg {
        self.settings.title
    }

    pub fn has_room_for(&self, players: usize) -> bool {
        (self.least_seats.into()..=self.most_seats.into()).contains(&players)
    }

    pub fn place_in(&self, games: GameList) -> usize {
        games.iter().position(|&game| game == self).expect("a game of the list")
    }
}

impl PartialEq for Descriptor {
    fn eq(&self, other: &Self) -> bool {
        self.word() == other.word()
    }
}

impl Eq for Descriptor {}

impl Debug for Descriptor {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(self.word())
    }
}
