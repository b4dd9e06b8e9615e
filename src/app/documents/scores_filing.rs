//! Reads and writes the scores, so that what a second Parlour has written meanwhile stays.

use super::Documents;
use super::filing::alone_with;
use crate::base::text::Catalog;
use crate::games::GAMES;
use crate::store::{Document, FileMessage, Files, Scores, Storage};
use core::mem::swap;

/// Reads the file, and adds to it the games that it lacks.
#[inline(never)]
pub fn take_in(
    documents: &mut Documents,
    storage: &mut dyn Storage,
    words: &dyn Catalog,
) -> Result<Option<FileMessage>, FileMessage> {
    let mut in_file = Scores::new(GAMES);
    let remark = documents.scores_file.file.load(&mut in_file, storage, words)?;
    if documents.scores_file.file.was_found() {
        in_file.meet_the_best();
        in_file.mark_saved();
        in_file.add_unsaved(&documents.scores);
        // An assignment would take a third copy on the stack.
        swap(&mut documents.scores, &mut in_file);
    }
    Ok(remark)
}

/// What `amend` does is undone if it cannot be written.
pub fn store(
    documents: &mut Documents,
    amend: Option<&dyn Fn(&mut Scores)>,
    storage: &mut dyn Storage,
    words: &dyn Catalog,
) -> Result<(), FileMessage> {
    alone_with(documents.scores.file_name(), storage, words, &mut |storage| {
        take_in(documents, storage, words).ok();
        match amend {
            Some(amend) => write_amended(documents, amend, storage.files(), words)?,
            None => documents.scores_file.file.store(&documents.scores, storage.files(), words)?,
        }
        documents.scores.mark_saved();
        Ok(())
    })
}

#[inline(never)]
fn write_amended(
    documents: &mut Documents,
    amend: &dyn Fn(&mut Scores),
    files: &mut dyn Files,
    words: &dyn Catalog,
) -> Result<(), FileMessage> {
    let mut amended = documents.scores.clone();
    amend(&mut amended);
    documents.scores_file.file.store(&amended, files, words)?;
    swap(&mut documents.scores, &mut amended);
    Ok(())
}
