//! How long a player waits on a graphics card, against the same Amiga's interlaced screen.

use anyhow::{Context, Result};
use parlour::app::Event;
use parlour::screen::ui::Key;

use super::Figure;
use crate::rig::{DRAWER, Hardware, Rig};

const MODES: [(&str, &str); 2] = [("8 bits", "0x10031100"), ("32 bits", "0x10031900")];

/// In milliseconds.
struct Waits {
    first_page: u32,
    /// From the key that plays a card until the reply has landed.
    trick: u32,
}

pub fn measure(progress: &dyn Fn(&str)) -> Result<Vec<Figure>> {
    let mut rig = Rig::boot("bench-card", Hardware { is_exact: true, ..Hardware::with_card() }, &[])?;
    progress("waits in interlace");
    let laced = waits("LACE", &mut rig)?;
    let mut figures = vec![
        Figure::plain("Interlace: the first page".into(), laced.first_page, "ms"),
        Figure::plain("Interlace: the cards of a trick".into(), laced.trick, "ms"),
    ];
    for (name, mode) in MODES {
        progress(&format!("waits on a card, in {name}"));
        let own = waits(mode, &mut rig)?;
        figures.extend([
            Figure::at_most(
                format!("Card, {name}: the first page"),
                own.first_page,
                laced.first_page + 3000,
                "ms",
            ),
            // docs/performance.md says what stands in the way of the aim.
            Figure::at_most(format!("Card, {name}: the cards of a trick"), own.trick, 2 * laced.trick, "ms")
                .aiming_at(laced.trick),
        ]);
    }
    Ok(figures)
}

fn waits(mode: &str, rig: &mut Rig) -> Result<Waits> {
    let arguments = format!("SEED=5 GAME=briscas SCREEN={mode}");
    let disk = rig.disk()?;
    let first_page = rig.time_command(&format!("{DRAWER}/Parlour SEED=5 SCREEN={mode}"))?.end()?;
    let mut twin = rig.twin(disk, &arguments)?;
    rig.time_event(Event::Key(Key::Char('1')), &twin)?;
    rig.time_event(Event::Key(Key::Enter), &twin)?;
    let trick = rig.time_event(Event::Key(Key::Char('1')), &twin)?.last_blit.context("no card moved")?;
    twin.keys("\n1").diary.clear();
    rig.follow_on_monitor(&mut twin)?;
    rig.quit(&twin)?;
    rig.forget_games()?;
    Ok(Waits { first_page, trick })
}
