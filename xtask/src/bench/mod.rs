//! `cargo xtask bench`: the figures of docs/performance.md.

pub mod memory;
pub mod response;
mod tours;

use std::fmt;

use anyhow::{Result, ensure};
use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Subject {
    /// Waits on the cycle-exact A500
    Response,
    Memory,
}

pub struct Figure {
    name: String,
    value: u32,
    budget: Option<u32>,
    unit: &'static str,
}

impl Figure {
    fn plain(name: String, value: u32, unit: &'static str) -> Self {
        Self { name, value, budget: None, unit }
    }

    fn at_most(name: String, value: u32, budget: u32, unit: &'static str) -> Self {
        Self { name, value, budget: Some(budget), unit }
    }

    fn is_over(&self) -> bool {
        self.budget.is_some_and(|budget| self.value > budget)
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:<52}{:>10} {:<6}", self.name, self.value, self.unit)?;
        self.budget.map_or(Ok(()), |budget| {
            write!(out, " of {budget}{}", if self.is_over() { "  OVER" } else { "" })
        })
    }
}

/// Prints the figures, and fails if one is over its budget.
pub fn report(figures: &[Figure]) -> Result<()> {
    figures.iter().for_each(|figure| println!("{figure}"));
    let over: Vec<&str> =
        figures.iter().filter(|figure| figure.is_over()).map(|figure| &*figure.name).collect();
    ensure!(over.is_empty(), "over budget: {}", over.join("; "));
    Ok(())
}

/// Without subjects, all of them.
pub fn run(subjects: &[Subject]) -> Result<()> {
    let progress = |what: &str| eprintln!("Measuring {what}");
    let mut outcome = Ok(());
    for subject in if subjects.is_empty() { Subject::value_variants() } else { subjects } {
        let figures = match subject {
            Subject::Response => response::measure(&progress)?,
            Subject::Memory => memory::measure(&progress)?,
        };
        outcome = outcome.and(report(&figures));
    }
    outcome
}
