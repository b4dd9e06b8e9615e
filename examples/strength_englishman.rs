//! Prints how the levels of The Blood of an Englishman fare against each other: `strength_englishman [DEALS]`.

#[path = "../tests/common/mod.rs"]
mod common;

use common::Player;
use indicatif::ProgressBar;
use parlour::englishman::{Englishman, Options};
use parlour::game::Level::{self, Easy, Expert, Normal};
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let deals = arguments.next().map_or(Some(2000), |deals| deals.parse().ok().filter(|&deals| deals > 0));
    let (Some(deals), None) = (deals, arguments.next()) else {
        eprintln!("usage: strength_englishman [DEALS, at least 1]");
        return ExitCode::FAILURE;
    };
    println!("The Blood of an Englishman: wins and half of the draws in {deals} deals, each from both sides");
    for (level, opponent) in [
        (Easy, None),
        (Normal, None),
        (Normal, Some(Easy)),
        (Normal, Some(Normal)),
        (Expert, Some(Normal)),
        (Expert, Some(Expert)),
    ] {
        let [jack, jack_draws] = jacks_share([Some(level), opponent], deals);
        let [not_giant, giant_draws] = jacks_share([opponent, Some(level)], deals);
        let (giant, draws) = (100.0 - not_giant, (jack_draws + giant_draws) / 2.0);
        let (name, other, both) =
            (level.word(), opponent.map_or("random", Level::word), (jack + giant) / 2.0);
        println!(
            "{name:6} against {other:6}: {both:5.1}% (Jack {jack:.1}%, Giant {giant:.1}%; {draws:.1}% drawn)"
        );
    }
    ExitCode::SUCCESS
}

/// Jack's score and the draws, in percent.
fn jacks_share(players: [Player; 2], deals: u32) -> [f64; 2] {
    let (mut wins, mut draws) = (0.0, 0.0);
    for seed in ProgressBar::new(deals.into()).wrap_iter(0..deals) {
        let ending = common::play_out::<Englishman>(Options, &players, seed).ending();
        match ending.and_then(|ending| ending.winner()) {
            Some(parlour::englishman::JACK) => wins += 1.0,
            Some(_) => {}
            None => draws += 1.0,
        }
    }
    [wins + draws / 2.0, draws].map(|count| 100.0 * count / f64::from(deals))
}
