//! The shipped program in FS-UAE.

mod briscas;
mod budgets;
mod card;
mod coach;
mod device;
mod evening;
mod failures;
mod floppy;
mod games;
mod leaks;
mod machines;
mod modem;
mod modem_picocom;
mod modem_switchboard;
mod neighbours;
mod power_cuts;
mod rom;
mod saved_games;
mod shell;
mod stand_ins;
mod tcp;
mod window;
mod workbench;

use std::io::Write;

use anyhow::Result;
use parlour::app::Event;
use parlour::base::text::Phrase;
use parlour_twin::{Picture, Twin};
use xtask::rig::{Hardware, Model, Rig};

fn a500(name: &str) -> Result<Rig> {
    Rig::boot(name, Hardware::new(Model::A500).in_fast_motion(), &[])
}

/// Whether `wanted` is at the foot of `seen`. The title bar, with the pointer over it, may hide its first row.
fn looks_like(seen: &Picture, wanted: &Picture) -> bool {
    let top = seen.height - wanted.height;
    (1..wanted.height).all(|y| (0..640).all(|x| seen.pen(x, top + y) == wanted.pen(x, y)))
}

/// Gives the twin the excuse that the Amiga makes for its screen.
fn told<'a>(twin: &'a mut Twin, excuse: &Phrase) -> &'a mut Twin {
    twin.app.tell(excuse);
    twin.handle(Event::Repaint);
    twin
}

/// Whether the tests run on the owner's own Kickstart. If so, it names the test that cannot.
fn is_left_out(why: &str) -> bool {
    let is_left_out = Hardware::new(Model::A500).kickstart.is_some();
    if is_left_out {
        let thread = std::thread::current();
        // The test harness would swallow `eprintln!`.
        writeln!(std::io::stderr(), "NOT RUN on this Kickstart: {}: {why}", thread.name().unwrap_or("")).ok();
    }
    is_left_out
}
