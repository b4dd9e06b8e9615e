//! A twin that listens, and the twins and terminals that call it over TCP or its modem.

use super::call::BEAT;
use super::{Call, Caller, End};
use crate::Twin;

/// A person with telnet or netcat.
pub struct Telnet {
    pub person: Caller,
    /// `None` once it has hung up.
    pub end: Option<End>,
    pub reads_nothing: bool,
}

impl Telnet {
    pub fn is_connected(&self) -> bool {
        self.end.as_ref().is_some_and(|end| !end.is_closed())
    }

    fn beat(&mut self) {
        let Some(end) = &self.end else { return };
        while let Some(byte) = (!self.reads_nothing).then(|| end.receive()).flatten() {
            self.person.hear(byte);
        }
        let sent = end.send(self.person.typed.as_slices().0);
        self.person.typed.drain(..sent);
    }
}

pub struct Party {
    /// With its modem, and the caller there.
    pub host: Call,
    pub guests: Vec<Twin>,
    pub terminals: Vec<Telnet>,
}

impl Party {
    pub const PORT: u16 = 6400;

    pub fn at(host: Twin) -> Self {
        Self { host: Call::to(host), guests: Vec::new(), terminals: Vec::new() }
    }

    /// Connects a terminal, and returns its place.
    pub fn telnet(&mut self, person: Caller) -> usize {
        let end = Some(End::connected_to(Self::PORT).expect("somebody who listens"));
        self.terminals.push(Telnet { person, end, reads_nothing: false });
        self.terminals.len() - 1
    }

    pub fn beat(&mut self) {
        self.terminals.iter_mut().for_each(Telnet::beat);
        self.host.beat();
        for guest in &mut self.guests {
            guest.machine.port.now += BEAT;
            guest.settle();
        }
    }

    pub fn wait(&mut self, seconds: u32) -> &mut Self {
        (0..seconds * 1000 / BEAT).for_each(|_| self.beat());
        self
    }

    /// Returns how many seconds that took, and fails after an hour.
    #[track_caller]
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> u32 {
        for beats in 0..3_600_000 / BEAT {
            if is_done(self) {
                return beats * BEAT / 1000;
            }
            self.beat();
        }
        let last_lines = |it: &Telnet| it.person.lines[it.person.lines.len().saturating_sub(8)..].to_vec();
        let terminals: Vec<_> = self.terminals.iter().map(last_lines).collect();
        let guests: Vec<_> = self.guests.iter_mut().map(Twin::text).collect();
        panic!("it never happened: {terminals:#?} {guests:#?} The host: {}", self.host.twin.text());
    }
}
