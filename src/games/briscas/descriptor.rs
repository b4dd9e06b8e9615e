//! The settings of Briscas, and what the pages around the game say of it.

use super::face_up::SwapRule;
use crate::base::text::Msg;
use crate::rules::{Descriptor, Section, choices};

choices! {
    pub struct Settings {
        swap: SwapRule = ("swap", Msg::BriscasSwaps) [
            ("always", Msg::BriscasSwapsAlways, SwapRule::Always),
            ("after-trick", Msg::BriscasSwapsAfterTrick, SwapRule::AfterTrick),
            ("off", Msg::BriscasSwapsNever, SwapRule::Off), ],
        /// For four.
        signals: bool = ("signals", Msg::BriscasSignals) [on],
    }
}

pub static DESCRIPTOR: Descriptor = Descriptor {
    settings: Section { key: "briscas", title: Msg::BriscasName, choices: Settings::CHOICES, fields: &[] },
    start_choices: 2,
    blurb: Msg::BriscasBlurb,
    continue_label: Msg::BriscasContinue,
    help: Msg::BriscasHelp,
    least_seats: 2,
    most_seats: 4,
    four_play_in_pairs: true,
    top_tens: &[],
    stage_label: Msg::BriscasStage,
    stage_steps: &["play"],
    original_words: &[
        (Msg::BriscasCoins, Msg::BriscasGold),
        (Msg::BriscasSwords, Msg::BriscasSpades),
        (Msg::BriscasTrickEmpty, Msg::BriscasNoBriscas),
        (Msg::BriscasByPoints, Msg::BriscasByBrisca),
        (Msg::BriscasSevenNeedsPoints, Msg::BriscasSevenNeedsBrisca),
    ],
};
