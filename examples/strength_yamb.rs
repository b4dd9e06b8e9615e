//! Prints the mean score of each level playing Yamb alone: `strength_yamb [GAMES [LEVEL]]`.

#[path = "../tests/common/mod.rs"]
mod common;

use parlour::game::{Level, Seat};
use parlour::yamb::{Options, Yamb};
use std::process::ExitCode;

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let games = arguments.next().map_or(Some(10_000), |games| games.parse().ok().filter(|&games| games > 1));
    let level = arguments.next().map(|level| Level::from_word(&level));
    let (Some(games), None | Some(Some(_)), None) = (games, level, arguments.next()) else {
        eprintln!("usage: strength_yamb [GAMES, at least 2 [easy|normal|expert]]");
        return ExitCode::FAILURE;
    };
    println!("Yamb alone, certain announce: mean score and standard error of {games} games");
    for level in Level::ALL.into_iter().filter(|&each| level.is_none_or(|only| only == Some(each))) {
        for (big_sheet, dice) in [(false, 5), (false, 6), (true, 5), (true, 6)] {
            let name = format!(
                "{:6} {:6} sheet, {dice} dice",
                level.word(),
                if big_sheet { "Big" } else { "Normal" }
            );
            let (mean, error) =
                measure(&name, Options { big_sheet, dice, ..Options::default() }, level, games);
            println!("{name}: {mean:6.1} ± {error:.1}");
        }
    }
    ExitCode::SUCCESS
}

fn measure(name: &str, options: Options, level: Level, games: u32) -> (f64, f64) {
    let (progress, mut sum, mut squares) = (indicatif::ProgressBar::new(games.into()), 0.0, 0.0);
    progress
        .set_style(indicatif::ProgressStyle::with_template("{msg} {bar} {eta}").expect("a valid template"));
    progress.set_message(name.to_owned());
    for seed in 0..games {
        let score = f64::from(common::play_out::<Yamb>(options, &[Some(level)], seed).sheet(Seat(0)).total());
        (sum, squares) = (sum + score, squares + score * score);
        progress.inc(1);
    }
    progress.finish_and_clear();
    let (games, mean) = (f64::from(games), sum / f64::from(games));
    (mean, ((squares / games - mean * mean) / (games - 1.0)).sqrt())
}
