//! Checks paths against the rules of AmigaDOS, so that a package cannot fail on the user's machine.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::{File, latin1};

const LONGEST_NAME: usize = 30;

pub struct Entry<'a> {
    pub drawers: Vec<Vec<u8>>,
    /// The file's name and bytes, unless the entry is only its drawers.
    pub file: Option<(Vec<u8>, &'a [u8])>,
}

pub fn entries(files: &[File]) -> Result<Vec<Entry<'_>>> {
    // Each file and drawer as it was spelt, a drawer with its `/`, by its path without case.
    let mut taken = BTreeMap::new();
    let mut entries = Vec::new();
    for (path, bytes) in files {
        let mut entry = Entry { drawers: Vec::new(), file: None };
        let mut so_far = String::new();
        ensure!(!path.is_empty(), "a path is empty");
        for part in path.split_inclusive('/') {
            so_far += part;
            let drawer = part.strip_suffix('/');
            if let Some(earlier) = taken.insert(so_far.trim_end_matches('/').to_lowercase(), so_far.clone()) {
                ensure!(drawer.is_some() && earlier == so_far, "`{path}` clashes with `{earlier}`");
            }
            let name = name(drawer.unwrap_or(part)).with_context(|| format!("bad path `{path}`"))?;
            match drawer {
                Some(_) => entry.drawers.push(name),
                None => entry.file = Some((name, bytes)),
            }
        }
        ensure!(entry.file.is_some() || bytes.is_empty(), "`{path}` is a drawer, which cannot hold bytes");
        entries.push(entry);
    }
    Ok(entries)
}

pub fn name(text: &str) -> Result<Vec<u8>> {
    let name = latin1(text)?;
    ensure!((1..=LONGEST_NAME).contains(&name.len()), "a name has 1 to {LONGEST_NAME} characters");
    // LHA separates names with `\` or `ÿ`.
    let forbidden = |character: char| character.is_control() || ":/\\ÿ".contains(character);
    ensure!(!text.contains(forbidden), "a name cannot hold `:`, `/`, `\\`, `ÿ` or a control character");
    Ok(name)
}
