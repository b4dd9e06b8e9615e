//! From Rust to an Amiga executable, by way of LLVM's m68k backend. See docs/backend.md.

pub mod asm;
mod cargo;
mod compile;
pub mod fuzz;
pub mod hunk;
pub mod ir;
mod kernels;
mod machine;
mod mir;
mod parts;
mod repair;
mod replay;
pub mod sample;
mod task;

use std::fmt;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use cargo::clippy;
pub use kernels::{Kernel, Kernels};
pub use machine::{Cpu, Machine, Profile, Run, largest_symbols};
pub use parts::Part;
pub use repair::{Options, Repair};
pub use replay::{Replayed, replay};
pub use task::Task;

use crate::setup;

/// The package of programs for the bare [`Machine`].
pub const GUESTS: &str = "parlour-guests";

/// A finished program.
#[derive(Clone, Debug)]
pub struct Built {
    /// The linked program with its symbols. Its IR and assembly lie in the same folder.
    pub elf: PathBuf,
    /// The AmigaDOS executable.
    pub executable: PathBuf,
    /// The contents of `executable`.
    pub bytes: Vec<u8>,
    /// The memory that the loaded executable takes.
    pub sizes: hunk::Sizes,
    /// The files for the folder `Parts` beside the executable.
    pub parts: Vec<Part>,
}

impl Built {
    /// The memory that the parts of a region take, from their first use on. Region 0 is that of the games.
    pub fn region_size(&self, region: usize) -> u64 {
        let parts = self.parts.iter().filter(|part| part.region == region);
        parts.map(|part| part.bytes.len() as u64).max().unwrap_or(0)
    }
}

impl fmt::Display for Built {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.executable.display(), self.sizes)?;
        self.parts.iter().try_for_each(|part| write!(f, "; {} {}", part.name, part.bytes.len()))
    }
}

/// Builds the program `bin` of a workspace package, with the assembly files of the package's `asm/`.
///
/// The program starts at the symbol `BIN_start` (with `_` for `-`) if there is one, and else at `_start`.
/// That symbol must open the section `.text.entry` or `.text.entry.SOMETHING`.
pub fn build(package: &str, bin: &str) -> Result<Built> {
    let tools = setup::ensure()?;
    let folder = work_folder().join("programs").join(bin);
    let _lock = setup::lock(&folder)?;
    let emitted = cargo::emit(package, bin, &folder)?;
    let assembly = cargo::assembly_files(package)?;

    let mut hasher = DefaultHasher::new();
    (env!("PIPELINE_FINGERPRINT"), tools.versions, &assembly).hash(&mut hasher);
    for input in [&emitted.ir, &emitted.builtins, &setup::root().join("link.x")].into_iter().chain(&assembly)
    {
        read(input)?.hash(&mut hasher);
    }
    let (stamp, fingerprint) = (folder.join("fingerprint"), hasher.finish().to_be_bytes());
    let (elf, executable) = (folder.join("program.elf"), folder.join(bin));
    if !elf.exists() || fs::read(&stamp).ok().is_none_or(|old| old != fingerprint) {
        fs::write(&stamp, "")?;
        let entry = format!("{}_start", bin.replace('-', "_"));
        compile::program(&emitted, &assembly, &entry, &elf, Options::default())?;
        fs::write(&stamp, fingerprint)?;
    }

    let (bytes, sizes) = hunk::from_elf(&read(&elf)?)?;
    if fs::read(&executable).ok().is_none_or(|old| old != bytes) {
        fs::write(&executable, &bytes)?;
    }
    Ok(Built { parts: parts::files(&read(&elf)?)?, elf, executable, bytes, sizes })
}

fn work_folder() -> PathBuf {
    setup::root().join("target/m68k")
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
