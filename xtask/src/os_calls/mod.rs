//! Finds every call of the operating system, and refuses one that AmigaOS 3.0 would crash on.

mod assembly;
mod catalogue;
mod rust;

use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};

use crate::setup::root;
pub use catalogue::{Catalogue, Function};

/// That of AmigaOS 3.0, which Parlour asks for when it starts.
const BASE_VERSION: u16 = 39;
const FOLDERS: [&str; 3] = ["amiga", "device", "launcher"];

pub struct Call {
    pub function: Function,
    /// `file:line`
    pub place: String,
    /// The version that a test of `lib_Version` has made sure of.
    pub guard: u16,
}

/// A call as a reader of one file finds it.
struct Found {
    function: Function,
    line: usize,
    guard: u16,
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Function { library, name, version, .. } = &self.function;
        let version = version.map_or("any".into(), |version| format!("V{version}"));
        write!(out, "{version:<5}{library:<20} {name:<24} {}", self.place)?;
        if self.guard > 0 { write!(out, ", guarded for V{}", self.guard) } else { Ok(()) }
    }
}

/// The calls of all Amiga programs, the latest versions last.
pub fn find() -> Result<Vec<Call>> {
    let catalogue = Catalogue::of_amiga_sys()?;
    let mut calls = Vec::new();
    let mut pending = FOLDERS.map(|folder| root().join(folder)).to_vec();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            for entry in fs::read_dir(path)? {
                pending.push(entry?.path());
            }
        } else if path.extension().is_some_and(|extension| extension == "rs" || extension == "s") {
            calls.extend(find_in(path.strip_prefix(root())?, &fs::read_to_string(&path)?, &catalogue)?);
        }
    }
    calls.sort_by_cached_key(|call| (call.function.version, call.to_string()));
    Ok(calls)
}

/// The calls of one file of Rust or assembly.
pub fn find_in(file: &Path, source: &str, catalogue: &Catalogue) -> Result<Vec<Call>> {
    let read = if file.extension().is_some_and(|own| own == "s") { assembly::calls } else { rust::calls };
    let found = read(source, catalogue).with_context(|| format!("cannot follow {}", file.display()))?;
    let call = |Found { function, line, guard }| Call {
        function,
        place: format!("{}:{line}", file.display()),
        guard,
    };
    Ok(found.into_iter().map(call).collect())
}

pub fn check(calls: &[Call]) -> Result<()> {
    let mut complaints = Vec::new();
    for Call { function: Function { name, library, version, .. }, place, guard } in calls {
        if let Some(version) = version.filter(|&version| version > BASE_VERSION.max(*guard)) {
            complaints.push(format!(
                "{place}: {name} needs {library} V{version}; call it only if `lib_Version >= {version}`"
            ));
        }
    }
    ensure!(complaints.is_empty(), "{}", complaints.join("\n"));
    Ok(())
}
