//! The emulated Amiga's serial port, as a socket on loopback.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};

use anyhow::{Context, Result};

use super::Hardware;

/// Where FS-UAE is to listen.
#[derive(Clone, Copy)]
pub struct Socket(SocketAddr);

impl Socket {
    pub fn unused() -> Result<Self> {
        super::unused_address().map(Self)
    }

    pub fn fit(self, hardware: Hardware) -> Hardware {
        hardware.with("serial_port", format!("tcp://{}", self.0)).with("uae_serial_direct", true)
    }

    /// What the Amiga has sent until now, such as the ROM's boot text, is gone.
    pub fn plug_in(self) -> Result<Plug> {
        TcpStream::connect(self.0).and_then(Plug::new).context("cannot reach FS-UAE's serial port")
    }
}

/// One end of a connection. Reading never waits.
pub struct Plug(TcpStream);

impl Plug {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_nonblocking(true)?;
        Ok(Self(stream))
    }

    /// At most so many of the bytes that have come. It fails once the other end has gone.
    pub fn take(&mut self, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; most];
        match self.0.read(&mut bytes) {
            Ok(0) if most > 0 => return Err(ErrorKind::UnexpectedEof.into()),
            Ok(count) => bytes.truncate(count),
            Err(error) if is_passing(&error) => bytes.clear(),
            Err(error) => return Err(error),
        }
        Ok(bytes)
    }

    /// What the other end has no room for is lost, as on a wire.
    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes).or_else(|error| if is_passing(&error) { Ok(()) } else { Err(error) })
    }
}

fn is_passing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
