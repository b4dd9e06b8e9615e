//! Times the tested program, from an input or its first call to its blits, its progress bar and its use of the drive.

use crate::answer::say;
use crate::clock::{Moment, sleep};
use crate::patches::{is_from_program, patch};
use crate::{eyes, trouble};
use amiga_sys::*;
use parlour::base::text::Text;
use parlour_amiga::os::{Global, exec, graphics, intuition};

unsafe extern "C" {
    fn timing_hook();
}

/// What a patched call stands for.
const BLIT: i32 = 0;
const BAR: i32 = 1;
const POINTER: i32 = 2;
const LOOK_FOR_INPUT: i32 = 3;
const DRIVE: i32 = 4;

/// What has happened since an input.
#[derive(Clone, Copy)]
struct Marks {
    first_blit: Option<Moment>,
    last_blit: Option<Moment>,
    /// The last blit before the program looked for input again. Later ones belong to an animation.
    answered: Option<Moment>,
    first_bar: Option<Moment>,
    busy_pointer: Option<Moment>,
    drive: Option<Moment>,
}

const NO_MARKS: Marks = Marks {
    first_blit: None,
    last_blit: None,
    answered: None,
    first_bar: None,
    busy_pointer: None,
    drive: None,
};

/// Shared with the patched program, whose calls never overlap the puppet's use of it.
struct Stopwatch {
    is_installed: bool,
    /// `None` until there has been an input.
    input: Option<Moment>,
    marks: Marks,
}

static STOPWATCH: Global<Stopwatch> =
    Global::new(Stopwatch { is_installed: false, input: None, marks: NO_MARKS });

fn stopwatch() -> &'static mut Stopwatch {
    // SAFETY: see `Stopwatch`.
    unsafe { STOPWATCH.get() }
}

/// Times the next program from its first call.
pub fn start() {
    trouble::fail_call(0);
    if !stopwatch().is_installed {
        patch(graphics(), -606, BLIT, timing_hook); // BltBitMapRastPort
        patch(graphics(), -786, BLIT, timing_hook); // WritePixelArray8
        patch(graphics(), -306, BAR, timing_hook); // RectFill
        patch(intuition(), -816, POINTER, timing_hook); // SetWindowPointerA
        patch(exec(), -306, LOOK_FOR_INPUT, timing_hook); // SetSignal
        // SAFETY: the name ends in a NUL, and that device is in the ROM.
        let drive = unsafe {
            FindName(
                exec(),
                &raw mut (*exec().cast::<ExecBase>()).DeviceList,
                c"trackdisk.device".as_ptr().cast(),
            )
        };
        patch(drive.cast(), -30, DRIVE, timing_hook); // BeginIO
    }
    *stopwatch() = Stopwatch { is_installed: true, input: None, marks: NO_MARKS };
}

pub fn is_running() -> bool {
    stopwatch().is_installed
}

pub fn note_input() {
    stopwatch().input = Some(Moment::now());
    stopwatch().marks = NO_MARKS;
}

/// Waits until nothing has been drawn, read or written for three seconds, the program sleeps, and no title bar warns
/// of a write. It may have to wait for a first picture too.
pub fn wait_for_rest(needs_picture: bool) {
    let is_recent =
        |mark: Option<Moment>| mark.is_some_and(|mark| Moment::now().milliseconds_since(mark) < 3000);
    loop {
        let Stopwatch { input, marks, .. } = *stopwatch();
        let is_busy = eyes::is_working() || eyes::is_warning() || needs_picture && marks.last_blit.is_none();
        if !is_busy && ![input, marks.last_blit, marks.drive].into_iter().any(is_recent) {
            return;
        }
        sleep(50);
    }
}

/// Waits so many fiftieths of a second, and answers with the milliseconds to each of the [`Marks`], or `-`.
pub fn times(ticks: u32) -> Text {
    sleep(ticks);
    let Stopwatch { input, marks, .. } = *stopwatch();
    let Marks { first_blit, last_blit, answered, first_bar, busy_pointer, drive } = marks;
    let mut answer = Text::new();
    for mark in [first_blit, last_blit, answered, first_bar, busy_pointer, drive] {
        let time =
            mark.zip(input.or(trouble::first_call())).map(|(mark, start)| mark.milliseconds_since(start));
        answer.push_str(&time.map_or(say(format_args!("- ")), |time| say(format_args!("{time} ")))).ok();
    }
    answer
}

/// `request` is what was in register a1.
#[unsafe(no_mangle)]
extern "C" fn puppet_timed(request: *const IORequest, call: i32, caller: u32) {
    let marks = &mut stopwatch().marks;
    if call == DRIVE {
        // SAFETY: it is the request that the caller has just sent.
        let command = u32::from(unsafe { (*request).io_Command }) & !TDF_EXTCOM;
        if [CMD_READ, CMD_WRITE, CMD_UPDATE].contains(&command) {
            marks.drive = Some(Moment::now());
        }
        return;
    }
    match call {
        _ if !is_from_program(caller) => {}
        BLIT => {
            // SAFETY: it only waits.
            unsafe { WaitBlit(graphics()) };
            marks.last_blit = Some(Moment::now());
            marks.first_blit = marks.first_blit.or(marks.last_blit);
        }
        BAR => _ = marks.first_bar.get_or_insert_with(Moment::now),
        POINTER => _ = marks.busy_pointer.get_or_insert_with(Moment::now),
        _ => marks.answered = marks.answered.or(marks.last_blit),
    }
}
