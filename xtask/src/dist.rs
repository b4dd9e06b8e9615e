//! The drawer that is shipped, and its icons.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use parlour::base::text::{Language, to_latin1};
use parlour_twin::LESSONS;

use crate::m68k;
use crate::package::icon::{Icon, Kind, Window};
use crate::package::{File, guide, latin1, speech};
use crate::setup::root;

/// As in the program's own version string.
pub const VERSION: &str = "1.0 (25.12.2026)";
pub const DRIVER: &str = "parlourserial.device";
const WINDOW: Window = Window { left: 60, top: 40, width: 400, height: 110 };

/// In brackets they do nothing, and show what can be set.
const TOOLTYPES: &[&str] = &[
    "(GAME=briscas|yamb|englishman)",
    "(PLAYER1=name)",
    "(PLAYER2=name)",
    "(LANGUAGE=English|Spanish|Serbian)",
    "(SCREEN=PAL|NTSC|LACE|DBLPAL|DBLNTSC|WORKBENCH)",
    "(PUBSCREEN=name)",
    "(SEATS=person,normal)",
    "(SETTINGS=drawer or file)",
    "(BAUD=1200)",
    "(ANSWER)",
    "(LISTEN=6400)",
    "(CONNECT=host:6400)",
    "(PASSWORD=word)",
];

/// The contents of the drawer `Parlour`.
pub fn drawer() -> Result<Vec<File>> {
    let manual = Kind::Project { default_tool: "SYS:Utilities/MultiView" };
    let program = m68k::build("parlour-amiga", "parlour-amiga")?;
    let mut files = vec![
        ("Parlour".into(), program.bytes),
        (DRIVER.into(), m68k::build("parlour-device", "parlourserial")?.bytes),
        ("Parlour.info".into(), program_icon(TOOLTYPES)?),
        ("Parlour.guide".into(), guide()?),
        ("Parlour.guide.info".into(), icon("manual", manual, Some((150, 12)), &[])?),
        ("Licence".into(), latin1(&read("LICENSE-MIT")?)?),
        ("Saves/".into(), Vec::new()),
        ("Saves.info".into(), icon("drawer", Kind::Drawer(WINDOW), Some((270, 12)), &[])?),
    ];
    files.extend(
        Language::ALL.map(Language::file).map(|(name, text)| (format!("Languages/{name}"), text.into())),
    );
    files.extend(LESSONS.map(|(name, record)| (format!("Lessons/{name}"), record.into())));
    files.extend(program.parts.into_iter().map(|part| (format!("Parts/{}", part.name), part.bytes)));
    files.extend(speech::files(&root().join("assets"))?);
    Ok(files)
}

/// An Amiga's owner has no docs/ to follow a link into, so the page on calls is part of it.
pub fn guide() -> Result<Vec<u8>> {
    let manual = guide::with_page(&read("docs/manual.md")?, &read("docs/modem.md")?)?;
    guide::from_markdown(&manual, "Parlour.guide", VERSION)
}

fn read(path: &str) -> Result<String> {
    fs::read_to_string(root().join(path)).with_context(|| format!("cannot read {path}"))
}

pub fn program_icon(tool_types: &[&str]) -> Result<Vec<u8>> {
    icon("program", Kind::Tool, Some((30, 12)), tool_types)
}

fn icon(art: &str, kind: Kind, position: Option<(i32, i32)>, tool_types: &[&str]) -> Result<Vec<u8>> {
    Icon { art, kind, position, tool_types }.write(&root().join("assets"))
}

/// The script that a disk runs when the Amiga boots from it.
pub fn startup(command: &str) -> File {
    ("S/Startup-Sequence".into(), command.chars().chain(['\n']).map(to_latin1).collect())
}

pub fn disk_icon() -> Result<File> {
    Ok(("Disk.info".into(), icon("disk", Kind::Disk(WINDOW), None, &[])?))
}

/// The drawer with its icon, as it lies in the archive and on the floppy.
pub fn with_icon(drawer: &[File]) -> Result<Vec<File>> {
    let inside = drawer.iter().map(|(path, bytes)| (format!("Parlour/{path}"), bytes.clone()));
    Ok(inside.chain([("Parlour.info".into(), icon("drawer", Kind::Drawer(WINDOW), None, &[])?)]).collect())
}

/// Writes the files, and leaves alone whatever else is in the folder.
pub fn unpack(files: &[File], folder: &Path) -> Result<()> {
    for (name, bytes) in files {
        let path = folder.join(name);
        let written = match path.parent() {
            Some(parent) if !name.ends_with('/') => {
                fs::create_dir_all(parent).and_then(|()| fs::write(&path, bytes))
            }
            _ => fs::create_dir_all(&path),
        };
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_startup_script_is_in_the_amigas_encoding() {
        assert_eq!(super::startup("Parlour PLAYER1=María").1, b"Parlour PLAYER1=Mar\xEDa\n");
    }
}
