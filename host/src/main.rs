//! Parlour's companion program for Linux.

mod keyboard;
mod play;
mod replay;

use clap::Parser;
use std::{path::PathBuf, process::ExitCode};

/// The companion of Parlour, three table games for the Amiga.
#[derive(Parser)]
#[command(name = "parlour", version)]
enum Command {
    /// Play a game as text, against the computer or other people
    Play(play::Options),
    /// Follow game records, and answer the queries in them
    Replay {
        /// The record; standard input without it
        file: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Play(options) => play::run(&options),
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
