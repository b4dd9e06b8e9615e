//! The dialogue with a Hayes modem.

use super::clock::SECOND;
use super::{Clock, Outbox, Way};
use crate::base::notation::number;
use crate::base::text::Msg;
use crate::store::{LineField, Settings};
use heapless::String;

/// Long enough for a reset.
const REPLY: u32 = 3 * SECOND;
/// V.250 asks for a tenth of a second between a result and the next command, and the result's line end is yet to come.
const AFTER_A_RESULT: u32 = 150;
/// Some modems say OK before they have finished resetting.
const AFTER_A_RESET: u32 = 500;
const TRIES: u8 = 3;
/// A modem gives up by itself well before this.
const CONNECTING: u32 = 90 * SECOND;
/// Rings that are further apart belong to different calls.
const BETWEEN_RINGS: u32 = 10 * SECOND;
/// Each after the silence before it, and the end after the last. `+++` needs a second on both sides.
const HANGING_UP: [(u32, &str); 3] = [(1200, "+++"), (1500, "ATH\r"), (SECOND, "")];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ModemState {
    #[default]
    Off,
    /// Before this command.
    Pausing(ModemCommand),
    /// The init string has been sent.
    Starting,
    /// It has not answered, and may be in a call. At this place in [`HANGING_UP`].
    Freeing(u8),
    Listening,
    Connecting,
    Online,
    /// NO CARRIER has come, perhaps from a joker. Only a modem answers `AT`.
    Probing,
    /// At this place in [`HANGING_UP`].
    Leaving(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModemCommand {
    Init,
    /// A 3 from the modem could not be told from a caller's third card.
    UseWords,
    /// A modem that answers by itself would be put off by `ATA`.
    AskForRings,
    Dial,
    Answer,
    Probe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModemEvent {
    Ring,
    /// At this speed, if the modem has named one.
    Connected(Option<u32>),
    Lost,
    HungUp,
    Failed(Msg),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ResultCode {
    Ok,
    Connect,
    Ring,
    NoCarrier,
    Refusal(Msg),
}

/// In the order of their numbers.
const RESULT_CODES: [(&str, ResultCode); 9] = [
    ("OK", ResultCode::Ok),
    ("CONNECT", ResultCode::Connect),
    ("RING", ResultCode::Ring),
    ("NO CARRIER", ResultCode::NoCarrier),
    ("ERROR", ResultCode::Refusal(Msg::LinkModemError)),
    ("NO DIALTONE", ResultCode::Refusal(Msg::LinkNoDialtone)),
    ("NO DIAL TONE", ResultCode::Refusal(Msg::LinkNoDialtone)),
    ("BUSY", ResultCode::Refusal(Msg::LinkBusy)),
    ("NO ANSWER", ResultCode::Refusal(Msg::LinkNoAnswer)),
];

#[derive(Default)]
pub struct Hayes {
    pub state: ModemState,
    way: Option<Way>,
    deadline: u32,
    /// Of the init string.
    tries: u8,
    /// After so many the modem answers by itself, and with 0 never.
    own_rings: u32,
    /// Of this call, and when the last came.
    rings: (u32, u32),
    /// The start of the line that is coming in, which is all that tells replies apart.
    line: String<14>,
}

impl Hayes {
    /// A modem that `may_be_in_a_call` would pass the init string on to the caller.
    pub fn start(&mut self, way: Way, may_be_in_a_call: bool, clock: &mut Clock) -> Option<ModemEvent> {
        *self = Self { way: Some(way), own_rings: self.own_rings, ..Self::default() };
        match way {
            Way::Direct => self.state = ModemState::Online,
            _ if may_be_in_a_call => self.enter(ModemState::Freeing(0), HANGING_UP[0].0, clock),
            _ => self.enter(ModemState::Pausing(ModemCommand::Init), 0, clock),
        }
        (way == Way::Direct).then_some(ModemEvent::Connected(None))
    }

    pub fn is_on_cable(&self) -> bool {
        self.way == Some(Way::Direct)
    }

    pub fn is_dialling(&self) -> bool {
        self.way == Some(Way::Dial)
    }

    /// Whether a call stands, as far as is known.
    pub fn is_in_a_call(&self) -> bool {
        matches!(
            self.state,
            ModemState::Online | ModemState::Probing | ModemState::Pausing(ModemCommand::Probe)
        )
    }

    pub fn hang_up(&mut self, out: &mut Outbox, clock: &mut Clock) {
        let (place, wait) = match self.state {
            ModemState::Off | ModemState::Leaving(_) => return,
            _ if self.is_in_a_call() && !self.is_on_cable() => (0, HANGING_UP[0].0),
            ModemState::Connecting => {
                // Any byte stops a modem that is dialling or answering.
                out.push(b'\r').ok();
                (2, HANGING_UP[2].0)
            }
            _ => (2, 0),
        };
        self.enter(ModemState::Leaving(place), wait, clock);
    }

    /// Hears a byte that is not the caller's.
    pub fn hear(&mut self, byte: u8, clock: &mut Clock) -> Option<ModemEvent> {
        if !matches!(byte, b'\r' | b'\n') {
            if matches!(byte, b' '..=b'~') {
                self.line.push(byte.into()).ok();
            }
            return None;
        }
        let line = core::mem::take(&mut self.line);
        match (number(&line), self.state) {
            (None, _) => {
                let (result, rest) = result_in(&line)?;
                return self.heed(result, rest, clock);
            }
            (Some(0), ModemState::Starting) => self.pause(ModemCommand::UseWords, AFTER_A_RESET, clock),
            (Some(4), ModemState::Starting) => return self.heed(RESULT_CODES[4].1, "", clock),
            (Some(rings), ModemState::Listening) => self.own_rings = rings,
            _ => {}
        }
        None
    }

    /// Finds out whether the call still stands.
    #[inline(never)]
    pub fn probe(&mut self, out: &mut Outbox, clock: &mut Clock) {
        // What is still to be sent would only come back as an echo.
        out.clear();
        self.pause(ModemCommand::Probe, AFTER_A_RESULT, clock);
    }

    /// Does what is due. Silence counts only once all has gone out.
    pub fn work(
        &mut self,
        is_drained: bool,
        settings: &Settings,
        out: &mut Outbox,
        clock: &mut Clock,
    ) -> Option<ModemEvent> {
        if let (ModemState::Leaving(0), false) = (self.state, is_drained) {
            self.deadline = clock.after(HANGING_UP[0].0 + SECOND);
        }
        let is_timed = !matches!(self.state, ModemState::Off | ModemState::Listening | ModemState::Online);
        if !is_timed || !clock.has_passed(self.deadline) {
            return None;
        }
        match self.state {
            ModemState::Pausing(command) => self.send(command, settings, out, clock),
            ModemState::Starting if self.tries == TRIES => return Some(ModemEvent::Failed(Msg::LinkSilent)),
            ModemState::Starting if self.tries == 1 => self.enter(ModemState::Freeing(0), 0, clock),
            ModemState::Starting | ModemState::Freeing(2) => {
                self.send(ModemCommand::Init, settings, out, clock)
            }
            ModemState::Connecting => {
                out.push(b'\r').ok();
                return self.give_up(Msg::LinkNoAnswer, clock);
            }
            ModemState::Leaving(2) => return is_drained.then_some(ModemEvent::HungUp),
            ModemState::Leaving(place) | ModemState::Freeing(place) => {
                out.extend_from_slice(HANGING_UP[usize::from(place)].1.as_bytes()).ok();
                let next = match self.state {
                    ModemState::Leaving(_) => ModemState::Leaving(place + 1),
                    _ => ModemState::Freeing(place + 1),
                };
                self.enter(next, HANGING_UP[usize::from(place) + 1].0, clock);
            }
            _ => self.state = ModemState::Online,
        }
        None
    }

    fn heed(&mut self, result: ResultCode, rest: &str, clock: &mut Clock) -> Option<ModemEvent> {
        let is_awaiting = !self.is_dialling() && !self.is_in_a_call();
        match (self.state, result) {
            (ModemState::Starting, ResultCode::Ok) => {
                let next = if self.is_dialling() { ModemCommand::Dial } else { ModemCommand::AskForRings };
                self.pause(next, AFTER_A_RESET, clock);
            }
            // The first may follow what was left in the modem's buffer.
            (ModemState::Starting, ResultCode::Refusal(_)) if self.tries == 1 => {
                self.pause(ModemCommand::Init, AFTER_A_RESET, clock);
            }
            (ModemState::Starting, ResultCode::Refusal(why)) => return Some(ModemEvent::Failed(why)),
            // If it rings on, it has missed `ATA`.
            (ModemState::Listening | ModemState::Connecting, ResultCode::Ring) if is_awaiting => {
                return Some(self.count_ring(clock));
            }
            (ModemState::Leaving(_), _) => {}
            (state, ResultCode::Connect) if is_awaiting || state == ModemState::Connecting => {
                self.state = ModemState::Online;
                let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
                // The first modems had one speed, and did not name it.
                let speed = if rest.is_empty() { Some(300) } else { number(&rest[1..=digits]) };
                return Some(ModemEvent::Connected(speed));
            }
            (ModemState::Connecting, ResultCode::NoCarrier) => {
                return self.give_up(Msg::LinkNoCarrier, clock);
            }
            (ModemState::Connecting, ResultCode::Refusal(why)) => return self.give_up(why, clock),
            (ModemState::Probing, ResultCode::Ok) => return Some(ModemEvent::Lost),
            _ => {}
        }
        None
    }

    fn count_ring(&mut self, clock: &mut Clock) -> ModemEvent {
        let (count, last) = self.rings;
        let earlier = if clock.now.wrapping_sub(last) > BETWEEN_RINGS { 0 } else { count };
        self.rings = (earlier + 1, clock.now);
        if earlier >= self.own_rings {
            self.pause(ModemCommand::Answer, AFTER_A_RESULT, clock);
        }
        ModemEvent::Ring
    }

    /// A caller who did not get through is no reason to stop waiting. The modem may have missed the question.
    fn give_up(&mut self, why: Msg, clock: &mut Clock) -> Option<ModemEvent> {
        self.pause(ModemCommand::AskForRings, AFTER_A_RESET, clock);
        self.is_dialling().then_some(ModemEvent::Failed(why))
    }

    fn send(&mut self, command: ModemCommand, settings: &Settings, out: &mut Outbox, clock: &mut Clock) {
        let (text, next, wait) = match command {
            ModemCommand::Init => {
                self.tries += 1;
                let init = settings.field(LineField::Init);
                (if init.is_empty() { "AT" } else { init }, ModemState::Starting, REPLY)
            }
            ModemCommand::UseWords => ("ATV1", ModemState::Starting, REPLY),
            ModemCommand::AskForRings => ("ATS0?", ModemState::Listening, REPLY),
            ModemCommand::Dial => (settings.field(LineField::Dial), ModemState::Connecting, CONNECTING),
            ModemCommand::Answer => ("ATA", ModemState::Connecting, CONNECTING),
            ModemCommand::Probe => ("\rAT", ModemState::Probing, REPLY),
        };
        let number = if command == ModemCommand::Dial { settings.field(LineField::Number) } else { "" };
        // A dial string such as `ATD"` gets its closing quote.
        let end = if text.ends_with("\"") && !number.is_empty() { "\"\r" } else { "\r" };
        for part in [text, number, end] {
            out.extend_from_slice(part.as_bytes()).ok();
        }
        self.enter(next, wait, clock);
    }

    fn pause(&mut self, command: ModemCommand, milliseconds: u32, clock: &mut Clock) {
        self.enter(ModemState::Pausing(command), milliseconds, clock);
    }

    #[inline(never)]
    fn enter(&mut self, state: ModemState, for_milliseconds: u32, clock: &mut Clock) {
        self.state = state;
        self.deadline = clock.after(for_milliseconds);
    }
}

/// With what follows it. `RINGING` and `CONNECTED TO` are none.
fn result_in(line: &str) -> Option<(ResultCode, &str)> {
    RESULT_CODES.iter().find_map(|&(words, result)| {
        let rest = line.strip_prefix(words)?;
        (!rest.bytes().next().is_some_and(|next| next.is_ascii_alphabetic())).then_some((result, rest))
    })
}
