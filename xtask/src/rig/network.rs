//! The emulator's bsdsocket.library, which uses the host's own sockets. The tests stay on the loopback address.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};

use anyhow::Result;

use super::{Emulator, Hardware};

pub fn unused_address() -> Result<SocketAddr> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?)
}

impl Hardware {
    #[must_use]
    pub fn with_network(self) -> Self {
        self.with("bsdsocket_library", 1)
    }
}

impl Emulator {
    /// How many the emulator has open, its connection to the X server among them.
    pub fn socket_count(&self) -> Result<usize> {
        let files = fs::read_dir(format!("/proc/{}/fd", self.process_id()))?;
        let targets = files.flatten().filter_map(|file| fs::read_link(file.path()).ok());
        Ok(targets.filter(|target| target.to_string_lossy().starts_with("socket:")).count())
    }
}
