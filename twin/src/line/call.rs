//! A twin, its modem or its cable, and a caller at a terminal.

use super::{Caller, Modem, Pacer};
use crate::{Disk, NTSC, Twin};
use parlour::screen::ui::Key;

/// Milliseconds between two looks at the line.
pub(super) const BEAT: u32 = 25;

pub struct Call {
    pub twin: Twin,
    /// `None` on a cable.
    pub modem: Option<Modem>,
    pub caller: Caller,
    /// Carrier detect reaches the Amiga.
    pub has_carrier_wire: bool,
    /// Nothing leaves the Amiga, as when CTS is low.
    pub is_held_off: bool,
    pacer: Pacer,
}

impl Call {
    /// With a modem, unless the arguments say `DIRECT`.
    pub fn new(arguments: &str) -> Self {
        Self::on(Disk::shipped(), arguments)
    }

    pub fn on(disk: Disk, arguments: &str) -> Self {
        let modem = (!arguments.contains("DIRECT")).then(Modem::default);
        Self { modem, ..Self::to(Twin::on(disk, NTSC, arguments)) }
    }

    /// With a modem.
    pub fn to(twin: Twin) -> Self {
        Self {
            twin,
            modem: Some(Modem::default()),
            caller: Caller::new("Ana"),
            has_carrier_wire: false,
            is_held_off: false,
            pacer: Pacer::new(1200),
        }
    }

    pub fn modem(&mut self) -> &mut Modem {
        self.modem.as_mut().expect("a modem")
    }

    /// Lets the telephone ring, or presses Enter on the cable.
    pub fn call(&mut self) -> &mut Self {
        self.wait(1);
        match &mut self.modem {
            Some(modem) => modem.ring(),
            None => self.caller.type_line(""),
        }
        self
    }

    pub fn beat(&mut self) {
        let port = &mut self.twin.machine.port;
        port.now = port.now.wrapping_add(BEAT);
        for _ in 0..self.pacer.allow(BEAT) {
            let sent = if self.is_held_off { None } else { port.transmit() };
            let typed = self.caller.typed.pop_front();
            let (for_amiga, for_caller) = match &mut self.modem {
                None => (typed, sent),
                Some(modem) => {
                    modem.tick(port.now);
                    modem.notice_port(port.wiring.as_ref().map(|wiring| wiring.2));
                    sent.into_iter().for_each(|byte| modem.hear_computer(byte));
                    typed.into_iter().for_each(|byte| modem.hear_line(byte));
                    port.carrier = self.has_carrier_wire && modem.has_carrier();
                    (modem.to_computer.pop_front(), modem.to_line.pop_front())
                }
            };
            for_amiga.into_iter().for_each(|byte| port.receive(Ok(byte)));
            for_caller.into_iter().for_each(|byte| self.caller.hear(byte));
        }
        self.twin.settle();
    }

    pub fn wait(&mut self, seconds: u32) -> &mut Self {
        (0..seconds * 1000 / BEAT).for_each(|_| self.beat());
        self
    }

    /// Fails after an hour on the line.
    #[track_caller]
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        for _ in 0..3_600_000 / BEAT {
            if is_done(self) {
                return self;
            }
            self.beat();
        }
        let tail = self.caller.lines[self.caller.lines.len().saturating_sub(30)..].join("\n");
        panic!("it never happened. The terminal:\n{tail}\nThe Amiga: {}", self.twin.text());
    }

    /// The caller answers so many prompts, and then sits at the next.
    #[track_caller]
    pub fn answer(&mut self, prompts: usize) -> &mut Self {
        self.caller.answers_left = prompts;
        if prompts > 0 && self.caller.prompt().ends_with('>') && self.caller.typed.is_empty() {
            self.caller.answer();
        }
        self.until(|call| call.caller.answers_left == 0 && call.caller.typed.is_empty()).rest();
        self.until(|call| call.caller.prompt().ends_with('>')).rest()
    }

    /// Types a line, and returns all that the terminal then shows.
    pub fn ask(&mut self, line: &str) -> String {
        let first = self.caller.lines.len() - 1;
        self.caller.type_line(line);
        self.rest().caller.lines[first..].join("\n")
    }

    /// Waits until the line has been quiet for a moment.
    pub fn rest(&mut self) -> &mut Self {
        loop {
            let received = self.caller.received.len();
            if self.wait(1).caller.received.len() == received && self.caller.typed.is_empty() {
                return self;
            }
        }
    }

    /// Plays at the Amiga until the caller has seen the game end.
    #[track_caller]
    pub fn play_out(&mut self, keys: &[Key]) -> &mut Self {
        let games = self.caller.games_finished;
        let mut keys = keys.iter().cycle();
        self.until(|call| {
            if call.twin.machine.port.now.is_multiple_of(10 * BEAT) && call.twin.app.is_in_game() {
                keys.next().map(|&key| call.twin.key(key));
            }
            call.caller.games_finished > games
        })
    }
}
