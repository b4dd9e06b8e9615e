//! Parlour in a window on a public screen.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use parlour::base::text::Msg;
use parlour::screen::gfx::Ink;
use xtask::rig::{Hardware, Model, Rig};

use crate::{a500, told};

const PAL_LORES: u32 = 0x2_1000;
const PAL_HIRES: u32 = 0x2_9000;
const PAL_LACED: u32 = 0x2_9004;

#[test]
fn on_four_colours_text_and_papers_stay_apart_and_what_was_covered_comes_back() -> Result<()> {
    let mut rig = a500("window-four")?;
    rig.ask(&format!("lounge {PAL_HIRES} 2"))?;
    let mut twin = rig.launch("SEED=5 SCREEN=WORKBENCH")?;
    assert_eq!(rig.ask("mode")?, format!("{PAL_HIRES:#x} 640 256"));
    let inks = rig.follow_on_monitor(twin.keys("1\n1"))?;
    rig.keep_photo("briscas")?;
    let look = |ink: Ink| BTreeSet::from(inks[ink as usize]);
    let apart = [Ink::Felt, Ink::Black, Ink::White, Ink::Gold, Ink::Leaf, Ink::Red];
    assert_eq!(BTreeSet::from(apart.map(look)).len(), apart.len(), "{inks:x?}");

    rig.ask_all(&["visitor", "sleep 20", "visitor", "sleep 20"].map(String::from))?;
    assert_eq!(rig.follow_on_monitor(&mut twin)?, inks);
    rig.quit(&twin)
}

#[test]
fn it_shares_pens_shrinks_and_keeps_its_place() -> Result<()> {
    let mut rig = Rig::boot("window-pens", Hardware::new(Model::A1200), &[])?;
    rig.ask(&format!("lounge {PAL_HIRES} 4"))?;
    rig.put("Parlour/Parlour.settings", "general.window = on\n")?;
    let free: u32 = rig.ask("pens")?.parse()?;
    let mut twin = rig.launch("SEED=5")?;
    assert!(rig.ask("pens")?.parse::<u32>()? < free);
    rig.follow_on_monitor(twin.keys("2\n"))?;
    rig.keep_photo("yamb")?;

    let whole = rig.inside_of_window()?;
    rig.ask_all(&["zip", "sleep 30"].map(String::from))?;
    assert!(rig.inside_of_window()?.height <= 0);
    rig.ask_all(&["zip", "sleep 30"].map(String::from))?;
    assert_eq!(rig.inside_of_window()?, whole);
    rig.follow_on_monitor(&mut twin)?;

    rig.ask_all(&["move 0 3", "sleep 30"].map(String::from))?;
    let moved = rig.inside_of_window()?;
    assert_ne!(moved, whole);
    rig.quit(&twin)?;
    assert_eq!(rig.ask("pens")?, free.to_string());
    assert!(fs::read_to_string(rig.file("Parlour.settings"))?.contains("window-place = 0"));
    let twin = rig.launch("SEED=5")?;
    assert_eq!(rig.inside_of_window()?, moved);
    rig.quit(&twin)
}

#[test]
fn a_screen_that_is_missing_or_too_small_is_named() -> Result<()> {
    let mut rig = Rig::boot("window-excuses", Hardware::new(Model::A1200), &[])?;
    rig.ask(&format!("lounge {PAL_LACED} 3"))?;
    let mut twin = rig.launch("SEED=5 PUBSCREEN=Attic")?;
    rig.follow_on_monitor(told(&mut twin, &Msg::AppNoPublicScreen.with("Attic")))?;
    rig.keep_photo("missing")?;
    rig.follow_on_monitor(twin.keys("\n"))?;
    rig.quit(&twin)?;

    rig.ask(&format!("lounge {PAL_LORES} 3"))?;
    let mut twin = rig.launch("SEED=5 PUBSCREEN=Lounge")?;
    rig.follow(told(&mut twin, &Msg::AppScreenTooSmall.into()))?;
    rig.follow(twin.keys("\n"))?;
    rig.quit(&twin)
}
