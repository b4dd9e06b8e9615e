//! The bootable floppy: the drawer, with its code, its speech and its languages packed and everything in the order of reading.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use parlour::base::text::syntax::LanguageLine;
use parlour::games::GameKind;
use parlour::store::Date;

use crate::package::{File, adf, packed, shorthand, speech};
use crate::{dist, m68k};

/// From the floppy's root.
pub const PROGRAM: &str = "Parlour/Parlour";
const MAIN: &str = "Parlour/Parts/main";

/// Of the files of [`dist::drawer`].
pub fn image(drawer: &[File]) -> Result<Vec<u8>> {
    let mut inside = Vec::new();
    for (path, bytes) in drawer {
        let pack = |bytes: &[u8]| pack_once(bytes).with_context(|| format!("cannot pack {path}"));
        match path.as_str() {
            "Parlour" => {
                inside.push((path.clone(), m68k::build("parlour-launcher", "launcher")?.bytes));
                inside.push(("Parts/main".into(), pack(&packed::flatten(bytes)?)?));
            }
            // Saves need the room more.
            "Languages/English.sample" => {}
            _ if path.starts_with("Languages/") => inside.push((path.clone(), packed_language(bytes)?)),
            _ if path.ends_with(".8svx") => inside.push((path.clone(), speech::packed(bytes)?)),
            // The weights of a net do not shrink.
            _ if path.starts_with("Parts/") => {
                inside.push((path.clone(), std::cmp::min_by_key(bytes.clone(), pack(bytes)?, Vec::len)));
            }
            _ => inside.push((path.clone(), bytes.clone())),
        }
    }
    inside.sort_by_key(|(path, _)| turn_to_be_read(path));
    let files = [vec![dist::startup(PROGRAM)], dist::with_icon(&inside)?, vec![dist::disk_icon()?]].concat();
    let paths = files.iter().map(|(path, _)| path.as_str());
    let languages = paths.filter(|path| path.starts_with("Parlour/Languages/"));
    let looked_at: Vec<&str> = [PROGRAM, MAIN, "Parlour/Parts/start"].into_iter().chain(languages).collect();
    let games = GameKind::ALL.iter().map(|game| format!("Parlour/Parts/{}", game.word())).collect::<Vec<_>>();
    let aligned: Vec<&str> = games.iter().map(String::as_str).chain([MAIN]).collect();
    adf::write_with(
        "Parlour",
        &files,
        &adf::Layout { day: release_day()?, looked_at: &looked_at, aligned: &aligned },
    )
}

/// In shorthand, and without the comments and the spaces that only its translators need.
fn packed_language(file: &[u8]) -> Result<Vec<u8>> {
    let mut tight = String::new();
    for line in str::from_utf8(file)?.lines() {
        match LanguageLine::of(line).context("a language file has a faulty line")? {
            LanguageLine::Blank => {}
            LanguageLine::Entry { key, text } => writeln!(tight, "{key}={text}")?,
            LanguageLine::More(text) => writeln!(tight, " {text}")?,
        }
    }
    Ok(shorthand::of(tight.as_bytes()))
}

/// Packing takes many seconds, and the tests make many floppies.
fn pack_once(bytes: &[u8]) -> Result<Vec<u8>> {
    static PACKED: Mutex<BTreeMap<Vec<u8>, Vec<u8>>> = Mutex::new(BTreeMap::new());
    let mut known = PACKED.lock().unwrap_or_else(PoisonError::into_inner);
    if !known.contains_key(bytes) {
        known.insert(bytes.into(), packed::pack(bytes)?);
    }
    Ok(known[bytes].clone())
}

fn turn_to_be_read(path: &str) -> u8 {
    match path.strip_prefix("Parts/") {
        _ if path == "Parlour" => 0,
        Some("main") => 1,
        Some("start") => 2,
        Some("reading" | "settings" | "scores") => 3,
        Some(part) if GameKind::from_word(part).is_some() => 5,
        Some(_) => 6,
        None if path.contains('/') => 7,
        // A search for another name may pass these, and should leave the head near the games.
        None => 4,
    }
}

/// In days since 1978.
pub fn release_day() -> Result<u16> {
    let typed = dist::VERSION.split(['(', ')']).nth(1).context("the version has no date")?;
    let (date, _) = Date::read(typed).ok().context("the version's date cannot be read")?;
    (0..=u16::MAX).find(|&days| Date::from_days(days) == date).context("the version's date is no day")
}

#[cfg(test)]
mod tests {
    use parlour::base::text::{Catalog, Language, LongText, Msg};
    use parlour::store::Translation;
    use parlour_twin::Disk;

    #[test]
    fn a_packed_language_says_all_that_it_did() {
        for language in Language::ALL {
            let mut disk = Disk::default();
            disk.put(
                &Translation::path("Tight"),
                super::packed_language(language.file().1.as_bytes()).unwrap(),
            );
            let mut words = Translation::default();
            assert_eq!(words.load("Tight", &mut disk), Ok(None));
            for msg in Msg::ALL {
                assert_eq!(words.look_up(msg, &mut LongText::new()), language.text(msg));
            }
        }
    }
}
