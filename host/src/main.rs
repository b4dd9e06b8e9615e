//! Parlour's companion program for Linux.

mod replay;

use clap::Parser;
use std::{path::PathBuf, process::ExitCode};

/// The companion of Parlour, three table games for the Amiga.
#[derive(Parser)]
#[command(name = "parlour", version)]
enum Command {
    /// Follow game records, and answer the queries in them
    Replay {
        /// The record; standard input without it
        file: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Replay { file } => replay::run(file.as_deref()),
    };
    outcome.map_or_else(
        |cause| {
            eprintln!("{cause}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
