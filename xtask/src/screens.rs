//! `cargo xtask screens`: contact sheets of the twin's gallery, in the proportions of a monitor.

use std::fs::{self, File};
use std::path::Path;

use anyhow::Result;
use parlour::screen::gfx::{Ink, Point, WIDTH, rect};
use parlour_twin::gallery::{Album, TOURS};
use parlour_twin::{NTSC, PAL, Picture, TALL};

/// Each with the twin's height, and the lines that the whole screen has.
const MODES: [(&str, i32, usize); 3] = [("pal", PAL, 512), ("ntsc", NTSC, 400), ("tall", TALL, 512)];
const LANGUAGES: [&str; 3] = ["English", "Spanish", "Serbian"];
/// A monitor is three quarters as high as it is wide.
const MONITOR_LINES: usize = 480;
const ABREAST: usize = 3;
const LINE_BYTES: usize = 3 * WIDTH as usize;
const GUTTER: [u8; 3 * 8] = [0x55; _];

/// Red, green and blue of each pixel.
type Line = Vec<u8>;

pub fn write_all(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for (name, tour) in TOURS {
        for (mode, height, screen_lines) in MODES {
            for language in LANGUAGES {
                let album = Album::of(tour, language, height);
                let path = folder.join(format!("{name}-{mode}-{}.png", language.to_lowercase()));
                write(&sheet(&album, screen_lines), &path)?;
            }
        }
    }
    Ok(())
}

fn sheet(album: &Album, screen_lines: usize) -> Vec<Line> {
    let mut sheet = Vec::new();
    for row in album.pictures.chunks(ABREAST) {
        let framed: Vec<_> =
            row.iter().map(|(caption, picture)| framed(caption, picture, screen_lines)).collect();
        for y in 0..framed[0].len() {
            let mut line: Line = framed.iter().flat_map(|lines| [&lines[y][..], &GUTTER].concat()).collect();
            line.resize(ABREAST * (LINE_BYTES + GUTTER.len()), GUTTER[0]);
            sheet.push(line);
        }
    }
    sheet
}

fn framed(caption: &str, picture: &Picture, screen_lines: usize) -> Vec<Line> {
    let mut label = Picture::new(12);
    label.canvas().fill(rect(0, 0, WIDTH, 12), Ink::White);
    label.canvas().text(caption, Point::new(4, 2), Ink::Black);
    let mut lines: Vec<Line> = label.colours().chunks(LINE_BYTES).map(Vec::from).collect();
    lines.extend(stretched(&picture.colours(), screen_lines));
    lines
}

/// Each new line is the mean of the old ones that it covers.
fn stretched(colours: &[u8], screen_lines: usize) -> Vec<Line> {
    let old: Vec<_> = colours.chunks(LINE_BYTES).collect();
    let line = |y: usize| {
        let top = y * screen_lines;
        let first = top / MONITOR_LINES;
        let share = ((first + 1) * MONITOR_LINES - top).min(screen_lines);
        let second = old.get(first + 1).unwrap_or(&old[first]);
        let mix = |(&one, &other): (&u8, &u8)| {
            ((usize::from(one) * share + usize::from(other) * (screen_lines - share)) / screen_lines) as u8
        };
        old[first].iter().zip(*second).map(mix).collect()
    };
    (0..old.len() * MONITOR_LINES / screen_lines).map(line).collect()
}

fn write(lines: &[Line], path: &Path) -> Result<()> {
    let mut encoder = png::Encoder::new(File::create(path)?, lines[0].len() as u32 / 3, lines.len() as u32);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(&lines.concat())?)
}
