//! FS-UAE on a screen that nobody sees.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use parlour::screen::gfx::{Ink, PALETTE, WIDTH, rect};
use parlour_twin::Picture;

use super::Hardware;
use crate::setup;

/// Where a PAL screen starts in a screenshot, which shows each of its lines twice.
const SCREEN_LEFT: i32 = 74;
const SCREEN_TOP: i32 = 28;
const PAL_LINES: i32 = 256;
/// A screenshot of a graphics card has just the size of its screen.
const CHIPSET_WIDTH: u32 = 752;

/// Ends with the thread that started it, also if that is killed.
struct Process(Child);

impl Process {
    fn command(program: &str) -> Command {
        let mut command = Command::new("setpriv");
        command.args(["--pdeathsig", "KILL", program]).stdin(Stdio::null());
        command
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// A screenshot of the monitor.
pub struct Photo {
    pixels: Vec<u8>,
    info: png::OutputInfo,
    is_laced: bool,
}

impl Photo {
    /// Of a pixel of the front screen, as 0xRGB.
    pub fn colour(&self, x: i32, y: i32) -> Option<u16> {
        let (x, line) = match self.info.width {
            CHIPSET_WIDTH => (SCREEN_LEFT + x, SCREEN_TOP + if self.is_laced { y } else { 2 * y }),
            _ => (x, y),
        };
        let at =
            usize::try_from(line).ok()? * self.info.line_size + x as usize * self.info.color_type.samples();
        Some(self.pixels.get(at..at + 3)?.iter().fold(0, |colour, &part| colour << 4 | u16::from(part >> 4)))
    }
}

pub struct Emulator {
    emulator: Process,
    _server: Process,
    display: String,
    folder: PathBuf,
}

impl Emulator {
    /// Its configuration, logs and screenshots go into `folder`. Dropping it is a power cut.
    pub fn start(hardware: &Hardware, folder: &Path) -> Result<Self> {
        setup::ensure()?;
        let mut hardware = hardware.clone();
        let quiet = [
            ("automatic_input_grab", "0"),
            ("initial_input_grab", "0"),
            // Otherwise a folder drive runs in a thread, and its time, or a lost answer, depends on the host's load.
            ("deterministic", "1"),
            ("video_sync", "0"),
            ("warp_mode", if hardware.is_exact { "1" } else { "0" }),
            ("texture_filter", "nearest"),
            ("zoom", "full"),
            ("screenshots_output_mask", "1"),
            // Screenshots keep their size, and a small window costs a software renderer little.
            ("window_width", "94"),
            ("window_height", "72"),
        ];
        hardware.options.splice(0..0, quiet.map(|(option, value)| (option.into(), value.into())));
        for option in ["base_dir", "logs_dir", "screenshots_output_dir"] {
            hardware = hardware.with(option, folder.display());
        }
        fs::create_dir_all(folder)?;
        fs::write(folder.join("rig.fs-uae"), hardware.configuration()?)?;

        let mut server = Process::command("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "94x72x24", "-nolisten", "tcp"]);
        let mut server = Process(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().context("cannot start Xvfb")?,
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().context("no pipe")?).read_line(&mut number)?;
        ensure!(!number.is_empty(), "Xvfb did not start");
        let display = format!(":{}", number.trim());

        let log = File::create(folder.join("output.txt"))?;
        let mut emulator = Process::command("fs-uae");
        emulator
            .arg(folder.join("rig.fs-uae"))
            .env("DISPLAY", &display)
            .env("HOME", folder)
            .env_remove("WAYLAND_DISPLAY");
        emulator
            .env("ALSOFT_DRIVERS", "null")
            .env("LP_NUM_THREADS", "0")
            .stdout(log.try_clone()?)
            .stderr(log);
        let emulator = Process(emulator.spawn().context("cannot start FS-UAE")?);
        Ok(Self { emulator, _server: server, display, folder: folder.into() })
    }

    /// Asks `what` again and again until it has an answer. The limit only ends a hang; nothing is timed by it.
    pub fn wait_for<T>(
        &mut self,
        seconds: u64,
        mut what: impl FnMut(&mut Self) -> Result<Option<T>>,
    ) -> Result<T> {
        let deadline = Instant::now() + Duration::from_secs(seconds);
        while Instant::now() < deadline {
            if let Some(answer) = what(self)? {
                return Ok(answer);
            }
            ensure!(self.emulator.0.try_wait()?.is_none(), "FS-UAE has ended; see {}", self.folder.display());
            std::thread::sleep(Duration::from_millis(15));
        }
        bail!("the Amiga has hung or crashed; see {}", self.folder.display())
    }

    pub(super) fn process_id(&self) -> u32 {
        self.emulator.0.id()
    }

    /// Presses keys of the host's keyboard, by their X names.
    pub fn press(&self, keys: &[&str]) -> Result<()> {
        setup::output(
            Command::new("xdotool").args(["key", "--delay", "120"]).args(keys).env("DISPLAY", &self.display),
        )
        .map(drop)
    }

    /// The last `rows` rows of a PAL screen, as the monitor shows them. Foreign colours, the pointer's too, are felt.
    pub fn monitor(&mut self, rows: i32) -> Result<Picture> {
        let photo = self.photo(false)?;
        let mut picture = Picture::new(rows);
        let mut canvas = picture.canvas();
        for (x, y) in (0..rows).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
            let colour = photo.colour(x, PAL_LINES - rows + y);
            let pen = PALETTE.iter().position(|&known| Some(known) == colour);
            canvas.fill(rect(x, y, 1, 1), pen.map_or(Ink::Felt, |pen| Ink::ALL[pen]));
        }
        Ok(picture)
    }

    /// `is_laced` says whether a screen of the chipset is interlaced.
    pub fn photo(&mut self, is_laced: bool) -> Result<Photo> {
        // An emulator that is still starting does not hear the key.
        let (pixels, info) = self.wait_for(60, |emulator| {
            emulator.press(&["Print"])?;
            Ok(emulator.wait_for(5, |emulator| Ok(emulator.take_screenshot())).ok())
        })?;
        Ok(Photo { pixels, info, is_laced })
    }

    /// The latest is kept as monitor.png.
    fn take_screenshot(&self) -> Option<(Vec<u8>, png::OutputInfo)> {
        let mut files = fs::read_dir(&self.folder).ok()?.flatten();
        let path = files.find(|file| file.file_name().to_string_lossy().starts_with("fs-uae-full"))?.path();
        let mut reader = png::Decoder::new(BufReader::new(File::open(&path).ok()?)).read_info().ok()?;
        let mut pixels = vec![0; reader.output_buffer_size()?];
        let info = reader.next_frame(&mut pixels).ok()?;
        fs::rename(path, self.folder.join("monitor.png")).ok().map(|()| (pixels, info))
    }
}
