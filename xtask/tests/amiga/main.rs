//! The shipped program in FS-UAE.

mod briscas;
mod device;

use anyhow::Result;
use xtask::rig::Rig;

/// Runs `work`, and fails if it leaves less memory than it found.
fn without_leaking(rig: &mut Rig, work: impl FnOnce(&mut Rig) -> Result<()>) -> Result<()> {
    rig.warm_up()?;
    let before = rig.free_memory()?;
    work(rig)?;
    assert_eq!(rig.free_memory()?, before, "free chip memory and free memory");
    Ok(())
}
