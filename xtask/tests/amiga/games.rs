//! Yamb and The Blood of an Englishman, and what outlasts a reboot.

use std::fs;

use anyhow::Result;
use parlour::app::Command;
use parlour::screen::ui::Key;
use parlour_twin::{Twin, scripts};
use xtask::rig::Rig;

use crate::a500;
use crate::leaks::without_leaking;

fn play(rig: &mut Rig, name: &str, seed: u32, script: fn(&mut Twin)) -> Result<()> {
    let mut twin = rig.start(&format!("SEED={seed}"))?;
    script(&mut twin);
    rig.follow(&mut twin)?;
    rig.keep_screen(name)?;
    rig.quit(&twin)?;
    // The next script starts from the usual choices too.
    rig.forget_games()
}

#[test]
fn a_whole_yamb_by_keys_leaves_a_high_score_that_survives_a_reboot() -> Result<()> {
    let mut rig = a500("yamb-keys")?;
    let mut twin = rig.start(&format!("SEED={}", scripts::YAMB_SEED))?;
    scripts::yamb_by_keys(&mut twin);
    rig.follow(twin.keys("h").expect("Ana"))?;
    rig.ask("sleep 50")?;
    let mut rig = rig.reboot()?;
    let mut twin = rig.start("GAME=yamb")?;
    rig.follow(twin.keys("h").expect("Ana"))?;
    assert!(fs::read_to_string(rig.file("Parlour.scores"))?.contains("Ana"));
    rig.keep_screen("scores").map(drop)
}

#[test]
fn big_yamb_by_mouse_and_a_win_for_jack_and_for_the_giant() -> Result<()> {
    let mut rig = a500("three-games")?;
    // A game without a call does without these.
    for part in ["link", "yamb_call", "englishman_call", "replay", "yamb_tall"] {
        fs::remove_file(rig.file(&format!("Parts/{part}")))?;
    }
    without_leaking(&mut rig, |rig| {
        play(rig, "big-yamb", scripts::BIG_YAMB_SEED, scripts::big_yamb_by_mouse)?;
        play(rig, "jack", scripts::JACK_SEED, scripts::jack_wins)?;
        play(rig, "giant", scripts::GIANT_SEED, scripts::giant_wins)
    })
}

#[test]
fn a_game_goes_on_after_a_power_cut_and_from_a_save_in_another_game() -> Result<()> {
    let mut rig = a500("continue")?;
    let mut twin = rig.start("SEED=5")?;
    twin.keys("1\n1 2 ").command(Command::Save).keys("ñ\n\n").keys("3 ");
    rig.follow(&mut twin)?;
    rig.ask("sleep 50")?;
    let mut rig = rig.reboot()?;
    let mut twin = rig.start("SEED=6")?;
    rig.follow(twin.keys("c").expect("Cards left: 28"))?;
    twin.key(Key::Escape).keys("\n3\n").command(Command::Open).key(Key::Down).keys("\n\n");
    rig.follow(twin.expect("Cards left: 30"))?;
    rig.quit(&twin)
}

#[test]
fn every_language_is_read_from_its_file_and_has_its_menus() -> Result<()> {
    let mut rig = a500("languages")?;
    let mut twin = rig.start("SEED=5")?;
    twin.keys("1\n");
    for place in (0..parlour::base::text::Language::ALL.len() as u8).rev() {
        rig.follow(twin.command(Command::Language(place)).command(Command::Rules))?;
        fs::write(rig.folder.join(format!("menu-{place}.png")), rig.dumped("menu")?.png())?;
        rig.follow(twin.key(Key::Escape).hint())?;
    }
    rig.quit(&twin)
}
