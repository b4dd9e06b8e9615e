use anyhow::Result;
use clap::Parser;
use xtask::m68k;

/// Builds, tests, measures and packages Parlour for the Amiga.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the Amiga program
    Build,
    /// Work on the m68k code generator
    #[command(subcommand)]
    Backend(m68k::Task),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Build => println!("{}", m68k::build("parlour-amiga", "parlour-amiga")?),
        Task::Backend(task) => task.run()?,
    }
    Ok(())
}
