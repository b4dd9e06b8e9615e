//! Whoever is at the far end of a call: found out, served, and given up when they fall silent.

use super::clock::SECOND;
use super::peer::{self, Peer};
use super::terminal::Printer;
use super::{Clock, Conversation, Exchange, News, Remark, Way};
use crate::base::text::Msg;
use crate::table::Name;

const KNOCKING: u32 = 2 * SECOND;
/// Time for a Parlour that has dialled to knock, and for a person to see CONNECT.
const ANSWERER_GREETS: u32 = 1500;
/// Time for a Parlour that has answered to hear one of several knocks.
const DIALLER_GREETS: u32 = 12 * SECOND;
const MINUTE: u32 = 60 * SECOND;
/// For a caller to get a seat, whatever they type.
const AT_THE_DOOR: u32 = 2 * MINUTE;
/// A caller who types, but makes no move, has so many times as long as a silent one.
const DAWDLING: u32 = 3;

#[derive(Default)]
enum Party {
    #[default]
    Unknown,
    Terminal(Conversation),
    Parlour(Peer),
}

#[derive(Default)]
pub struct Connection {
    party: Party,
    way: Option<Way>,
    /// The last four bytes heard.
    tail: u32,
    knock_at: u32,
    greet_at: u32,
    /// Since when the game has waited for the caller, and since when they have been silent too.
    awaited_since: Option<u32>,
    silent_since: u32,
    is_warned: bool,
    /// Differs from call to call and from Amiga to Amiga.
    lot: u16,
}

impl Connection {
    pub fn connect(&mut self, way: Way, lot: u16, clock: &mut Clock) {
        let greet_at = clock.after(if way.is_outgoing() { DIALLER_GREETS } else { ANSWERER_GREETS });
        self.party = Party::Unknown;
        self.way = Some(way);
        self.tail = 0;
        self.lot = lot;
        self.knock_at = clock.after(0);
        self.greet_at = greet_at;
        self.awaited_since = None;
    }

    pub fn is_known(&self) -> bool {
        !matches!(self.party, Party::Unknown)
    }

    /// A terminal's echo has to wait its turn, but frames are heard whatever is going out.
    pub fn echoes(&self) -> bool {
        matches!(self.party, Party::Terminal(_))
    }

    /// Says whether the byte has finished a line or a frame.
    pub fn hear(
        &mut self,
        byte: u8,
        exchange: &mut Exchange,
        printer: &mut Printer,
        clock: &mut Clock,
    ) -> bool {
        self.tail = self.tail << 8 | u32::from(byte);
        let tail = self.tail.to_be_bytes();
        let is_finished = match &mut self.party {
            Party::Parlour(peer) if tail == peer::KNOCK && peer.is_greeted() => {
                exchange.report(News::Dropped(Msg::LinkLost));
                true
            }
            Party::Parlour(peer) => peer.hear(byte, exchange, clock),
            Party::Terminal(conversation) if exchange.caller.is_seated || !peer::is_recognised(tail) => {
                conversation.hear(byte, exchange, printer)
            }
            Party::Unknown if !peer::is_recognised(tail) => {
                let is_enter = matches!(byte, b'\r' | b'\n') && self.way == Some(Way::Direct);
                if is_enter {
                    self.greet(byte == b'\r', printer);
                }
                is_enter
            }
            _ => {
                printer.bytes.clear();
                let mut peer = Peer::new(self.way, self.lot, exchange, clock);
                for byte in tail {
                    peer.hear(byte, exchange, clock);
                }
                self.party = Party::Parlour(peer);
                true
            }
        };
        // Frames come whether or not anybody plays.
        if is_finished && (self.echoes() || exchange.news.is_some()) {
            self.silent_since = clock.now;
        }
        if is_finished
            && (exchange.has_offer() || matches!(exchange.news, Some(News::Joined | News::Returned)))
        {
            self.awaited_since = None;
        }
        is_finished
    }

    /// Does one piece of work, and says whether there was one. The printer is empty.
    pub fn work(
        &mut self,
        baud: u32,
        exchange: &mut Exchange,
        printer: &mut Printer,
        clock: &mut Clock,
    ) -> bool {
        match &mut self.party {
            Party::Terminal(conversation) => {
                conversation.wake_when_due(clock);
                conversation.work(exchange, printer)
            }
            Party::Parlour(peer) => peer.work(baud, exchange, &mut printer.bytes, clock),
            Party::Unknown => self.knock(printer, clock),
        }
    }

    /// Knocks until another Parlour shows itself, or it is time to greet a terminal.
    fn knock(&mut self, printer: &mut Printer, clock: &mut Clock) -> bool {
        if self.way != Some(Way::Direct) && clock.has_passed(self.greet_at) {
            self.greet(false, printer);
            return true;
        }
        if !clock.has_passed(self.knock_at) {
            return false;
        }
        self.knock_at = clock.after(KNOCKING);
        printer.bytes.extend_from_slice(&peer::KNOCK).is_ok()
    }

    /// Gives up a caller who keeps the game waiting, or stays at the door. One with a seat is warned a minute before.
    pub fn watch(&mut self, idle_minutes: u32, exchange: &mut Exchange, clock: &mut Clock) {
        let is_seated = exchange.caller.is_seated;
        let is_callers_turn = exchange.callers_move().is_some() || exchange.offers_again();
        let is_awaited = match &self.party {
            Party::Unknown => false,
            Party::Terminal(conversation) => !is_seated || is_callers_turn || conversation.is_asking(),
            // Its silence would be noticed anyway, so a person may think as long as the other likes.
            Party::Parlour(_) => !is_seated || exchange.here.is_unattended && is_callers_turn,
        };
        if !is_awaited {
            self.awaited_since = None;
            return;
        }
        if self.awaited_since.is_none() {
            self.silent_since = clock.now;
        }
        let waited = clock.now.wrapping_sub(*self.awaited_since.get_or_insert(clock.now));
        let silence = clock.now.wrapping_sub(self.silent_since);
        let patience = idle_minutes * MINUTE;
        let left = match is_seated {
            true => (DAWDLING * patience).saturating_sub(waited).min(patience.saturating_sub(silence)),
            false => AT_THE_DOOR.saturating_sub(waited),
        };
        if left == 0 {
            return exchange.report(News::Dropped(Msg::LinkIdle));
        }
        let is_late = is_seated && left <= MINUTE;
        if is_late && !self.is_warned {
            exchange.caller.tell(Remark::Notice(Msg::TerminalStillThere, Name::default()));
            clock.after(0);
        }
        self.is_warned = is_late;
        clock.after(if is_seated && !is_late { left - MINUTE } else { left });
    }

    pub fn say_goodbye(&mut self, exchange: &Exchange, printer: &mut Printer) {
        match self.party {
            Party::Unknown => {}
            Party::Terminal(_) => Conversation::say_goodbye(exchange, printer),
            Party::Parlour(_) => Peer::say_goodbye(&mut printer.bytes),
        }
    }

    pub fn forget(&mut self) {
        self.party = Party::Unknown;
    }

    fn greet(&mut self, is_after_return: bool, printer: &mut Printer) {
        printer.reset();
        printer.bytes.extend_from_slice(&peer::KNOCK).ok();
        self.party = Party::Terminal(Conversation::on_the_line(is_after_return));
    }
}
