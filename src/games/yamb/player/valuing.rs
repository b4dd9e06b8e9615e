//! The final total that the expert expects.

use super::decision::{Decision, row_of};
use super::estimate::POINT;
use super::expectations::Expectations;
use super::hands::Worth;
use super::judge::{EVEN, Judge};
use super::learned::Weighted;
use super::outlook::{Outlook, bonus, middle};
use super::{ComputerPlayer, take_in};
use crate::games::yamb::{Announcement, Cell, Column, Options, Row, Rows, Step, Yamb};

/// What the net gets wrong, fitted to games of all three levels. It was trained to choose well, not to foretell.
struct Correction {
    /// In points, for an empty sheet.
    bias: i16,
    /// How much of a loss comes true, in 128ths: of its first [`SMALL_LOSS`], and of the rest.
    shares: [u8; 2],
}

const SMALL_LOSS: i32 = 4 * POINT as i32;

impl Correction {
    fn of(options: Options) -> Self {
        match (options.big_sheet, options.dice) {
            (false, 5) => Self { bias: 9, shares: [128, 82] },
            (false, _) => Self { bias: -41, shares: [92, 138] },
            (true, 5) => Self { bias: 30, shares: [87, 90] },
            (true, _) => Self { bias: -62, shares: [52, 136] },
        }
    }

    fn true_loss(&self, loss: i32) -> i32 {
        let small = loss.min(SMALL_LOSS);
        (small * i32::from(self.shares[0]) + (loss - small) * i32::from(self.shares[1])) >> 7
    }

    fn bias_left(&self, game: &Yamb) -> i32 {
        let columns = game.options().columns();
        let empty =
            |&column| Row::ALL.iter().filter(move |&&row| game.own_sheet().cells(column).empty.contains(row));
        let empty_cells = columns.iter().flat_map(empty).count();
        i32::from(self.bias) * i32::from(POINT) * empty_cells as i32 / (columns.len() * Row::ALL.len()) as i32
    }
}

/// In parts of a [`POINT`]: after the step that is being rated, or without one before the turn's first throw.
pub fn expected_total(player: &mut ComputerPlayer, weights: &[u8]) -> Option<i32> {
    let ComputerPlayer { decision, learned, advised, rated } = player;
    let game = &decision.game;
    let weighted = Weighted { net: take_in(learned, game, weights)?, weights };
    let of_sheet = of_sheet(game, &weighted);
    let expectations = &Expectations::Learned(weighted);
    let best = i32::from(worth(decision, expectations, *advised));
    let loss = (best - i32::from(worth(decision, expectations, *rated))).max(0);
    let correction = Correction::of(game.options());
    Some(of_sheet + best - i32::from(EVEN) + correction.bias_left(game) - correction.true_loss(loss))
}

#[inline(never)]
fn worth(decision: &Decision, expectations: &Expectations, step: Option<Step>) -> Worth {
    let of_writing = |cell| {
        let value = decision.choices.value(cell)?;
        Some(Judge::new(expectations, decision.game.own_sheet(), cell).worth(expectations, value))
    };
    match step {
        Some(Step::Keep(places)) => decision.keeps[usize::from(places.0)],
        Some(Step::Announce(announcement)) => {
            // The plan is for throwing again, but the cell may also be written at once.
            let rows = if let Announcement::Certain(row) = announcement {
                Rows::only(row)
            } else {
                decision.choices.open[Column::Announce as usize]
            };
            let at_once = rows.iter().filter_map(|row| of_writing(Cell { column: Column::Announce, row }));
            at_once.fold(decision.announcements[row_of(announcement)], Worth::max)
        }
        Some(Step::Write(cell)) => of_writing(cell).unwrap_or(0),
        _ => EVEN,
    }
}

fn of_sheet(game: &Yamb, weighted: &Weighted) -> i32 {
    let sheet = game.own_sheet();
    let mut total = weighted.of_net();
    for &column in game.options().columns() {
        let cells = sheet.cells(column);
        let mut points: u16 = u16::from(cells.faces_sum);
        for row in Row::ALL {
            if cells.empty.contains(row) {
                total += i32::from(weighted.of_cell(Cell { column, row }));
            } else if row as u8 >= Row::Kenta as u8 {
                points += u16::from(cells.value(row));
            }
        }
        match bonus(cells, sheet.bonus_from) {
            Outlook::Settled(earned) => points += u16::from(earned),
            Outlook::Open(lacking) => total += i32::from(weighted.of_bonus(column, cells.empty, lacking)),
        }
        match middle(cells) {
            Outlook::Settled(earned) => points += u16::from(earned),
            Outlook::Open(()) => total += i32::from(weighted.of_middle(column, cells)),
        }
        total += i32::from(points) * i32::from(POINT);
    }
    total
}
