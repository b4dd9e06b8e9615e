//! Replaces a file so that a power cut at any moment leaves the old or the new data.
//!
//! The data goes to `NAME.tmp`, which is renamed `NAME.new` once it is whole, and that then takes the place of
//! `NAME`. So a `.tmp` file is never trusted, and a `.new` file always is.

use super::{FileError, FileText, Files, Path, file_name, suffixed};

pub const PARTIAL: &str = ".tmp";
pub const WHOLE: &str = ".new";
/// AmigaDOS silently cuts a name to 30 characters, and an icon adds `.info`.
pub const LONGEST_NAME: usize = 25;

pub fn write(files: &mut dyn Files, path: &str, source: FileText) -> Result<(), FileError> {
    let partial = suffixed(path, PARTIAL);
    let whole = suffixed(path, WHOLE);
    if !has_room_for_suffix(path) || is_companion(path) || whole.is_empty() || files.is_drawer(path) {
        return Err(FileError::BadName);
    }
    finish(files, path)?;
    if let Err(error) = files.write(&partial, source) {
        // On a full disk the remains would only be in the way.
        files.delete(&partial).ok();
        return Err(error);
    }
    files.rename(&partial, &whole)?;
    put_in_place(files, &whole, path).inspect_err(|_| {
        // A file that is protected from deletion keeps its data, as the message will say.
        if files.exists(path) {
            files.delete(&whole).ok();
        }
    })
}

/// Completes a write that was cut off after its data was whole.
pub fn finish(files: &mut dyn Files, path: &str) -> Result<(), FileError> {
    let whole = suffixed(path, WHOLE);
    if files.exists(&whole) { put_in_place(files, &whole, path) } else { Ok(()) }
}

/// The file that holds the latest data written to `path`, if any does.
pub fn latest(files: &mut dyn Files, path: &str) -> Option<Path> {
    let whole = suffixed(path, WHOLE);
    if has_room_for_suffix(path) && files.exists(&whole) {
        return Some(whole);
    }
    files.exists(path).then(|| suffixed(path, ""))
}

/// Renames a file to the first free one of `NAME.bad1`, `NAME.bad2` and so on, and returns that name.
pub fn set_aside(files: &mut dyn Files, path: &str) -> Result<Path, FileError> {
    let numbered = |digit: char| suffixed(&suffixed(path, ".bad"), digit.encode_utf8(&mut [0; 4]));
    let aside = ('1'..='9').map(numbered).find(|aside| !files.exists(aside)).ok_or(FileError::BadName)?;
    files.rename(path, &aside).map(|()| aside)
}

/// Whether this is the name of an icon, or of a file that is on its way to another name.
pub fn is_companion(path: &str) -> bool {
    let ends_in = |suffix: &&str| {
        path.get(path.len().saturating_sub(suffix.len())..)
            .is_some_and(|end| end.eq_ignore_ascii_case(suffix))
    };
    [PARTIAL, WHOLE, ".info"].iter().any(ends_in)
}

fn has_room_for_suffix(path: &str) -> bool {
    (1..=LONGEST_NAME).contains(&file_name(path).chars().fold(0, |count, _| count + 1))
}

fn put_in_place(files: &mut dyn Files, whole: &str, path: &str) -> Result<(), FileError> {
    match files.delete(path) {
        Ok(()) | Err(FileError::Missing) => files.rename(whole, path),
        Err(error) => Err(error),
    }
}
