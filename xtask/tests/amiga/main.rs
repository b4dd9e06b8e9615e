//! The shipped program in FS-UAE.

mod briscas;
mod budgets;
mod device;
mod failures;
mod floppy;
mod games;
mod machines;
mod modem;
mod modem_exchange;
mod modem_picocom;
mod power_cuts;
mod shell;
mod workbench;

use std::io::Write;

use anyhow::Result;
use xtask::rig::{Hardware, Model, Rig};

/// Free memory wavers by some hundred bytes without growing less. A leak of Parlour's smallest allocation, a message
/// port, comes to more than this in twenty starts.
const SYSTEM_NOISE: i32 = 600;
/// What the AROS ROM keeps of every process that has ended, even of one that did nothing.
const KEPT_OF_A_PROCESS: i32 = 128;

fn a500(name: &str) -> Result<Rig> {
    Rig::boot(name, Hardware::new(Model::A500), &[])
}

/// Runs `work`, and fails if it leaves less memory than it found.
/// In so many `sittings` Parlour gets as far as an autosave or a call, for which it starts its second process.
fn without_leaking(rig: &mut Rig, sittings: i32, work: impl FnOnce(&mut Rig) -> Result<()>) -> Result<()> {
    rig.warm_up()?;
    let before = rig.free_memory()?;
    work(rig)?;
    let after = rig.free_memory()?;
    assert!(
        after.0 >= before.0 && after.1 + SYSTEM_NOISE + sittings * KEPT_OF_A_PROCESS >= before.1,
        "chip and all memory went from {before:?} to {after:?}"
    );
    Ok(())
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
