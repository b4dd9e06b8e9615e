//! One alarm, through timer.device.

use crate::os::Request;
use amiga_sys::{APTR, EClockVal, ReadEClock, TR_ADDREQUEST, UNIT_VBLANK, timerequest, timeval};

pub struct Timer(Request<timerequest>);

impl Timer {
    pub fn open() -> Option<Self> {
        let mut request = Request::new()?;
        request.open(c"timer.device", UNIT_VBLANK, 0).ok()?;
        Some(Self(request))
    }

    /// Replaces the alarm that is set.
    pub fn set(&mut self, milliseconds: u16) {
        self.0.abort();
        // SAFETY: the device is open, and the request is back.
        unsafe {
            (*self.0.get()).tr_time = timeval {
                tv_secs: (milliseconds / 1000).into(),
                tv_micro: u32::from(milliseconds % 1000) * 1000,
            };
            self.0.send(TR_ADDREQUEST, 0);
        }
    }

    pub fn signal(&self) -> u32 {
        self.0.signal()
    }

    /// True once for each alarm.
    pub fn has_rung(&mut self) -> bool {
        self.0.take_reply().is_some()
    }

    /// For the alarm, if one is set.
    pub fn wait(&mut self) {
        self.0.wait();
    }

    pub fn clock(&self) -> Clock {
        // SAFETY: the device is open.
        Clock(unsafe { (*self.0.get()).tr_node.io_Device.cast() })
    }
}

/// The E clock, which every Amiga has.
#[derive(Clone, Copy)]
pub struct Clock(APTR);

impl Clock {
    /// A count that goes up about 710,000 times a second.
    #[inline(never)]
    pub fn ticks(self) -> u32 {
        let mut clock = EClockVal { ev_hi: 0, ev_lo: 0 };
        // SAFETY: timer.device is in the ROM, and never goes away.
        unsafe { ReadEClock(self.0, &mut clock) };
        clock.ev_lo
    }
}
