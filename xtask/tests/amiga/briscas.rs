//! Whole games of Briscas, on every machine and screen.

use anyhow::Result;
use parlour_twin::{NTSC, PAL, Twin, scripts};
use xtask::rig::{Hardware, Model, Rig};

use crate::leaks::without_leaking;

pub fn by_keys(twin: &mut Twin) {
    twin.keys("1\n");
    for key in ["1", "2", "3"].iter().cycle().take(40) {
        if twin.shows("Game over") {
            break;
        }
        // The scores are written with the last card.
        if twin.keys(key).shows("scores cannot be written") && twin.machine.disk.is_protected {
            twin.keys("\n");
        }
        if twin.shows("Space goes on") {
            twin.keys(" ");
        }
    }
    twin.expect("Game over");
}

pub fn by_clicks(twin: &mut Twin) {
    twin.click_on("Briscas").click_on("Amiga, normal").click_on("Start").click_on("Hint");
    twin.click_on("Yes").expect("Hint: ");
    let y = twin.machine.screen.height - 60;
    for &x in [430, 320, 200].iter().cycle().take(40) {
        if !twin.shows("Game over") && twin.click(x, y).shows("Space goes on") {
            twin.click(320, 5);
        }
    }
    twin.expect("Game over").click_on("Next game").expect("Cards left: 34");
}

fn play_both_ways(name: &str, model: Model, is_ntsc: bool) -> Result<()> {
    let mut rig = Rig::boot(name, Hardware { is_ntsc, ..Hardware::new(model) }.in_fast_motion(), &[])?;
    without_leaking(&mut rig, |rig| {
        for (seed, play) in [(5, by_keys as fn(&mut Twin)), (6, by_clicks)] {
            let mut twin = rig.start(&format!("SEED={seed} PLAYER1=Ana"))?;
            assert_eq!(twin.machine.screen.height, if is_ntsc { NTSC } else { PAL });
            play(&mut twin);
            rig.follow(&mut twin)?;
            rig.keep_screen(&format!("seed-{seed}"))?;
            rig.quit(&twin)?;
            rig.forget_games()?;
        }
        Ok(())
    })
}

#[test]
fn a500_pal() -> Result<()> {
    play_both_ways("a500-pal", Model::A500, false)
}

#[test]
fn a500_ntsc() -> Result<()> {
    play_both_ways("a500-ntsc", Model::A500, true)
}

#[test]
fn a1200_pal() -> Result<()> {
    play_both_ways("a1200-pal", Model::A1200, false)
}

#[test]
fn a1200_ntsc() -> Result<()> {
    play_both_ways("a1200-ntsc", Model::A1200, true)
}

#[test]
fn games_of_four_and_of_three_on_an_a500() -> Result<()> {
    let hardware = Hardware { is_ntsc: true, ..Hardware::new(Model::A500) }.in_fast_motion();
    let mut rig = Rig::boot("briscas-company", hardware, &[])?;
    for (name, seats) in [("four", "person,expert,expert,normal"), ("three", "easy,person,expert")] {
        let mut twin = rig.start(&format!("SEED=2 GAME=briscas PLAYER1=Ana SEATS={seats}"))?;
        rig.follow(twin.keys("\n1 2 ").hint())?;
        rig.keep_screen(name)?;
        scripts::finish_briscas(&mut twin);
        rig.follow(twin.expect("Game over"))?;
        rig.keep_screen(&format!("{name}-over"))?;
        rig.quit(&twin)?;
        rig.forget_games()?;
    }
    Ok(())
}
