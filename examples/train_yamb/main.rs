//! Trains the Yamb expert by self-play, and writes its tables: `train_yamb [FOLDER [TABLE]]`.
//!
//! The method is TD(λ) with Adam. It is seeded, and its arithmetic is exact in IEEE 754, so every run on
//! every machine writes the same bytes.

mod model;
mod turn;

use indicatif::ProgressBar;
use model::{Model, Sample};
use parlour::base::random::Rng;
use parlour::games::yamb::player::expectations::Expectations;
use parlour::games::yamb::player::learned::{Learned, Weighted};
use parlour::games::yamb::{Options, Yamb};
use parlour::rules::{Game, Seat, Turn};
use std::collections::VecDeque;
use std::{io, path::PathBuf};

/// Each table's name, whether it is for the Big sheet, its dice, and how it is trained.
const TABLES: [(&str, bool, u8, &[Stage]); 4] = [
    ("normal-5", false, 5, &[Stage::free(14_000, 0.5), Stage { rounds: 2000, pace: 0.12, is_bounded: true }]),
    ("normal-6", false, 6, &[Stage::free(3000, 1.0)]),
    ("big-5", true, 5, &[Stage::free(2000, 1.0)]),
    ("big-6", true, 6, &[Stage::free(1000, 1.0)]),
];
const TURNS_A_ROUND: usize = 480;
const LAMBDA: f32 = 0.85;
/// One turn in so many ends in a cell that is not the best, so that hints suit other people's sheets too.
const STRAY_EVERY: u16 = 16;
/// So many of the latest games are learned from.
const MEMORY: usize = 200;
const BATCHES_A_ROUND: u32 = 40;
/// A batch has so many groups of so many sheets, and the sheets of a group are of the same turn.
const GROUP: usize = 8;
const TABLE_RATE: f32 = 0.03;
const NET_RATE: f32 = 0.004;

/// A stage goes on from the rounded weights of the one before.
struct Stage {
    rounds: u16,
    /// It falls from this to nothing.
    pace: f32,
    /// Weights stay within what a byte holds, so that the others make up for those that would outgrow it.
    is_bounded: bool,
}

impl Stage {
    const fn free(rounds: u16, pace: f32) -> Self {
        Self { rounds, pace, is_bounded: false }
    }
}

fn main() -> io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or("assets/tables".into()));
    let only = std::env::args_os().nth(2);
    let tables: Vec<_> =
        TABLES.iter().filter(|table| only.as_ref().is_none_or(|only| only == table.0)).collect();
    if tables.is_empty() {
        return Err(io::Error::other("the tables are normal-5, normal-6, big-5 and big-6"));
    }
    std::fs::create_dir_all(&folder)?;
    for &(name, big_sheet, dice, stages) in tables {
        let file = folder.join(format!("yamb-{name}.bin"));
        println!("{}", file.display());
        std::fs::write(file, train(Options { big_sheet, dice, ..Options::default() }, stages))?;
    }
    Ok(())
}

fn train(options: Options, stages: &[Stage]) -> Vec<u8> {
    let mut rng = Rng::new(1);
    let mut model = Model::new(options, &mut rng);
    for (next_seed, stage) in (2..).zip(stages) {
        learn(options, &mut model, stage, &mut rng);
        model = model.rounded().1;
        rng = Rng::new(next_seed);
    }
    model.rounded().0
}

fn learn(options: Options, model: &mut Model, stage: &Stage, rng: &mut Rng) {
    let rounds = stage.rounds;
    let mut games = VecDeque::new();
    let mut means = vec![0.0f32; model.weights.len()];
    let mut squares = vec![100.0f32; model.weights.len()];
    let rates: Vec<_> =
        (0..means.len()).map(|at| if model.is_net(at) { NET_RATE } else { TABLE_RATE }).collect();
    let turns = options.columns().len() * options.rows().iter().count();
    for round in ProgressBar::new(rounds.into()).wrap_iter(0..rounds) {
        let (bytes, rounded) = model.rounded();
        games.extend((0..TURNS_A_ROUND.div_ceil(turns)).map(|_| play(options, &bytes, &rounded, rng)));
        games.drain(..games.len().saturating_sub(MEMORY));
        let pace = stage.pace * (1.0 - f32::from(round) / f32::from(rounds));
        for _ in 0..BATCHES_A_ROUND {
            let mut gradient = vec![0.0; rates.len()];
            for _ in 0..GROUP {
                let turn = rng.index(turns);
                model
                    .add_gradient(&[(); GROUP].map(|()| &games[rng.index(games.len())][turn]), &mut gradient);
            }
            let moments = means.iter_mut().zip(&mut squares).zip(gradient);
            for ((weight, rate), ((mean, square), slope)) in model.weights.iter_mut().zip(&rates).zip(moments)
            {
                // The small terms keep unused moments from becoming subnormal, which is slow.
                *mean += 0.1 * (slope - *mean) + 1e-9;
                *square += 0.002 * (slope * slope + 1e-3 - *square);
                *weight -= pace * rate * *mean / square.sqrt();
            }
        }
        if stage.is_bounded {
            model.bound();
        }
    }
}

/// Plays a game, and returns the sheet before each turn with what it should have been estimated at.
fn play(options: Options, weights: &[u8], model: &Model, rng: &mut Rng) -> Vec<Sample> {
    let mut game = Yamb::new(options).unwrap();
    let mut samples = Vec::new();
    let mut surprises = Vec::new();
    while let Turn::Throw(seat) = game.turn() {
        let mut net = Learned::new(weights, options);
        while net.take_in(weights, game.sheet(seat)) {}
        let expectations = Expectations::Learned(Weighted { net: &net, weights });
        samples.push(model.sample(game.sheet(seat)));
        surprises.push(turn::play_turn(&mut game, &expectations, rng));
        if rng.below(STRAY_EVERY) == 0 {
            turn::stray(&mut game, &expectations, rng);
        }
    }
    let mut later = -model.estimate(&model.sample(game.sheet(Seat(0)))).0;
    for (sample, surprise) in samples.iter_mut().zip(surprises).rev() {
        sample.target = model.estimate(sample).0 + surprise + later;
        later = LAMBDA * (surprise + later);
    }
    samples
}
