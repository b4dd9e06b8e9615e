//! How much memory a game takes: what the system has free without Parlour, less the least that it has with it.

use anyhow::{Context, Result};
use parlour::app::Command;

use super::Figure;
use super::tours::TOURS;
use crate::rig::{Hardware, Model, Rig, Stack};

/// What leaves room for a Shell on a 1 MB machine.
const MOST_KILOBYTES: u32 = 565;
/// docs/performance.md says what stands in its way.
const AIM: u32 = 420;
/// Nothing recurses without a small bound, so this is for the system: another ROM, asl, and a card's drivers.
const STACK_MARGIN: u32 = 8 * 1024;

pub fn measure(progress: &dyn Fn(&str)) -> Result<Vec<Figure>> {
    // With fast memory there, only what must be in chip memory is.
    let mut rig = Rig::boot("bench-memory", Hardware::new(Model::A500).in_fast_motion(), &[])?;
    rig.warm_up()?;
    let mut figures = Vec::new();
    let mut stack = Stack::default();
    for tour in &TOURS {
        progress(&format!("memory in {}", tour.name));
        rig.forget_games()?;
        let before = rig.free_memory()?;
        rig.least_free_memory()?;
        let mut twin = rig.start(&format!("SEED={}", tour.seed))?;
        (tour.play)(&mut twin);
        rig.follow(twin.hint().command(Command::Save).keys(tour.name).keys("\n\n"))?;
        let taken = before - rig.least_free_memory()?;
        figures.extend([
            Figure::at_most(
                format!("{}: memory in all", tour.name),
                kilobytes(taken.all)?,
                MOST_KILOBYTES,
                "KB",
            )
            .aiming_at(AIM),
            Figure::at_most(format!("{}: chip memory", tour.name), kilobytes(taken.chip)?, 200, "KB"),
        ]);
        rig.follow(twin.command(Command::Open).keys("\n\nr"))?;
        rig.follow(twin.command(Command::ReviewFile).keys("\n\n\n"))?;
        let taken = kilobytes((before - rig.least_free_memory()?).all)?;
        figures.push(Figure::at_most(format!("{}: with a review", tour.name), taken, MOST_KILOBYTES, "KB"));
        stack = stack.max(rig.stack()?);
        rig.quit(&twin)?;
    }
    let name = format!("Peak of the {} bytes of stack", stack.size);
    figures.push(Figure::at_most(name, stack.peak as u32, stack.size as u32 - STACK_MARGIN, "bytes"));
    Ok(figures)
}

fn kilobytes(bytes: i32) -> Result<u32> {
    Ok(u32::try_from(bytes).context("memory appeared")?.div_ceil(1024))
}
