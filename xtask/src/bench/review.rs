//! How long a review takes to open, on the cycle-exact A500 with a hard disk.

use anyhow::{Context, Result};
use parlour::app::{Command, Event};
use parlour::rules::Level;
use parlour::screen::ui::Key;
use parlour_twin::contest::record;
use parlour_twin::scripts;

use super::Figure;
use crate::rig::{Hardware, Rig, Times};

/// In milliseconds.
const MOST: u32 = 2000;
const REVIEW: Event = Event::Key(Key::Char('r'));

pub fn measure(progress: &dyn Fn(&str)) -> Result<Vec<Figure>> {
    let mut rig = Rig::boot("bench-review", Hardware::exact_a500(), &[])?;
    rig.ask("watch")?;
    progress("the review of a game just finished");
    let mut twin = rig.start("SEED=2 GAME=briscas")?;
    scripts::finish_briscas(twin.keys("\n"));
    rig.follow(&mut twin)?;
    // A look at the result.
    rig.ask("sleep 150")?;
    let wait = rig.time_event(REVIEW, &twin)?.last_blit.context("no review came")?;
    let mut figures = vec![Figure::at_most("Briscas just played: the whole review".into(), wait, MOST, "ms")];
    twin.send(REVIEW).diary.clear();
    rig.follow(&mut twin)?;
    rig.keep_screen("briscas")?;
    rig.quit(&twin)?;
    for game in ["yamb", "englishman"] {
        progress(&format!("the review of a saved game of {game}"));
        rig.put("Parlour/game", &record(game, &[Some(Level::Easy); 2], 1))?;
        rig.ask("watch")?;
        let mut twin = rig.start("FILE=PROGDIR:game")?;
        if !twin.app.allows(Command::Review) {
            rig.follow(twin.key(Key::Enter))?;
        }
        let answers =
            rig.ask_all(&[rig.command_for(REVIEW, &twin)?, "sleep 100".into(), "times 0".into()])?;
        let wait = Times::read(&answers[2])?.answered.context("no review came")?;
        figures.push(Figure::at_most(format!("{game}, saved: the review's first page"), wait, MOST, "ms"));
        rig.keep_screen(game)?;
        rig.quit(&twin)?;
    }
    Ok(figures)
}
