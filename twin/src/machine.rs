//! A machine that only takes notes.

use crate::line::Serial;
use crate::{Disk, Picture};
use parlour::app::Machine;
use parlour::app::Picked;
use parlour::link::Port;
use parlour::screen::Display;
use parlour::screen::FLYER;
use parlour::screen::gfx::{Canvas, Rectangle};
use parlour::screen::sound::Sound;
use parlour::store::{Date, Files, Path, Storage};

pub struct Pretend {
    pub disk: Disk,
    pub screen: Picture,
    canvas: Picture,
    flyer: Picture,
    pub timer: Option<u16>,
    pub sounds: Vec<Sound>,
    pub today: Option<Date>,
    /// What the system's file requester answers, if there is one.
    pub requester: Option<Path>,
    pub port: Serial,
    /// Each text and its place.
    pub(crate) written: Vec<(String, Rectangle)>,
    /// Set this where a text is meant to be cut off. Otherwise that fails the test.
    pub allows_overflow: bool,
    /// Nothing is painted, which makes long series of games quick. Texts are still noted.
    pub is_blind: bool,
}

impl Pretend {
    pub fn new(disk: Disk, height: i32) -> Self {
        Self {
            disk,
            screen: Picture::new(height),
            canvas: Picture::new(height),
            flyer: Picture::new(FLYER.height as i32),
            timer: None,
            sounds: Vec::new(),
            today: Some(Date { year: 1994, month: 6, day: 1 }),
            requester: None,
            port: Serial::default(),
            written: Vec::new(),
            allows_overflow: false,
            is_blind: false,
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

    fn flyer(&mut self) -> Canvas<'_> {
        self.flyer.canvas()
    }

    fn present_flyer(&mut self, area: Rectangle) {
        self.screen.copy(&self.flyer, area, true);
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

impl Machine for Pretend {
    fn port(&mut self) -> &mut dyn Port {
        &mut self.port
    }

    fn set_timer(&mut self, milliseconds: u16) {
        self.timer = Some(milliseconds);
    }

    fn sound(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    fn today(&mut self) -> Option<Date> {
        self.today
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
