//! Other processors and other screens.

use anyhow::Result;
use parlour::app::{Command, Event};
use parlour::base::text::Msg;
use parlour::screen::gfx::Point;
use parlour_twin::{NTSC, PAL};
use xtask::rig::{DRAWER, Hardware, Model, Rig};

#[test]
fn it_runs_on_a_68030_and_a_68040() -> Result<()> {
    for cpu in [68030, 68040] {
        let hardware = Hardware::new(Model::A1200).with("cpu", cpu).with("zorro_iii_memory", 4096);
        let mut rig = Rig::boot(&format!("cpu-{cpu}"), hardware.in_fast_motion(), &[])?;
        let mut twin = rig.start("SEED=5")?;
        twin.keys("1\n").hint().keys("1 ").command(Command::Leave).keys("\n2\n\n").hint().expect("Hint:");
        rig.follow(&mut twin)?;
        rig.quit(&twin)?;
    }
    Ok(())
}

#[test]
fn each_screen_mode_opens_or_falls_back_with_a_message() -> Result<()> {
    let mut rig = Rig::boot("modes", Hardware::new(Model::A1200).in_fast_motion(), &[])?;
    for (mode, lines, rows) in
        [("PAL", 256, PAL), ("NTSC", 200, NTSC), ("LACE", 512, PAL), ("0x19004", 400, NTSC)]
    {
        let mut twin = rig.start(&format!("SEED=5 SCREEN={mode}"))?;
        assert_eq!((rig.ask_pair("window")?.0, twin.machine.screen.height), (lines, rows), "{mode}");
        rig.follow(twin.click_on("Briscas").click_on("Start").keys("1"))?;
        rig.keep_screen(mode)?;
        rig.quit(&twin)?;
        rig.forget_games()?;
    }
    // Their monitor drivers are on no ROM.
    for mode in ["DBLPAL", "DBLNTSC", "12345678"] {
        let disk = rig.disk()?;
        rig.ask(&format!("run {DRAWER}/Parlour SCREEN={mode}"))?;
        let mut twin = rig.twin(disk, "")?;
        rig.follow(crate::told(&mut twin, &Msg::AppNoMode.into()))?;
        rig.follow(twin.keys("\n"))?;
        rig.quit(&twin)?;
    }
    Ok(())
}

#[test]
fn yamb_on_a_tall_screen_follows_the_pointer_and_a_french_keymap() -> Result<()> {
    let mut rig = Rig::boot("tall-yamb", Hardware::new(Model::A1200).in_fast_motion(), &[])?;
    let mut twin = rig.start("SEED=5 SCREEN=LACE GAME=yamb")?;
    twin.keys("\n\n2").send(Event::Point(Point::new(80, 8))).expect("filled from the top");
    rig.follow(&mut twin)?;
    rig.keep_screen("dice")?;
    rig.ask_all(&["french".into(), "after 0 key 1".into()])?;
    twin.send(Event::DigitKey { digit: 1, character: '&' }).diary.clear();
    rig.follow(&mut twin)?;
    rig.quit(&twin)
}

#[test]
fn there_is_a_date_only_with_a_clock() -> Result<()> {
    for (clock, has_date) in [("none", false), ("MSM6242B", true)] {
        // Otherwise the emulator adds a clock along with the memory.
        let hardware = Hardware::new(Model::A500).with("uae_chipset_compatible", "-");
        let mut rig = Rig::boot("clock", hardware.with("uae_rtc", clock), &[])?;
        assert_eq!(rig.start("")?.machine.today.is_some(), has_date, "{clock}");
    }
    Ok(())
}
