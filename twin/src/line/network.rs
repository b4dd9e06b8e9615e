//! A make-believe TCP/IP. All twins and terminals of one test thread share it, and every address is theirs.

use parlour::link::{Address, Closed, Network, NetworkError, Socket};
use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// What a stack holds of one direction of a connection.
const WINDOW: usize = 4096;
/// No lookup of it ever ends.
pub const SLOW_HOST: &str = "slow.example";
pub const UNKNOWN_HOST: &str = "unknown.example";

thread_local! {
    /// By port, the connections that have yet to be accepted.
    static LISTENERS: RefCell<BTreeMap<u16, VecDeque<End>>> = RefCell::default();
}

type Pipe = Rc<RefCell<VecDeque<u8>>>;

/// Of a connection, which dropping it closes.
pub struct End {
    incoming: Pipe,
    outgoing: Pipe,
}

impl End {
    /// `None` if nobody listens there.
    pub fn connected_to(port: u16) -> Option<Self> {
        let [there, back] = <[Pipe; 2]>::default();
        let far_end = Self { incoming: there.clone(), outgoing: back.clone() };
        LISTENERS
            .with_borrow_mut(|listeners| listeners.get_mut(&port).map(|queue| queue.push_back(far_end)))?;
        Some(Self { incoming: back, outgoing: there })
    }

    pub fn is_closed(&self) -> bool {
        Rc::strong_count(&self.incoming) == 1
    }

    pub fn receive(&self) -> Option<u8> {
        self.incoming.borrow_mut().pop_front()
    }

    /// Takes as many as there is room for, and says how many.
    pub fn send(&self, bytes: &[u8]) -> usize {
        let count = bytes.len().min(self.room());
        self.outgoing.borrow_mut().extend(&bytes[..count]);
        count
    }

    fn room(&self) -> usize {
        WINDOW - self.outgoing.borrow().len()
    }
}

#[derive(Default)]
pub struct Stack {
    pub is_missing: bool,
    /// The host and the port, while it listens.
    pub listening: Option<(String, u16)>,
    /// Every byte that was ever sent, on any connection.
    pub sent: Vec<u8>,
    sockets: BTreeMap<u32, Opened>,
    awaits_caller: bool,
}

struct Opened {
    end: End,
    awaits_input: bool,
    awaits_room: bool,
}

impl Stack {
    pub fn socket_count(&self) -> usize {
        self.sockets.len()
    }

    /// Breaks every connection off, as a router does that has been switched off. Both ends notice.
    pub fn cut(&mut self) {
        for opened in self.sockets.values_mut() {
            opened.end = End { incoming: Pipe::default(), outgoing: Pipe::default() };
        }
    }

    /// Whether the program is owed an event.
    pub fn take_event(&mut self) -> bool {
        let has_caller = self
            .listening
            .as_ref()
            .is_some_and(|(_, port)| LISTENERS.with_borrow(|listeners| !listeners[port].is_empty()));
        let mut is_owed = has_caller && std::mem::take(&mut self.awaits_caller);
        for Opened { end, awaits_input, awaits_room } in self.sockets.values_mut() {
            is_owed |= (end.is_closed() || !end.incoming.borrow().is_empty()) && std::mem::take(awaits_input);
            is_owed |= (end.is_closed() || end.room() > 0) && std::mem::take(awaits_room);
        }
        is_owed
    }

    fn add(&mut self, end: End) -> Socket {
        let number = (0..).find(|number| !self.sockets.contains_key(number)).expect("a number");
        self.sockets.insert(number, Opened { end, awaits_input: false, awaits_room: false });
        Socket(number)
    }

    fn opened(&mut self, socket: Socket) -> &mut Opened {
        self.sockets.get_mut(&socket.0).expect("a socket that is open")
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        self.close_all();
    }
}

impl Network for Stack {
    fn listen(&mut self, Address { host, port }: Address) -> Result<(), NetworkError> {
        assert!(self.listening.is_none(), "it listens already");
        if self.is_missing {
            return Err(NetworkError::NoStack);
        }
        if LISTENERS.with_borrow(|listeners| listeners.contains_key(&port)) {
            return Err(NetworkError::InUse);
        }
        LISTENERS.with_borrow_mut(|listeners| listeners.insert(port, VecDeque::new()));
        self.listening = Some((host.into(), port));
        Ok(())
    }

    fn accept(&mut self) -> Option<Socket> {
        let (_, port) = self.listening.as_ref().expect("to be listening");
        let end = LISTENERS.with_borrow_mut(|listeners| listeners.get_mut(port)?.pop_front());
        self.awaits_caller = end.is_none();
        Some(self.add(end?))
    }

    fn connect(&mut self, address: Address) -> nb::Result<Socket, NetworkError> {
        match address.host {
            _ if self.is_missing => Err(NetworkError::NoStack.into()),
            SLOW_HOST => Err(nb::Error::WouldBlock),
            UNKNOWN_HOST => Err(NetworkError::UnknownHost.into()),
            _ => Ok(self.add(End::connected_to(address.port).ok_or(NetworkError::Refused)?)),
        }
    }

    fn receive(&mut self, socket: Socket, into: &mut [u8]) -> nb::Result<usize, Closed> {
        assert!(!into.is_empty(), "a read that cannot be");
        let opened = self.opened(socket);
        let count = into.iter_mut().map_while(|place| opened.end.receive().map(|byte| *place = byte)).count();
        opened.awaits_input = count == 0 && !opened.end.is_closed();
        match count {
            0 if opened.end.is_closed() => Err(Closed.into()),
            0 => Err(nb::Error::WouldBlock),
            _ => Ok(count),
        }
    }

    fn send(&mut self, socket: Socket, bytes: &[u8]) -> nb::Result<usize, Closed> {
        assert!(!bytes.is_empty(), "a write that cannot be");
        let opened = self.opened(socket);
        if opened.end.is_closed() {
            return Err(Closed.into());
        }
        let count = opened.end.send(bytes);
        opened.awaits_room = count == 0;
        self.sent.extend(&bytes[..count]);
        if count == 0 { Err(nb::Error::WouldBlock) } else { Ok(count) }
    }

    fn close(&mut self, socket: Socket) {
        self.sockets.remove(&socket.0).expect("a socket that is open");
    }

    fn close_all(&mut self) {
        self.sockets.clear();
        if let Some((_, port)) = self.listening.take() {
            LISTENERS.with_borrow_mut(|listeners| listeners.remove(&port));
        }
    }
}
