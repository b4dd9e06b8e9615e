//! The serial port, as the program needs them from a machine.
//!
//! Nothing here waits. While the port is open, the machine sends an event when
//!
//! - a byte or an error has come in since [`Port::read`] last said `WouldBlock`,
//! - the bytes of a [`Port::write`] have gone out, or
//! - the time of [`Timer::wake_after`](super::Timer::wake_after) is up, which it also does while the port is closed.
//!
//! One event may stand for all three, and a needless one does no harm. Bytes that the program leaves unread
//! must not bring event after event: it comes back for them by itself. A machine takes keys, clicks, ticks and
//! work in turn with these events, so that a flood starves none of them.

use crate::base::notation::number;
use crate::base::text::Msg;
use crate::store::{Handshake, LineField, Settings};

/// How to open the port. It is always 8N1 and full duplex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wiring<'a> {
    /// Where the system has no `serial.device`, the machine opens Parlour's own driver for that name.
    pub device: &'a str,
    pub unit: u32,
    pub baud: u32,
    pub handshake: Handshake,
}

impl<'a> Wiring<'a> {
    /// `None` if the unit is not a number.
    pub fn of(settings: &'a Settings) -> Option<Self> {
        Some(Self {
            device: settings.field(LineField::Device),
            unit: number(settings.field(LineField::Unit))?,
            baud: settings.line().baud,
            handshake: settings.line().handshake,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// There is no such device or unit.
    Missing,
    /// Another program has it.
    Busy,
    /// It does not take the speed or the handshake.
    Refused,
    NoMemory,
    /// With RTS/CTS, the system's driver wants the wire DSR to be on.
    NoDsr,
}

impl OpenError {
    /// Its gaps are the device and the unit.
    pub fn message(self) -> Msg {
        [Msg::LinkNoDevice, Msg::LinkDeviceBusy, Msg::LinkRefused, Msg::LinkNoMemory, Msg::LinkNoDsr]
            [self as usize]
    }
}

/// An overrun or a line error. Some bytes are gone, and the call goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lost;

/// The driver has given up a write that was held off for too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stalled;

pub trait Port {
    /// Raises DTR. Only while closed; after an error it still is.
    fn open(&mut self, wiring: &Wiring) -> Result<(), OpenError>;

    /// Abandons what is being read or written, and drops DTR. Does nothing while closed.
    fn close(&mut self);

    /// Takes at least one of the bytes that have arrived, and says how many. `into` is never empty.
    fn read(&mut self, into: &mut [u8]) -> nb::Result<usize, Lost>;

    /// Copies at least one of the bytes, starts sending them, and says how many; 64 at a time are plenty.
    /// It would block while those of the last call are going out. `Stalled` is news of those, and takes no bytes.
    ///
    /// Given no bytes it sends nothing, so `Ok(0)` means that all has gone out. A write may be held off for
    /// ever: the program times it out, and closes the port.
    fn write(&mut self, bytes: &[u8]) -> nb::Result<usize, Stalled>;

    /// Carrier detect; false where there is no such wire. It is asked at most once a second.
    fn has_carrier(&mut self) -> bool;

    /// Until the port is closed. Only while nothing is being written; a byte that is arriving may be lost.
    fn change_speed(&mut self, baud: u32);
}
