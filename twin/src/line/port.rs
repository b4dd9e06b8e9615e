//! A serial port on a clock that the test moves. It fails the test where the program breaks the port's rules.

use parlour::link::{Lost, OpenError, Port, Stalled, Timer, Wiring};
use parlour::store::Handshake;
use std::collections::VecDeque;

/// What serial.device is given for its buffer.
const BUFFER: usize = 1024;
const XON: u8 = 0x11;
const XOFF: u8 = 0x13;

#[derive(Default)]
pub struct Serial {
    pub now: u32,
    /// Device, unit, speed and handshake, while it is open.
    pub wiring: Option<(String, u32, u32, Handshake)>,
    pub refusal: Option<OpenError>,
    pub carrier: bool,
    /// The next write reports an error.
    pub write_fails: bool,
    /// An XOFF has come, which only an XON or closing the port lifts.
    is_held_off: bool,
    /// Every byte that was ever written.
    pub sent: Vec<u8>,
    outgoing: VecDeque<u8>,
    incoming: VecDeque<Result<u8, Lost>>,
    pub alarm: Option<u32>,
    awaits_input: bool,
    has_news: bool,
}

impl Serial {
    pub fn is_open(&self) -> bool {
        self.wiring.is_some()
    }

    pub fn receive(&mut self, byte: Result<u8, Lost>) {
        let heeds_xoff = self.wiring.as_ref().is_some_and(|wiring| wiring.3 == Handshake::XonXoff);
        if heeds_xoff && matches!(byte, Ok(XON | XOFF)) {
            self.is_held_off = byte == Ok(XOFF);
        } else if self.is_open() && self.incoming.len() <= BUFFER {
            self.incoming.push_back(if self.incoming.len() == BUFFER { Err(Lost) } else { byte });
            self.has_news |= std::mem::take(&mut self.awaits_input);
        }
    }

    pub fn unread(&self) -> usize {
        self.incoming.len()
    }

    /// The next byte for the wire.
    pub fn transmit(&mut self) -> Option<u8> {
        if self.is_held_off {
            return None;
        }
        self.has_news |= self.outgoing.len() == 1;
        self.outgoing.pop_front()
    }

    /// Whether the program is owed an event.
    pub fn take_event(&mut self) -> bool {
        let now = self.now;
        self.alarm.take_if(|alarm| now.wrapping_sub(*alarm).cast_signed() >= 0).is_some()
            | std::mem::take(&mut self.has_news)
    }
}

impl Port for Serial {
    fn open(&mut self, wiring: &Wiring) -> Result<(), OpenError> {
        assert!(!self.is_open(), "opened twice");
        self.refusal.map_or(Ok(()), Err)?;
        self.wiring = Some((wiring.device.into(), wiring.unit, wiring.baud, wiring.handshake));
        Ok(())
    }

    fn close(&mut self) {
        self.wiring = None;
        self.is_held_off = false;
        self.awaits_input = false;
        self.incoming.clear();
        self.outgoing.clear();
    }

    fn read(&mut self, into: &mut [u8]) -> nb::Result<usize, Lost> {
        assert!(self.is_open() && !into.is_empty(), "a read that cannot be");
        self.awaits_input = self.incoming.is_empty();
        into[0] = self.incoming.pop_front().ok_or(nb::Error::WouldBlock)??;
        let mut count = 1;
        while let (Some(place), Some(&Ok(byte))) = (into.get_mut(count), self.incoming.front()) {
            *place = byte;
            count += 1;
            self.incoming.pop_front();
        }
        Ok(count)
    }

    fn write(&mut self, bytes: &[u8]) -> nb::Result<usize, Stalled> {
        assert!(self.is_open(), "a write to a closed port");
        if !self.outgoing.is_empty() {
            return Err(nb::Error::WouldBlock);
        }
        if std::mem::take(&mut self.write_fails) {
            return Err(Stalled.into());
        }
        let taken = &bytes[..bytes.len().min(64)];
        self.outgoing.extend(taken);
        self.sent.extend(taken);
        Ok(taken.len())
    }

    fn has_carrier(&mut self) -> bool {
        assert!(self.is_open(), "a query of a closed port");
        self.carrier
    }

    fn change_speed(&mut self, baud: u32) {
        assert!(self.outgoing.is_empty(), "a change of speed during a write");
        self.wiring.as_mut().expect("an open port").2 = baud;
    }
}

impl Timer for Serial {
    fn now(&mut self) -> u32 {
        self.now
    }

    fn wake_after(&mut self, milliseconds: u32) {
        self.alarm = Some(self.now.wrapping_add(milliseconds));
    }
}
