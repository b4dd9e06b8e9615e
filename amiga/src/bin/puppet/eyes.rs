//! Looks at the front screen, and at the program behind it.

use crate::answer::{Answer, say};
use crate::clock::{Moment, sleep, wait_for};
use crate::files::write;
use amiga_sys::*;
use parlour::base::text::Text;
use parlour_amiga::os::{Global, Latin1, exec, from_c, graphics, intuition};

pub fn screen() -> *mut Screen {
    // SAFETY: the library is open.
    unsafe { (&raw const (*intuition().cast::<IntuitionBase>()).FirstScreen).read_volatile() }
}

pub fn window() -> Result<*mut Window, &'static str> {
    // SAFETY: the library is open.
    let window = unsafe { (&raw const (*intuition().cast::<IntuitionBase>()).ActiveWindow).read_volatile() };
    if window.is_null() { Err("no window is active") } else { Ok(window) }
}

/// The task that listens to the active window.
pub fn task() -> Result<*mut Task, &'static str> {
    // SAFETY: the window stays open while a test uses it.
    unsafe {
        (*window()?).UserPort.as_ref().map(|port| port.mp_SigTask.cast()).ok_or("the window has no port")
    }
}

/// Runs `look` while no other task can close anything.
fn undisturbed<T>(look: impl FnOnce() -> T) -> T {
    // SAFETY: the two calls are paired.
    unsafe {
        Forbid(exec());
        let seen = look();
        Permit(exec());
        seen
    }
}

/// What is in front: Parlour's `window` with its menus, a `requester` of Parlour's, or nothing of the two.
fn front() -> Option<&'static str> {
    // SAFETY: nothing closes while it looks.
    undisturbed(|| unsafe {
        let window = &*window().ok()?;
        if window.IDCMPFlags & IDCMP_MENUHELP == 0 {
            return is_ours(window.Title).then_some("requester");
        }
        (!window.MenuStrip.is_null()).then_some("window")
    })
}

/// # Safety
/// The title is null, or ends in a NUL.
unsafe fn is_ours(title: *const u8) -> bool {
    // SAFETY: as the caller promises.
    unsafe { from_c(title) == "Parlour" }
}

/// Whether Parlour's title bar says anything but its name.
pub fn is_warning() -> bool {
    // SAFETY: nothing closes while it looks.
    let is_plain =
        |window: *mut Window| unsafe { is_ours((*window).Title) || is_ours((*(*window).WScreen).Title) };
    undisturbed(|| front() == Some("window") && !window().is_ok_and(is_plain))
}

/// The left, top, width and height of what lies within the active window's borders.
pub fn inside() -> Result<[i16; 4], &'static str> {
    // SAFETY: the window stays open while a test uses it.
    let window = unsafe { &*window()? };
    let [left, top, right, bottom] =
        [window.BorderLeft, window.BorderTop, window.BorderRight, window.BorderBottom].map(i16::from);
    Ok([
        window.LeftEdge + left,
        window.TopEdge + top,
        window.Width - left - right,
        window.Height - top - bottom,
    ])
}

/// Waits for Parlour's window, and answers with the lines of its screen, and those that the window's inside lacks.
pub fn wait_for_window() -> Answer {
    wait_for(60, || front().filter(|&found| found == "window")).ok_or("the window did not come")?;
    // SAFETY: the screen stays open while a test uses it.
    let lines = unsafe { (*screen()).Height };
    Ok(say(format_args!("{lines} {}", lines - inside()?[3])))
}

/// Waits for whichever comes of a start: the `window`, a `requester`, or the program's `end`.
pub fn wait_for_outcome(has_ended: fn() -> bool) -> Answer {
    let outcome = wait_for(60, || front().or(has_ended().then_some("end"))).ok_or("nothing came of it")?;
    Ok(say(format_args!("{outcome}")))
}

/// The last `rows` rows of the front screen's first three planes.
fn planes(rows: Option<u32>) -> impl Iterator<Item = &'static [u8]> {
    // SAFETY: only plain planar screens are read, and a stale picture does no harm.
    unsafe {
        screen().as_ref().filter(|screen| is_planar(screen)).into_iter().flat_map(move |screen| {
            let bitmap = &*screen.RastPort.BitMap;
            let height = screen.Height as usize;
            let first = height.saturating_sub(rows.map_or(height, |rows| rows as usize));
            let stride = usize::from(bitmap.BytesPerRow);
            (0..usize::from(bitmap.Depth.min(3))).flat_map(move |plane| {
                (first..height).map(move |row| {
                    core::slice::from_raw_parts(bitmap.Planes[plane].add(row * stride).cast_const(), 80)
                })
            })
        })
    }
}

fn is_planar(screen: &Screen) -> bool {
    // SAFETY: the screen is open.
    unsafe { GetVPModeID(graphics(), &raw const screen.ViewPort) < 0x10_0000 }
}

/// Waits until the picture has this checksum.
pub fn expect(sum: u32, rows: u32, seconds: u32) -> Answer {
    let add_row = |sum: u32, row: &[u8]| {
        // SAFETY: a row starts at an even address, which is all that a 68000 asks of a long word.
        let longs = unsafe { core::slice::from_raw_parts(row.as_ptr().cast::<u32>(), 20) };
        longs.iter().fold(sum, |sum, &long| (sum << 5).wrapping_add(sum ^ sum >> 16).wrapping_add(long))
    };
    // A look takes a 68000 a third of a second, so the program gets the time until it sleeps.
    let is_asleep = || task().is_ok_and(is_waiting);
    let matches = || {
        let start = Moment::now();
        let was_idle = is_idle();
        let is_there = is_asleep() && planes(Some(rows)).fold(0, add_row) == sum;
        // A program that was waiting for its last blit, or has woken since, may have only just finished the picture.
        is_there.then(|| if was_undisturbed(start) && was_idle && is_idle() { start } else { Moment::now() })
    };
    let seen_since = wait_for(seconds, matches).ok_or("the picture did not come")?;
    // SAFETY: see the static.
    unsafe { *SEEN_SINCE.get() = Some(seen_since) };
    Ok(Text::new())
}

/// Whether a look that has just ended was about as quick as the quickest before it.
fn was_undisturbed(start: Moment) -> bool {
    /// In milliseconds: more than the system's own tasks take, and less than any drawing.
    const NOISE: u32 = 15;
    /// Only the puppet's own task uses it.
    static QUICKEST: Global<Option<u32>> = Global::new(None);
    let taken = Moment::now().milliseconds_since(start);
    // SAFETY: see the static.
    let quickest = unsafe { QUICKEST.get() };
    let earlier = quickest.replace(quickest.unwrap_or(taken).min(taken));
    earlier.is_some_and(|earlier| taken <= earlier + NOISE)
}

/// Since when the expected picture has stood for certain, if no input has come since. Only the puppet's own task uses it.
static SEEN_SINCE: Global<Option<Moment>> = Global::new(None);

/// Lets the picture stand for so many milliseconds before an input, as a player does who takes it in.
pub fn take_in(milliseconds: u32) {
    /// Intuition's clock moves on only ten times a second.
    const SLACK: u32 = 120;
    // SAFETY: see the static.
    let seen_since = unsafe { SEEN_SINCE.get().take() };
    if milliseconds == 0 {
        return;
    }
    let since = seen_since.unwrap_or_else(|| {
        // A program that waits for a disk is asleep too, but not for long.
        let stays_asleep = || (0..10).all(|_| (sleep(1), task().is_ok_and(is_waiting)).1);
        wait_for(10, || stays_asleep().then_some(()));
        Moment::now()
    });
    if let Some(left) = (milliseconds + SLACK).checked_sub(Moment::now().milliseconds_since(since)) {
        sleep(left / 16);
    }
}

pub fn dump(path: &str) -> Answer {
    write(&Latin1::new(path), &mut planes(None));
    // SAFETY: the screen stays open while a test uses it.
    Ok(say(format_args!("{}", unsafe { screen().as_ref() }.map_or(0, |screen| screen.Height))))
}

/// The bytes of its stack that the program has used, and the stack's size. It was cleared to begin with.
pub fn stack_peak() -> Answer {
    // SAFETY: the stack is allocated while the program runs.
    let stack = unsafe {
        let task = &*task()?;
        core::slice::from_raw_parts(
            task.tc_SPLower.cast::<u8>(),
            task.tc_SPUpper.addr() - task.tc_SPLower.addr(),
        )
    };
    Ok(say(format_args!(
        "{} {}",
        stack.len() - stack.iter().take_while(|&&byte| byte == 0).count(),
        stack.len()
    )))
}

/// Whether there is a program at work behind the active window, or waiting for a file system.
pub fn is_working() -> bool {
    undisturbed(|| task().is_ok_and(|task| !is_waiting(task) || awaited_signals(task) == SIGF_DOS))
}

/// Whether the program sleeps in its own loop, the only place where it listens for Ctrl-C.
fn is_idle() -> bool {
    task().is_ok_and(|task| is_waiting(task) && awaited_signals(task) & SIGBREAKF_CTRL_C != 0)
}

fn awaited_signals(task: *mut Task) -> u32 {
    // SAFETY: the task has a window open, so it lives.
    unsafe { (&raw const (*task).tc_SigWait).read_volatile() }
}

fn is_waiting(task: *mut Task) -> bool {
    // SAFETY: the task has a window open, so it lives.
    u32::from(unsafe { (&raw const (*task).tc_State).read_volatile() }) == TS_WAIT
}

/// In how many of so many looks, a fiftieth of a second apart, the program is asleep.
pub fn count_asleep(looks: u32) -> Answer {
    let task = task()?;
    let count = (0..looks).inspect(|_| sleep(1)).filter(|_| is_waiting(task)).count();
    Ok(say(format_args!("{count}")))
}
