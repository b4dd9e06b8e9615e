//! The serial line: moves bytes between the port, the modem's dialogue and the call, a little at a time.

use super::clock::SECOND;
use super::hayes::{Hayes, ModemCommand, ModemEvent, ModemState};
use super::holdback::Holdback;
use super::session::{GULP, STALL, Session};
use super::{Clock, Exchange, News, OpenError, Port, Status, Way, Wiring};
use crate::base::text::Msg;
use crate::store::{LineChoices, Settings};

/// A modem that has lost its call unnoticed echoes what it is sent, and would be answered for ever.
const MOST_IDLE_LINES: u8 = 32;
/// While hanging up, the player waits no longer than a write takes on the slowest line.
const LAST_STALL: u32 = 3 * SECOND;
/// Where nobody is there to see to a modem that does not answer.
const BEFORE_TRYING_AGAIN: u32 = 10 * SECOND;
/// What follows a WiFi modem's CONNECT is the number of a connection, and no speed.
const SPEEDS: [u32; 6] = [300, 1200, 2400, 4800, 9600, 19_200];

#[derive(Default)]
pub struct Line {
    /// How the next call is to come about.
    way: Option<Way>,
    must_hang_up: bool,
    /// The port was closed without hanging up.
    may_be_in_a_call: bool,
    hayes: Hayes,
    holdback: Holdback,
    session: Session,
    /// A terminal's lines since its last move or chat.
    idle_lines: u8,
    is_open: bool,
    /// Of this call, where the port has followed the modem.
    speed: Option<u32>,
    /// The port stays closed until then.
    pause: Option<u32>,
    /// When the write under way is given up.
    stall_at: Option<u32>,
    has_seen_carrier: bool,
    carrier_at: u32,
    /// With which two Amigas on a cable draw lots.
    pub lot: u16,
}

impl Line {
    /// Ends the call, if there is one, and goes about the next.
    pub fn turn_to(&mut self, way: Option<Way>) {
        self.way = way;
        self.hang_up();
    }

    pub fn hang_up(&mut self) {
        self.must_hang_up = self.is_open;
    }

    /// Whether another call can come once this one is over.
    pub fn will_go_on(&self) -> bool {
        self.way.is_some()
    }

    pub fn status(&self) -> Status {
        match self.hayes.state {
            _ if self.must_hang_up => Status::HangingUp,
            _ if self.hayes.is_in_a_call() => {
                let is_alone = self.hayes.is_on_cable() && !self.session.connection.is_known();
                if is_alone { Status::OnCable } else { Status::Connected }
            }
            ModemState::Off if self.way.is_none() => Status::Closed,
            ModemState::Listening => Status::Waiting,
            ModemState::Connecting if self.hayes.is_dialling() => Status::Dialling,
            ModemState::Connecting | ModemState::Pausing(ModemCommand::Answer) => Status::Answering,
            ModemState::Leaving(_) => Status::HangingUp,
            _ => Status::Starting,
        }
    }

    /// Does a little of what is due, and leaves at most one piece of news.
    pub fn pump(
        &mut self,
        port: &mut dyn Port,
        settings: &Settings,
        exchange: &mut Exchange,
        clock: &mut Clock,
    ) {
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
            let event = self.hayes.work(is_drained, settings, &mut self.session.printer.bytes, clock);
            self.obey(event, port, settings, exchange, clock);
        }
        if self.hayes.state == ModemState::Online && exchange.news.is_none() {
            self.serve(port, settings, exchange, clock);
        }
        if self.is_open && !self.session.printer.bytes.is_empty() {
            self.write(port, exchange, clock);
        }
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
        let event = self.hayes.start(way, core::mem::take(&mut self.may_be_in_a_call), clock);
        self.obey(event, port, settings, exchange, clock);
    }

    fn read(&mut self, port: &mut dyn Port, settings: &Settings, exchange: &mut Exchange, clock: &mut Clock) {
        let mut buffer = [0; GULP];
        let mut room = GULP;
        // A modem's NO CARRIER must not wait behind a flood. On a cable, hearing a full inbox leads back here.
        let may_spill = !self.hayes.is_on_cable();
        while room > 0 && self.is_open && (may_spill || !self.session.inbox.is_full()) {
            let inbox = &mut self.session.inbox;
            let wanted = if may_spill { room } else { room.min(inbox.capacity() - inbox.len()) };
            let count = match port.read(&mut buffer[..wanted]) {
                Ok(count) => count,
                Err(nb::Error::WouldBlock) if self.hayes.state == ModemState::Online => {
                    return self.holdback.release_if_due(inbox, clock);
                }
                Err(nb::Error::WouldBlock) => return,
                Err(nb::Error::Other(_)) => 0,
            };
            room -= count.max(1);
            for &byte in &buffer[..count] {
                let event = self.sort(byte, clock);
                self.obey(event, port, settings, exchange, clock);
            }
        }
        if room == 0 {
            clock.after(0);
        }
    }

    /// Gives a byte to the call or to the modem's dialogue.
    fn sort(&mut self, byte: u8, clock: &mut Clock) -> Option<ModemEvent> {
        let Session { inbox, printer, .. } = &mut self.session;
        match (self.hayes.state == ModemState::Online, self.hayes.is_on_cable()) {
            (false, false) => return self.hayes.hear(byte, clock),
            (false, true) => {}
            (true, true) => _ = inbox.push_back(byte),
            (true, false) => {
                if self.holdback.hear(byte, inbox, clock) {
                    self.hayes.probe(&mut printer.bytes, clock);
                }
            }
        }
        None
    }

    /// Says whether all has gone out.
    #[inline(never)]
    fn write(&mut self, port: &mut dyn Port, exchange: &mut Exchange, clock: &mut Clock) -> bool {
        match port.write(&self.session.printer.bytes) {
            Ok(0) => self.stall_at = None,
            Ok(count) => {
                self.session.note_sent(count);
                let is_leaving = matches!(self.hayes.state, ModemState::Leaving(_));
                self.stall_at = Some(clock.after(if is_leaving { LAST_STALL } else { STALL }));
            }
            Err(nb::Error::WouldBlock) if !self.stall_at.is_some_and(|at| clock.has_passed(at)) => {}
            Err(_) => self.give_up(port, exchange, clock),
        }
        self.stall_at.is_none()
    }

    /// A write has stalled. Only closing the port lifts a caller's XOFF.
    fn give_up(&mut self, port: &mut dyn Port, exchange: &mut Exchange, clock: &mut Clock) {
        if self.hayes.is_in_a_call() {
            exchange.report(News::Dropped(Msg::LinkStalled));
        }
        self.may_be_in_a_call = true;
        self.close(port, exchange, clock);
    }

    fn serve(
        &mut self,
        port: &mut dyn Port,
        settings: &Settings,
        exchange: &mut Exchange,
        clock: &mut Clock,
    ) {
        if self.has_lost_carrier(port, clock) {
            return self.obey(Some(ModemEvent::Lost), port, settings, exchange, clock);
        }
        let bytes = &mut self.session.printer.bytes;
        if bytes.is_empty() && self.idle_lines >= MOST_IDLE_LINES {
            self.idle_lines = 0;
            return self.hayes.probe(bytes, clock);
        }
        let choices = settings.line();
        let choices = LineChoices { baud: self.speed.unwrap_or(choices.baud), ..choices };
        if self.session.serve(choices, exchange, clock) {
            let is_idle = !exchange.has_offer() && exchange.news.is_none();
            let may_be_echo = is_idle && self.session.connection.echoes() && !self.hayes.is_on_cable();
            self.idle_lines = if may_be_echo { self.idle_lines + 1 } else { 0 };
        }
        if exchange.has_ended_the_call() {
            self.end_call(exchange, clock);
        }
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
        settings: &Settings,
        exchange: &mut Exchange,
        clock: &mut Clock,
    ) {
        match event {
            None => {}
            Some(ModemEvent::Ring) => exchange.report(News::Ring),
            Some(ModemEvent::Connected(speed)) => {
                self.speed = speed.filter(|speed| settings.line().follows_speed && SPEEDS.contains(speed));
                self.speed.inspect(|&speed| port.change_speed(speed));
                self.begin_call(port, exchange, clock);
            }
            Some(ModemEvent::Lost) => {
                if self.session.connection.is_known() || !self.hayes.is_on_cable() {
                    exchange.report(News::Dropped(Msg::LinkLost));
                }
                self.session.break_off(exchange);
                self.end_call(exchange, clock);
            }
            Some(ModemEvent::HungUp) if self.hayes.is_on_cable() && self.way == Some(Way::Direct) => {
                self.hayes.state = ModemState::Off;
                clock.after(0);
            }
            Some(ModemEvent::HungUp) => self.close(port, exchange, clock),
            Some(ModemEvent::Failed(why)) => {
                self.close(port, exchange, clock);
                if exchange.here.is_unattended && self.way == Some(Way::Answer) {
                    self.pause = Some(clock.after(BEFORE_TRYING_AGAIN));
                } else {
                    self.way = None;
                }
                exchange.report(News::Failed(why));
            }
        }
    }

    fn begin_call(&mut self, port: &mut dyn Port, exchange: &mut Exchange, clock: &mut Clock) {
        self.has_seen_carrier = port.has_carrier();
        self.carrier_at = clock.after(SECOND);
        self.lot = self.lot.wrapping_add(clock.now as u16);
        self.idle_lines = 0;
        self.holdback.clear();
        self.session.printer.is_behind_a_modem = !self.hayes.is_on_cable();
        self.session.begin(self.way.unwrap_or(Way::Answer), self.lot, exchange, clock);
        // A number is dialled once.
        self.way.take_if(|way| *way == Way::Dial);
    }

    #[inline(never)]
    fn end_call(&mut self, exchange: &mut Exchange, clock: &mut Clock) {
        self.session.end(exchange);
        self.hayes.hang_up(&mut self.session.printer.bytes, clock);
        self.stall_at = self.stall_at.map(|_| clock.after(LAST_STALL));
    }

    /// DTR stays down long enough for a modem to notice.
    #[inline(never)]
    fn close(&mut self, port: &mut dyn Port, exchange: &mut Exchange, clock: &mut Clock) {
        port.close();
        self.session.break_off(exchange);
        self.is_open = false;
        self.hayes.state = ModemState::Off;
        self.stall_at = None;
        self.pause = Some(clock.after(SECOND));
    }
}
