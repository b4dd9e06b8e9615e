//! Parlour's companion program for Linux.

mod carriers;
mod console;
mod disk;
mod join;
mod options;
mod play;
mod replay;
mod review;
mod sitting;

use clap::Parser;
use std::{path::PathBuf, process::ExitCode};

/// The companion of Parlour, three table games for the Amiga.
#[derive(Parser)]
#[command(name = "parlour", version)]
enum Command {
    /// Play a game as text, against the computer, other people, or callers
    Play(play::Options),
    /// Take a seat at another Parlour's table, over TCP
    Join(join::Options),
    /// Say where a saved game was won or lost
    Review(review::Options),
    /// Follow game records, and answer the queries in them
    Replay {
        /// The record; standard input without it, or for -
        file: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    // Messages quote arguments, so no control character is let in.
    let arguments = std::env::args_os().map(|it| it.to_str().map_or(it.clone(), |it| harmless(it).into()));
    let outcome = match Command::parse_from(arguments) {
        Command::Play(options) => play::run(&options),
        Command::Join(options) => join::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Replay { file } => replay::run(file.as_deref().filter(|&file| file != "-")),
    };
    outcome.map_or_else(
        |cause| {
            eprintln!("{}", harmless(&cause));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// With a question mark for each character that a terminal would obey.
fn harmless(text: &str) -> String {
    text.replace(|character: char| character.is_control() && !matches!(character, '\n' | '\t'), "?")
}
