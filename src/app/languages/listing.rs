//! Finds the language files in their drawer, which is done once, at the start.

use super::{Languages, file_of, own_name};
use crate::store::{Files, LANGUAGES, Typed};

/// If there are too many, the wanted one is not among those that are left out.
pub fn list(languages: &mut Languages, wanted: &str, files: &mut dyn Files) {
    // Without the drawer there is only English.
    files.list(LANGUAGES, &mut |file, _| add(languages, file, file_of(wanted))).ok();
}

fn add(languages: &mut Languages, file: &str, wanted: &str) {
    let parts = file.split_at_checked(file.len().saturating_sub(4));
    if let Some((name, _)) = parts.filter(|(_, ending)| ending.eq_ignore_ascii_case(".txt"))
        && !name.eq_ignore_ascii_case("English")
        && let Ok(name) = Typed::try_from(name)
    {
        insert(languages, name, wanted);
    }
}

fn insert(languages: &mut Languages, name: Typed, wanted: &str) {
    if languages.files.is_full() {
        let last = languages.files.iter().rposition(|file| !file.eq_ignore_ascii_case(wanted)).unwrap_or(0);
        let comes_later = own_name(&name) > own_name(&languages.files[last]);
        if comes_later && !name.eq_ignore_ascii_case(wanted) {
            languages.left_out = Some(name);
            return;
        }
        languages.left_out = Some(languages.files.remove(last));
    }
    let is_before = |other: &&Typed| own_name(other) < own_name(&name);
    let place = 1 + languages.files[1..].iter().take_while(is_before).count();
    languages.files.insert(place, name).ok();
}
