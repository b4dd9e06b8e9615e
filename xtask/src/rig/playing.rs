//! Plays on the Amiga what has been played on its twin, and compares every picture.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use parlour::app::{Command, Event, MenuEntry, TIME_TO_LOOK_AGAIN};
use parlour::screen::ui::Key;
use parlour::store::{DRAWER as PROGDIR, Date};
use parlour_twin::{DiaryEntry, Disk, NTSC, PAL, Picture, Twin};

use super::stamp;
use super::{DRAWER, Rig};

/// The Amiga's code for a key that has no character.
fn key_code(key: Key) -> Option<u8> {
    Some(match key {
        Key::Backspace => 0x41,
        Key::Tab => 0x42,
        Key::Enter => 0x44,
        Key::Escape => 0x45,
        Key::Up => 0x4C,
        Key::Down => 0x4D,
        Key::Right => 0x4E,
        Key::Left => 0x4F,
        Key::Accent => 0x51,
        Key::Delete => 0x46,
        Key::F3 => 0x52,
        Key::F4 => 0x53,
        Key::F5 => 0x54,
        Key::Help => 0x5F,
        _ => return None,
    })
}

/// The numbers of the menu and of the item that give a command.
fn menu_place(wanted: Command, twin: &Twin) -> Option<(usize, usize)> {
    let mut menus: Vec<Vec<Option<Command>>> = Vec::new();
    twin.app.menus(&mut |entry| {
        let command = match entry {
            MenuEntry::Title(_) => return menus.push(Vec::new()),
            MenuEntry::Item { command, .. } | MenuEntry::Option { command, .. } => Some(command),
            _ => None,
        };
        menus.last_mut().expect("a title comes first").push(command);
    });
    let place_in = |items: &[Option<Command>]| items.iter().position(|&item| item == Some(wanted));
    menus.iter().enumerate().find_map(|(menu, items)| Some((menu, place_in(items)?)))
}

impl Rig {
    /// Starts Parlour from the Shell, and returns a twin that has started in the same way and shows the same.
    pub fn start(&mut self, arguments: &str) -> Result<Twin> {
        let mut twin = self.launch(arguments)?;
        self.follow(&mut twin)?;
        Ok(twin)
    }

    /// The same, without waiting for the first picture.
    pub fn launch(&mut self, arguments: &str) -> Result<Twin> {
        let disk = self.disk()?;
        self.ask(&format!("run {DRAWER}/Parlour {arguments}"))?;
        self.twin(disk, arguments)
    }

    /// Waits for Parlour's window, and makes a twin for a screen like the one that it has opened.
    pub fn twin(&mut self, disk: Disk, arguments: &str) -> Result<Twin> {
        const SIX_HOURS_AGO: &str = "date 360";
        let (height, bar) = self.ask_pair("window")?;
        self.lines_in_a_row = if height >= 400 { 2 } else { 1 };
        let room = (height - bar) / self.lines_in_a_row + 1;
        self.canvas_rows = if room < 200 { NTSC } else { PAL.min(room) };
        let mut twin = Twin::on(disk, self.canvas_rows * self.lines_in_a_row, arguments);
        let today = self.ask("date")?.parse().ok();
        twin.machine.today = today.map(Date::from_days);
        twin.machine.disk.now = stamp::of(&self.folder.join("res").join(format!("answer{}", self.batches)))?;
        if twin.machine.disk.is_floppy {
            twin.machine.disk.now.day = today.unwrap_or(0);
        }
        twin.machine.day_of_the_evening = self.ask(SIX_HOURS_AGO)?.parse().ok().map(Date::from_days);
        twin.keeps_diary = true;
        Ok(twin)
    }

    /// Answers a requester with its last button.
    pub fn dismiss_requester(&mut self) -> Result<()> {
        ensure!(self.ask("requester")? == "requester", "there is no requester");
        self.ask("sleep 10")?;
        self.press_last_button()
    }

    /// Of the requester in front, whoever's it is.
    pub fn press_last_button(&mut self) -> Result<()> {
        const B_WITH_LEFT_AMIGA: &str = "key 53 64";
        self.ask(B_WITH_LEFT_AMIGA).map(drop)
    }

    /// What is in Parlour's drawer now.
    pub fn disk(&self) -> Result<Disk> {
        let mut disk = Disk::shipped();
        for drawer in ["", "Languages/", "Saves/"] {
            for file in fs::read_dir(self.file(drawer))?.flatten().filter(|file| file.path().is_file()) {
                let name = file.file_name().to_string_lossy().into_owned();
                if !name.ends_with(".uaem") {
                    disk.now = stamp::of(&file.path())?;
                    disk.put(&format!("{PROGDIR}{drawer}{name}"), fs::read(file.path())?);
                }
            }
        }
        Ok(disk)
    }

    /// The puppet's command for an event that the twin has yet to get.
    pub fn command_for(&self, event: Event, twin: &Twin) -> Result<String> {
        self.command_after(twin.app.time_to_look_before(event), event, twin)
    }

    pub fn command_to_repeat(&self, entry: &DiaryEntry, twin: &Twin) -> Result<String> {
        self.command_after(entry.pause, entry.event, twin)
    }

    /// The same where the twin does not know what is on the screen, with all the time to look that Parlour may want.
    pub fn unhurried_command(&self, event: Event, twin: &Twin) -> Result<String> {
        self.command_after(TIME_TO_LOOK_AGAIN, event, twin)
    }

    fn command_after(&self, pause: u32, event: Event, twin: &Twin) -> Result<String> {
        let command = match event {
            Event::Key(Key::Char(character)) => format!("type {}", u32::from(character)),
            Event::Key(key) => format!("key {}", key_code(key).context("no such key")?),
            Event::Click(point) => {
                format!("click {} {}", point.x, (self.canvas_rows - point.y) * self.lines_in_a_row)
            }
            Event::Command(command) => {
                let (menu, item) = menu_place(command, twin).context("no menu has that command")?;
                format!("menu {menu} {item}")
            }
            Event::Break => "break".into(),
            Event::Point(point) => {
                format!("hover {} {}", point.x, (self.canvas_rows - point.y) * self.lines_in_a_row)
            }
            _ => bail!("a player cannot cause {event:?}"),
        };
        Ok(format!("after {pause} {command}"))
    }

    /// Repeats what the twin's player has done since the last time. Each picture must be the twin's.
    pub fn follow(&mut self, twin: &mut Twin) -> Result<()> {
        let diary = std::mem::take(&mut twin.diary);
        if diary.is_empty() {
            return self.expect(&twin.machine.screen);
        }
        let shown = &diary[..diary.len() - usize::from(twin.app.is_done())];
        for steps in shown.chunks(40) {
            let mut commands = Vec::new();
            for entry in steps {
                commands.extend([self.command_to_repeat(entry, twin)?, self.expectation(&entry.screen)]);
            }
            let answers = self.ask_all(&commands)?;
            if let Some(failed) = answers.iter().position(|answer| answer.starts_with('!')) {
                let DiaryEntry { event, screen, .. } = &steps[failed / 2];
                return Err(self.mismatch(screen)?.context(format!("after {event:?}: {}", answers[failed])));
            }
        }
        diary[shown.len()..]
            .iter()
            .try_for_each(|entry| self.ask(&self.command_to_repeat(entry, twin)?).map(drop))
    }

    /// Waits for this picture.
    pub fn expect(&mut self, picture: &Picture) -> Result<()> {
        if self.ask_all(&[self.expectation(picture)])?[0].is_empty() {
            Ok(())
        } else {
            Err(self.mismatch(picture)?)
        }
    }

    /// Quits from the menu's shortcut, and says yes if Parlour asks.
    pub fn quit(&mut self, twin: &Twin) -> Result<()> {
        const Q_WITH_RIGHT_AMIGA: &str = "after 0 key 16 128";
        self.ask(Q_WITH_RIGHT_AMIGA)?;
        if twin.app.is_in_game() {
            self.ask(&self.unhurried_command(Event::Key(Key::Enter), twin)?)?;
        }
        let ending = self.wait_for_exit()?;
        ensure!(ending == (0, String::new()), "Parlour ended with {ending:?}");
        Ok(())
    }

    /// Runs Parlour once, since the system keeps some memory for good when a screen or a sound is first used.
    pub fn warm_up(&mut self) -> Result<()> {
        let mut twin = self.start("SEED=5")?;
        self.follow(twin.keys("1\n1"))?;
        self.quit(&twin)?;
        self.forget_games()
    }

    /// The whole front screen, with the title bar.
    pub fn screen(&mut self) -> Result<Picture> {
        self.ask_all(&["dump RES:screen".into()])?;
        self.dumped("screen")
    }

    /// A screen that the puppet has written to `RES:`.
    pub fn dumped(&self, name: &str) -> Result<Picture> {
        let bytes = fs::read(self.folder.join("res").join(name))?;
        let mut picture = Picture::new(bytes.len() as i32 / 240);
        for (word, bytes) in picture.planes.iter_mut().flatten().zip(bytes.chunks_exact(2)) {
            *word = u16::from_be_bytes([bytes[0], bytes[1]]);
        }
        Ok(picture)
    }

    pub fn keep_screen(&mut self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join(format!("{name}.png"));
        let screen = self.screen()?;
        if screen.height > 0 {
            fs::write(&path, screen.png())?;
        }
        Ok(path)
    }

    fn mismatch(&mut self, wanted: &Picture) -> Result<anyhow::Error> {
        fs::write(self.folder.join("wanted.png"), wanted.png())?;
        Ok(anyhow::anyhow!("{} is not the wanted.png beside it", self.keep_screen("seen")?.display()))
    }

    /// The checksum is the puppet's. The title bar may hide the first row.
    pub fn expectation(&self, picture: &Picture) -> String {
        let row_in = |plane: usize, row: usize| {
            (0..self.lines_in_a_row).map(move |line| &picture.of_line(line).planes[plane][40 * row..][..40])
        };
        let words =
            (0..3).flat_map(|plane| (1..picture.height as usize).flat_map(move |row| row_in(plane, row)));
        let longs =
            words.flat_map(|row| row.chunks(2)).map(|pair| u32::from(pair[0]) << 16 | u32::from(pair[1]));
        let sum = longs.fold(0u32, |sum, long| (sum << 5).wrapping_add(sum ^ sum >> 16).wrapping_add(long));
        format!("expect {sum} {} 25", (picture.height - 1) * self.lines_in_a_row)
    }
}
