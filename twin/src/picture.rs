//! A screenshot.

use parlour::screen::gfx::{Canvas, PALETTE, Point, Rectangle, WIDTH, WORDS};
use std::path::{Path, PathBuf};
use std::{fs, io::Cursor};

/// Three bitplanes, 640 pixels wide.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub height: i32,
    pub planes: [Vec<u16>; 3],
    /// On a tall screen, the second line of each row.
    pub second_lines: Option<Box<Picture>>,
}

impl Picture {
    /// Of bare felt.
    pub fn new(height: i32) -> Self {
        Self {
            height,
            planes: std::array::from_fn(|_| vec![u16::MAX; WORDS * height as usize]),
            second_lines: None,
        }
    }

    pub fn canvas(&mut self) -> Canvas<'_> {
        Canvas::new(self.planes.each_mut().map(|plane| &mut plane[..]), self.height as usize)
    }

    /// The pen at a pixel.
    pub fn pen(&self, x: i32, y: i32) -> u8 {
        let word = y as usize * WORDS + x as usize / 16;
        let shift = 15 - x % 16;
        (0..3).map(|plane| ((self.planes[plane][word] >> shift) as u8 & 1) << plane).sum()
    }

    /// Copies `area` from the same place of `source`, or with `from_corner` from its top left corner.
    pub(crate) fn copy(&mut self, source: &Self, area: Rectangle, from_corner: bool) {
        let corner = if from_corner { area.top_left } else { Point::zero() };
        self.copy_rows(source, area, corner.x, &|y| y - corner.y);
        if let Some(second_lines) = &mut self.second_lines {
            second_lines.copy(source, area, from_corner);
        }
    }

    /// Copies the top left corner of `source` to `area`, a row to each line.
    pub(crate) fn copy_fine(&mut self, source: &Self, area: Rectangle) {
        let Point { x, y: top } = area.top_left;
        self.copy_rows(source, area, x, &|y| 2 * (y - top));
        let second_lines = self.second_lines.as_mut().expect("a tall screen");
        second_lines.copy_rows(source, area, x, &|y| 2 * (y - top) + 1);
    }

    /// The picture that has this line, of two for each row.
    pub fn of_line(&self, line: i32) -> &Self {
        self.second_lines.as_deref().filter(|_| line % 2 == 1).unwrap_or(self)
    }

    fn copy_rows(&mut self, source: &Self, area: Rectangle, shift_x: i32, source_row: &dyn Fn(i32) -> i32) {
        let left = area.top_left.x;
        let top = area.top_left.y;
        let right = (left + area.size.width as i32).min(WIDTH);
        let bottom = (top + area.size.height as i32).min(self.height);
        for y in top.max(0)..bottom {
            let mut x = left.max(0);
            while x < right {
                let run = (16 - x % 16).min(16 - (x - shift_x) % 16).min(right - x);
                let mask = (0xFFFF_0000_u32 >> run) as u16 >> (x % 16);
                let from = source_row(y) as usize * WORDS + (x - shift_x) as usize / 16;
                for (plane, source) in self.planes.iter_mut().zip(&source.planes) {
                    let word = &mut plane[y as usize * WORDS + x as usize / 16];
                    *word = *word & !mask | source[from] << ((x - shift_x) % 16) >> (x % 16) & mask;
                }
                x += run;
            }
        }
    }

    /// One byte a pixel, with every row twice so that the proportions are a monitor's.
    fn pixels(&self) -> Vec<u8> {
        (0..2 * self.height).flat_map(|y| (0..WIDTH).map(move |x| self.of_line(y).pen(x, y / 2))).collect()
    }

    /// Red, green and blue of those pixels.
    pub fn colours(&self) -> Vec<u8> {
        self.pixels().into_iter().flat_map(|pen| channels(PALETTE[usize::from(pen)])).collect()
    }

    pub fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, 2 * self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_compression(png::Compression::High);
        encoder.set_palette(PALETTE.into_iter().flat_map(channels).collect::<Vec<_>>());
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.pixels()))
            .expect("memory takes a PNG");
        bytes
    }

    /// Writes it to target/screens/NAME.png, to be looked at.
    pub fn keep(&self, name: &str) -> PathBuf {
        self.write(&project().join("target/screens"), name)
    }

    pub fn compare_with_reference(&self, name: &str) -> Result<(), String> {
        let folder = project().join("tests/screens");
        if std::env::var_os("PARLOUR_BLESS").is_some() {
            self.write(&folder, name);
        }
        let path = folder.join(format!("{name}.png"));
        if read_pixels(&path).is_some_and(|reference| reference == self.colours()) {
            return Ok(());
        }
        Err(format!(
            "{} differs from {}; if it is right, run with PARLOUR_BLESS=1",
            self.keep(name).display(),
            path.display()
        ))
    }

    fn write(&self, folder: &Path, name: &str) -> PathBuf {
        let path = folder.join(format!("{name}.png"));
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, self.png()))
            .expect("the screenshot can be written");
        path
    }
}

fn channels(rgb: u16) -> [u8; 3] {
    [8, 4, 0].map(|at| (rgb >> at & 15) as u8 * 17)
}

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("twin/ is inside the project")
}

fn read_pixels(path: &Path) -> Option<Vec<u8>> {
    let mut decoder = png::Decoder::new(Cursor::new(fs::read(path).ok()?));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut pixels).ok().map(|_| pixels)
}
