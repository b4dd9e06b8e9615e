//! How long a move takes from one Amiga to another over TCP.
//!
//! A guest shows its own move only when the dealer has sent it back. So with a dealer that takes no time, the wait from
//! the guest's key to its first blit is one Amiga's sending and one Amiga's showing, read from a single clock.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use parlour_twin::line::{End, Party};
use parlour_twin::{NTSC, Twin};

use super::Figure;
use crate::rig::{DRAWER, Hardware, Rig, Times};

const MOVES: usize = 4;

pub fn measure(progress: &dyn Fn(&str)) -> Result<Vec<Figure>> {
    progress("a move over TCP");
    // In real time, so that the host's own fraction of a millisecond counts as no more than that.
    let hardware = Hardware::exact_a500().with_network().with("warp_mode", 0);
    let mut rig = Rig::boot("bench-network", hardware, &[])?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let address = listener.local_addr()?;
    std::thread::spawn(move || deal(listener.accept()?.0));
    rig.ask_all(&["watch".into(), format!("run {DRAWER}/Parlour CONNECT={address}"), "sleep 750".into()])?;
    let mut slowest = 0;
    for _ in 0..MOVES {
        let play_and_go_on = ["key 64", "sleep 200", "type 49", "sleep 100", "times 0", "sleep 150"];
        let answers = rig.ask_all(&play_and_go_on.map(String::from))?;
        slowest = slowest.max(Times::read(&answers[4])?.first_blit.context("the card was not played")?);
    }
    Ok(vec![Figure::at_most("TCP: from a key to the move's first blit".into(), slowest, 300, "ms")])
}

/// Lets a twin deal Briscas to whoever is at the far end, until they hang up.
fn deal(mut stream: TcpStream) -> Result<()> {
    let mut twin = Twin::new(NTSC, &format!("GAME=briscas OPPONENT=easy SEED=1 LISTEN={}", Party::PORT));
    twin.machine.is_blind = true;
    let end = End::connected_to(Party::PORT).context("the twin does not listen")?;
    let start = Instant::now();
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(Duration::from_millis(20)))?;
    loop {
        let mut bytes = [0; 256];
        match stream.read(&mut bytes) {
            Ok(0) => return Ok(()),
            Ok(count) => _ = end.send(&bytes[..count]),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(error) => return Err(error.into()),
        }
        twin.machine.port.now = start.elapsed().as_millis() as u32;
        twin.settle();
        stream.write_all(&std::iter::from_fn(|| end.receive()).collect::<Vec<_>>())?;
    }
}
