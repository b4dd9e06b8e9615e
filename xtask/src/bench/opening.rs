//! How long the longest kind of saved game takes to open, on the cycle-exact A500.

use anyhow::{Context, Result};

use super::Figure;
use crate::rig::{DRAWER, Hardware, Rig};

/// Four Big sheets with six dice, nearly full: 2,900 steps.
const LONG: &str = include_str!("long-yamb");

pub fn measure(progress: &dyn Fn(&str)) -> Result<Vec<Figure>> {
    progress("the opening of a long game");
    let mut rig = Rig::boot("bench-opening", Hardware::exact_a500(), &[])?;
    let head: String = LONG.split_inclusive('\n').take_while(|line| !line.starts_with("throw")).collect();
    let empty = time_to_table(&head, &mut rig)?;
    let long = time_to_table(LONG, &mut rig)?;
    Ok(vec![Figure::at_most("Opening a long Yamb, beyond an empty one".into(), long - empty, 4000, "ms")])
}

fn time_to_table(record: &str, rig: &mut Rig) -> Result<u32> {
    const ARGUMENTS: &str = "SEED=1 FILE=PROGDIR:Saves/game";
    rig.put("Parlour/Saves/game", record)?;
    let disk = rig.disk()?;
    let times = rig.time_command(&format!("{DRAWER}/Parlour {ARGUMENTS}"))?;
    let mut twin = rig.twin(disk, ARGUMENTS)?;
    rig.follow(twin.expect("Paula"))?;
    rig.quit(&twin)?;
    rig.forget_games()?;
    times.answered.context("the table did not come")
}
