//! Turns the font's drawings into a table of glyphs.

use super::Outcome;
use std::collections::BTreeMap;

const HEIGHT: usize = 9;
/// A glyph, its blank column and the pixel that bold adds must fit one word.
const WIDEST: usize = 14;

/// The code of `GLYPHS`, which holds printable Latin-1 in order and then the characters of `EXTRAS`.
pub fn compile(source: &str) -> Outcome<String> {
    let mut glyphs = BTreeMap::new();
    let lines: Vec<&str> = source.trim_start_matches('\u{feff}').lines().collect();
    for (at, line) in lines.iter().enumerate() {
        if let Some(names) = line.strip_prefix('=') {
            read_block(names, &lines[at + 1..], &mut glyphs)
                .map_err(|cause| format!("line {}: {cause}", at + 1))?;
        }
    }
    let extras: Vec<char> = glyphs.keys().copied().filter(|&character| character > 'ÿ').collect();
    let table = (' '..='~')
        .chain('\u{a0}'..='ÿ')
        .chain(extras.iter().copied())
        .map(|character| glyphs.remove(&character).ok_or(format!("{character:?} is missing")))
        .collect::<Result<Vec<_>, _>>()?;
    Ok(format!(
        "static EXTRAS: [char; {}] = {extras:?};\nstatic GLYPHS: [Glyph; {}] = [{}];\n",
        extras.len(),
        table.len(),
        table.join(",\n")
    ))
}

fn read_block(names: &str, below: &[&str], glyphs: &mut BTreeMap<char, String>) -> Outcome<()> {
    let names: Vec<&str> = names.split_whitespace().collect();
    let rows: Vec<Vec<&str>> =
        below.iter().take(HEIGHT).map(|row| row.split_whitespace().collect()).collect();
    if rows.len() < HEIGHT || rows.iter().any(|row| row.len() != names.len()) {
        return Err(format!("expected {HEIGHT} rows of {} glyphs below", names.len()).into());
    }
    for (column, name) in names.into_iter().enumerate() {
        let character = character(name).ok_or(format!("`{name}` is not one character"))?;
        let drawing: Vec<&str> = rows.iter().map(|row| row[column]).collect();
        let glyph = glyph(&drawing).map_err(|cause| format!("`{name}` {cause}"))?;
        if glyphs.insert(character, glyph).is_some() {
            return Err(format!("`{name}` is drawn twice").into());
        }
    }
    Ok(())
}

fn character(name: &str) -> Option<char> {
    match name.strip_prefix("U+") {
        Some(hex) => char::from_u32(u32::from_str_radix(hex, 16).ok()?),
        None => name.parse().ok(),
    }
}

fn glyph(drawing: &[&str]) -> Result<String, String> {
    let width = drawing[0].len();
    if drawing.iter().any(|row| row.contains(|pixel| pixel != '#' && pixel != '.')) {
        return Err("holds something other than `#` and `.`".into());
    }
    if drawing.iter().any(|row| row.len() != width) {
        return Err("has rows of different widths".into());
    }
    if width > WIDEST {
        return Err(format!("is wider than {WIDEST} pixels"));
    }
    let word = |row: &&str| row.match_indices('#').map(|(x, _)| 0x8000 >> x).sum();
    let rows: Vec<u16> = drawing.iter().map(word).collect();
    Ok(format!("Glyph {{ rows: {rows:?}, advance: {} }}", width + 1))
}
