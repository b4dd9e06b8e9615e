//! Calls over TCP: the wait for them, the making of one, and each one's bytes.

use super::clock::SECOND;
use super::session::{GULP, STALL, Session};
use super::{Address, Clock, Exchange, Network, NetworkError, News, Socket, Status, Way};
use crate::base::text::Msg;
use crate::store::{LineChoices, LineField, Settings};

/// A stack would go on trying for minutes.
const CONNECTING: u32 = 30 * SECOND;
/// It stands for the speed of a line, by which a Parlour judges when to send a message again.
const LIKE_BAUD: u32 = 1200;
/// Closing a socket with unread bytes can cost the far end the goodbye. So many gulps are thrown away first.
const LAST_GULPS: u8 = 8;

/// What is being done to get a call.
#[derive(Default)]
pub struct Opener {
    state: OpenerState,
    /// The stack may hold something of ours.
    is_in_use: bool,
    must_close: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum OpenerState {
    #[default]
    Idle,
    Wanted(Way),
    Listening,
    /// Until then.
    Connecting(u32),
}

impl Opener {
    /// Its calls have to be hung up too.
    pub fn turn_to(&mut self, way: Option<Way>) {
        self.state = way.map_or(OpenerState::Idle, OpenerState::Wanted);
        self.must_close = self.is_in_use;
    }

    pub fn listens(&self) -> bool {
        matches!(self.state, OpenerState::Listening | OpenerState::Wanted(Way::Listen))
    }

    pub fn status(&self) -> Status {
        match self.state {
            OpenerState::Idle if self.must_close => Status::HangingUp,
            OpenerState::Idle => Status::Closed,
            OpenerState::Wanted(_) => Status::Starting,
            OpenerState::Listening => Status::Listening,
            OpenerState::Connecting(_) => Status::Connecting,
        }
    }

    /// Returns a new call and the way in which it has come about, or else any news.
    pub fn pump(
        &mut self,
        network: &mut dyn Network,
        has_calls: bool,
        settings: &Settings,
        clock: &mut Clock,
    ) -> Result<Option<(Socket, Way)>, News> {
        if self.is_in_use && (self.must_close || self.state == OpenerState::Idle) {
            if has_calls {
                return Ok(None);
            }
            network.close_all();
            self.is_in_use = false;
            self.must_close = false;
        }
        self.is_in_use |= self.state != OpenerState::Idle;
        let way = if self.listens() { Way::Listen } else { Way::Connect };
        let was_listening = self.state == OpenerState::Listening;
        let outcome = self.go_on(network, settings, clock);
        if !was_listening && self.state == OpenerState::Listening {
            return Err(News::Listening);
        }
        outcome.map(|socket| socket.zip(Some(way))).map_err(|why| {
            network.close_all();
            *self = Self::default();
            News::NoNetwork(way, why)
        })
    }

    fn go_on(
        &mut self,
        network: &mut dyn Network,
        settings: &Settings,
        clock: &mut Clock,
    ) -> Result<Option<Socket>, Msg> {
        match self.state {
            OpenerState::Idle => return Ok(None),
            OpenerState::Listening => return Ok(network.accept()),
            OpenerState::Wanted(Way::Listen) => {
                let address = Address::to_listen_at(settings.field(LineField::Listen));
                network.listen(address.ok_or(Msg::LinkNotAPort)?).map_err(NetworkError::message)?;
                self.state = OpenerState::Listening;
            }
            OpenerState::Wanted(_) => self.state = OpenerState::Connecting(clock.after(CONNECTING)),
            OpenerState::Connecting(deadline) => {
                let address = Address::to_connect_to(settings.field(LineField::Connect));
                return match network.connect(address.ok_or(Msg::LinkNotAHost)?) {
                    Ok(socket) => {
                        self.state = OpenerState::Idle;
                        Ok(Some(socket))
                    }
                    Err(nb::Error::WouldBlock) if clock.has_passed(deadline) => Err(Msg::LinkUnreachable),
                    Err(nb::Error::WouldBlock) => Ok(None),
                    Err(nb::Error::Other(error)) => Err(error.message()),
                };
            }
        }
        clock.after(0);
        Ok(None)
    }
}

#[derive(Default)]
pub struct TcpCall {
    socket: Option<Socket>,
    session: Session,
    pub must_hang_up: bool,
    /// This end has made it.
    pub is_outgoing: bool,
    pub began_at: u32,
    /// When a caller who reads nothing is given up.
    stall_at: Option<u32>,
}

impl TcpCall {
    pub fn is_open(&self) -> bool {
        self.socket.is_some()
    }

    pub fn begin(&mut self, socket: Socket, way: Way, exchange: &mut Exchange, clock: &mut Clock) {
        self.socket = Some(socket);
        self.must_hang_up = false;
        self.is_outgoing = way == Way::Connect;
        self.began_at = clock.now;
        self.stall_at = None;
        self.session.begin(way, clock.now as u16, exchange, clock);
    }

    /// Does a little of what is due, and leaves at most one piece of news.
    pub fn pump(
        &mut self,
        network: &mut dyn Network,
        settings: &Settings,
        exchange: &mut Exchange,
        clock: &mut Clock,
    ) {
        let Some(socket) = self.socket else { return };
        if !self.must_hang_up {
            let is_there = self.read(socket, network, clock);
            let was_heard_out = self.session.inbox.is_empty();
            self.session.serve(LineChoices { baud: LIKE_BAUD, ..settings.line() }, exchange, clock);
            // What a caller has said before hanging up still counts, and may be their goodbye.
            let outcome = match self.write(socket, network, clock) {
                _ if !is_there && was_heard_out => Err(Msg::LinkLost),
                outcome => outcome,
            };
            if let (Err(why), None) = (outcome, &exchange.news) {
                exchange.report(News::Dropped(why));
            }
        }
        if self.must_hang_up || exchange.has_ended_the_call() {
            self.hang_up(network, exchange, clock);
        }
    }

    #[inline(never)]
    pub fn hang_up(&mut self, network: &mut dyn Network, exchange: &mut Exchange, clock: &mut Clock) {
        let Some(socket) = self.socket.take() else { return };
        self.session.end(exchange);
        self.write(socket, network, clock).ok();
        self.session.break_off(exchange);
        (0..LAST_GULPS).find(|_| network.receive(socket, &mut [0; GULP]).is_err());
        network.close(socket);
        clock.after(0);
    }

    /// Says whether the far end is still there. What finds no room in the inbox waits in the stack.
    fn read(&mut self, socket: Socket, network: &mut dyn Network, clock: &mut Clock) -> bool {
        let inbox = &mut self.session.inbox;
        let mut buffer = [0; 2 * GULP];
        let room = buffer.len().min(inbox.capacity() - inbox.len());
        if room == 0 {
            return true;
        }
        match network.receive(socket, &mut buffer[..room]) {
            Ok(count) => {
                buffer[..count].iter().for_each(|&byte| _ = inbox.push_back(byte));
                clock.after(0);
                true
            }
            Err(error) => error == nb::Error::WouldBlock,
        }
    }

    #[inline(never)]
    fn write(&mut self, socket: Socket, network: &mut dyn Network, clock: &mut Clock) -> Result<(), Msg> {
        if self.session.printer.bytes.is_empty() {
            return Ok(());
        }
        match network.send(socket, &self.session.printer.bytes) {
            Ok(count) => {
                self.session.note_sent(count);
                self.stall_at = None;
                clock.after(0);
                Ok(())
            }
            Err(nb::Error::WouldBlock) => {
                let stall_at = *self.stall_at.get_or_insert(clock.now.wrapping_add(STALL));
                if clock.has_passed(stall_at) { Err(Msg::LinkNotReading) } else { Ok(()) }
            }
            // Reading will come to the end too, after the far end's last words.
            Err(nb::Error::Other(_)) => {
                self.session.printer.bytes.clear();
                clock.after(0);
                Ok(())
            }
        }
    }
}
