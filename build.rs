//! Turns assets/ into tables and bitplanes.

#[path = "build/graphics.rs"]
mod graphics;
#[path = "build/letters.rs"]
mod letters;
#[path = "build/messages.rs"]
mod messages;

use std::{env, path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=assets");
    let assets = PathBuf::from("assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let outcome = messages::generate(&assets, &out)
        .and_then(|()| graphics::generate(&assets, &out))
        .and_then(|()| letters::generate(&out));
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
