//! What is handed out: the drawer, the archive, the floppy and the readme.

use anyhow::{Result, ensure};

use crate::dist::{drawer, with_icon};
use crate::floppy;
use crate::package::{File, latin1, lha};

/// The readme for Aminet, which wants the e-mail address of whoever uploads it.
pub fn readme(uploader: Option<&str>) -> Result<Vec<u8>> {
    let text = include_str!("../../assets/Parlour.readme");
    let Some(uploader) = uploader else { return latin1(text) };
    let is_address =
        uploader.split_once('@').is_some_and(|(name, host)| !name.is_empty() && host.contains('.'));
    ensure!(
        is_address && !uploader.contains(char::is_control),
        "the uploader `{uploader}` is no e-mail address"
    );
    latin1(&text.replacen("Uploader:\n", &format!("Uploader:     {uploader}\n"), 1))
}

/// No one way of storing an empty drawer suits every unpacker. So it gets the file `.info`, which Workbench hides.
fn archive(files: &[File]) -> Result<Vec<u8>> {
    let filled = |(path, bytes): &File| {
        (if path.ends_with('/') { format!("{path}.info") } else { path.clone() }, bytes.clone())
    };
    lha::write(&files.iter().map(filled).collect::<Vec<_>>())
}

/// Everything in dist/.
pub fn all(uploader: Option<&str>) -> Result<Vec<File>> {
    let readme = readme(uploader)?;
    let drawer = drawer()?;
    let mut files = with_icon(&drawer)?;
    files.extend([
        ("Parlour.lha".into(), archive(&files)?),
        ("Parlour.adf".into(), floppy::image(&drawer)?),
        ("Parlour.readme".into(), readme),
        ("Parlour.fs-uae".into(), include_bytes!("../../assets/Parlour.fs-uae").into()),
    ]);
    Ok(files)
}
