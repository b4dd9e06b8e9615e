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

/// Everything in dist/.
pub fn all(uploader: Option<&str>) -> Result<Vec<File>> {
    let readme = readme(uploader)?;
    let drawer = drawer()?;
    let mut files = with_icon(&drawer)?;
    files.extend([
        ("Parlour.lha".into(), lha::write(&files)?),
        ("Parlour.adf".into(), floppy::image(&drawer)?),
        ("Parlour.readme".into(), readme),
        ("Parlour.fs-uae".into(), include_bytes!("../../assets/Parlour.fs-uae").into()),
    ]);
    Ok(files)
}
