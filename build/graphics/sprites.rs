//! Turns each assets/art/FOLDER/name.png into the sprite `FOLDER::NAME`.

use super::{Outcome, palette::PALETTE};
use png::{ColorType, Decoder, Transformations};
use std::{
    collections::BTreeSet,
    fmt::Write,
    fs,
    io::Cursor,
    path::{Path, PathBuf},
};

/// A pen's number, or `None` where the picture is transparent.
type Pixel = Option<usize>;

/// The folder whose opaque pictures are large and always in memory, and so are worth being slower to draw.
const EMBLEMS: &str = "title";

pub fn compile_all(art: &Path) -> Outcome<String> {
    let mut code = String::new();
    for folder in entries(art)?.iter().filter(|path| path.is_dir()) {
        writeln!(
            code,
            "pub mod {} {{\nuse crate::screen::gfx::sprite::{{Pixels, Sprite, Strip}};",
            identifier(folder)?
        )?;
        for file in entries(folder)? {
            if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
                let sprite = compile(&fs::read(&file)?, folder.ends_with(EMBLEMS))
                    .map_err(|cause| format!("{}: {cause}", file.display()))?;
                writeln!(code, "pub static {}: Sprite = {sprite};", identifier(&file)?.to_uppercase())?;
            }
        }
        code += "}\n";
    }
    Ok(code)
}

/// The expression for one PNG file's sprite, in the smallest form that holds it.
pub fn compile(png: &[u8], is_emblem: bool) -> Outcome<String> {
    let rows = decode(png)?;
    let width = u16::try_from(rows[0].len())?;
    let height = u16::try_from(rows.len())?;
    let mut words = Vec::new();
    let mut strips = String::new();
    let mut flags = Vec::new();
    let mut changed = Vec::new();
    for left in (0..rows[0].len()).step_by(16) {
        let strip: Vec<[u16; 4]> = rows.iter().map(|row| pack(&row[left..])).collect();
        let top = strip.iter().position(|[mask, ..]| *mask != 0).unwrap_or(0);
        let bottom = strip.iter().rposition(|[mask, ..]| *mask != 0).map_or(0, |last| last + 1);
        write!(strips, "Strip {{ top: {top}, bottom: {bottom}, start: {} }},", words.len())?;
        words.extend_from_slice(&strip[top..bottom]);
        add_changes(&strip[top..bottom], &mut flags, &mut changed);
    }
    let pens: BTreeSet<usize> = rows.iter().flatten().flatten().copied().collect();
    let is_opaque = rows.iter().flatten().all(Option::is_some);
    let pixels = if is_emblem && is_opaque {
        if height > 72 {
            return Err("it has more than 72 rows".into());
        }
        format!("Changes(&{flags:?}, &{changed:?})")
    } else if pens.len() <= 1 {
        let masks: Vec<u16> = words.iter().map(|[mask, ..]| *mask).collect();
        format!("Plain(crate::screen::gfx::Ink::ALL[{}], &{masks:?})", pens.first().unwrap_or(&0))
    } else if is_opaque {
        format!("Opaque(&{:?})", words.iter().map(|[_, planes @ ..]| planes).collect::<Vec<_>>())
    } else {
        format!("Masked(&{words:?})")
    };
    Ok(format!(
        "Sprite {{ width: {width}, height: {height}, strips: &[{strips}], pixels: Pixels::{pixels} }}"
    ))
}

fn add_changes(rows: &[[u16; 4]], flags: &mut Vec<u8>, changed: &mut Vec<u8>) {
    let rows: Vec<Vec<u8>> =
        rows.iter().map(|[_, planes @ ..]| planes.map(u16::to_be_bytes).concat()).collect();
    for (above, row) in [vec![0; 6]].iter().chain(&rows).zip(&rows) {
        let places = (0..6).filter(|&place| row[place] != above[place]);
        flags.push(places.clone().map(|place| 1 << place).sum());
        changed.extend(places.map(|place| row[place]));
    }
}

/// The mask and the three planes of the first sixteen pixels.
fn pack(pixels: &[Pixel]) -> [u16; 4] {
    let word = |wanted: &dyn Fn(usize) -> bool| {
        (0..16).zip(pixels).filter(|(_, pixel)| pixel.is_some_and(wanted)).map(|(x, _)| 0x8000 >> x).sum()
    };
    [word(&|_| true), word(&|pen| pen & 1 != 0), word(&|pen| pen & 2 != 0), word(&|pen| pen & 4 != 0)]
}

fn decode(png: &[u8]) -> Outcome<Vec<Vec<Pixel>>> {
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or("the picture is too large")?];
    let info = reader.next_frame(&mut bytes)?;
    let read = |(x, y), samples: &[u8]| {
        let rgba = match info.color_type {
            ColorType::GrayscaleAlpha => [samples[0], samples[0], samples[0], samples[1]],
            _ => [samples[0], samples[1], samples[2], samples[3]],
        };
        pixel(rgba).map_err(|cause| format!("the pixel at ({x}, {y}) {cause}").into())
    };
    let rows = bytes[..info.buffer_size()].chunks(info.line_size).enumerate();
    rows.map(|(y, row)| {
        row.chunks(info.color_type.samples()).enumerate().map(|(x, samples)| read((x, y), samples)).collect()
    })
    .collect()
}

fn pixel([red, green, blue, alpha]: [u8; 4]) -> Result<Pixel, String> {
    let colour = format!("#{red:02X}{green:02X}{blue:02X}");
    let palette =
        PALETTE.map(|rgb| format!("#{0:X}{0:X}{1:X}{1:X}{2:X}{2:X}", rgb >> 8, rgb >> 4 & 15, rgb & 15));
    match (alpha, palette.iter().position(|pen| *pen == colour)) {
        (0, _) => Ok(None),
        (255, Some(pen)) => Ok(Some(pen)),
        (255, None) => Err(format!("is {colour}, but the palette is {}", palette.join(" "))),
        _ => Err("is partly transparent".into()),
    }
}

/// What a folder holds, in order, without the hidden files that file managers leave.
fn entries(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(|cause| format!("{}: {cause}", folder.display()))? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn identifier(path: &Path) -> Outcome<String> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase().replace(['-', ' '], "_");
    let fits = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_');
    if !fits {
        return Err(format!("{}: a name is a letter, then letters, digits and `-`", path.display()).into());
    }
    Ok(name)
}
