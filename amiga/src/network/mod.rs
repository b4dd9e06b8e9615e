//! TCP, through bsdsocket.library. It is open only while Parlour listens or is in a call.

mod bsdsocket;
mod lookup;

use crate::os::{Owned, exec, open_library};
use amiga_sys::{Library, SIGBREAKF_CTRL_C, SetSignal, Wait};
use bsdsocket::{INTERRUPTED, Outcome, SocketAddress, SocketSet, Stack};
use core::mem::take;
use lookup::Lookup;
use parlour::link::{Address, Closed, Network, NetworkError, Socket};

const READING: usize = 0;
const WRITING: usize = 1;

#[derive(Default)]
pub struct Sockets {
    lookup: Option<Lookup>,
    /// Nobody waits for its answer any more.
    is_lookup_stale: bool,
    /// Closing it closes every socket.
    library: Option<Owned<Library>>,
    /// A bit for each.
    open: u32,
    listener: Option<u32>,
    connecting: Option<u32>,
    /// Those that would block, for reading and for writing. They are not asked again until they are ready.
    awaited: [u32; 2],
    has_news: bool,
}

impl Sockets {
    #[inline(always)]
    pub fn is_open(&self) -> bool {
        self.library.is_some()
    }

    /// True once for each thing that has happened.
    pub fn has_news(&mut self) -> bool {
        if !self.has_news && self.select(None) == Some(Err(INTERRUPTED)) {
            // SAFETY: it only gives this task back the Ctrl-C that the library has taken.
            unsafe { SetSignal(exec(), SIGBREAKF_CTRL_C, SIGBREAKF_CTRL_C) };
        }
        take(&mut self.has_news)
    }

    /// Sleeps as `Wait` does, or until there is news.
    pub fn wait(&mut self, signals: u32) -> u32 {
        let wanted = signals | lookup::SIGNAL;
        let mut arrived = wanted;
        match self.select(Some(&mut arrived)) {
            // SAFETY: all these signals are ours.
            None => arrived = unsafe { Wait(exec(), wanted) },
            // The library keeps Ctrl-C for itself, and says so with an error.
            Some(Err(INTERRUPTED)) => arrived = SIGBREAKF_CTRL_C,
            Some(Err(_)) => arrived = 0,
            Some(Ok(_)) => {}
        }
        self.has_news |= arrived & lookup::SIGNAL != 0;
        arrived
    }

    /// `None` if no socket is awaited.
    fn select(&mut self, signals: Option<&mut u32>) -> Option<Outcome> {
        let stack = self.stack().filter(|_| self.awaited != [0; 2])?;
        let mut sets = [SocketSet::default(); 2];
        sets.iter_mut().zip(self.awaited).for_each(|(set, awaited)| set.0 = awaited);
        let outcome = stack.select(&mut sets, signals);
        match outcome {
            Ok(0) | Err(INTERRUPTED) => return Some(outcome),
            Ok(_) => self.awaited.iter_mut().zip(sets).for_each(|(awaited, ready)| *awaited &= !ready.0),
            // Each socket will say for itself what is wrong.
            Err(_) => self.awaited = [0; 2],
        }
        self.has_news = true;
        Some(outcome)
    }

    fn stack(&self) -> Option<Stack> {
        // SAFETY: it is used at once, and by the main task.
        self.library.as_ref().map(|library| unsafe { Stack::new(library.get()) })
    }

    fn open_stack(&mut self) -> Result<Stack, NetworkError> {
        if self.library.is_none() {
            self.library = open_library(bsdsocket::NAME, bsdsocket::VERSION);
        }
        self.stack().ok_or(NetworkError::NoStack)
    }

    /// Takes charge of a new socket.
    #[inline(never)]
    fn adopt(&mut self, stack: Stack, socket: u32) -> Option<u32> {
        if socket >= u32::BITS || stack.make_prompt(socket).is_err() {
            stack.close(socket);
            return None;
        }
        self.open |= 1 << socket;
        Some(socket)
    }

    /// Makes a call that could block, unless it is known to.
    #[inline(never)]
    fn attempt(
        &mut self,
        socket: u32,
        way: usize,
        call: &mut dyn FnMut(Stack) -> Outcome,
    ) -> nb::Result<u32, Closed> {
        if self.awaited[way] >> socket & 1 == 0 {
            match call(self.stack().ok_or(Closed)?) {
                Err(bsdsocket::WOULD_BLOCK) => self.awaited[way] |= 1 << socket,
                outcome => return outcome.map_err(|_| Closed.into()),
            }
        }
        Err(nb::Error::WouldBlock)
    }

    fn numbers_of(&mut self, address: Address) -> nb::Result<[u8; 4], NetworkError> {
        if let Some(numbers) = address.numbers() {
            return Ok(numbers);
        }
        if self.lookup.as_ref().is_some_and(|lookup| !lookup.is_done()) {
            return Err(nb::Error::WouldBlock);
        }
        match self.lookup.take().filter(|_| !take(&mut self.is_lookup_stale)) {
            Some(lookup) => lookup.answer().ok_or(NetworkError::UnknownHost.into()),
            None => {
                self.lookup = Some(Lookup::begin(address.host).ok_or(NetworkError::UnknownHost)?);
                self.has_news = true;
                Err(nb::Error::WouldBlock)
            }
        }
    }
}

fn connect_error(number: i32) -> NetworkError {
    if number == bsdsocket::REFUSED { NetworkError::Refused } else { NetworkError::Unreachable }
}

impl Network for Sockets {
    fn listen(&mut self, address: Address) -> Result<(), NetworkError> {
        let stack = self.open_stack()?;
        let socket = stack.socket().ok().and_then(|socket| self.adopt(stack, socket));
        self.listener = socket;
        let address = SocketAddress::new(address.numbers().unwrap_or_default(), address.port);
        match stack.listen(socket.ok_or(NetworkError::NotAllowed)?, &address) {
            Ok(_) => Ok(()),
            Err(bsdsocket::ADDRESS_IN_USE) => Err(NetworkError::InUse),
            Err(_) => Err(NetworkError::NotAllowed),
        }
    }

    fn accept(&mut self) -> Option<Socket> {
        let listener = self.listener?;
        let accepted = self.attempt(listener, READING, &mut |stack| stack.accept(listener));
        // Also after a caller who was gone already.
        self.awaited[READING] |= 1 << listener;
        self.adopt(self.stack()?, accepted.ok()?).map(Socket)
    }

    fn connect(&mut self, address: Address) -> nb::Result<Socket, NetworkError> {
        let stack = self.open_stack()?;
        if let Some(socket) = self.connecting.take_if(|socket| self.awaited[WRITING] >> *socket & 1 == 0) {
            return Ok(stack.outcome_of_connect(socket).map(|_| Socket(socket)).map_err(connect_error)?);
        }
        if self.connecting.is_none() {
            let address = SocketAddress::new(self.numbers_of(address)?, address.port);
            let socket = stack.socket().ok().and_then(|socket| self.adopt(stack, socket));
            let socket = socket.ok_or(NetworkError::Unreachable)?;
            match stack.connect(socket, &address) {
                Ok(_) => return Ok(Socket(socket)),
                Err(bsdsocket::IN_PROGRESS) => self.connecting = Some(socket),
                Err(number) => return Err(connect_error(number).into()),
            }
            self.awaited[WRITING] |= 1 << socket;
        }
        Err(nb::Error::WouldBlock)
    }

    fn receive(&mut self, Socket(socket): Socket, into: &mut [u8]) -> nb::Result<usize, Closed> {
        match self.attempt(socket, READING, &mut |stack| stack.receive(socket, into))? {
            0 => Err(Closed.into()),
            count => Ok(count as usize),
        }
    }

    fn send(&mut self, Socket(socket): Socket, bytes: &[u8]) -> nb::Result<usize, Closed> {
        self.attempt(socket, WRITING, &mut |stack| stack.send(socket, bytes)).map(|count| count as usize)
    }

    #[inline(never)]
    fn close(&mut self, Socket(socket): Socket) {
        self.stack().inspect(|stack| stack.close(socket));
        self.open &= !(1 << socket);
        self.awaited.iter_mut().for_each(|awaited| *awaited &= self.open);
    }

    fn close_all(&mut self) {
        while self.open != 0 {
            self.close(Socket(self.open.trailing_zeros()));
        }
        self.lookup.iter().for_each(Lookup::interrupt);
        *self =
            Self { is_lookup_stale: self.lookup.is_some(), lookup: self.lookup.take(), ..Self::default() };
    }
}
