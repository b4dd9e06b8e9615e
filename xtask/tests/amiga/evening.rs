//! A family's evening.

use std::fs;

use anyhow::Result;
use parlour::app::Command;
use parlour::screen::ui::Key;
use parlour_twin::scripts;

use crate::a500;

#[test]
fn three_play_yamb_two_go_on_to_briscas_and_all_outlasts_a_reset() -> Result<()> {
    let mut rig = a500("evening")?;
    rig.put("Parlour/Parlour.settings", "general.animation = none\n")?;
    let mut twin = rig.start(&format!("SEED={}", scripts::EVENING_SEED))?;
    scripts::three_play_yamb(&mut twin);
    rig.follow(&mut twin)?;
    rig.keep_screen("yamb")?;
    scripts::two_go_on_to_briscas(&mut twin);
    rig.follow(&mut twin)?;
    rig.ask("sleep 50")?;

    let mut rig = rig.reboot()?;
    let mut twin = rig.start("")?;
    rig.follow(twin.click_on("Tonight"))?;
    rig.keep_screen("tonight")?;
    scripts::all_is_still_there(twin.click_on("Close"));
    rig.follow(&mut twin)?;
    assert!(fs::read_to_string(rig.file("Saves/yamb"))?.contains("seat 2 normal 0 Bo\n"));
    assert!(fs::read_to_string(rig.file("Saves/briscas"))?.contains("\ntook-back "));
    Ok(())
}

#[test]
fn names_are_merged_and_a_score_and_a_saved_game_are_removed() -> Result<()> {
    let mut rig = a500("amending")?;
    fs::write(rig.file("Parlour.scores"), include_str!("../../../tests/samples/format-1/Parlour.scores"))?;
    let mut twin = rig.start("SEED=5")?;
    twin.keys("pnAlma\n").expect("Alma").keys("m").key(Key::Down).keys("\ny").key(Key::Escape);
    twin.keys("2h").key(Key::Up).keys("ry").key(Key::Escape).keys("\n\n ");
    twin.command(Command::Save).keys("\n\n").command(Command::Save).key(Key::F3).keys("y");
    rig.follow(twin.expect("No games are saved yet"))?;
    assert_eq!(
        Some(fs::read_to_string(rig.file("Parlour.scores"))?),
        twin.machine.disk.text("PROGDIR:Parlour.scores")
    );
    assert!(!rig.file("Saves/yamb").exists() && !rig.file("Saves/yamb.info").exists());
    Ok(())
}
