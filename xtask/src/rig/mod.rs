//! An emulated Amiga with Parlour on its hard disk, worked by the puppet. See docs/testing.md.

mod emulator;
mod hardware;
mod memory;
mod monitor;
mod network;
mod playing;
mod socket;
mod stamp;
mod stopwatch;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

pub use emulator::Emulator;
pub use hardware::{Hardware, KICKSTART_VARIABLE, Model};
pub use memory::{Bytes, Stack};
pub use monitor::{Inside, SeenInks};
pub use network::unused_address;
pub use socket::{Plug, Socket};
pub use stopwatch::Times;

use crate::package::{File, latin1};
use crate::{dist, m68k, setup};

/// Where the shipped drawer lies.
pub const DRAWER: &str = "SYS:Parlour";

pub struct Rig {
    pub emulator: Emulator,
    pub hardware: Hardware,
    /// It holds `hd`, which is `SYS:`, and `res`, which is `RES:`.
    pub folder: PathBuf,
    batches: u32,
    /// Of the canvas on the running program's screen.
    canvas_rows: i32,
    /// How many lines of the screen show each row.
    lines_in_a_row: i32,
}

/// An empty folder for one test.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let folder = setup::root().join("target/rig").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

impl Rig {
    /// `files` go on the hard disk too, or replace what is there.
    pub fn boot(name: &str, hardware: Hardware, files: &[File]) -> Result<Self> {
        let folder = scratch(name)?;
        dist::unpack(&dist::drawer()?, &folder.join("hd/Parlour"))?;
        let puppet = ("puppet".into(), m68k::build("parlour-amiga", "puppet")?.bytes);
        dist::unpack(&[&[puppet, dist::startup("puppet")], files].concat(), &folder.join("hd"))?;
        Self::switch_on(hardware, folder)
    }

    /// Cuts the power, and boots again from the same disks.
    pub fn reboot(self) -> Result<Self> {
        drop(self.emulator);
        fs::remove_dir_all(self.folder.join("res"))?;
        Self::switch_on(self.hardware, self.folder)
    }

    fn switch_on(hardware: Hardware, folder: PathBuf) -> Result<Self> {
        fs::create_dir_all(folder.join("res"))?;
        let with_disks = (hardware.clone())
            .with("hard_drive_0", folder.join("hd").display())
            .with("hard_drive_0_label", "Sys")
            .with("hard_drive_0_priority", 10)
            .with("hard_drive_1", folder.join("res").display())
            .with("hard_drive_1_label", "RES")
            .with("hard_drive_1_priority", -128);
        let mut rig = Self {
            emulator: Emulator::start(&with_disks, &folder)?,
            hardware,
            folder,
            batches: 0,
            canvas_rows: 0,
            lines_in_a_row: 1,
        };
        rig.ask("sleep 1").context("the Amiga did not boot")?;
        Ok(rig)
    }

    /// Has the puppet do one thing, and returns its answer.
    pub fn ask(&mut self, command: &str) -> Result<String> {
        let answer = self.ask_all(&[command.into()])?.remove(0);
        match answer.strip_prefix('!') {
            Some(cause) => {
                bail!("{command}: {cause}; the screen is in {}", self.keep_screen("failure")?.display())
            }
            None => Ok(answer),
        }
    }

    /// For an answer that is two numbers.
    pub fn ask_pair(&mut self, command: &str) -> Result<(i32, i32)> {
        let answer = self.ask(command)?;
        let pair =
            answer.split_once(' ').and_then(|(first, second)| first.parse().ok().zip(second.parse().ok()));
        pair.with_context(|| format!("{command}: the answer was `{answer}`"))
    }

    /// The answers stop at the first failure, which starts with `!`.
    pub fn ask_all(&mut self, commands: &[String]) -> Result<Vec<String>> {
        self.batches += 1;
        let batch = self.batches;
        let results = self.folder.join("res");
        fs::write(self.folder.join("ask"), commands.join("\n"))?;
        fs::rename(self.folder.join("ask"), results.join(format!("ask{batch}")))?;
        let read = |_: &mut Emulator| {
            let answers = fs::read_to_string(results.join(format!("answer{batch}"))).unwrap_or_default();
            Ok(answers.strip_suffix("\n.\n").map(|answers| answers.split('\n').map(String::from).collect()))
        };
        let answers = self.emulator.wait_for(180, read).inspect_err(|_| _ = self.emulator.monitor(0));
        answers.with_context(|| format!("no answer to ask{batch}, which starts with `{}`", commands[0]))
    }

    /// Runs a Shell command to its end, and returns its return code and what it printed.
    pub fn run(&mut self, command: &str) -> Result<(i32, String)> {
        self.ask(&format!("run {command}"))?;
        self.wait_for_exit()
    }

    pub fn wait_for_exit(&mut self) -> Result<(i32, String)> {
        let code = self.ask("exit 60")?.parse().context("the program does not end")?;
        Ok((code, String::from_utf8_lossy(&fs::read(self.folder.join("res/output"))?).into()))
    }

    /// A file in Parlour's drawer.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join("hd/Parlour").join(name)
    }

    /// Removes the autosaves and the settings, so that the next start is like the first.
    pub fn forget_games(&self) -> Result<()> {
        for file in fs::read_dir(self.file(""))? {
            let path = file?.path();
            if path.extension().is_some_and(|kind| kind == "autosave" || kind == "settings") {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }

    /// Writes a file on the hard disk, in the Amiga's own encoding.
    pub fn put(&self, path: &str, text: &str) -> Result<()> {
        dist::unpack(&[(path.into(), latin1(text)?)], &self.folder.join("hd"))
    }
}
