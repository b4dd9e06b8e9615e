//! All the calls of one table: gives each its turn, and tells each caller of the others.

use super::clock::SECOND;
use super::line::Line;
use super::tcp::{Opener, TcpCall};
use super::{
    Caller, Clock, Count, Exchange, MOST_CALLERS, Network, News, Poll, Port, Remark, Report, Roster, Status,
    ThisEnd, Timer, Vote, Way,
};
use crate::base::text::Msg;
use crate::rules::{Level, MOST_SEATS};
use crate::store::Settings;
use crate::table::{AnyTable, CallerNumber, Favour, Name, PlayerKind, Seating};

/// One more than can be seated, so that there is always room to tell a newcomer that the table is full.
const TCP_CALLS: usize = MOST_CALLERS + 1;
/// The calls are numbered, and the serial line's comes after those.
const SERIAL: usize = TCP_CALLS;
/// Where nobody is there to decide, the other callers wait so long for one who has dropped out.
const WAIT_FOR_ABSENTEE: u32 = 120 * SECOND;

/// What a machine has to carry calls.
pub trait Carriers {
    fn port(&mut self) -> &mut dyn Port;

    fn network(&mut self) -> &mut dyn Network;

    fn timer(&mut self) -> &mut dyn Timer;
}

#[derive(Default)]
pub struct Switchboard {
    pub roster: Roster,
    pub poll: Poll,
    line: Line,
    opener: Opener,
    tcp_calls: [TcpCall; TCP_CALLS],
    /// By call.
    callers: [Caller; TCP_CALLS + 1],
    /// The call after the last that had news or made a wrong guess, so that a flood of either starves no other.
    first_call: usize,
    /// How this end has made its last call.
    way_out: Option<Way>,
    /// When the machine's timer runs out.
    alarm: Option<u32>,
}

impl Switchboard {
    /// Goes about calls in this way, and the serial line and TCP can wait for them together. [`Switchboard::wake`]
    /// comes next.
    pub fn open(&mut self, way: Way) {
        self.way_out = Some(way).filter(|way| way.is_outgoing());
        match way {
            Way::Answer | Way::Dial | Way::Direct => self.line.turn_to(Some(way)),
            Way::Listen | Way::Connect => self.turn_tcp_to(Some(way)),
        }
    }

    /// Ends all calls, and keeps no seat. [`Switchboard::wake`] comes next.
    pub fn close(&mut self) {
        self.line.turn_to(None);
        self.turn_tcp_to(None);
        self.roster.clear();
        self.poll = Poll::default();
        self.callers.iter_mut().for_each(|caller| caller.is_seated = false);
    }

    /// Takes the number with which two Amigas on a cable draw lots.
    pub fn draw_lot(&mut self, lot: u16) {
        self.line.lot = lot;
    }

    /// Whether another call can come.
    pub fn will_go_on(&self) -> bool {
        self.line.will_go_on() || self.listens()
    }

    pub fn listens(&self) -> bool {
        self.opener.listens()
    }

    /// How to call again, if it was this end that called.
    pub fn way_out(&self) -> Option<Way> {
        self.way_out
    }

    /// Of the call that has come furthest.
    #[inline(never)]
    pub fn status(&self) -> Status {
        if self.callers.iter().any(|caller| caller.is_seated) {
            return Status::Playing;
        }
        match self.serial_status() {
            Status::Closed if self.tcp_calls.iter().any(|call| call.is_open() && call.is_outgoing) => {
                Status::Connected
            }
            Status::Closed => self.opener.status(),
            status => status,
        }
    }

    pub fn serial_status(&self) -> Status {
        self.line.status()
    }

    /// How many callers a game of these seats waits for. With the serial line alone, its caller has all of theirs.
    pub fn callers_wanted(&self, seating: &Seating) -> u8 {
        if self.listens() { seating.iter().filter(|kind| kind.is_caller()).count() as u8 } else { 1 }
    }

    /// Ends the waiting: says who is in each caller's seat, and returns their names by seat.
    pub fn seat_callers(&mut self, seating: &mut Seating) -> [Name; MOST_SEATS] {
        self.roster.fill(seating, !self.listens())
    }

    /// Whether a caller is reading in the language at this place.
    pub fn speaks(&self, language: u8) -> bool {
        self.callers.iter().any(|caller| caller.language == Some(language))
    }

    /// Sends everybody a line of this end's chat. At a guest it may be the answer to the dealer's question.
    pub fn say(&mut self, speaker: &Name, text: &str) {
        let is_guest = self.way_out.is_some() || self.roster.count() == 0 && !self.listens();
        for caller in self.callers.iter_mut().filter(|caller| caller.is_seated || is_guest) {
            caller.tell(Remark::chat(speaker, text));
        }
    }

    /// Counts a vote on taking the last move back, and tells the callers what has come of it.
    pub fn count_vote(&mut self, vote: Vote, voter: PlayerKind, table: &mut dyn AnyTable) -> Count {
        let count = self.poll.count(vote, voter, table);
        let name = table.players().name_of_first(voter);
        for caller in self.callers.iter_mut().filter(|caller| caller.is_seated) {
            if let Some(message) = count.message(voter == PlayerKind::Caller(caller.number)) {
                caller.tell(Remark::Notice(message, name.clone()));
            }
        }
        count
    }

    /// Tells all callers something whose gap is a name.
    pub fn announce(&mut self, message: Msg, name: &Name) {
        self.tell_others(None, &Remark::Notice(message, name.clone()));
    }

    /// Gives the seats of a caller who has dropped out to the computer, for the rest of the series.
    pub fn hand_over(&mut self, number: CallerNumber, level: Level, table: &mut dyn AnyTable) {
        for seat in table.players().seats() {
            let kind = &mut table.players_mut().by_seat[seat.index()].kind;
            if *kind == PlayerKind::Caller(number) {
                *kind = PlayerKind::Computer(level);
                table.grant(Favour::SeatChange, seat);
            }
        }
        self.announce(Msg::LinkTakenOver, &self.roster.name(number));
        self.roster.remove(number);
    }

    /// Forgets a game whose callers have all gone, and goes on waiting for others.
    pub fn give_up_seats(&mut self) {
        self.roster.clear();
    }

    /// Has [`Switchboard::pump`] called soon.
    pub fn wake(&mut self, timer: &mut dyn Timer) {
        let mut clock = Clock::at(timer.now());
        clock.after(0);
        self.set_alarm(&clock, timer);
    }

    /// Does a little of what is due in each call, until one has news.
    pub fn pump(
        &mut self,
        carriers: &mut dyn Carriers,
        settings: &Settings,
        mut here: ThisEnd,
    ) -> Option<Report> {
        let clock = &mut Clock::at(carriers.timer().now());
        self.poll.watch(here.table.as_deref().map(|table| table as &dyn AnyTable));
        let mut report = None;
        for _ in 0..self.callers.len() {
            let call = self.first_call;
            self.first_call = if call == SERIAL { 0 } else { call + 1 };
            let was_door_open = self.roster.is_door_open(clock);
            report = self.pump_call(call, carriers, settings, &mut here, clock);
            if report.is_some() || was_door_open && !self.roster.is_door_open(clock) {
                clock.after(0);
                break;
            }
        }
        let report = report
            .or_else(|| self.take_new_call(carriers.network(), settings, &mut here, clock))
            .or_else(|| self.overdue_absentee(here.is_unattended, clock));
        if report.is_some() {
            clock.after(0);
        }
        self.set_alarm(clock, carriers.timer());
        report
    }

    fn turn_tcp_to(&mut self, way: Option<Way>) {
        self.opener.turn_to(way);
        self.tcp_calls.iter_mut().for_each(|call| call.must_hang_up = true);
    }

    fn pump_call(
        &mut self,
        call: usize,
        carriers: &mut dyn Carriers,
        settings: &Settings,
        here: &mut ThisEnd,
        clock: &mut Clock,
    ) -> Option<Report> {
        let tcp_call = self.tcp_calls.get_mut(call);
        if tcp_call.as_ref().map_or(self.line.status() == Status::Closed, |call| !call.is_open()) {
            self.callers[call].language = None;
            return None;
        }
        let seat_before = self.callers[call].seat();
        let is_stranger = tcp_call.as_ref().is_some_and(|call| !call.is_outgoing);
        let mut exchange = Exchange::new(here, &mut self.callers[call], &mut self.roster, clock.now);
        exchange.must_deal |= self.opener.listens();
        match tcp_call {
            Some(call) => call.pump(carriers.network(), settings, &mut exchange, clock),
            None => self.line.pump(carriers.port(), settings, &mut exchange, clock),
        }
        let news = exchange.into_news()?;
        let caller = &self.callers[call];
        let report = Report { news, caller: caller.seat().or(seat_before), name: caller.name.clone() };
        let wanted = here.callers_wanted;
        report.caller.inspect(|&number| self.pass_on(&report, call, number, wanted, clock.now));
        // Anybody can knock, and that must not fill the player's screen.
        if is_stranger && report.caller.is_none() && !matches!(report.news, News::Language(_)) {
            clock.after(0);
            return None;
        }
        Some(report)
    }

    /// Tells the other callers what concerns them, and keeps the roster up to date.
    fn pass_on(&mut self, report: &Report, call: usize, number: CallerNumber, wanted: u8, now: u32) {
        let name = || report.name.clone();
        let remark = match &report.news {
            News::Joined => {
                self.welcome(call, number, wanted);
                Remark::Notice(Msg::LinkHasCome, name())
            }
            News::Returned => {
                self.displace(call, number);
                self.roster.set_absent_since(number, None);
                Remark::Notice(Msg::LinkIsBack, name())
            }
            News::Said(text) if !text.is_empty() => Remark::chat(&name(), text),
            News::Left | News::Dropped(_) if self.roster.has_begun => {
                self.roster.set_absent_since(number, Some(now));
                Remark::Notice(Msg::LinkSeatKept, name())
            }
            News::Left | News::Dropped(_) => {
                self.roster.remove(number);
                Remark::Notice(Msg::LinkHasGone, name())
            }
            _ => return,
        };
        self.tell_others(Some(call), &remark);
    }

    /// Tells a newcomer who else is in the waiting room.
    fn welcome(&mut self, call: usize, number: CallerNumber, wanted: u8) {
        for other in self.roster.callers().filter(|&other| other != number) {
            self.callers[call].tell(Remark::Notice(Msg::LinkHasCome, self.roster.name(other)));
        }
        if self.roster.count() < wanted {
            self.callers[call].tell(Remark::Notice(Msg::LinkOthersToCome, Name::default()));
        }
    }

    /// A caller may be back before their earlier call is known to be lost.
    fn displace(&mut self, new_call: usize, number: CallerNumber) {
        for (call, caller) in self.callers.iter_mut().enumerate() {
            if call != new_call && caller.seat() == Some(number) {
                caller.is_seated = false;
                match self.tcp_calls.get_mut(call) {
                    Some(call) => call.must_hang_up = true,
                    None => self.line.hang_up(),
                }
            }
        }
    }

    #[inline(never)]
    fn tell_others(&mut self, source: Option<usize>, remark: &Remark) {
        for (call, caller) in self.callers.iter_mut().enumerate() {
            if caller.is_seated && Some(call) != source {
                caller.tell(remark.clone());
            }
        }
    }

    /// Where there is no room for it, it takes that of whoever has stood at the door for longest.
    fn take_new_call(
        &mut self,
        network: &mut dyn Network,
        settings: &Settings,
        here: &mut ThisEnd,
        clock: &mut Clock,
    ) -> Option<Report> {
        let has_calls = self.tcp_calls.iter().any(TcpCall::is_open);
        let (socket, way) = match self.opener.pump(network, has_calls, settings, clock) {
            Ok(new_call) => new_call?,
            Err(news) => return Some(Report { news, caller: None, name: Name::default() }),
        };
        let now = clock.now;
        let age = |call: &TcpCall| if call.is_open() { now.wrapping_sub(call.began_at) } else { u32::MAX };
        let unseated =
            self.tcp_calls.iter_mut().zip(&mut self.callers).filter(|(_, caller)| !caller.is_seated);
        let (call, caller) = unseated.max_by_key(|(call, _)| age(call)).expect("more calls than seats");
        let exchange = &mut Exchange::new(here, caller, &mut self.roster, now);
        call.hang_up(network, exchange, clock);
        call.begin(socket, way, exchange, clock);
        None
    }

    fn overdue_absentee(&self, is_unattended: bool, clock: &mut Clock) -> Option<Report> {
        let number = self.roster.absentee().filter(|_| is_unattended && !self.roster.is_deserted())?;
        let deadline = self.roster.absent_since(number)?.wrapping_add(WAIT_FOR_ABSENTEE);
        let report = || Report { news: News::Overdue, caller: Some(number), name: self.roster.name(number) };
        clock.has_passed(deadline).then(report)
    }

    /// Leaves a timer alone that runs out soon enough, since setting one takes long.
    #[inline(never)]
    fn set_alarm(&mut self, clock: &Clock, timer: &mut dyn Timer) {
        let left =
            self.alarm.map(|alarm| alarm.wrapping_sub(clock.now)).filter(|left| left.cast_signed() > 0);
        self.alarm = self.alarm.filter(|_| left.is_some());
        if let Some(sleep) = clock.sleep.filter(|&sleep| left.is_none_or(|left| sleep < left)) {
            self.alarm = Some(clock.now.wrapping_add(sleep));
            timer.wake_after(sleep);
        }
    }
}
