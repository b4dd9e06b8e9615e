//! Linux's sockets and clock, and the one place to sleep.

use parlour::link::{
    Address, Carriers, Closed, Lost, Network, NetworkError, OpenError, Port, Socket, Stalled, Timer, Wiring,
};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream, ToSocketAddrs};
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};

const CONNECTING: Duration = Duration::from_secs(30);

pub struct Linux {
    start: Instant,
    alarm: Option<Instant>,
    listener: Option<TcpListener>,
    streams: BTreeMap<u32, TcpStream>,
    /// What has said that it would block since the last sleep.
    awaited: Vec<libc::pollfd>,
    no_port: NoPort,
}

impl Linux {
    pub fn new() -> Self {
        let start = Instant::now();
        Self {
            start,
            alarm: None,
            listener: None,
            streams: BTreeMap::new(),
            awaited: Vec::new(),
            no_port: NoPort,
        }
    }

    /// Sleeps until a socket or the timer has news, unless it `is_busy`. If it `wants_keys`, it also wakes for standard
    /// input, and says whether that can be read.
    pub fn sleep(&mut self, wants_keys: bool, is_busy: bool) -> bool {
        let mut awaited = std::mem::take(&mut self.awaited);
        let keys = if wants_keys { libc::STDIN_FILENO } else { -1 };
        awaited.push(libc::pollfd { fd: keys, events: libc::POLLIN, revents: 0 });
        let left = self.alarm.map(|alarm| alarm.saturating_duration_since(Instant::now()));
        let milliseconds = left.map_or(-1, |left| left.as_micros().div_ceil(1000) as i32);
        // SAFETY: the pointer and the length are the vector's.
        unsafe {
            libc::poll(
                awaited.as_mut_ptr(),
                awaited.len() as libc::nfds_t,
                if is_busy { 0 } else { milliseconds },
            )
        };
        self.alarm.take_if(|alarm| *alarm <= Instant::now());
        awaited.last().is_some_and(|keys| keys.revents != 0)
    }

    fn adopt(&mut self, stream: TcpStream) -> io::Result<Socket> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        let number = stream.as_raw_fd().cast_unsigned();
        self.streams.insert(number, stream);
        Ok(Socket(number))
    }

    fn attempt(
        &mut self,
        Socket(number): Socket,
        events: i16,
        call: impl FnOnce(&mut TcpStream) -> io::Result<usize>,
    ) -> nb::Result<usize, Closed> {
        match call(self.streams.get_mut(&number).ok_or(Closed)?) {
            Ok(count @ 1..) => Ok(count),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                self.awaited.push(libc::pollfd { fd: number.cast_signed(), events, revents: 0 });
                Err(nb::Error::WouldBlock)
            }
            _ => Err(Closed.into()),
        }
    }
}

impl Network for Linux {
    fn listen(&mut self, address: Address) -> Result<(), NetworkError> {
        let listener =
            TcpListener::bind((Ipv4Addr::from(address.numbers().unwrap_or_default()), address.port));
        let listener = listener.and_then(|listener| listener.set_nonblocking(true).map(|()| listener));
        self.listener = Some(listener.map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => NetworkError::InUse,
            _ => NetworkError::NotAllowed,
        })?);
        Ok(())
    }

    fn accept(&mut self) -> Option<Socket> {
        let listener = self.listener.as_ref()?;
        self.awaited.push(libc::pollfd { fd: listener.as_raw_fd(), events: libc::POLLIN, revents: 0 });
        let (stream, _) = listener.accept().ok()?;
        self.adopt(stream).ok()
    }

    /// It does wait, since no screen depends on it and Ctrl-C ends it.
    fn connect(&mut self, Address { host, port }: Address) -> nb::Result<Socket, NetworkError> {
        let mut error = NetworkError::UnknownHost;
        for address in (host, port).to_socket_addrs().into_iter().flatten() {
            error = match TcpStream::connect_timeout(&address, CONNECTING)
                .and_then(|stream| self.adopt(stream))
            {
                Ok(socket) => return Ok(socket),
                Err(error) if error.kind() == ErrorKind::ConnectionRefused => NetworkError::Refused,
                Err(_) => NetworkError::Unreachable,
            };
        }
        Err(error.into())
    }

    fn receive(&mut self, socket: Socket, into: &mut [u8]) -> nb::Result<usize, Closed> {
        self.attempt(socket, libc::POLLIN, |stream| stream.read(into))
    }

    fn send(&mut self, socket: Socket, bytes: &[u8]) -> nb::Result<usize, Closed> {
        self.attempt(socket, libc::POLLOUT, |stream| stream.write(bytes))
    }

    fn close(&mut self, Socket(number): Socket) {
        self.streams.remove(&number);
    }

    fn close_all(&mut self) {
        self.listener = None;
        self.streams.clear();
    }
}

impl Timer for Linux {
    fn now(&mut self) -> u32 {
        self.start.elapsed().as_millis() as u32
    }

    fn wake_after(&mut self, milliseconds: u32) {
        self.alarm = Some(Instant::now() + Duration::from_millis(milliseconds.into()));
    }
}

impl Carriers for Linux {
    fn port(&mut self) -> &mut dyn Port {
        &mut self.no_port
    }

    fn network(&mut self) -> &mut dyn Network {
        self
    }

    fn timer(&mut self) -> &mut dyn Timer {
        self
    }
}

/// The Linux program uses no serial line.
struct NoPort;

impl Port for NoPort {
    fn open(&mut self, _: &Wiring) -> Result<(), OpenError> {
        Err(OpenError::Missing)
    }

    fn close(&mut self) {}

    fn read(&mut self, _: &mut [u8]) -> nb::Result<usize, Lost> {
        Err(nb::Error::WouldBlock)
    }

    fn write(&mut self, _: &[u8]) -> nb::Result<usize, Stalled> {
        Err(Stalled.into())
    }

    fn has_carrier(&mut self) -> bool {
        false
    }

    fn change_speed(&mut self, _: u32) {}
}
