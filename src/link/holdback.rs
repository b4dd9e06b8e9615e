//! Tells what a modem says during a call from what the caller types.
//!
//! A modem begins with a line end, which would enter whatever is half typed. It says all in one breath, though. So a
//! line end is held back for a moment, to see what follows.

use super::Clock;
use super::session::Inbox;
use heapless::Vec;

/// Either means that the call is over.
const RESULTS: [&[u8]; 2] = [b"\r\nNO CARRIER", b"\r\nRING\r"];
/// In milliseconds: more than three bytes take on the slowest line.
const BREATH: u32 = 120;

#[derive(Default)]
pub struct Holdback {
    held: Vec<u8, { RESULTS[0].len() }>,
    until: u32,
}

impl Holdback {
    /// Passes on what is the caller's, and says whether what it now holds is one of the modem's results.
    pub fn hear(&mut self, byte: u8, inbox: &mut Inbox, clock: &mut Clock) -> bool {
        if self.held.is_empty() && byte != b'\r' {
            inbox.push_back(byte).ok();
            return false;
        }
        self.held.push(byte).ok();
        while !RESULTS.iter().any(|result| result.starts_with(&self.held)) {
            inbox.push_back(self.held.remove(0)).ok();
        }
        self.until = clock.after(BREATH);
        RESULTS.contains(&&*self.held)
    }

    /// For when nothing more is waiting at the port.
    pub fn release_if_due(&mut self, inbox: &mut Inbox, clock: &mut Clock) {
        if !self.held.is_empty() && clock.has_passed(self.until) {
            self.held.iter().for_each(|&byte| _ = inbox.push_back(byte));
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        self.held.clear();
    }
}
