//! `cargo xtask backend`.

use anyhow::Result;
use clap::Subcommand;

/// A task for those who work on the code generator.
#[derive(Subcommand)]
pub enum Task {
    /// Build any program of the workspace for the 68000
    Build { package: String, bin: String },
    /// Lint a package as m68k code
    Clippy { package: String },
}

impl Task {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Build { package, bin } => println!("{}", super::build(&package, &bin)?),
            Self::Clippy { package } => super::clippy(&package)?,
        }
        Ok(())
    }
}
