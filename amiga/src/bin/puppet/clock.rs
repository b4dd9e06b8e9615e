//! Sleeping, and the E clock.

use crate::memory;
use amiga_sys::*;
use parlour_amiga::os::{Global, Request, dos};

/// timer.device. It is set once, before any use.
static TIMER: Global<APTR> = Global::new(core::ptr::null_mut());

pub fn start() -> Option<()> {
    let mut request = core::mem::ManuallyDrop::new(Request::<timerequest>::new()?);
    request.open(c"timer.device", UNIT_ECLOCK, 0).ok()?;
    // SAFETY: see the static. The request has just been opened.
    unsafe { *TIMER.get() = (*request.get()).tr_node.io_Device.cast() };
    Some(())
}

#[derive(Clone, Copy)]
pub struct Moment {
    ticks: u32,
    ticks_in_a_second: u32,
}

impl Moment {
    pub fn now() -> Self {
        let mut clock = EClockVal { ev_hi: 0, ev_lo: 0 };
        // SAFETY: the timer is open.
        let ticks_in_a_second = unsafe { ReadEClock(TIMER.as_ptr().read(), &mut clock) };
        Self { ticks: clock.ev_lo, ticks_in_a_second }
    }

    pub fn milliseconds_since(self, earlier: Self) -> u32 {
        self.ticks.wrapping_sub(earlier.ticks) / (self.ticks_in_a_second / 1000)
    }
}

/// In fiftieths of a second.
pub fn sleep(ticks: u32) {
    memory::note_least();
    // SAFETY: it only waits.
    unsafe { Delay(dos(), ticks.max(1) as i32) };
}

/// Asks `what` until it has an answer, for some seconds.
pub fn wait_for<T>(seconds: u32, mut what: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Moment::now();
    loop {
        let answer = what();
        if answer.is_some() || Moment::now().milliseconds_since(start) > 1000 * seconds {
            return answer;
        }
        sleep(2);
    }
}
