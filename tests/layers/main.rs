//! Modules import one way only.

mod imports;

use imports::{Crate, ModulePath};
use std::collections::BTreeSet;
use std::path::Path;

/// Each imports only from those before it.
const LAYERS: [&str; 8] = ["base", "rules", "table", "store", "screen", "link", "games", "app"];

fn read(folder: &str) -> Crate {
    Crate::in_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

fn imports_from_above(library: &Crate) -> Vec<String> {
    let rank = |module: &ModulePath| {
        let layer = module.first()?;
        Some(
            LAYERS.iter().position(|known| known == layer).unwrap_or_else(|| panic!("`{layer}` is no layer")),
        )
    };
    let wrong = library.imports().filter(|(from, to)| !from.is_empty() && rank(from) < rank(to));
    wrong.map(|(from, to)| describe(from, &to)).collect()
}

/// Imports between two neighbours in a folder, each with all that it holds, which lead back to where they began.
/// A module and a part of it may use each other.
fn circles(code: &Crate) -> BTreeSet<String> {
    let neighbours = |(from, to): (&ModulePath, ModulePath)| {
        let fork = from.iter().zip(&to).position(|(one, other)| one != other)?;
        Some((from[..=fork].to_vec(), to[..=fork].to_vec()))
    };
    let mut arrows: BTreeSet<_> = code.imports().filter_map(neighbours).collect();
    // What is left when no arrow has a loose end is on a circle, or between two.
    loop {
        let before = arrows.clone();
        arrows.retain(|(from, to)| {
            before.iter().any(|(_, end)| end == from) && before.iter().any(|(start, _)| start == to)
        });
        if arrows == before {
            return arrows.iter().map(|(from, to)| describe(from, to)).collect();
        }
    }
}

fn describe(from: &[String], to: &[String]) -> String {
    format!("{} -> {}", from.join("::"), to.join("::"))
}

#[test]
fn a_layer_imports_only_from_those_beneath_it() {
    assert_eq!(imports_from_above(&read("src")), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let folders = [
        "src",
        "amiga/src",
        "device/src",
        "host/src",
        "launcher/src",
        "twin/src",
        "xtask/src",
        "backend/src",
    ];
    let found: Vec<_> = folders.map(|folder| (folder, circles(&read(folder)))).into();
    assert!(found.iter().all(|(_, circles)| circles.is_empty()), "{found:#?}");
}

#[test]
fn no_game_knows_another_or_the_list() {
    let library = read("src");
    let in_games = |module: &ModulePath| module.first().is_some_and(|layer| layer == "games");
    let from_a_game: Vec<_> =
        library.imports().filter(|(from, _)| in_games(from) && from.len() > 1).collect();
    assert!(from_a_game.len() > 100, "the games' imports were not found");
    for (from, to) in from_a_game {
        assert!(!in_games(&to) || to.get(1) == from.get(1), "{}", describe(from, &to));
    }
}

#[test]
fn faults_are_found_behind_groups_re_exports_and_macros() {
    let files = [
        ("", "mod base; mod rules;"),
        ("base", "mod one; mod two; pub use one::One; pub use two::Two;"),
        ("base one", "use super::{Two, self}; pub struct One;"),
        ("base two", "pub struct Two; fn f() { vec![crate::base::One, crate::rules::Game]; }"),
        ("rules", "pub struct Game;"),
    ];
    let file =
        |(module, source): (&str, &str)| (module.split_whitespace().map(Into::into).collect(), source.into());
    let code = Crate::of(files.map(file).into());
    assert_eq!(imports_from_above(&code), ["base::two -> rules"]);
    assert_eq!(Vec::from_iter(circles(&code)), ["base::one -> base::two", "base::two -> base::one"]);
}
