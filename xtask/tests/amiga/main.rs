//! The shipped program in FS-UAE.

mod briscas;

use anyhow::Result;
use xtask::rig::Rig;

/// Runs `work`, and fails if it leaves less memory than it found.
/// The system keeps some for good when a screen or a sound is first used, so Parlour has run once before.
fn without_leaking(rig: &mut Rig, work: impl FnOnce(&mut Rig) -> Result<()>) -> Result<()> {
    let twin = rig.start("")?;
    rig.ask("sleep 25")?;
    rig.quit(&twin)?;
    let before = rig.free_memory()?;
    work(rig)?;
    assert_eq!(rig.free_memory()?, before, "free chip memory and free memory");
    Ok(())
}
