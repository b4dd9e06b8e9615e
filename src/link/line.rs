//! Moves bytes between the port, the modem's dialogue and the far end, a little at a time.

use super::clock::SECOND;
use super::connection::Connection;
use super::hayes::{Hayes, ModemEvent, ModemState};
use super::terminal::Printer;
use super::{Clock, Exchange, News, OpenError, Port, Status, Way, Wiring};
use crate::base::text::Msg;
use crate::store::Settings;
use heapless::Deque;

/// So many bytes are read, and so many heard, in one go.
const GULP: usize = 32;
/// A modem that has lost its call unnoticed echoes what it is sent, and would be answered for ever.
const MOST_IDLE_LINES: u8 = 32;
/// A write that is held off for so long will never finish.
const STALL: u32 = 60 * SECOND;
/// While hanging up, the player waits no longer than a write takes on the slowest line.
const LAST_STALL: u32 = 3 * SECOND;
/// After chat, so that a flood of it leaves the player a screen to read.
const AFTER_CHAT: u32 = 400;

#[derive(Default)]
pub struct Line {
    /// How the next call is to come about.
    way: Option<Way>,
    must_hang_up: bool,
    hayes: Hayes,
    connection: Connection,
    printer: Printer,
    /// What the modem's dialogue has seen, and the far end's has not. It holds a line that is typed ahead.
    inbox: Deque<u8, 128>,
    /// A terminal's lines since its last move or chat.
    idle_lines: u8,
    is_open: bool,
    /// The port stays closed, or the inbox unread, until then.
    pause: Option<u32>,
    /// When the write under way is given up.
    stall_at: Option<u32>,
    has_seen_carrier: bool,
    carrier_at: u32,
    /// When the port's timer runs out.
    alarm: Option<u32>,
    lot: u16,
}

impl Line {
    /// Ends the call, if there is one, and goes about the next. [`Line::wake`] comes next.
    pub fn turn_to(&mut self, way: Option<Way>) {
        self.way = way;
        self.must_hang_up = self.is_open;
    }

    /// Takes the number with which two Amigas on a cable draw lots.
    pub fn draw_lot(&mut self, lot: u16) {
        self.lot = lot;
    }

    /// Whether another call can come once this one is over.
    pub fn will_go_on(&self) -> bool {
        self.way.is_some()
    }

    pub fn has_dialled(&self) -> bool {
        self.hayes.is_dialling()
    }

    pub fn status(&self) -> Status {
        match self.hayes.state {
            _ if self.must_hang_up => Status::HangingUp,
            ModemState::Off if self.way.is_none() => Status::Closed,
            ModemState::Off | ModemState::Starting(_) => Status::Starting,
            ModemState::Listening => Status::Waiting,
            ModemState::Connecting if self.hayes.is_dialling() => Status::Dialling,
            ModemState::Connecting => Status::Answering,
            ModemState::Leaving(_) => Status::HangingUp,
            _ if self.connection.is_seated() => Status::Playing,
            _ if self.hayes.is_on_cable() && !self.connection.is_known() => Status::Listening,
            _ => Status::Connected,
        }
    }

    /// Has [`Line::pump`] called soon.
    pub fn wake(&mut self, port: &mut dyn Port) {
        let mut clock = Clock::at(port.now());
        clock.after(0);
        self.set_alarm(&mut clock, port);
    }

    /// Does a little of what is due, and leaves at most one piece of news.
    pub fn pump(&mut self, port: &mut dyn Port, settings: &Settings, exchange: &mut Exchange) {
        let clock = &mut Clock::at(port.now());
        self.pause.take_if(|pause| clock.has_passed(*pause));
        if core::mem::take(&mut self.must_hang_up) {
            self.end_call(exchange, clock);
        }
        if let (Some(way), ModemState::Off, None) = (self.way, self.hayes.state, self.pause) {
            self.start(way, port, settings, exchange, clock);
        }
        if self.is_open {
            self.read(port, settings, exchange, clock);
        }
        if self.is_open {
            let is_drained = self.write(port, exchange, clock);
            let event = self.hayes.work(is_drained, settings, &mut self.printer.bytes, clock);
            self.obey(event, port, exchange, clock);
        }
        if self.hayes.state == ModemState::Online && exchange.news.is_none() {
            self.serve(port, settings, exchange, clock);
        }
        if self.is_open && !self.printer.bytes.is_empty() {
            self.write(port, exchange, clock);
        }
        if exchange.news.is_some() {
            clock.after(0);
        }
        self.set_alarm(clock, port);
    }

    fn start(
        &mut self,
        way: Way,
        port: &mut dyn Port,
        settings: &Settings,
        exchange: &mut Exchange,
        clock: &mut Clock,
    ) {
        if !self.is_open
            && let Err(error) =
                Wiring::of(settings).ok_or(OpenError::Missing).and_then(|wiring| port.open(&wiring))
        {
            self.way = None;
            return exchange.report(News::Unopened(error));
        }
        self.is_open = true;
        let event = self.hayes.start(way, clock);
        self.obey(event, port, exchange, clock);
    }

    fn read(&mut self, port: &mut dyn Port, settings: &Settings, exchange: &mut Exchange, clock: &mut Clock) {
        let mut buffer = [0; GULP];
        let mut room = GULP;
        // A modem's NO CARRIER must not wait behind a flood. On a cable, hearing a full inbox leads back here.
        let may_spill = !self.hayes.is_on_cable();
        while room > 0 && self.is_open && (may_spill || !self.inbox.is_full()) {
            let wanted = if may_spill { room } else { room.min(self.inbox.capacity() - self.inbox.len()) };
            let count = match port.read(&mut buffer[..wanted]) {
                Ok(count) => count,
                Err(nb::Error::WouldBlock) => return,
                Err(nb::Error::Other(_)) => 0,
            };
            room -= count.max(1);
            for &byte in &buffer[..count] {
                if self.hayes.state == ModemState::Online {
                    self.inbox.push_back(byte).ok();
                }
                let event = self.hayes.hear(byte, settings, &mut self.printer.bytes, clock);
                self.obey(event, port, exchange, clock);
            }
        }
        if room == 0 {
            clock.after(0);
        }
    }

    /// Says whether all has gone out.
    #[inline(never)]
    fn write(&mut self, port: &mut dyn Port, exchange: &mut Exchange, clock: &mut Clock) -> bool {
        let bytes = &mut self.printer.bytes;
        match port.write(bytes) {
            Ok(0) => self.stall_at = None,
            Ok(count) => {
                bytes.copy_within(count.., 0);
                bytes.truncate(bytes.len() - count);
                let is_leaving = matches!(self.hayes.state, ModemState::Leaving(_));
                self.stall_at = Some(clock.after(if is_leaving { LAST_STALL } else { STALL }));
            }
            Err(nb::Error::WouldBlock) if !self.stall_at.is_some_and(|at| clock.has_passed(at)) => {}
            Err(_) => self.give_up(port, exchange, clock),
        }
        self.stall_at.is_none()
    }

    /// A write has stalled.
    fn give_up(&mut self, port: &mut dyn Port, exchange: &mut Exchange, clock: &mut Clock) {
        if self.hayes.state == ModemState::Online {
            exchange.report(News::Dropped(Msg::LinkStalled));
        }
        self.close(port, clock);
    }

    fn serve(
        &mut self,
        port: &mut dyn Port,
        settings: &Settings,
        exchange: &mut Exchange,
        clock: &mut Clock,
    ) {
        if self.has_lost_carrier(port, clock) {
            return self.obey(Some(ModemEvent::Lost), port, exchange, clock);
        }
        let is_free = self.printer.bytes.is_empty();
        if is_free && self.idle_lines >= MOST_IDLE_LINES {
            self.idle_lines = 0;
            return self.hayes.probe(&mut self.printer.bytes, clock);
        }
        let has_worked = is_free && self.connection.work(settings, exchange, &mut self.printer, clock);
        let may_hear = self.pause.is_none() && (is_free && !has_worked || !self.connection.echoes());
        let has_heard = may_hear && exchange.news.is_none() && self.hear(exchange, clock);
        if has_heard || has_worked && self.printer.bytes.is_empty() {
            clock.after(0);
        }
        if exchange.news.is_none() {
            self.connection.watch(settings, exchange, clock);
        }
        match exchange.news {
            Some(News::Said(_) | News::Tea) => self.pause = Some(clock.after(AFTER_CHAT)),
            Some(News::Left | News::Dropped(_)) => self.end_call(exchange, clock),
            _ => {}
        }
    }

    /// Says whether that has left more to do.
    fn hear(&mut self, exchange: &mut Exchange, clock: &mut Clock) -> bool {
        let was_full = self.inbox.is_full();
        for _ in 0..GULP {
            let Some(byte) = self.inbox.pop_front() else { return was_full };
            if self.connection.hear(byte, exchange, &mut self.printer, clock) {
                let is_idle = !exchange.has_offer() && exchange.news.is_none();
                let may_be_echo = is_idle && self.connection.echoes() && !self.hayes.is_on_cable();
                self.idle_lines = if may_be_echo { self.idle_lines + 1 } else { 0 };
                break;
            }
        }
        true
    }

    fn has_lost_carrier(&mut self, port: &mut dyn Port, clock: &mut Clock) -> bool {
        // Without the wire there is nothing to wake up for.
        let unheeded = &mut Clock::at(clock.now);
        let clock = if self.has_seen_carrier { clock } else { unheeded };
        if !clock.has_passed(self.carrier_at) {
            return false;
        }
        self.carrier_at = clock.after(SECOND);
        let has_carrier = port.has_carrier();
        core::mem::replace(&mut self.has_seen_carrier, has_carrier) && !has_carrier
    }

    #[inline(never)]
    fn obey(
        &mut self,
        event: Option<ModemEvent>,
        port: &mut dyn Port,
        exchange: &mut Exchange,
        clock: &mut Clock,
    ) {
        match event {
            None => {}
            Some(ModemEvent::Ring) => exchange.report(News::Ring),
            Some(ModemEvent::Connected) => {
                self.has_seen_carrier = port.has_carrier();
                self.carrier_at = clock.after(SECOND);
                self.lot = self.lot.wrapping_add(clock.now as u16);
                self.connection.connect(self.way.unwrap_or(Way::Answer), self.lot, clock);
                // A number is dialled once.
                self.way.take_if(|way| *way == Way::Dial);
            }
            Some(ModemEvent::Lost) => {
                if self.connection.is_known() || !self.hayes.is_on_cable() {
                    exchange.report(News::Dropped(Msg::LinkLost));
                }
                self.printer.bytes.clear();
                self.connection.forget();
                self.end_call(exchange, clock);
            }
            Some(ModemEvent::HungUp) if self.hayes.is_on_cable() && self.way == Some(Way::Direct) => {
                self.hayes.state = ModemState::Off;
                clock.after(0);
            }
            Some(ModemEvent::HungUp) => self.close(port, clock),
            Some(ModemEvent::Failed(why)) => {
                self.way = None;
                self.close(port, clock);
                exchange.report(News::Failed(why));
            }
        }
    }

    #[inline(never)]
    fn end_call(&mut self, exchange: &Exchange, clock: &mut Clock) {
        self.connection.say_goodbye(exchange, &mut self.printer);
        self.connection.forget();
        self.inbox.clear();
        self.hayes.hang_up(&mut self.printer.bytes, clock);
        self.stall_at = self.stall_at.map(|_| clock.after(LAST_STALL));
    }

    /// DTR stays down long enough for a modem to notice.
    #[inline(never)]
    fn close(&mut self, port: &mut dyn Port, clock: &mut Clock) {
        port.close();
        self.connection.forget();
        self.inbox.clear();
        self.printer.bytes.clear();
        self.is_open = false;
        self.hayes.state = ModemState::Off;
        self.stall_at = None;
        self.pause = Some(clock.after(SECOND));
    }

    /// Leaves a timer alone that runs out soon enough, since setting one takes long.
    #[inline(never)]
    fn set_alarm(&mut self, clock: &mut Clock, port: &mut dyn Port) {
        let left =
            self.alarm.map(|alarm| alarm.wrapping_sub(clock.now)).filter(|left| left.cast_signed() > 0);
        self.alarm = self.alarm.filter(|_| left.is_some());
        if let Some(sleep) = clock.sleep.filter(|&sleep| left.is_none_or(|left| sleep < left)) {
            self.alarm = Some(clock.now.wrapping_add(sleep));
            port.wake_after(sleep);
        }
    }
}
