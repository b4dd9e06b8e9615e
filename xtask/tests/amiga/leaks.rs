//! Holds a run to the byte.

use anyhow::Result;
use xtask::m68k;
use xtask::package::File;
use xtask::rig::{Bytes, Rig};

/// The program of amiga/src/bin/rom.rs.
pub fn rom_program() -> Result<File> {
    Ok(("rom".into(), m68k::build("parlour-amiga", "rom")?.bytes))
}

/// Runs `work`, which must give back every byte.
pub fn without_leaking(rig: &mut Rig, work: impl FnOnce(&mut Rig) -> Result<()>) -> Result<()> {
    rig.warm_up()?;
    assert_eq!(rig.loss(work)?, Bytes::NONE);
    Ok(())
}

/// Runs `work` with so many kilobytes free. It must lose just what the system keeps within its own failed calls, and
/// that is returned.
pub fn short_of_memory(
    rig: &mut Rig,
    kilobytes: u32,
    in_one_piece: bool,
    work: impl FnOnce(&mut Rig) -> Result<()>,
) -> Result<i32> {
    rig.ask("kept")?;
    let loss = rig.loss(|rig| {
        rig.ask(&format!("hog {} {}", kilobytes * 1024, u8::from(in_one_piece)))?;
        work(rig)?;
        rig.ask("hog 0").map(drop)
    })?;
    let kept = rig.ask("kept")?.parse()?;
    assert_eq!(loss, Bytes { chip: 0, all: kept }, "the loss with {kilobytes} KB, against the failed calls'");
    Ok(kept)
}
