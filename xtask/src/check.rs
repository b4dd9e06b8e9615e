//! `cargo xtask test`: every check that the project has.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::rig::KICKSTART_VARIABLE;
use crate::{m68k, setup};

const M68K_PACKAGES: [&str; 7] = [
    "m68k-bare",
    "m68k-loader",
    "orbits",
    "parlour-amiga",
    "parlour-device",
    "parlour-guests",
    "parlour-launcher",
];

pub fn all(kickstart: Option<&Path>) -> Result<()> {
    setup::ensure()?;
    let cargo = |arguments: &str| {
        eprintln!("cargo {arguments}");
        let mut command = Command::new("cargo");
        command.current_dir(setup::root()).args(arguments.split(' '));
        if let Some(kickstart) = kickstart {
            command.env(KICKSTART_VARIABLE, std::path::absolute(kickstart)?);
        }
        setup::run(&mut command)
    };
    cargo("fmt --all --check")?;
    cargo("clippy --locked --all-targets -- -D warnings")?;
    for package in M68K_PACKAGES {
        eprintln!("clippy for the m68k: {package}");
        m68k::clippy(package)?;
    }
    cargo("test --locked --no-fail-fast")
}
