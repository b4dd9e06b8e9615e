//! The whole program on a make-believe Amiga. Tests play it, and the emulator's screen is compared with its screen.

pub mod contest;
mod disk;
pub mod gallery;
pub mod line;
mod machine;
mod picture;
pub mod scripts;

pub use disk::Disk;
pub use machine::Pretend;
pub use picture::Picture;

use parlour::app::{App, Arguments, Command, Event};
use parlour::screen::gfx::Point;
use parlour::screen::ui::Key;

/// What the title bar leaves of a screen.
pub const NTSC: i32 = 186;
pub const PAL: i32 = 242;
/// The lines of an interlaced one.
pub const TALL: i32 = 2 * PAL;

/// The names and the contents of the files in the drawer `Lessons`.
pub const LESSONS: [(&str, &str); 3] = [
    ("briscas", include_str!("../../assets/lessons/briscas")),
    ("yamb", include_str!("../../assets/lessons/yamb")),
    ("englishman", include_str!("../../assets/lessons/englishman")),
];

/// An event that a player has caused.
pub struct DiaryEntry {
    /// The milliseconds for which the player had to look at the screen first.
    pub pause: u32,
    pub event: Event,
    /// Once it had come to rest.
    pub screen: Picture,
}

pub struct Twin {
    pub app: Box<App>,
    pub machine: Pretend,
    pub diary: Vec<DiaryEntry>,
    pub keeps_diary: bool,
    /// Without it, the player is always quicker than the coach.
    pub has_idle_time: bool,
}

impl Twin {
    /// `arguments` are `KEY=value` words. The disk has the language files.
    pub fn new(height: i32, arguments: &str) -> Self {
        Self::on(Disk::shipped(), height, arguments)
    }

    pub fn on(disk: Disk, height: i32, arguments: &str) -> Self {
        let mut parsed = Arguments::default();
        for word in arguments.split_whitespace() {
            let (key, value) = word.split_once('=').unwrap_or((word, ""));
            parsed.set(key, value).expect("a good argument");
        }
        Self::start(disk, height, &parsed)
    }

    pub fn start(disk: Disk, height: i32, arguments: &Arguments) -> Self {
        let app = Box::new(App::default());
        let mut twin = Self {
            app,
            machine: Pretend::new(disk, height),
            diary: Vec::new(),
            keeps_diary: false,
            has_idle_time: true,
        };
        twin.app.read_settings(arguments, &mut twin.machine);
        twin.app.start(arguments, &mut twin.machine);
        twin.settle();
        twin
    }

    /// Switches off, and on again with the same disk.
    pub fn reboot(&self, arguments: &str) -> Self {
        Self::on(self.machine.disk.after_power_cut(), self.machine.screen.height, arguments)
    }

    /// Passes one event on, and nothing more. A player first takes the time to look at the screen.
    pub fn handle(&mut self, event: Event) {
        self.handle_after(self.app.time_to_look_before(event), event);
    }

    /// Passes one event on after so many milliseconds.
    pub fn handle_after(&mut self, pause: u32, event: Event) {
        self.machine.clock += pause;
        self.app.handle(event, &mut self.machine);
    }

    /// Lets the next thing happen that needs no player, and says whether there was one.
    pub fn step(&mut self) -> bool {
        let written = self.machine.disk.finish_later();
        let event = if self.app.is_done() {
            return false;
        } else if let Some(outcome) = written {
            Event::Written(outcome)
        } else if self.app.is_busy() {
            Event::Work
        } else if self.machine.timer.take().is_some() {
            Event::Tick
        } else if self.machine.port.take_event() | self.machine.network.take_event() {
            Event::Line
        } else if self.app.has_idle_work() && self.has_idle_time {
            Event::Work
        } else {
            return false;
        };
        self.handle(event);
        true
    }

    /// Runs until the program waits for a player.
    pub fn settle(&mut self) {
        assert!((0..2_000_000).any(|_| !self.step()), "the program never comes to rest");
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let pause = self.app.time_to_look_before(event);
        self.handle(event);
        self.settle();
        if self.keeps_diary {
            self.diary.push(DiaryEntry { pause, event, screen: self.machine.screen.clone() });
        }
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send(Event::Key(key))
    }

    /// A line end is Enter.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |twin, key| twin.key(if key == '\n' { Key::Enter } else { Key::Char(key) }))
    }

    /// Asks for a hint, whatever it costs.
    pub fn hint(&mut self) -> &mut Self {
        let is_asked = self.keys("h").app.is_asking();
        if is_asked { self.key(Key::Enter) } else { self }
    }

    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        self.send(Event::Click(Point::new(x, y)))
    }

    /// Clicks on the last place where this text stands.
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        self.text();
        let found = self.machine.written.iter().rfind(|(written, _)| written == text);
        let middle = found.unwrap_or_else(|| panic!("`{text}` is not on the screen")).1.center();
        self.click(middle.x, middle.y)
    }

    pub fn command(&mut self, command: Command) -> &mut Self {
        self.send(Event::Command(command))
    }

    /// All text on the screen, joined by spaces, a dialog's last.
    /// It paints everything anew to find out, and fails if that changes a pixel.
    pub fn text(&mut self) -> String {
        let before = self.machine.screen.clone();
        self.machine.written.clear();
        self.handle(Event::Repaint);
        if before != self.machine.screen {
            let [stale, fresh] =
                [("stale", &before), ("fresh", &self.machine.screen)].map(|(name, it)| it.keep(name));
            panic!("the screen was {}, but should have been {}", stale.display(), fresh.display());
        }
        self.machine.written.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// Each text that has been written since [`Twin::text`] was last called.
    pub fn written(&self) -> impl Iterator<Item = &str> {
        self.machine.written.iter().map(|(text, _)| text.as_str())
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        let all = self.text();
        assert!(all.contains(text), "`{text}` is not in: {all}");
        self
    }

    /// Fails unless the screen equals tests/screens/NAME.png. With `PARLOUR_BLESS=1` it writes that file.
    #[track_caller]
    pub fn matches(&mut self, name: &str) -> &mut Self {
        self.text();
        if let Err(difference) = self.machine.screen.compare_with_reference(name) {
            panic!("{difference}");
        }
        self
    }
}
