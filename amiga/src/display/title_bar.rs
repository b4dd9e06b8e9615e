//! Warns against a reset while a disk is being written.

use super::Display;
use super::own_screen::TITLE;
use crate::os::{Latin1, Memory, intuition};
use crate::timer::Timer;
use amiga_sys::{SetWindowTitles, Window};

const LONGEST: usize = 60;
/// Up to AmigaOS 3.1, a file system says that it has flushed its buffers before it has.
const LINGERING_MILLISECONDS: u16 = 3000;

pub struct TitleBar {
    window: *mut Window,
    /// Otherwise it is the screen's title bar.
    is_the_windows: bool,
    /// Intuition keeps a pointer to the text, so it must not move.
    warning: Memory,
    timer: Timer,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Plain,
    Warning,
    /// It warns until the timer rings.
    Lingering,
}

impl TitleBar {
    /// It must be dropped before the display.
    pub fn new(display: &Display) -> Option<Self> {
        Some(Self {
            window: display.window(),
            is_the_windows: display.is_public(),
            warning: Memory::any(LONGEST + 1)?,
            timer: Timer::open()?,
            state: State::Plain,
        })
    }

    pub fn set_warning(&mut self, text: &str) {
        let text = Latin1::new(text);
        let length = text.bytes().len().min(LONGEST);
        self.warning.bytes()[..length].copy_from_slice(&text.bytes()[..length]);
        self.warning.bytes()[length] = 0;
    }

    pub fn signal(&self) -> u32 {
        self.timer.signal()
    }

    pub fn warn(&mut self) {
        if core::mem::replace(&mut self.state, State::Warning) == State::Plain {
            self.show(self.warning.as_ptr());
        }
    }

    /// Nothing is being written. The warning goes once that has been so for a while.
    pub fn rest(&mut self) {
        match self.state {
            State::Warning => {
                self.timer.set(LINGERING_MILLISECONDS);
                self.state = State::Lingering;
            }
            State::Lingering if self.timer.has_rung() => self.clear(),
            _ => {}
        }
    }

    /// Waits for that.
    pub fn linger(&mut self) {
        self.rest();
        self.timer.wait();
    }

    fn clear(&mut self) {
        if core::mem::replace(&mut self.state, State::Plain) != State::Plain {
            self.show(TITLE.as_ptr().cast());
        }
    }

    fn show(&self, title: *const u8) {
        let unchanged = core::ptr::without_provenance(usize::MAX);
        let (windows, screens) = if self.is_the_windows { (title, unchanged) } else { (unchanged, title) };
        // SAFETY: the window is open, and the text stays until another is shown.
        unsafe { SetWindowTitles(intuition(), self.window, windows, screens) };
    }
}

impl Drop for TitleBar {
    fn drop(&mut self) {
        self.clear();
    }
}
