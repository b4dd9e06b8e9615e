//! Yamb's settings, and what the pages around the game say of it.

use super::options::Options;
use crate::base::text::Msg;
use crate::rules::{Descriptor, Section, TopTen, choices};

choices! {
    /// The rules, which hold from the next game on, and then what takes effect at once.
    pub struct Settings {
        big_sheet: bool = ("sheet", Msg::YambSetSheet) [
            ("normal", Msg::SettingNormal, false),
            ("big", Msg::YambSetBig, true),
        ],
        dice: u8 = ("dice", Msg::YambSetDice) [("5", Msg::Plain, 5), ("6", Msg::Plain, 6)],
        pairs: bool = ("pairs", Msg::YambSetPairs) [off],
        certain: bool = ("announce", Msg::YambSetAnnounce) [
            ("certain", Msg::YambSetCertain, true),
            ("loose", Msg::YambSetLoose, false),
        ],
        bonus_from: u8 = ("bonus", Msg::YambSetBonus) [("61", Msg::Plain, 61), ("60", Msg::Plain, 60)],
        throws_chosen: bool = ("chosen", Msg::YambSetChosen) [
            ("kept", Msg::YambSetKept, false),
            ("thrown", Msg::YambSetThrown, true),
        ],
        rolls_until_stopped: bool = ("roll-until-stopped", Msg::YambSetRoll) [off],
        shows_preview: bool = ("preview", Msg::YambSetPreview) [on],
        shows_sums: bool = ("sums", Msg::YambSetSums) [on],
        shows_total: bool = ("total", Msg::YambSetTotal) [
            ("shown", Msg::YambSetShown, true),
            ("hidden", Msg::YambSetHidden, false),
        ],
        shows_top_ten: bool = ("high-scores", Msg::YambSetScores) [on],
    }
}

pub static DESCRIPTOR: Descriptor = Descriptor {
    settings: Section { key: "yamb", title: Msg::YambName, choices: Settings::CHOICES, fields: &[] },
    start_choices: 3,
    blurb: Msg::YambBlurb,
    continue_label: Msg::YambContinue,
    help: Msg::YambHelp,
    least_seats: 1,
    most_seats: 4,
    four_play_in_pairs: false,
    top_tens: &[
        TopTen { key: "normal-5", title: Msg::YambTopNormalFive, picks: &[0, 0] },
        TopTen { key: "normal-6", title: Msg::YambTopNormalSix, picks: &[0, 1] },
        TopTen { key: "big-5", title: Msg::YambTopBigFive, picks: &[1, 0] },
        TopTen { key: "big-6", title: Msg::YambTopBigSix, picks: &[1, 1] },
    ],
    stage_label: Msg::YambStage,
    stage_steps: &["write"],
    original_words: &[
        (Msg::YambSignDown, Msg::YambLetterDown),
        (Msg::YambSignFree, Msg::YambLetterFree),
        (Msg::YambSignUp, Msg::YambLetterUp),
    ],
};

/// The place in the descriptor of the top ten that these rules count for.
pub fn top_ten(options: Options) -> u8 {
    match (options.big_sheet, options.dice) {
        (false, 5) => 0,
        (false, _) => 1,
        (true, 5) => 2,
        (true, _) => 3,
    }
}
