//! Trains a net of the Briscas expert by self-play, and writes assets/tables/briscas-PLAYERS.bin.
//!
//! `cargo run --release --example train_briscas -- PLAYERS` gives the shipped table. `PLAYERS GAMES FILE` makes another.

mod model;
mod self_play;

use model::{Optimiser, Weights};
use parlour::base::random::Rng;
use parlour::games::briscas::Circle;
use std::process::ExitCode;

const SEED: u32 = 1;
const TABLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tables");
const USAGE: &str = "usage: train_briscas 2|3|4 [GAMES FILE]";

const GAMES_PER_STEP: u32 = 32;
/// Both fall as the training goes on.
const LEARNING_RATE: f32 = 0.002;
const EXPLORATION: f32 = 0.08;
/// The last part of the training, in which the weights become bytes.
const ROUNDING_SHARE: f32 = 0.1;

fn shipped_games(circle: Circle) -> u32 {
    match circle {
        Circle::Two | Circle::Four => 8_000_000,
        Circle::Three => 6_000_000,
    }
}

fn train(circle: Circle, games: u32) -> Weights {
    let mut rng = Rng::new(SEED);
    let mut weights = Weights::random(&mut rng);
    let mut optimiser = Optimiser::new();
    let steps = games.div_ceil(GAMES_PER_STEP);
    for step in 1..=steps {
        let left = 1.0 - step as f32 / steps as f32;
        let mut gradient = Weights::ZERO;
        for _ in 0..GAMES_PER_STEP {
            self_play::learn_from_a_game(
                &weights,
                circle,
                EXPLORATION * (0.3 + 0.7 * left),
                &mut rng,
                &mut gradient,
            );
        }
        optimiser.step(&mut weights, &gradient, LEARNING_RATE * (left + 0.01));
        optimiser.round(&mut weights, 1.0 - left / ROUNDING_SHARE);
        if step % steps.div_ceil(20) == 0 {
            eprintln!("{} of {games} games", step * GAMES_PER_STEP);
        }
    }
    weights
}

fn run() -> Result<(), String> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (players, rest) = arguments.split_first().ok_or(USAGE)?;
    let circle = players.parse().ok().and_then(Circle::of).ok_or(USAGE)?;
    let shipped = format!("{TABLES}/briscas-{players}.bin");
    let (games, file) = match rest {
        [] => (shipped_games(circle), &shipped),
        [games, file] => (games.parse().map_err(|_| format!("`{games}` is not a number of games"))?, file),
        _ => return Err(USAGE.into()),
    };
    let cannot_write = |cause| format!("cannot write {file}: {cause}");
    // Finds a bad path before the work is done, and leaves an old table as it is.
    std::fs::File::options().create(true).append(true).open(file).map_err(cannot_write)?;
    std::fs::write(file, train(circle, games).table()).map_err(cannot_write)
}

fn main() -> ExitCode {
    run().map_err(|cause| eprintln!("{cause}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
