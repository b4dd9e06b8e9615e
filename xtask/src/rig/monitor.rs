//! Compares what the emulator's monitor shows with the twin's screen, where the puppet cannot: on a graphics card, and
//! in pens that are not Parlour's own.

use std::fs;

use anyhow::{Context, Result};
use parlour::screen::gfx::{Ink, WIDTH};
use parlour_twin::{Picture, Twin};

use super::Rig;
use super::emulator::Photo;

/// For each ink, its colours as 0xRGB on the two kinds of square of a chessboard. `None` where it was not seen.
pub type SeenInks = [[Option<u16>; 2]; Ink::ALL.len()];

/// The inside of Parlour's window, on its screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inside {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Rig {
    pub fn inside_of_window(&mut self) -> Result<Inside> {
        let answer = self.ask("inside")?;
        let numbers: Vec<i32> = answer.split(' ').flat_map(str::parse).collect();
        let [left, top, width, height] =
            numbers.try_into().ok().with_context(|| format!("inside: {answer}"))?;
        Ok(Inside { left, top, width, height })
    }

    /// As [`Rig::follow`] does. Each ink must be one colour, or one chessboard of two, all over the last picture.
    pub fn follow_on_monitor(&mut self, twin: &mut Twin) -> Result<SeenInks> {
        for entry in std::mem::take(&mut twin.diary) {
            self.ask(&self.command_to_repeat(&entry, twin)?)?;
            self.expect_on_monitor(&entry.screen).with_context(|| format!("after {:?}", entry.event))?;
        }
        self.expect_on_monitor(&twin.machine.screen)
    }

    /// Keeps the latest screenshot under this name.
    pub fn keep_photo(&self, name: &str) -> Result<()> {
        Ok(fs::copy(self.folder.join("monitor.png"), self.folder.join(format!("{name}.png"))).map(drop)?)
    }

    fn expect_on_monitor(&mut self, picture: &Picture) -> Result<SeenInks> {
        fs::write(self.folder.join("wanted.png"), picture.png())?;
        self.ask("point 0 0")?;
        let inside = self.inside_of_window()?;
        let lines_in_a_row = self.lines_in_a_row;
        let is_laced = self.ask_pair("window")?.0 >= 400;
        let seen = self.emulator.wait_for(40, |emulator| {
            Ok(inks_seen(&emulator.photo(is_laced)?, inside, lines_in_a_row, picture))
        });
        seen.context("monitor.png is not the wanted.png beside it")
    }
}

fn inks_seen(photo: &Photo, inside: Inside, lines_in_a_row: i32, picture: &Picture) -> Option<SeenInks> {
    let left = inside.left + (inside.width - WIDTH) / 2;
    let spare = inside.height - picture.height * lines_in_a_row;
    let top = inside.top + if inside.height > 512 { spare / 2 } else { spare };
    let mut inks = SeenInks::default();
    let margin = (inside.left - left).max(0);
    // The first row holds nothing, and may be hidden.
    for line in lines_in_a_row..picture.height * lines_in_a_row {
        for x in margin..WIDTH - margin {
            let colour = photo.colour(left + x, top + line)?;
            let known = &mut inks[usize::from(picture.of_line(line).pen(x, line / lines_in_a_row))]
                [(x + line) as usize % 2];
            if *known.get_or_insert(colour) != colour {
                return None;
            }
        }
    }
    // A blank screen has one colour for every ink, too.
    (inks[Ink::Black as usize] != inks[Ink::White as usize]).then_some(inks)
}
