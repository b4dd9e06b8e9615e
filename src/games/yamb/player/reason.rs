//! Puts a chosen step into words.

use super::expectations::Expectations;
use super::judge::{EVEN, Judge};
use super::offer::Targets;
use super::thumb::Thumb;
use crate::base::text::Msg;
use crate::games::yamb::{Cell, Choices, Column, Places, Row, Rows, Step, Yamb};

pub fn reason(game: &Yamb, choices: &Choices, step: Step) -> Msg {
    match step {
        Step::Write(cell) => for_writing(game, choices, cell),
        Step::Keep(places) => for_keeping(game, choices, places),
        _ => Msg::YambWhyAnnounce,
    }
}

fn for_writing(game: &Yamb, choices: &Choices, cell: Cell) -> Msg {
    let value = choices.value(cell).unwrap_or(0);
    let sheet = game.own_sheet();
    let lacking = sheet.bonus_from.saturating_sub(sheet.cells(cell.column).faces_sum);
    // The learned tables only rank cells; the rules of thumb know what is usual.
    let usual = Expectations::Thumb(Thumb { six_dice: game.options().dice == 6, beginner: false });
    let is_poor = Judge::new(&usual, sheet, cell).worth(&usual, value) < EVEN;
    let is_only_cell = choices.cells().nth(1).is_none();
    match cell.column {
        _ if is_only_cell => Msg::YambWhyOnly,
        _ if value == 0 => Msg::YambWhyCross,
        _ if Rows::FACES.contains(cell.row) && (1..=value).contains(&lacking) => Msg::YambWhyBonus,
        _ if is_poor => Msg::YambWhyLeastHarm,
        Column::Announce | Column::Hand | Column::Maximum => Msg::YambWhyHard,
        Column::Free | Column::Direct => Msg::YambWhyWrite,
        _ => Msg::YambWhyOrder,
    }
}

fn for_keeping(game: &Yamb, choices: &Choices, places: Places) -> Msg {
    let open = Targets::after_keeping(game).rows();
    let mut counts = [0; 6];
    let mut kept = 0;
    let mut sum = 0;
    for face in places.iter().map(|place| game.dice().face(place)) {
        counts[usize::from(face - 1)] += 1;
        kept += 1;
        sum += face;
    }
    let faces = counts.iter().filter(|&&count| count > 0).count() as u8;
    let by_hand = choices.open[Column::Hand as usize] & choices.counting[Column::Hand as usize];
    let high = open.contains(Row::Max) && sum >= 4 * kept;
    let low = open.contains(Row::Min) && sum <= 3 * kept;
    let only_sums = open.without(Row::Max).without(Row::Min).is_empty();
    match faces {
        0 if by_hand.is_empty() => Msg::YambWhyThrowAll,
        0 => Msg::YambWhyHand,
        _ if open == Rows::only(Row::Kenta) => Msg::YambWhyKenta,
        1 if !only_sums => Msg::YambWhyAlike,
        2 if open.contains(Row::Full) && kept >= 4 && !counts.contains(&1) => Msg::YambWhyFull,
        4.. if open.contains(Row::Kenta) => Msg::YambWhyKenta,
        _ if high && counts[..3] == [0; 3] => Msg::YambWhyMax,
        _ if low && counts[3..] == [0; 3] => Msg::YambWhyMin,
        _ if faces == kept && open.contains(Row::Kenta) => Msg::YambWhyKenta,
        _ => Msg::YambWhyKeep,
    }
}
