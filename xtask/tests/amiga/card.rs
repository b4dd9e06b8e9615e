//! An Amiga with a graphics card.

use anyhow::Result;
use parlour::screen::gfx::PALETTE;
use xtask::rig::{Hardware, Rig, SeenInks};

const EIGHT_BITS: u32 = 0x1003_1100;
const THIRTY_TWO_BITS: u32 = 0x1003_1900;

fn assert_true_colours(inks: SeenInks) {
    assert_eq!(inks, PALETTE.map(|colour| [Some(colour); 2]));
}

#[test]
fn a_workbench_on_the_card_gives_a_screen_there_that_the_game_fills() -> Result<()> {
    let mut rig = Rig::boot("card", Hardware::with_card(), &[])?;
    // The next mode is a larger one.
    rig.ask(&format!("lounge {} 8", EIGHT_BITS + 0x1_0000))?;
    assert!(!rig.ask("mode")?.ends_with(" 640 480"));
    let mut twin = rig.launch("SEED=5")?;
    assert_eq!(rig.ask("mode")?, format!("{EIGHT_BITS:#x} 640 480"));
    assert_true_colours(rig.follow_on_monitor(twin.click_on("Briscas").click_on("Start").keys("1"))?);
    rig.keep_photo("table")?;
    rig.quit(&twin)
}

#[test]
fn a_window_on_a_true_colour_screen_has_the_true_colours() -> Result<()> {
    let mut rig = Rig::boot("card-window", Hardware::with_card(), &[])?;
    rig.ask(&format!("lounge {} 24", THIRTY_TWO_BITS + 0x1_0000))?;
    let mut twin = rig.launch("SEED=5 PUBSCREEN=Lounge")?;
    assert_true_colours(rig.follow_on_monitor(twin.keys("1\n"))?);
    rig.keep_photo("table")?;
    rig.quit(&twin)
}
