//! A machine that only takes notes.

use crate::line::{Serial, Stack};
use crate::{Disk, NTSC, Picture};
use parlour::app::{Call, Machine, Picked, Workbook};
use parlour::link::{Carriers, Network, Port, Timer};
use parlour::screen::Display;
use parlour::screen::FLYER;
use parlour::screen::gfx::{Canvas, Cutout, Rectangle, WORDS};
use parlour::screen::sound::Sound;
use parlour::store::{Date, Files, Path, Storage};

const TODAY: Date = Date { year: 1994, month: 6, day: 1 };

pub struct Pretend {
    pub disk: Disk,
    pub screen: Picture,
    canvas: Picture,
    flyer: Picture,
    pub timer: Option<u16>,
    /// In milliseconds. Only the player's pauses move it on.
    pub clock: u32,
    pub sounds: Vec<Sound>,
    pub today: Option<Date>,
    pub day_of_the_evening: Option<Date>,
    /// What the system's file requester answers, if there is one.
    pub requester: Option<Path>,
    pub port: Serial,
    pub network: Stack,
    /// How often the program has asked for the memory of its calls.
    pub rooms_for_calls: usize,
    /// Each text and its place.
    pub(crate) written: Vec<(String, Rectangle)>,
    /// Set this where a text is meant to be cut off. Otherwise that fails the test.
    pub allows_overflow: bool,
    /// Nothing is painted, which makes long series of games quick. Texts are still noted.
    pub is_blind: bool,
    /// As a 68000 is.
    pub is_slow: bool,
}

impl Pretend {
    /// A screen of twice the height of an NTSC one, or more, shows each row in two lines.
    pub fn new(disk: Disk, lines: i32) -> Self {
        let is_tall = lines >= 2 * NTSC;
        let height = lines >> u8::from(is_tall);
        Self {
            disk,
            screen: Picture {
                second_lines: is_tall.then(|| Box::new(Picture::new(height))),
                ..Picture::new(height)
            },
            canvas: Picture::new(height),
            flyer: Picture::new(FLYER.height as i32),
            timer: None,
            clock: 0,
            sounds: Vec::new(),
            today: Some(TODAY),
            day_of_the_evening: Some(TODAY),
            requester: None,
            port: Serial::default(),
            network: Stack::default(),
            rooms_for_calls: 0,
            written: Vec::new(),
            allows_overflow: false,
            is_blind: false,
            is_slow: false,
        }
    }
}

impl Display for Pretend {
    fn height(&self) -> i32 {
        self.screen.height
    }

    fn canvas(&mut self) -> Canvas<'_> {
        let mut canvas = self.canvas.canvas();
        if self.is_blind {
            canvas.clip(Rectangle::zero());
        }
        canvas
    }

    fn present(&mut self, area: Rectangle) {
        if !self.is_blind {
            self.screen.copy(&self.canvas, area, false);
        }
    }

    fn canvas_and_flyer(&mut self) -> (Canvas<'_>, Cutout<'_>) {
        let planes = self.flyer.planes.each_mut().map(Vec::as_mut_slice);
        (self.canvas.canvas(), Cutout { planes, words_per_row: WORDS })
    }

    fn is_slow(&self) -> bool {
        self.is_slow
    }

    fn present_flyer(&mut self, area: Rectangle) {
        self.screen.copy(&self.flyer, area, true);
    }

    fn is_tall(&self) -> bool {
        self.screen.second_lines.is_some()
    }

    fn present_fine(&mut self, area: Rectangle) {
        self.screen.copy_fine(&self.flyer, area);
    }

    fn wrote(&mut self, text: &str, place: Rectangle, fits: bool) {
        assert!(fits || self.allows_overflow, "`{text}` does not fit its {} pixels", place.size.width);
        self.written.push((text.into(), place));
    }
}

impl Storage for Pretend {
    fn files(&mut self) -> &mut dyn Files {
        &mut self.disk
    }

    fn lend(&mut self, bytes: usize) -> Option<&'static mut [u8]> {
        self.disk.lend(bytes)
    }
}

impl Carriers for Pretend {
    fn port(&mut self) -> &mut dyn Port {
        &mut self.port
    }

    fn network(&mut self) -> &mut dyn Network {
        &mut self.network
    }

    fn timer(&mut self) -> &mut dyn Timer {
        &mut self.port
    }
}

impl Machine for Pretend {
    fn room_for_calls(&mut self) -> Option<&'static mut Call> {
        self.rooms_for_calls += 1;
        Some(Box::leak(Box::default()))
    }

    fn room_for_practice(&mut self) -> Option<&'static mut Workbook> {
        Some(Box::leak(Box::default()))
    }

    fn set_timer(&mut self, milliseconds: u16) {
        self.timer = Some(milliseconds);
    }

    fn now(&mut self) -> u32 {
        self.clock
    }

    fn time_of_input(&self) -> u32 {
        self.clock
    }

    fn sound(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    fn hush(&mut self) {}

    fn today(&mut self) -> Option<Date> {
        self.today
    }

    fn day_of_the_evening(&mut self) -> Option<Date> {
        self.day_of_the_evening
    }

    fn expect_wait(&mut self) {}

    fn come_forward(&mut self) {}

    fn pick_file(&mut self, _: &str, _: &str, _: bool) -> Picked {
        self.requester.clone().map_or(Picked::NoRequester, Picked::File)
    }

    fn add_icon(&mut self, path: &str) {
        self.disk.put(&format!("{path}.info"), "icon");
    }

    fn show_manual(&mut self) -> bool {
        false
    }
}
