//! `cargo xtask run`: Parlour in a window, for a person to play.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};

use crate::relay::Relay;
use crate::rig::Hardware;
use crate::{dist, setup};

/// The emulated hard disk lies outside the project, so that saves and scores outlast any rebuild.
fn home() -> Result<PathBuf> {
    let data = env::var_os("XDG_DATA_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let data = data.or_else(|| Some(env::home_dir()?.join(".local/share")));
    Ok(data.context("there is no home folder")?.join("parlour"))
}

/// `arguments` are those of the Amiga program, and `serial` is the port on which a terminal may call it.
pub fn run(hardware: Hardware, serial: Option<u16>, arguments: &[String]) -> Result<()> {
    setup::ensure()?;
    let relay = serial.map(Relay::listen).transpose()?;
    let home = home()?;
    let hardware = prepare(&home.join("disk"), hardware, relay, arguments)?;
    fs::write(home.join("Parlour.fs-uae"), hardware.configuration()?)?;
    let has_screen = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some());
    ensure!(
        has_screen || !cfg!(target_os = "linux"),
        "Parlour is built, but FS-UAE needs a desktop: DISPLAY is not set"
    );
    eprintln!("Saves and scores are in {}. F12 and Q ends FS-UAE.", home.join("disk").display());
    setup::run(Command::new("fs-uae").arg(home.join("Parlour.fs-uae")))
}

/// Puts Parlour on the disk, beside the player's files, and returns an Amiga that boots into it.
pub fn prepare(
    disk: &Path,
    mut hardware: Hardware,
    relay: Option<Relay>,
    arguments: &[String],
) -> Result<Hardware> {
    // Between quotes, the Amiga's escape character is a star.
    let quoted = arguments.iter().map(|word| match word.split_once('=') {
        Some((key, value)) => format!(" {key}=\"{}\"", value.replace('*', "**").replace('"', "*\"")),
        None => format!(" {word}"),
    });
    let mut command = format!("Parlour{}", quoted.collect::<String>());
    if let Some(relay) = relay {
        // The ROM has finished its boot text by the time that the script makes this file.
        let booted = disk.join("booted");
        fs::remove_file(&booted).ok();
        let is_direct = arguments.iter().any(|word| word.eq_ignore_ascii_case("DIRECT"));
        command = format!("Echo >booted\n{command}{}", if is_direct { "" } else { " DIRECT" });
        hardware = relay.socket.fit(hardware);
        eprintln!("Call with: telnet 127.0.0.1 {}", relay.port()?);
        thread::spawn(move || relay.serve(&booted).inspect_err(|error| eprintln!("{error:#}")));
    }
    dist::unpack(&[dist::drawer()?, vec![dist::startup(&command)]].concat(), disk)?;
    Ok(hardware.with_network().with("hard_drive_0", disk.display()).with("hard_drive_0_label", "Parlour"))
}
