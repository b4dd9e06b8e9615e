//! A Hayes modem, and the pace of a line. Times are milliseconds since any moment.

use std::collections::VecDeque;

const GUARD: u32 = 1000;
const RESULTS: [&str; 9] =
    ["OK", "CONNECT", "RING", "NO CARRIER", "ERROR", "CONNECT 1200", "NO DIALTONE", "BUSY", "NO ANSWER"];

/// Lets bytes through no faster than a line would.
pub struct Pacer {
    baud: u32,
    /// In thousandths of a bit.
    credit: u32,
}

impl Pacer {
    pub fn new(baud: u32) -> Self {
        Self { baud, credit: 0 }
    }

    /// How many bytes may pass, now that so many more milliseconds have.
    pub fn allow(&mut self, milliseconds: u32) -> usize {
        self.credit = self.credit % 10_000 + self.baud * milliseconds.min(1000);
        (self.credit / 10_000) as usize
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Commands,
    Ringing {
        next: u32,
    },
    Connecting {
        until: u32,
        result: &'static str,
    },
    Data,
    /// After `+++`: the call stands, and commands are obeyed.
    Escaped,
}

/// What real modems do, and a tidy one does not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    /// After so many rings it answers by itself. Like every modem, it then gives up on any byte.
    pub own_rings: u8,
    /// Otherwise a drop of DTR ends a call, if it is told of that.
    pub ignores_dtr: bool,
    /// By so many milliseconds.
    pub echoes_late: u32,
    /// It misses a command that begins within a tenth of a second of a result, or within 0.4 s of a reset's.
    pub is_slow_to_recover: bool,
    /// It turns to this speed after CONNECT, and a computer at another gets garbage.
    pub changes_speed_to: Option<u32>,
}

pub struct Modem {
    pub habits: Habits,
    pub to_computer: VecDeque<u8>,
    pub to_line: VecDeque<u8>,
    /// Every command that it was given.
    pub commands: Vec<String>,
    /// What comes of dialling, in words.
    pub dial_result: &'static str,
    /// After a reset it answers with numbers.
    pub prefers_numbers: bool,
    pub is_switched_off: bool,
    mode: Mode,
    uses_numbers: bool,
    command: String,
    pluses: u8,
    last_byte: u32,
    now: u32,
    rings: u8,
    /// Each with the moment at which it goes to the computer.
    late_echoes: VecDeque<(u32, u8)>,
    deaf_until: u32,
    /// The computer's, while its port is open.
    port_speed: Option<u32>,
}

impl Default for Modem {
    fn default() -> Self {
        Self {
            habits: Habits::default(),
            rings: 0,
            late_echoes: VecDeque::new(),
            deaf_until: 0,
            port_speed: None,
            to_computer: VecDeque::new(),
            to_line: VecDeque::new(),
            commands: Vec::new(),
            dial_result: "CONNECT 1200",
            prefers_numbers: false,
            is_switched_off: false,
            mode: Mode::Commands,
            uses_numbers: false,
            command: String::new(),
            pluses: 0,
            last_byte: 0,
            now: 0,
        }
    }
}

impl Modem {
    pub fn has_carrier(&self) -> bool {
        matches!(self.mode, Mode::Data | Mode::Escaped)
    }

    /// Somebody calls, and lets it ring until it is answered.
    pub fn ring(&mut self) {
        self.mode = Mode::Ringing { next: self.now };
        self.rings = 0;
    }

    /// Puts it into a call that the computer knows nothing of.
    pub fn connect_unnoticed(&mut self) {
        self.mode = Mode::Data;
    }

    /// Hears of the speed of the computer's port, which has none while it is closed and DTR is down.
    pub fn notice_port(&mut self, speed: Option<u32>) {
        let was_open = std::mem::replace(&mut self.port_speed, speed).is_some();
        if was_open && speed.is_none() && !self.habits.ignores_dtr {
            self.lose_carrier();
        }
    }

    /// The far end is gone.
    pub fn lose_carrier(&mut self) {
        if self.has_carrier() {
            self.mode = Mode::Commands;
            self.to_line.clear();
            self.report("NO CARRIER");
        }
    }

    /// To be called every few milliseconds.
    pub fn tick(&mut self, now: u32) {
        self.now = now;
        while let Some((_, byte)) = self.late_echoes.pop_front_if(|(at, _)| *at <= now) {
            self.to_computer.push_back(byte);
        }
        match self.mode {
            Mode::Ringing { next } if now >= next => {
                self.rings = self.rings.saturating_add(1);
                self.mode = match self.rings == self.habits.own_rings {
                    true => Mode::Connecting { until: now + 1500, result: "CONNECT 1200" },
                    false => Mode::Ringing { next: now + 6000 },
                };
                self.report("RING");
            }
            Mode::Connecting { until, result } if now >= until => {
                self.mode = if result.starts_with("CONNECT") { Mode::Data } else { Mode::Commands };
                self.report(result);
            }
            Mode::Data if self.pluses == 3 && now - self.last_byte >= GUARD => {
                self.mode = Mode::Escaped;
                self.pluses = 0;
                self.report("OK");
            }
            _ => {}
        }
    }

    /// One byte's time, for a modem whose every call reaches `other`.
    pub fn work(&mut self, now: u32, from_computer: Option<u8>, other: &mut Self) {
        let commands = self.commands.len();
        self.tick(now);
        from_computer.into_iter().for_each(|byte| self.hear_computer(byte));
        match self.commands.get(commands) {
            Some(command) if command.starts_with("ATD") => other.ring(),
            Some(command) if command == "ATH" => other.lose_carrier(),
            _ => {}
        }
        self.to_line.pop_front().into_iter().for_each(|byte| other.hear_line(byte));
    }

    pub fn hear_line(&mut self, byte: u8) {
        if self.mode == Mode::Data {
            self.to_computer.push_back(self.garble(byte));
        }
    }

    pub fn hear_computer(&mut self, byte: u8) {
        let silence = self.now - std::mem::replace(&mut self.last_byte, self.now);
        match self.mode {
            _ if self.is_switched_off => {}
            Mode::Data => {
                let counts = byte == b'+' && (matches!(self.pluses, 1 | 2) || silence >= GUARD);
                self.pluses = if counts { self.pluses % 3 + 1 } else { 0 };
                self.to_line.push_back(self.garble(byte));
            }
            Mode::Connecting { .. } => {
                self.mode = Mode::Commands;
                self.report("NO CARRIER");
            }
            _ if self.now < self.deaf_until => {}
            _ => self.hear_command(byte),
        }
    }

    /// It takes a command from any text, in either case and with any top bit.
    fn hear_command(&mut self, byte: u8) {
        match self.habits.echoes_late {
            0 => self.to_computer.push_back(byte),
            delay => self.late_echoes.push_back((self.now + delay, byte)),
        }
        let has_begun = self.command.len() >= 2;
        match (char::from(byte & 0x7F), self.command.to_ascii_uppercase().as_str()) {
            ('\r', _) if has_begun => {
                let command = std::mem::take(&mut self.command);
                self.obey(&command);
            }
            (letter, _) if has_begun => self.command.push(letter),
            ('/', "A") => {
                self.command.clear();
                self.obey("A/");
            }
            ('T' | 't', "A") => self.command = "AT".into(),
            ('A' | 'a', _) => self.command = "A".into(),
            ('\0', _) => {}
            _ => self.command.clear(),
        }
    }

    fn garble(&self, byte: u8) -> u8 {
        let is_at_odds = self.habits.changes_speed_to.is_some_and(|speed| Some(speed) != self.port_speed);
        if is_at_odds { byte | 0xF0 } else { byte }
    }

    fn obey(&mut self, command: &str) {
        self.commands.push(command.into());
        let connecting = |result| Mode::Connecting { until: self.now + 1500, result };
        match command {
            "ATA" if matches!(self.mode, Mode::Ringing { .. }) => {
                return self.mode = connecting("CONNECT 1200");
            }
            "ATA" => return self.mode = connecting("NO CARRIER"),
            _ if command.starts_with("ATD") => return self.mode = connecting(self.dial_result),
            "ATH" | "ATZ" if self.mode == Mode::Escaped => self.mode = Mode::Commands,
            "ATZ" => self.uses_numbers = self.prefers_numbers,
            "ATV1" => self.uses_numbers = false,
            "ATS0?" => self.to_computer.extend(format!("\r\n{:03}\r\n", self.habits.own_rings).bytes()),
            "AT" | "ATH" | "AT&F" => {}
            _ => return self.report("ERROR"),
        }
        self.report("OK");
        if command == "ATZ" && self.habits.is_slow_to_recover {
            self.deaf_until += 300;
        }
    }

    fn report(&mut self, result: &str) {
        let text = match RESULTS.iter().position(|&known| known == result) {
            _ if self.is_switched_off => return,
            Some(number) if self.uses_numbers => format!("{number}\r"),
            _ => format!("\r\n{result}\r\n"),
        };
        self.to_computer.extend(text.bytes());
        if self.habits.is_slow_to_recover {
            // By then the result has crossed a line of 1200 baud.
            self.deaf_until = self.now + 100 + 8 * self.to_computer.len() as u32;
        }
    }
}
