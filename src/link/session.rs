//! One call, whatever carries it: the bytes that have come in, those that are to go out, and the far end between them.

use super::clock::SECOND;
use super::connection::Connection;
use super::terminal::Printer;
use super::{Caller, Clock, Exchange, News, Way};
use crate::store::LineChoices;
use heapless::Deque;

/// So many bytes are read, and so many heard, in one go.
pub const GULP: usize = 32;
/// A write that is held off for so long will never finish.
pub const STALL: u32 = 60 * SECOND;
/// After chat, so that a flood of it leaves the player a screen to read.
const AFTER_CHAT: u32 = 400;

/// It holds a line that is typed ahead.
pub type Inbox = Deque<u8, 128>;

#[derive(Default)]
pub struct Session {
    pub connection: Connection,
    pub printer: Printer,
    pub inbox: Inbox,
    /// The inbox stays unread until then.
    pause: Option<u32>,
}

impl Session {
    pub fn begin(&mut self, way: Way, lot: u16, exchange: &mut Exchange, clock: &mut Clock) {
        *exchange.caller = Caller::default();
        self.pause = None;
        self.connection.connect(way, lot, clock);
    }

    /// Does a little of what is due, and says whether the far end has finished a line or a frame.
    pub fn serve(&mut self, choices: LineChoices, exchange: &mut Exchange, clock: &mut Clock) -> bool {
        self.pause.take_if(|pause| clock.has_passed(*pause));
        let is_free = self.printer.bytes.is_empty();
        let has_worked = is_free && self.connection.work(choices.baud, exchange, &mut self.printer, clock);
        let may_hear = self.pause.is_none()
            && (is_free && !has_worked || !self.connection.echoes())
            && exchange.news.is_none()
            && (exchange.caller.is_seated || self.inbox.is_empty() || exchange.roster.is_door_open(clock));
        let has_finished = may_hear && self.hear(exchange, clock);
        if has_worked && self.printer.bytes.is_empty() {
            clock.after(0);
        }
        if exchange.news.is_none() {
            self.connection.watch(choices.idle_minutes, exchange, clock);
        }
        if matches!(exchange.news, Some(News::Said(_) | News::Tea | News::Voted(_))) {
            self.pause = Some(clock.after(AFTER_CHAT));
        }
        has_finished
    }

    /// The goodbye is left in the printer.
    #[inline(never)]
    pub fn end(&mut self, exchange: &mut Exchange) {
        self.connection.say_goodbye(exchange, &mut self.printer);
        self.connection.forget();
        self.inbox.clear();
        exchange.caller.is_seated = false;
    }

    /// For a far end that hears nothing any more.
    #[inline(never)]
    pub fn break_off(&mut self, exchange: &mut Exchange) {
        self.end(exchange);
        self.printer.bytes.clear();
    }

    /// Takes so many bytes off the printer's.
    #[inline(never)]
    pub fn note_sent(&mut self, count: usize) {
        let bytes = &mut self.printer.bytes;
        bytes.copy_within(count.., 0);
        bytes.truncate(bytes.len() - count);
    }

    fn hear(&mut self, exchange: &mut Exchange, clock: &mut Clock) -> bool {
        // Making room in the inbox is a reason to come back too.
        if !self.inbox.is_empty() {
            clock.after(0);
        }
        for _ in 0..GULP {
            let Some(byte) = self.inbox.pop_front() else { break };
            if self.connection.hear(byte, exchange, &mut self.printer, clock) {
                return true;
            }
        }
        false
    }
}
