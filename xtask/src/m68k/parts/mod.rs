//! Parts: the code and constants that a program loads from files when it needs them. See docs/backend.md.

mod file;
mod stubs;

use anyhow::Result;
use parlour::games::GameKind;

use super::ir::{self, Home};
pub use file::{Part, files};
pub use stubs::stubs;

/// A program that defines this function is divided into parts.
const LOADER: &str = "load_part";
/// With a part's name, that of its section.
pub const SECTION: &str = ".part.";

/// A part as it goes into the compiler.
pub struct Source {
    pub name: &'static str,
    region: usize,
    pub module: String,
    /// The functions that are called from outside.
    entries: Vec<String>,
}

/// Each part's name and region. The games and the title page are never needed together.
fn plan() -> Vec<(&'static str, usize)> {
    GameKind::ALL.iter().map(|kind| (kind.word(), 0)).chain([("title", 0), ("link", 1)]).collect()
}

/// The part that a function belongs to, by the modules that its name mentions.
fn part_of(path: &str) -> Option<&'static str> {
    let mentions = |module: &str| path.contains(&format!("::{module}::"));
    if path.contains("::emblem") || path.contains("::Title>::draw") {
        return Some("title");
    }
    match GameKind::ALL.iter().map(|kind| kind.word()).filter(|game| mentions(game)).collect::<Vec<_>>()[..] {
        [] => mentions("link").then_some("link"),
        [game] => Some(game),
        _ => None,
    }
}

/// Returns the root's module, and the parts that have anything in them.
pub fn divide(program: String) -> Result<(String, Vec<Source>)> {
    if !program.contains(&format!(" @{LOADER}(")) {
        return Ok((program, Vec::new()));
    }
    let plan = plan();
    let home = |symbol: &str| {
        let name = part_of(&format!("{:#}", rustc_demangle::demangle(symbol)))?;
        let part = plan.iter().position(|&(known, _)| known == name)?;
        Some(Home { part, region: plan[part].1 })
    };
    let split = ir::split(&program, plan.len(), home)?;
    let sources = plan.into_iter().zip(split.parts);
    let sources = sources.map(|((name, region), (module, entries))| Source { name, region, module, entries });
    Ok((split.root, sources.filter(|source| !source.entries.is_empty()).collect()))
}

impl Source {
    /// Puts all of the part's assembly into one section, which opens with the addresses of its entries.
    pub fn gather(&self, assembly: &str) -> String {
        let opening = format!(".section {SECTION}{},\"axR\"\n.balign 8\n", self.name);
        let table = self.entries.iter().map(|entry| format!(".long {entry}\n"));
        let lines = assembly.lines().filter(|line| *line != ".text" && !line.starts_with(".section"));
        table.chain(lines.map(|line| format!("{line}\n"))).fold(opening, |text, line| text + &line)
    }
}
