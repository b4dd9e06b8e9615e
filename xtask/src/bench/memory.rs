//! How much memory a game takes: what the system has free without Parlour, less the least that it has with it.

use anyhow::{Context, Result};

use super::Figure;
use super::tours::TOURS;
use crate::rig::{Hardware, Model, Rig};

/// What leaves room for a Shell on a 1 MB machine. The aim is 400; docs/performance.md says what stands in its way.
const MOST_KILOBYTES: u32 = 565;
/// Nothing recurses without a small bound, so this is for the system's calls, which differ from ROM to ROM.
const STACK_MARGIN: u32 = 6 * 1024;

pub fn measure(progress: &dyn Fn(&str)) -> Result<Vec<Figure>> {
    // With fast memory there, only what must be in chip memory is.
    let mut rig = Rig::boot("bench-memory", Hardware::new(Model::A500), &[])?;
    rig.warm_up()?;
    let (mut figures, mut stack) = (Vec::new(), (0, 0));
    for tour in &TOURS {
        progress(&format!("memory in {}", tour.name));
        std::fs::remove_file(rig.file("Parlour.autosave")).ok();
        std::fs::remove_file(rig.file("Parlour.settings")).ok();
        let before = rig.free_memory()?;
        rig.ask("least")?;
        let mut twin = rig.start(&format!("SEED={}", tour.seed))?;
        (tour.play)(&mut twin);
        rig.follow(twin.keys("h").command(parlour::app::Command::Save).keys(tour.name).keys("\n\n"))?;
        let least = rig.ask_pair("least")?;
        let kilobytes =
            |bytes: i32| u32::try_from(bytes).map(|bytes| bytes.div_ceil(1024)).context("memory appeared");
        figures.extend([
            Figure::at_most(
                format!("{}: memory in all", tour.name),
                kilobytes(before.1 - least.1)?,
                MOST_KILOBYTES,
                "KB",
            ),
            Figure::at_most(format!("{}: chip memory", tour.name), kilobytes(before.0 - least.0)?, 200, "KB"),
        ]);
        rig.follow(twin.command(parlour::app::Command::Open).keys("\n\n"))?;
        stack = stack.max(rig.ask_pair("stack")?);
        rig.quit(&twin)?;
    }
    figures.push(Figure::at_most(
        format!("Peak of the {} bytes of stack", stack.1),
        stack.0 as u32,
        stack.1 as u32 - STACK_MARGIN,
        "bytes",
    ));
    Ok(figures)
}
