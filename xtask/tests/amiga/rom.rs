//! The faults of the AROS ROM that the other tests allow for, shown without Parlour.
//!
//! If one of these fails with a newer ROM, its allowance can go.

use std::fs;

use anyhow::Result;
use xtask::dist;
use xtask::rig::{Hardware, Model, Rig};

use crate::is_left_out;
use crate::leaks::{rom_program, short_of_memory};

const WHY: &str = "it shows a fault of the AROS ROM";
/// Return codes of `rom`.
const WARN: i32 = 5;
const ERROR: i32 = 10;

/// The system keeps some memory for good when it first runs a program, and first opens a screen.
fn warmed_up(name: &str) -> Result<Rig> {
    let mut rig = Rig::boot(name, Hardware::new(Model::A500), &[rom_program()?])?;
    assert_eq!(rig.run("SYS:rom display")?.0, 0);
    Ok(rig)
}

#[test]
fn it_keeps_memory_of_a_screen_or_a_bitmap_that_it_refuses() -> Result<()> {
    if is_left_out(WHY) {
        return Ok(());
    }
    let mut rig = warmed_up("rom-display")?;
    for (kilobytes, code, keeps) in [(800, 0, false), (300, WARN, true), (100, ERROR, true)] {
        let kept = short_of_memory(&mut rig, kilobytes, false, |rig| {
            rig.run("SYS:rom display").map(|ending| assert_eq!(ending.0, code, "{kilobytes} KB"))
        })?;
        assert_eq!(kept > 0, keeps, "{kept} bytes with {kilobytes} KB");
    }
    Ok(())
}

#[test]
fn it_raises_an_alert_if_only_some_planes_of_a_bitmap_fit() -> Result<()> {
    if is_left_out(WHY) {
        return Ok(());
    }
    let mut rig = warmed_up("rom-planes")?;
    rig.ask("run SYS:rom planes")?;
    assert_eq!(rig.ask("exit 3")?, "running", "the alert should hold the program");
    rig.keep_screen("alert")?;
    rig.press_last_button()?;
    assert_eq!(rig.wait_for_exit()?.0, WARN);
    Ok(())
}

#[test]
fn it_loses_a_woken_task_until_the_puppet_has_mended_it() -> Result<()> {
    if is_left_out(WHY) {
        return Ok(());
    }
    let script = "rom >RES:unmended lose\npuppet";
    let mut rig = Rig::boot("rom-switch", Hardware::exact_a500(), &[rom_program()?, dist::startup(script)])?;
    assert_eq!(fs::read_to_string(rig.folder.join("res/unmended"))?, "a task was lost");
    rig.ask("run SYS:rom switch")?;
    rig.ask("exit 300")?;
    assert_eq!(rig.wait_for_exit()?, (0, "no task was lost".into()));
    Ok(())
}
