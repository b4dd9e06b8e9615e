//! The settings of The Blood of an Englishman, and what the pages around the game say of it.

use crate::base::text::Msg;
use crate::rules::{Descriptor, Section, choices};

choices! {
    pub struct Settings {
        first_player_is_giant: bool = ("side", Msg::EnglishmanSetSide) [
            ("jack", Msg::EnglishmanJack, false),
            ("giant", Msg::EnglishmanGiant, true),
        ],
        warns: bool = ("warning", Msg::EnglishmanSetWarning) [on],
    }
}

pub static DESCRIPTOR: Descriptor = Descriptor {
    settings: Section {
        key: "englishman",
        title: Msg::EnglishmanName,
        choices: Settings::CHOICES,
        fields: &[],
    },
    start_choices: 2,
    blurb: Msg::EnglishmanBlurb,
    continue_label: Msg::EnglishmanContinue,
    help: Msg::EnglishmanHelp,
    least_seats: 2,
    most_seats: 2,
    four_play_in_pairs: false,
    top_tens: &[],
    stage_label: Msg::EnglishmanStage,
    stage_steps: &["setup", "move", "cycle", "take", "end", "discard", "four"],
    original_words: &[],
};
