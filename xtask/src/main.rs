use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Parser};
use xtask::rig::{Hardware, KICKSTART_VARIABLE, Model};
use xtask::{bench, check, dist, m68k, os_calls, run, screens, setup};

/// Builds, tests, measures and packages Parlour for the Amiga.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build Parlour and play it in FS-UAE
    Run {
        #[command(flatten)]
        rom: Rom,
        #[arg(long, value_enum, ignore_case = true, default_value_t = Model::A1200)]
        model: Model,
        /// Let a terminal call Parlour on this port of 127.0.0.1, as over a null-modem cable
        #[arg(long, value_name = "PORT", value_parser = clap::value_parser!(u16).range(1..))]
        serial: Option<u16>,
        /// Arguments for Parlour, such as GAME=yamb
        arguments: Vec<String>,
    },
    /// Run rustfmt, clippy, the host tests and the Amiga tests
    Test {
        #[command(flatten)]
        rom: Rom,
    },
    /// Measure waits, memory, thinking, code speed and playing strength
    Bench { subjects: Vec<bench::Subject> },
    /// Write the drawer, the floppy and the archive to dist/
    Dist {
        /// Your e-mail address, which Aminet wants in the readme
        #[arg(long, value_name = "ADDRESS")]
        uploader: Option<String>,
    },
    /// Write contact sheets of every page to target/screens
    Screens,
    /// Build the Amiga program
    Build,
    /// List the calls of the operating system, with the version that each needs
    OsCalls,
    /// Work on the m68k code generator
    #[command(subcommand)]
    Backend(m68k::Task),
}

#[derive(Args)]
struct Rom {
    /// Your own Kickstart 3.x, in place of the built-in AROS ROM
    #[arg(long, env = KICKSTART_VARIABLE, value_name = "FILE")]
    kickstart: Option<PathBuf>,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Run { rom, model, serial, arguments } => {
            run::run(Hardware { kickstart: rom.kickstart, ..Hardware::new(model) }, serial, &arguments)?
        }
        Task::Test { rom } => check::all(rom.kickstart.as_deref())?,
        Task::Bench { subjects } => bench::run(&subjects)?,
        Task::Dist { uploader } => {
            os_calls::check(&os_calls::find()?)?;
            let folder = setup::root().join("dist");
            dist::unpack(&xtask::release::all(uploader.as_deref())?, &folder)?;
            if uploader.is_none() {
                eprintln!("Parlour.readme names no uploader. For Aminet, give one with --uploader ADDRESS.");
            }
            println!("{}", folder.display());
        }
        Task::Screens => {
            let folder = setup::root().join("target/screens");
            screens::write_all(&folder)?;
            println!("{}", folder.display());
        }
        Task::Build => {
            os_calls::check(&os_calls::find()?)?;
            println!("{}", m68k::build("parlour-amiga", "parlour-amiga")?);
        }
        Task::OsCalls => {
            let calls = os_calls::find()?;
            calls.iter().for_each(|call| println!("{call}"));
            os_calls::check(&calls)?;
        }
        Task::Backend(task) => task.run()?,
    }
    Ok(())
}
