//! Trains the Yamb expert by self-play, and writes its four tables: `train_yamb [FOLDER]`.
//!
//! The method is TD(λ) with Adam. It is seeded, and its arithmetic is exact in IEEE 754, so every run on
//! every machine writes the same bytes.

mod backup;
mod model;

use indicatif::ProgressBar;
use model::{Model, Sample};
use parlour::game::{Game, Level, Seat, Turn};
use parlour::random::Rng;
use parlour::yamb::player::{Decision, learned::Learned};
use parlour::yamb::{Options, Step, Yamb};
use std::collections::VecDeque;
use std::{io, path::PathBuf};

const ROUNDS: u16 = 150;
const LAMBDA: f32 = 0.85;
/// The latest sheets are learned from, in batches.
const MEMORY: usize = 8000;
const BATCHES_A_ROUND: u32 = 40;
const BATCH: u32 = 64;
const TABLE_RATE: f32 = 0.03;
const NET_RATE: f32 = 0.0045;

fn main() -> io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or("assets/tables".into()));
    std::fs::create_dir_all(&folder)?;
    for (big_sheet, dice) in [(false, 5), (false, 6), (true, 5), (true, 6)] {
        let file = folder.join(format!("yamb-{}-{dice}.bin", if big_sheet { "big" } else { "normal" }));
        println!("{}", file.display());
        std::fs::write(file, train(Options { big_sheet, dice, ..Options::default() }))?;
    }
    Ok(())
}

fn train(options: Options) -> Vec<u8> {
    let rng = &mut Rng::new(1);
    let (mut model, mut samples) = (Model::new(options, rng), VecDeque::new());
    let mut moments = vec![(0.0f32, 100.0f32); model.weights.len()];
    for round in ProgressBar::new(ROUNDS.into()).wrap_iter(0..ROUNDS) {
        let (bytes, rounded) = model.rounded();
        for _ in 0..if options.big_sheet { 4 } else { 8 } {
            samples.extend(play(options, &bytes, &rounded, rng));
        }
        samples.drain(..samples.len().saturating_sub(MEMORY));
        let pace = 1.0 - f32::from(round) / f32::from(ROUNDS);
        for _ in 0..BATCHES_A_ROUND {
            let mut gradient = vec![0.0; moments.len()];
            for _ in 0..BATCH {
                model.add_gradient(&samples[rng.index(samples.len())], &mut gradient);
            }
            for (place, ((mean, square), slope)) in moments.iter_mut().zip(gradient).enumerate() {
                // The small terms keep unused moments from becoming subnormal, which is slow.
                *mean += 0.1 * (slope - *mean) + 1e-9;
                *square += 0.002 * (slope * slope + 1e-3 - *square);
                let rate = pace * if model.is_table(place) { TABLE_RATE } else { NET_RATE };
                model.weights[place] -= rate * *mean / square.sqrt();
            }
        }
    }
    model.rounded().0
}

/// Plays a game, and returns the sheet before each turn with what it should have been estimated at.
fn play(options: Options, weights: &[u8], model: &Model, rng: &mut Rng) -> Vec<Sample> {
    let (mut game, mut samples, mut surprises) = (Yamb::new(options).unwrap(), Vec::new(), Vec::new());
    while let Turn::Throw(seat) = game.turn() {
        let sense = Learned::new(weights, options, game.sheet(seat));
        game.apply(game.chance(rng)).unwrap();
        samples.push(Sample::of(options, game.sheet(seat)));
        surprises.push(backup::surprise(&game, &sense));
        while game.throws() > 0 {
            let step = if game.turn() == Turn::Move(seat) { decide(&game, &sense) } else { game.chance(rng) };
            game.apply(step).unwrap();
        }
    }
    let mut later = -model.estimate(&Sample::of(options, game.sheet(Seat(0)))).0;
    for (sample, surprise) in samples.iter_mut().zip(surprises).rev() {
        sample.target = model.estimate(sample).0 + surprise + later;
        later = LAMBDA * (surprise + later);
    }
    samples
}

fn decide(game: &Yamb, sense: &Learned) -> Step {
    let mut decision = Decision::new(game, Level::Expert);
    std::iter::repeat_with(|| decision.advance(sense)).flatten().next().unwrap().step
}
