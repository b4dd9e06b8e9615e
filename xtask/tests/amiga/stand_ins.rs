//! What the AROS ROM lacks, played by the stand-ins of amiga/src/bin/puppet/stand_ins.rs.

use std::fs;

use anyhow::Result;
use parlour::app::{Command, Event};
use parlour::link::OpenError;
use parlour::screen::ui::Key;
use xtask::rig::{DRAWER, Rig};

use crate::{a500, is_left_out};

const WHY: &str = "the system may have the real thing";

fn with_stand_ins(name: &str) -> Result<Rig> {
    let mut rig = a500(name)?;
    rig.ask("stand-ins")?;
    Ok(rig)
}

fn wait_for_log(rig: &mut Rig, wanted: &str) -> Result<()> {
    let mut log = String::new();
    for _ in 0..100 {
        log += &rig.ask("log")?;
        if log.contains(wanted) {
            return Ok(());
        }
        rig.ask("sleep 15")?;
    }
    anyhow::bail!("the stand-ins have noted `{log}`, not `{wanted}`")
}

#[test]
fn the_list_of_saved_games_leads_to_the_systems_requester() -> Result<()> {
    if is_left_out(WHY) {
        return Ok(());
    }
    let mut rig = with_stand_ins("asl")?;
    let mut twin = rig.start("SEED=5")?;
    rig.follow(
        twin.keys("1\n1 ")
            .command(Command::Save)
            .key(Key::F4)
            .expect("requester is not there")
            .key(Key::Enter),
    )?;
    assert_eq!(rig.ask("log")?, "private ");

    let save = rig.unhurried_command(Event::Key(Key::F4), &twin)?;
    let picked = rig.folder.join("hd/picked");
    rig.ask(&save)?;
    wait_for_log(&mut rig, "private")?;
    rig.expect(&twin.machine.screen)?;
    assert!(!picked.exists(), "it was cancelled");

    rig.ask(&save)?;
    let saved = rig.emulator.wait_for(60, |_| Ok(fs::read_to_string(&picked).ok()))?;
    assert!(saved.starts_with("game briscas"), "{saved}");
    Ok(())
}

#[test]
fn a_guide_that_fails_gives_way_to_the_built_in_help() -> Result<()> {
    if is_left_out(WHY) {
        return Ok(());
    }
    let mut rig = with_stand_ins("guide")?;
    let mut twin = rig.start("SEED=5")?;
    rig.follow(twin.command(Command::Manual))?;
    assert_eq!(rig.ask("log")?, "viewer closed ");
    Ok(())
}

#[test]
fn a_serial_drivers_errors_are_heeded() -> Result<()> {
    if is_left_out(WHY) {
        return Ok(());
    }
    let mut rig = with_stand_ins("serial")?;
    let mut twin = rig.start("GAME=briscas DEVICE=standin.device UNIT=1")?;
    twin.machine.port.refusal = Some(OpenError::NoDsr);
    rig.follow(twin.command(Command::Modem).keys("a").expect("DSR"))?;
    rig.quit(&twin)?;
    rig.ask("log")?;

    // The return in the failed read brings the greeting, and giving that up ends the call.
    rig.ask(&format!("run {DRAWER}/Parlour GAME=briscas DEVICE=standin.device DIRECT"))?;
    wait_for_log(&mut rig, "greeted closed")
}

#[test]
fn an_idle_driver_that_holds_the_port_is_flushed() -> Result<()> {
    if is_left_out(WHY) {
        return Ok(());
    }
    let mut rig = with_stand_ins("idle-driver")?;
    let twin = rig.start("GAME=briscas DIRECT")?;
    assert_eq!(rig.ask("log")?, "flushed ");
    rig.quit(&twin)
}
