//! The machine that the program runs on, and its one place to sleep.

use crate::audio::Audio;
use crate::disk::Disk;
use crate::display::{self, Display, Layer, TitleBar};
use crate::input::Input;
use crate::manual::Manual;
use crate::menus::{self, Menus};
use crate::network::Sockets;
use crate::os::{self, BASES, Memory, exec};
use crate::serial::Serial;
use crate::start::Failure;
use crate::timer::Timer;
use crate::{icon, requester, waiting};
use amiga_sys::{AFF_68020, ExecBase, SIGBREAKF_CTRL_C, SetSignal, Task, Wait};
use core::mem::MaybeUninit;
use parlour::app::{App, Call, Command, Event, Machine, Picked, Venue, Workbook};
use parlour::base::text::Msg;
use parlour::link::{self, Carriers, Network, Port};
use parlour::screen;
use parlour::screen::gfx::{Canvas, Cutout, Rectangle};
use parlour::screen::sound::Sound;
use parlour::store::{Date, Files, Storage};
use parlour_launcher::program::OS_VERSION;

/// The clock is read this seldom while the computer thinks.
const SLICES_BETWEEN_LOOKS: u8 = 16;
/// The line waits for so many, or a caller who floods it would leave the computer no time to think.
const SLICES_IN_A_CALL: u8 = 6;

/// What was opened last comes first.
pub struct Amiga {
    sockets: Sockets,
    port: Serial,
    manual: Option<Manual>,
    audio: Audio,
    /// With the place of their language.
    menus: Option<(Menus, u8)>,
    disk: Disk,
    _waiting: waiting::Shown,
    display: Display,
    timer: Timer,
    input: Input,
    /// The last event was the line's, so the others come next.
    line_had_turn: bool,
}

#[inline(never)]
pub fn open_amiga(venue: Venue, mut disk: Disk) -> Result<Amiga, Failure> {
    let graphics = os::open_library(c"graphics.library", OS_VERSION)
        .ok_or_else(|| Failure::lacking("graphics.library"))?;
    // SAFETY: nothing has used it yet.
    unsafe { BASES.get().graphics = graphics.leak() };
    let timer = Timer::open().ok_or_else(|| Failure::lacking("timer.device"))?;
    let display = display::open(venue)?;
    disk.title = Some(TitleBar::new(&display).ok_or_else(|| Failure::lacking("its title bar"))?);
    Ok(Amiga {
        sockets: Sockets::default(),
        port: Serial::default(),
        manual: None,
        audio: Audio::default(),
        menus: None,
        disk,
        _waiting: waiting::Shown::as_a(display.progress_bar(), timer.clock()),
        display,
        timer,
        input: Input::default(),
        line_had_turn: false,
    })
}

impl Amiga {
    /// Why Parlour is not where it was asked to be. The gap is for the name of a public screen.
    pub fn excuse(&self) -> Option<Msg> {
        self.display.excuse
    }

    /// Differs from one call, and one boot, to the next.
    pub fn moment(&self) -> u32 {
        self.timer.clock().ticks()
    }

    /// Keeps the menus, the title bar and the pointer in step with the program.
    pub fn follow(&mut self, app: &App) -> Result<(), Failure> {
        self.menus.take_if(|(_, language)| *language != app.language());
        match &mut self.menus {
            Some((menus, _)) => menus.follow(app),
            None => {
                let menus = menus::attach(app, &self.display).ok_or_else(|| Failure::lacking("its menus"))?;
                self.menus = Some((menus, app.language()));
                self.disk
                    .title
                    .iter_mut()
                    .for_each(|title| title.set_warning(&Msg::AppWriting.spell(app.words())));
            }
        }
        if !app.is_busy() {
            self.display.end_waiting();
        }
        Ok(())
    }

    /// Sleeps until something happens, unless the program has work to do. The player always comes first.
    pub fn next_event(&mut self, is_busy: bool) -> Event {
        // SAFETY: it only reads and clears our own signals. What they stand for is looked at next.
        let mut signals = unsafe { SetSignal(exec(), 0, self.signals()) };
        while signals & SIGBREAKF_CTRL_C == 0 {
            if let Some(event) =
                self.input.next(&mut self.display, self.menus.as_ref().map(|(menus, _)| menus))
            {
                // Intuition has moved the check mark, even if the language then cannot be read.
                self.menus.take_if(|_| matches!(event, Event::Command(Command::Language(_))));
                return event;
            }
            let line_must_wait = core::mem::take(&mut self.line_had_turn);
            if !line_must_wait && (self.port.has_news() || self.sockets.is_open() && self.sockets.has_news())
            {
                self.line_had_turn = true;
                return Event::Line;
            }
            if let Some(outcome) = self.disk.take_outcome() {
                return Event::Written(outcome);
            }
            if self.timer.has_rung() {
                return Event::Tick;
            }
            if self.manual.take_if(|manual| !manual.serve()).is_some() {
                return Event::Command(Command::ShortManual);
            }
            self.audio.rest();
            if self.audio.work() {
                continue;
            }
            if is_busy {
                return Event::Work;
            }
            if line_must_wait {
                continue;
            }
            // Its lock would keep the drawer from being deleted.
            self.disk.listing = None;
            signals = match self.sockets.is_open() {
                true => self.sockets.wait(self.signals()),
                // SAFETY: all these signals are ours.
                false => unsafe { Wait(exec(), self.signals()) },
            };
        }
        Event::Break
    }

    /// Lets the program think until it is done, or anything else happens. Looking for that between two slices takes
    /// only a few instructions, so the slices can be short.
    pub fn work(&mut self, app: &mut App) {
        let signals = self.signals() & !self.port.signal();
        let slices = if self.port.is_in_use() { SLICES_IN_A_CALL } else { SLICES_BETWEEN_LOOKS };
        let task = os::process().cast::<Task>();
        // SAFETY: the task is this one, and the long word is only read.
        let is_disturbed = || unsafe { (&raw const (*task).tc_SigRecvd).read_volatile() } & signals != 0;
        for _ in 0..slices {
            if app.handle(Event::Work, self) || is_disturbed() {
                break;
            }
        }
        if app.is_busy() {
            waiting::creep();
        }
    }

    /// Before the program ends.
    pub fn come_to_rest(&mut self) {
        self.disk.come_to_rest();
    }

    fn signals(&self) -> u32 {
        let devices = self.port.signal() | self.timer.signal() | self.disk.signals() | self.audio.signal();
        let windows = Input::signal(&self.display) | self.manual.as_ref().map_or(0, Manual::signal);
        SIGBREAKF_CTRL_C | devices | windows
    }
}

impl screen::Display for Amiga {
    fn height(&self) -> i32 {
        self.display.height()
    }

    fn canvas(&mut self) -> Canvas<'_> {
        self.display.canvas()
    }

    fn present(&mut self, area: Rectangle) {
        self.display.present(area, Layer::Canvas);
    }

    fn uncover(&mut self, area: Rectangle) {
        self.display.present(area, Layer::UnchangedCanvas);
    }

    fn canvas_and_flyer(&mut self) -> (Canvas<'_>, Cutout<'_>) {
        self.display.canvas_and_flyer()
    }

    fn present_flyer(&mut self, area: Rectangle) {
        self.display.present(area, Layer::Flyer);
    }

    fn is_slow(&self) -> bool {
        // SAFETY: exec's base is always there, and this field never changes.
        u32::from(unsafe { (*exec().cast::<ExecBase>()).AttnFlags }) & AFF_68020 == 0
    }

    fn is_tall(&self) -> bool {
        self.display.is_tall()
    }

    fn present_fine(&mut self, area: Rectangle) {
        self.display.present(area, Layer::FineFlyer);
    }
}

impl Storage for Amiga {
    fn files(&mut self) -> &mut dyn Files {
        &mut self.disk
    }

    fn lend(&mut self, bytes: usize) -> Option<&'static mut [u8]> {
        self.disk.lend(bytes)
    }
}

impl Carriers for Amiga {
    fn port(&mut self) -> &mut dyn Port {
        &mut self.port
    }

    fn network(&mut self) -> &mut dyn Network {
        &mut self.sockets
    }

    fn timer(&mut self) -> &mut dyn link::Timer {
        &mut self.port
    }
}

fn lasting_room<T>() -> Option<&'static mut MaybeUninit<T>> {
    let room = Memory::any(size_of::<T>())?.leak().as_mut_ptr().cast::<MaybeUninit<T>>();
    // SAFETY: the system's blocks are aligned for any type of the 68000, and this one is never given back.
    Some(unsafe { &mut *room })
}

impl Machine for Amiga {
    fn room_for_calls(&mut self) -> Option<&'static mut Call> {
        lasting_room().map(Call::new_in)
    }

    fn room_for_practice(&mut self) -> Option<&'static mut Workbook> {
        lasting_room().map(Workbook::new_in)
    }

    fn set_timer(&mut self, milliseconds: u16) {
        self.timer.set(milliseconds);
    }

    fn now(&mut self) -> u32 {
        Input::now()
    }

    fn time_of_input(&self) -> u32 {
        self.input.time_of_last
    }

    fn sound(&mut self, sound: Sound) {
        self.audio.play(sound);
    }

    fn hush(&mut self) {
        self.audio.hush();
    }

    fn today(&mut self) -> Option<Date> {
        os::day(0).map(Date::from_days)
    }

    fn day_of_the_evening(&mut self) -> Option<Date> {
        os::day(os::EVENING_ENDS).map(Date::from_days)
    }

    fn expect_wait(&mut self) {
        waiting::expect();
    }

    fn come_forward(&mut self) {
        self.display.come_forward();
    }

    fn pick_file(&mut self, title: &str, suggestion: &str, saving: bool) -> Picked {
        requester::pick_file(self.display.window(), title, suggestion, saving)
    }

    fn add_icon(&mut self, path: &str) {
        icon::add(path, &mut self.disk);
    }

    fn show_manual(&mut self) -> bool {
        match &self.manual {
            Some(manual) => manual.show(),
            None if self.disk.exists(Manual::FILE) => self.manual = Manual::open(self.display.screen()),
            None => {}
        }
        self.manual.is_some()
    }
}
