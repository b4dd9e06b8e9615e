//! The most that announcing a row can be worth by the rules of thumb. Few rows then need a plan.

use super::expectations::Expectations;
use super::hands::{DISTINCT_VALUES, Worth};
use super::judge::Judge;
use crate::games::yamb::{Cell, Column, Dice, Row, Yamb};

/// For what a plan rounds up, in each of its averages.
const ROUNDING: Worth = 12;
/// A kenta of the second throw is worth so much more than one of the third.
const EARLY_KENTA: u8 = 10;

/// In 256ths, rounded up: the best chance of a figure in two more throws of five dice, by the dice that it lacks.
static CHANCES: [[u16; 5]; 5] = [
    [256, 143, 90, 70, 60],
    [256, 200, 150, 150, 150],
    [256, 143, 75, 70, 70],
    [256, 133, 60, 40, 40],
    [256, 79, 25, 9, 5],
];

/// After the first throw, for a row below the faces. It holds for these rules alone, whose worths rise or fall with the
/// value, and never less steeply than before.
#[inline(never)]
pub fn ceiling(game: &Yamb, expectations: &Expectations, row: Row) -> Option<Worth> {
    if !matches!(expectations, Expectations::Thumb(_)) || game.options().dice != 5 {
        return None;
    }
    let mut judge = Judge::new(expectations, game.own_sheet(), Cell { column: Column::Announce, row });
    let (worst, best, chance) = match row {
        Row::Max => (5, 30, share_of_best_sum(game.dice(), |face| face)),
        Row::Min => (30, 5, share_of_best_sum(game.dice(), |face| 7 - face)),
        _ => {
            let highest = DISTINCT_VALUES[row as usize].as_slice().last()?;
            (0, highest + if row == Row::Kenta { EARLY_KENTA } else { 0 }, chance(game.dice(), row))
        }
    };
    let [worst, best] = [worst, best].map(|value| judge.worth(expectations, value));
    Some(worst + ((u32::from(best.saturating_sub(worst)) * u32::from(chance)) >> 8) as Worth + ROUNDING)
}

/// In 256ths of the way from 5 to 30. A die that is thrown up to twice more comes to 4¼.
fn share_of_best_sum(dice: Dice, points: fn(u8) -> u8) -> u16 {
    let quarters: u16 = dice.faces().map(|face| u16::from((4 * points(face)).max(17))).sum();
    ((quarters - 20) * 256).div_ceil(100)
}

fn chance(dice: Dice, row: Row) -> u16 {
    let mut counts = [0u8; 6];
    dice.faces().for_each(|face| counts[usize::from(face - 1)] += 1);
    let mut most = 0;
    let mut second = 0;
    for count in counts {
        second = second.max(count.min(most));
        most = most.max(count);
    }
    let middle = counts[1..5].iter().filter(|&&count| count > 0).count() as u8;
    let lacking = match row {
        Row::Kenta => 5 - middle - u8::from(counts[0] + counts[5] > 0),
        Row::Triling => 3u8.saturating_sub(most),
        Row::Full if most < 5 => 5 - most.min(3) - second.min(2),
        Row::Poker => 4u8.saturating_sub(most),
        _ => 5 - most,
    };
    CHANCES[row as usize - Row::Kenta as usize][usize::from(lacking)]
}

#[cfg(test)]
mod tests {
    use super::super::hands::{FIVES, HANDS, VALUES, Worths, hands_of};
    use super::*;

    #[test]
    fn no_throw_has_a_better_chance_of_a_figure_than_the_table_says() {
        for row in [Row::Kenta, Row::Triling, Row::Full, Row::Poker, Row::Yamb] {
            let made = VALUES[row as usize].map(|value| if value > 0 { 256 * 40 } else { 0 });
            let keeps = 0..hands_of(5).start;
            let mut worths = Worths([0; HANDS]);
            for _ in 0..2 {
                worths.allow_writing(5, &made, 0..FIVES, 0);
                worths.allow_keeping(keeps.clone());
                worths.average(keeps.clone());
            }
            for number in 0..6u16.pow(5) {
                let dice =
                    Dice::new(&[1, 6, 36, 216, 1296].map(|unit| (number / unit % 6) as u8 + 1)).unwrap();
                let best = worths.best_keep(dice).0;
                assert!(best <= 40 * chance(dice, row), "{row:?} {dice:?}: {}", best / 40 + 1);
            }
        }
    }
}
