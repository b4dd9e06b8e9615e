//! The shipped floppy.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use parlour_twin::{Disk, PAL, Picture, Twin};
use xtask::package::adf;
use xtask::rig::{Emulator, Hardware, Model, Rig, scratch};
use xtask::{dist, floppy};

use crate::looks_like;

/// Parlour ignores a key that comes sooner after a new page, by a clock that may run slower than the host's.
const TIME_TO_LOOK: Duration = Duration::from_secs(2);

/// A fresh copy of the floppy, and an A500 with it in a drive that takes no time.
pub fn in_drive(name: &str, image: &[u8]) -> Result<(Hardware, PathBuf)> {
    let path = scratch(&format!("{name}-image"))?.join("Parlour.adf");
    fs::write(&path, image)?;
    let hardware = Hardware::new(Model::A500).with("floppy_drive_0", path.display());
    Ok((hardware.with("floppy_drive_speed", 0), path))
}

fn shipped() -> Result<Vec<u8>> {
    floppy::image(&dist::drawer()?)
}

/// Boots, starts Briscas with the host's keyboard, and returns the table once the cards lie still.
fn boot_and_deal(hardware: &Hardware, folder: &Path) -> Result<(Emulator, Picture)> {
    let mut emulator = Emulator::start(hardware, folder)?;
    let mut twin = Twin::new(PAL, "");
    for key in ["1", "Return"] {
        let page = twin.machine.screen.clone();
        emulator.wait_for(240, |it| Ok(looks_like(&it.monitor(PAL)?, &page).then_some(())))?;
        std::thread::sleep(TIME_TO_LOOK);
        emulator.press(&[key])?;
        twin.keys(key.replace("Return", "\n").as_str());
    }
    let has_hint_button = |seen: &Picture| {
        (PAL - 37..PAL - 23).all(|y| (496..636).all(|x| seen.pen(x, y) == twin.machine.screen.pen(x, y)))
    };
    let mut earlier = [Picture::new(PAL), Picture::new(PAL)];
    let table = emulator.wait_for(120, |emulator| {
        let seen = emulator.monitor(PAL)?;
        let is_still = has_hint_button(&seen) && earlier.iter().all(|earlier| *earlier == seen);
        earlier = [seen.clone(), earlier[0].clone()];
        Ok(is_still.then_some(seen))
    })?;
    Ok((emulator, table))
}

#[test]
fn it_boots_deals_anew_each_time_and_plays_a_whole_game() -> Result<()> {
    let (hardware, image) = in_drive("floppy", &shipped()?)?;
    let folder = scratch("floppy")?;
    let (_, first) = boot_and_deal(&hardware, &folder)?;
    fs::write(&image, shipped()?)?;
    let (mut emulator, second) = boot_and_deal(&hardware, &folder)?;
    assert!(!looks_like(&first, &second), "two boots dealt the same cards");
    let scores = emulator.wait_for(400, |emulator| {
        emulator.press(&["1", "2", "3", "space"])?;
        // The image makes no sense while the Amiga writes to it.
        let files = adf::read(&fs::read(&image)?).unwrap_or_default();
        Ok(files.into_iter().find(|(name, _)| name == "Parlour/Parlour.scores"))
    })?;
    assert!(String::from_utf8(scores.1)?.contains("briscas"));
    Ok(())
}

#[test]
fn it_shows_one_drawer_and_has_the_date_of_its_version() -> Result<()> {
    const DAY_OF_CREATION: usize = 880 * 512 + 484;
    let image = shipped()?;
    let outside: Vec<String> = adf::read(&image)?
        .into_iter()
        .map(|(path, _)| path)
        .filter(|path| !path.starts_with("Parlour/"))
        .collect();
    assert_eq!(outside, ["Disk.info", "Parlour.info", "S/Startup-Sequence"]);
    assert_eq!(image[DAY_OF_CREATION..][..4], u32::from(floppy::release_day()?).to_be_bytes());
    let mut changed = dist::drawer()?;
    changed.push(("News".into(), b"Another build".into()));
    assert_ne!(floppy::image(&changed)?[DAY_OF_CREATION..][..12], image[DAY_OF_CREATION..][..12]);
    Ok(())
}

#[test]
fn a_damaged_program_is_named() -> Result<()> {
    let mut rig = crate::a500("damaged-main")?;
    let mut files = adf::read(&shipped()?)?;
    files.retain(|(path, _)| path.starts_with("Parlour/"));
    files.iter_mut().filter(|(path, _)| path.ends_with("/main")).for_each(|(_, bytes)| bytes[5000] ^= 1);
    dist::unpack(&files, &rig.folder.join("hd/Copy"))?;
    let (code, said) = rig.run("SYS:Copy/Parlour/Parlour")?;
    assert!(code == 20 && said.contains("Parts/main is damaged"), "{code} {said}");
    Ok(())
}

#[test]
fn it_plays_when_write_protected() -> Result<()> {
    let image = shipped()?;
    let (hardware, path) = in_drive("protected", &image)?;
    let mut rig =
        Rig::boot("protected", hardware.with("uae_floppy_write_protect", true).in_fast_motion(), &[])?;
    rig.ask(&format!("run DF0:{} SEED=5", floppy::PROGRAM))?;
    let mut disk = Disk::shipped();
    disk.is_protected = true;
    disk.is_floppy = true;
    let mut twin = rig.twin(disk, "SEED=5")?;
    rig.follow(&mut twin)?;
    crate::briscas::by_keys(&mut twin);
    rig.follow(&mut twin)?;
    rig.keep_screen("game-over")?;
    assert!(fs::read(path)? == image);
    Ok(())
}
