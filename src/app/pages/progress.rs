//! How much a person's decisions have cost, game by game.

use crate::base::text::Msg;
use crate::screen::gfx::{Ink, rect};
use crate::screen::ui::{Pen, Style};
use crate::store::{Losses, MOST_LOSSES};

pub const HEIGHT: i32 = 68;
const PITCH: i32 = 12;
const BARS_HEIGHT: i32 = 30;

/// On a sheet whose head has been painted.
pub fn paint(losses: Option<&Losses>, x: i32, top: i32, pen: &mut Pen) {
    let Some(Losses { name, by_game, .. }) = losses else {
        pen.paragraph(
            &Msg::ProgressNone.into(),
            rect(x + 8, top + 24, 240, 40),
            Style::of(Ink::Brown).centred(),
        );
        return;
    };
    let most = by_game.iter().copied().max().unwrap_or(0);
    let foot = top + 26 + BARS_HEIGHT;
    let left = x + 8;
    pen.name(name, rect(left, top + 14, 130, 10), Ink::Black);
    pen.say(
        &Msg::ProgressMost.with(most),
        rect(left + 130, top + 14, 110, 10),
        Style::of(Ink::Brown).right(),
    );
    for (place, &loss) in (0..).zip(by_game) {
        let height = 1 + i32::from(loss) * (BARS_HEIGHT - 1) / i32::from(most.max(1));
        pen.fill(rect(left + place * PITCH, foot - height, PITCH - 2, height), Ink::Red);
    }
    pen.fill(rect(left, foot, PITCH * MOST_LOSSES as i32, 1), Ink::Black);
    let sum: u32 = by_game.iter().copied().map(u32::from).sum();
    let summary =
        Msg::ProgressMean.with(sum / by_game.len().max(1) as u32).with(by_game.last().copied().unwrap_or(0));
    pen.say(&summary, rect(left, foot + 1, 240, 10), Style::of(Ink::Black));
}
