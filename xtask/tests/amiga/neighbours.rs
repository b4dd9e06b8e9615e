//! Parlour beside other programs, and beside the disk's own work.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use parlour::screen::gfx::Ink;
use parlour::store::Files;
use xtask::package::adf;
use xtask::rig::{DRAWER, Hardware, Model, Rig};

use crate::a500;

#[test]
fn another_programs_window_is_readable_and_holds_the_screen_open() -> Result<()> {
    let mut rig = a500("visitor")?;
    rig.start("SEED=5")?;
    rig.ask_all(&["visitor", "sleep 20"].map(String::from))?;
    rig.keep_screen("visitor")?;
    let screen = rig.screen()?;
    let field: BTreeSet<u8> =
        (130..138).flat_map(|y| (220..380).map(move |x| (x, y))).map(|(x, y)| screen.pen(x, y)).collect();
    assert_eq!(field, [Ink::Leaf, Ink::Black].map(|ink| ink as u8).into());

    rig.ask("break")?;
    assert_eq!(rig.ask("exit 2")?, "running");
    rig.ask("visitor")?;
    assert_eq!(rig.wait_for_exit()?.0, 5);
    Ok(())
}

#[test]
fn the_warning_outlasts_a_write_by_three_seconds() -> Result<()> {
    let (hardware, _) = crate::floppy::in_drive("warning", &adf::write("Empty", &[])?)?;
    let mut rig = Rig::boot("warning", hardware, &[])?;
    let mut twin = rig.start("SEED=5")?;
    twin.machine.disk.make_drawer("DF0:").expect("a drive");
    rig.follow(crate::power_cuts::save_as(twin.keys("1\n1 "), "DF0:game"))?;
    let answers =
        rig.ask_all(&["warning", "sleep 60", "warning", "sleep 250", "warning"].map(String::from))?;
    assert_eq!(answers, ["true", "", "true", "", "false"]);
    Ok(())
}

#[test]
fn a_second_copy_leaves_the_first_ones_game_alone() -> Result<()> {
    let mut rig = Rig::boot("two-copies", Hardware::new(Model::A1200).with("chip_memory", 2048), &[])?;
    let mut first = rig.start("SEED=5")?;
    rig.follow(first.keys("1\n1 "))?;
    rig.ask("sleep 100")?;
    let kept = fs::read(rig.file("briscas.autosave"))?;

    rig.ask_all(&[format!("beside {DRAWER}/Parlour SEED=6"), "sleep 250".into()])?;
    let mut second = rig.twin(first.machine.disk.clone(), "SEED=6")?;
    rig.follow(&mut second)?;
    rig.follow(second.keys("c").expect("another program is using it"))?;
    assert_eq!(fs::read(rig.file("briscas.autosave"))?, kept);
    Ok(())
}
