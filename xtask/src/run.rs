//! `cargo xtask run`: Parlour in a window, for a person to play.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::rig::Hardware;
use crate::{dist, setup};

/// The emulated hard disk lies outside the project, so that saves and scores outlast any rebuild.
fn home() -> Result<PathBuf> {
    let data = env::var_os("XDG_DATA_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let data = data.or_else(|| Some(env::home_dir()?.join(".local/share")));
    Ok(data.context("there is no home folder")?.join("parlour"))
}

/// `arguments` are those of the Amiga program.
pub fn run(hardware: Hardware, arguments: &[String]) -> Result<()> {
    setup::ensure()?;
    let (home, mut files) = (home()?, dist::drawer()?);
    let quoted = arguments.iter().map(|word| match word.split_once('=') {
        Some((key, value)) => format!(" {key}=\"{value}\""),
        None => format!(" {word}"),
    });
    files.push(dist::startup(&format!("Parlour{}", quoted.collect::<String>())));
    dist::unpack(&files, &home.join("disk"))?;
    let hardware =
        hardware.with("hard_drive_0", home.join("disk").display()).with("hard_drive_0_label", "Parlour");
    fs::write(home.join("Parlour.fs-uae"), hardware.configuration()?)?;
    let has_screen = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    ensure!(
        has_screen || !cfg!(target_os = "linux"),
        "Parlour is built, but FS-UAE needs a desktop: DISPLAY is not set"
    );
    eprintln!("Saves and scores are in {}. F12 and Q ends FS-UAE.", home.join("disk").display());
    setup::run(Command::new("fs-uae").arg(home.join("Parlour.fs-uae")))
}
