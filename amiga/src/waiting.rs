//! The busy pointer and a progress bar, for whatever takes long. The bar is drawn over the picture, not into the canvas.
//!
//! It is global, because a part of the program may be loaded in the middle of anything.

use crate::os::{DONE, Global, graphics, intuition, tag};
use crate::timer::Clock;
use amiga_sys::*;
use parlour::screen::gfx::WIDTH;

pub const BAR_ROWS: i32 = 3;
/// In ticks of the E clock: about half a second.
const PATIENCE: u32 = 350_000;

/// Where the bar lies.
#[derive(Clone, Copy)]
pub struct Bar {
    pub window: *mut Window,
    pub left: i32,
    /// At each end, where a border lies.
    pub margin: i32,
    pub top: i32,
    pub bottom: i32,
    /// Of what is done, and of what is not.
    pub pens: [u8; 2],
}

struct Waiting {
    bar: Bar,
    clock: Clock,
    /// When the bar is next drawn. `None` while nothing is waited for.
    due: Option<u32>,
    /// The pixels that are filled. `None` while it is not shown.
    filled: Option<i32>,
}

static WAITING: Global<Option<Waiting>> = Global::new(None);

fn waiting() -> &'static mut Option<Waiting> {
    // SAFETY: one task uses it, and none of these functions calls another while it has it.
    unsafe { WAITING.get() }
}

/// Lets the other functions work, for as long as it lives. It must be dropped before the window and the timer.
pub struct Shown(());

impl Shown {
    pub fn as_a(bar: Bar, clock: Clock) -> Self {
        *waiting() = Some(Waiting { bar, clock, due: None, filled: None });
        Self(())
    }
}

impl Drop for Shown {
    fn drop(&mut self) {
        *waiting() = None;
    }
}

/// Parlour's, once it has one.
pub fn window() -> Option<*mut Window> {
    waiting().as_ref().map(|waiting| waiting.bar.window)
}

/// Shows the bar at once, since the next thing may take long without a word.
pub fn expect() {
    if let Some(waiting) = waiting().as_mut().filter(|waiting| waiting.filled.is_none()) {
        waiting.show(WIDTH / 32);
    }
}

pub extern "C" fn advance(done: u32, total: u32) {
    if let Some(waiting) = waiting().as_mut().filter(|waiting| waiting.is_due()) {
        let share = done.min(total) / total.div_ceil(WIDTH as u32).max(1);
        waiting.show(share as i32);
    } else {
        begin();
    }
}

/// For work whose end is not known: the bar comes ever nearer to it.
pub fn creep() {
    if let Some(waiting) = waiting().as_mut().filter(|waiting| waiting.is_due()) {
        let filled = waiting.filled.unwrap_or(0);
        waiting.show(filled + (WIDTH - filled) / 8);
    } else {
        begin();
    }
}

fn begin() {
    if let Some(waiting) = waiting().as_mut().filter(|waiting| waiting.due.is_none()) {
        waiting.due = Some(waiting.clock.ticks().wrapping_add(PATIENCE));
    }
}

/// Says whether the bar was shown, and so has to be painted over.
pub fn end() -> bool {
    let Some(waiting) = waiting() else { return false };
    waiting.due = None;
    let was_shown = waiting.filled.take().is_some();
    if was_shown {
        waiting.set_pointer(false);
    }
    was_shown
}

impl Waiting {
    fn is_due(&self) -> bool {
        self.due.is_some_and(|due| self.clock.ticks().wrapping_sub(due).cast_signed() >= 0)
    }

    #[inline(never)]
    fn show(&mut self, filled: i32) {
        let Bar { window, left, margin, top, bottom, pens } = self.bar;
        let filled = filled.max(margin + 1).min(WIDTH - margin - 1);
        // SAFETY: the window is open, and the bar lies inside its borders unless it has been shrunk.
        unsafe {
            let port = (*window).RPort;
            let stretches = [(pens[0], margin, filled), (pens[1], filled, WIDTH - margin)];
            for (pen, from, to) in stretches.into_iter().filter(|_| i32::from((*window).Height) > bottom) {
                SetAPen(graphics(), port, pen.into());
                RectFill(graphics(), port, left + from, top, left + to - 1, bottom);
            }
        }
        if self.filled.replace(filled).is_none() {
            self.set_pointer(true);
        }
        self.due = Some(self.clock.ticks().wrapping_add(PATIENCE));
    }

    fn set_pointer(&self, is_busy: bool) {
        // SAFETY: the window is open, and the list ends.
        unsafe {
            SetWindowPointerA(
                intuition(),
                self.bar.window,
                [tag(WA_BusyPointer, is_busy.into()), DONE].as_ptr(),
            )
        };
    }
}
