//! The emulator is killed while a saved game is being replaced.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use parlour::app::{Command, Event};
use parlour::screen::ui::Key;
use parlour::store::Files;
use parlour_twin::{Disk, Twin};
use xtask::dist;
use xtask::rig::{Hardware, Model, Rig};

pub fn save_as<'a>(twin: &'a mut Twin, name: &str) -> &'a mut Twin {
    twin.command(Command::Save).keys(name).keys("\n")
}

/// Sends the inputs, whatever the screen shows.
fn send_blindly(rig: &mut Rig, twin: &mut Twin) -> Result<()> {
    for entry in std::mem::take(&mut twin.diary) {
        rig.ask_all(&[rig.command_to_repeat(&entry, twin)?, "sleep 5".into()])?;
    }
    Ok(())
}

/// When a disk image, or the list of a folder's files, last changed.
fn last_change(path: &Path) -> Result<SystemTime> {
    Ok(fs::metadata(path)?.modified()?)
}

/// Lets so many more changes pass, if they come.
fn wait_for_changes(store: &Path, mut seen: SystemTime, mut left: usize) -> Result<()> {
    // No program can save a floppy whose track is cut off halfway, and the emulator writes a track in pieces.
    let (pause, patience) = if store.is_file() { (150, 30) } else { (5, 200) };
    for _ in 0..patience {
        sleep(Duration::from_millis(pause));
        let latest = last_change(store)?;
        if latest != seen {
            seen = latest;
            left = left.saturating_sub(1);
        } else if left == 0 {
            break;
        }
    }
    Ok(())
}

/// Cuts the power at the first change that a save makes to `store`, then at the second, and so on.
fn survives_cuts(mut rig: Rig, name: &str, store: &Path, cuts: usize) -> Result<()> {
    let mut twin = rig.start("SEED=5")?;
    twin.machine.disk.make_drawer("DF0:").expect("a drive");
    rig.follow(save_as(twin.keys("1\n1 2 "), name).keys("\n"))?;
    let saved: Disk = twin.machine.disk.after_power_cut();
    for changes in 1..=cuts {
        rig.ask("sleep 150")?;
        send_blindly(&mut rig, save_as(&mut twin, name))?;
        let before = last_change(store)?;
        rig.ask_all(&["sleep 50".into(), rig.unhurried_command(Event::Key(Key::Enter), &twin)?])?;
        let first =
            rig.emulator.wait_for(60, |_| Ok(Some(last_change(store)?).filter(|&now| now != before)))?;
        wait_for_changes(store, first, changes - 1)?;

        rig = rig.reboot()?;
        rig.ask(&format!("run {}/Parlour SEED=5 FILE={}", xtask::rig::DRAWER, full_path(name)))?;
        twin = rig.twin(saved.after_power_cut(), &format!("SEED=5 FILE={}", full_path(name)))?;
        rig.follow(twin.expect("Cards left: 30"))?;
    }
    Ok(())
}

fn full_path(name: &str) -> String {
    if name.contains(':') { name.into() } else { format!("PROGDIR:Saves/{name}") }
}

#[test]
fn a_save_in_a_folder_survives() -> Result<()> {
    // Only a slow Amiga can be caught in the middle of a save.
    let hardware = Hardware::new(Model::A500).in_fast_motion();
    let rig = Rig::boot("cuts-folder", hardware, &[])?;
    let saves = rig.file("Saves");
    survives_cuts(rig, "game", &saves, 2)
}

#[test]
fn a_save_on_a_floppy_survives() -> Result<()> {
    let (hardware, image) = crate::floppy::in_drive("cuts-floppy", &xtask::floppy::image(&dist::drawer()?)?)?;
    let rig = Rig::boot("cuts-floppy", hardware.with("floppy_drive_speed", 100), &[])?;
    survives_cuts(rig, "DF0:game", &image, 3)
}
