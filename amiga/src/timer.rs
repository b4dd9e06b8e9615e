//! One alarm, through timer.device.

use crate::os::Request;
use amiga_sys::{EClockVal, ReadEClock, TR_ADDREQUEST, UNIT_VBLANK, timerequest, timeval};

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

    /// A count that goes up about 710,000 times a second, also on a machine without a clock.
    pub fn ticks(&self) -> u32 {
        let mut clock = EClockVal { ev_hi: 0, ev_lo: 0 };
        // SAFETY: the device is open.
        unsafe { ReadEClock((*self.0.get()).tr_node.io_Device.cast(), &mut clock) };
        clock.ev_lo
    }
}
