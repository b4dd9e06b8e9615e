//! Reads and writes the settings, so that what a second Parlour has written meanwhile stays.

use super::Documents;
use crate::base::text::{Catalog, English, Msg};
use crate::store::{Document, FileError, FileMessage, Storage};

/// How long another Parlour may take to write one of the files.
const PATIENCE_SECONDS: u8 = 15;

/// Says whether there is nothing to say about them.
pub fn read_settings_first(documents: &mut Documents, storage: &mut dyn Storage) -> bool {
    matches!(documents.settings_file.file.load(&mut documents.stored_settings, storage, &English), Ok(None))
}

/// Reads the file, and repeats on it what has been changed here since it was last read.
#[inline(never)]
pub fn take_in_settings(
    documents: &mut Documents,
    storage: &mut dyn Storage,
    words: &dyn Catalog,
) -> Result<Option<FileMessage>, FileMessage> {
    let mut in_file = documents.stored_settings.clone();
    let remark = documents.settings_file.file.load(&mut in_file, storage, words)?;
    let before = core::mem::replace(&mut documents.stored_settings, in_file.clone());
    in_file.repeat_changes(&before, &documents.saved_settings);
    documents.saved_settings = in_file;
    Ok(remark)
}

pub fn store_settings(
    documents: &mut Documents,
    storage: &mut dyn Storage,
    words: &dyn Catalog,
) -> Result<(), FileMessage> {
    alone_with(documents.settings.file_name(), storage, words, &mut |storage| {
        // A file that cannot be read is guarded, as the write will say.
        take_in_settings(documents, storage, words).ok();
        documents.settings_file.file.store(&documents.saved_settings, storage.files(), words)?;
        documents.stored_settings.clone_from(&documents.saved_settings);
        Ok(())
    })
}

/// Does the work while no other Parlour writes a file of that name.
pub fn alone_with(
    name: &str,
    storage: &mut dyn Storage,
    words: &dyn Catalog,
    work: &mut dyn FnMut(&mut dyn Storage) -> Result<(), FileMessage>,
) -> Result<(), FileMessage> {
    if !storage.files().claim(name, PATIENCE_SECONDS) {
        return Err(FileError::InUse.spell(Msg::StoreUnwritable, name, words));
    }
    let outcome = work(storage);
    storage.files().give_up_claim(name);
    outcome
}
