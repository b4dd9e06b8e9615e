//! `cargo xtask bench`: the figures in docs/.

mod calibration;
pub mod card;
pub mod code_speed;
pub mod floppy;
pub mod memory;
pub mod network;
pub mod opening;
pub mod response;
pub mod review;
pub mod saves;
mod strength;
pub mod thinking;
mod tours;

use std::fmt;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish};

use crate::setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Subject {
    /// Waits on the cycle-exact A500
    Response,
    /// Waits for the shipped floppy
    Floppy,
    /// The wait for a long saved game
    Opening,
    /// The wait for the list of saved games
    Saves,
    /// Waits on a graphics card
    Card,
    /// The wait for a move over TCP
    Network,
    /// The wait for a review
    Review,
    Memory,
    /// Cycles of the hot loops against GCC's
    CodeSpeed,
    /// Cycles that the experts think for
    Thinking,
    /// Scores of the Briscas players, for two
    Briscas,
    /// The same for three and four
    BriscasCompany,
    /// Scores of the Yamb players
    Yamb,
    /// Scores of the players of The Blood of an Englishman
    Englishman,
    /// Whether the values of `rate` come true
    Calibration,
}

pub struct Figure {
    name: String,
    value: f64,
    decimals: usize,
    target: Option<Target>,
    /// The most that is wished for, where that is less than what the tests hold.
    aim: Option<u32>,
    unit: &'static str,
}

#[derive(Clone, Copy)]
enum Target {
    Most(f64),
    Least(f64),
}

impl Figure {
    fn plain(name: String, value: u32, unit: &'static str) -> Self {
        Self::precise(name, value.into(), 0, unit)
    }

    fn at_most(name: String, value: u32, budget: u32, unit: &'static str) -> Self {
        Self::plain(name, value, unit).under(budget.into())
    }

    fn precise(name: String, value: f64, decimals: usize, unit: &'static str) -> Self {
        Self { name, value, decimals, target: None, aim: None, unit }
    }

    fn under(self, most: f64) -> Self {
        Self { target: Some(Target::Most(most)), ..self }
    }

    fn over(self, least: Option<f64>) -> Self {
        Self { target: least.map(Target::Least), ..self }
    }

    fn aiming_at(self, most: u32) -> Self {
        Self { aim: Some(most), ..self }
    }

    fn misses(&self) -> bool {
        self.target.is_some_and(|target| match target {
            Target::Most(most) => self.value > most,
            Target::Least(least) => self.value < least,
        })
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:<52}{:>10.*} {:<9}", self.name, self.decimals, self.value, self.unit)?;
        match self.target {
            Some(Target::Most(most)) => write!(out, "at most {most}")?,
            Some(Target::Least(least)) => write!(out, "at least {least}")?,
            None => {}
        }
        if let Some(aim) = self.aim.filter(|&aim| self.value > aim.into()) {
            write!(out, "; over the aim of {aim}")?;
        }
        out.write_str(if self.misses() { "  MISSED" } else { "" })
    }
}

/// Prints the figures, and fails if one misses its target.
pub fn report(figures: &[Figure]) -> Result<()> {
    figures.iter().for_each(|figure| println!("{figure}"));
    let missed: Vec<&str> =
        figures.iter().filter(|figure| figure.misses()).map(|figure| &*figure.name).collect();
    ensure!(missed.is_empty(), "missed: {}", missed.join("; "));
    Ok(())
}

/// Without subjects, all of them.
pub fn run(subjects: &[Subject]) -> Result<()> {
    let progress = |what: &str| eprintln!("Measuring {what}");
    let mut outcome = Ok(());
    for subject in if subjects.is_empty() { Subject::value_variants() } else { subjects } {
        let figures = match subject {
            Subject::Response => response::measure(&progress)?,
            Subject::Floppy => floppy::measure(&progress)?,
            Subject::Opening => opening::measure(&progress)?,
            Subject::Saves => saves::measure(&progress)?,
            Subject::Card => card::measure(&progress)?,
            Subject::Network => network::measure(&progress)?,
            Subject::Review => review::measure(&progress)?,
            Subject::Memory => memory::measure(&progress)?,
            Subject::CodeSpeed => code_speed::measure()?,
            // The others play thousands of games, which takes minutes even in a release build.
            _ if cfg!(debug_assertions) => {
                outcome = outcome.and(run_optimised(*subject));
                continue;
            }
            Subject::Thinking => {
                for game_type in thinking::GAME_TYPES {
                    outcome = outcome.and(report(&thinking::measure(game_type, 100)?));
                }
                continue;
            }
            Subject::Briscas => strength::briscas(),
            Subject::BriscasCompany => strength::briscas_in_company(),
            Subject::Calibration => calibration::measure(),
            Subject::Yamb => strength::yamb(),
            Subject::Englishman => strength::englishman(),
        };
        outcome = outcome.and(report(&figures));
    }
    outcome
}

fn run_optimised(subject: Subject) -> Result<()> {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(setup::root()).args(["run", "--release", "--package=xtask", "--", "bench"]);
    setup::run(cargo.args(subject.to_possible_value().as_ref().map(|value| value.get_name())))
}

/// The seeds of so many games, with a bar that shows how far they have been taken.
fn counted(what: &str, games: u32) -> impl Iterator<Item = u32> + use<> {
    eprintln!("Measuring {what}");
    ProgressBar::new(games.into()).with_finish(ProgressFinish::AndClear).wrap_iter(0..games)
}
