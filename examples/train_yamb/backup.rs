//! What a turn is worth before its first throw. Learning from that leaves the luck of the dice out.

use parlour::game::Seat;
use parlour::yamb::player::hands::{FIVES, HANDS, Worths, hands_of, hands_within};
use parlour::yamb::player::judge::{EVEN, Judge, POINT, Sense};
use parlour::yamb::player::plan::Targets;
use parlour::yamb::{Cell, Column, Dice, Row, Yamb};

/// The points by which the turn is expected to beat the estimate. `game` is after any first throw.
pub fn surprise(game: &Yamb, sense: &dyn Sense) -> f32 {
    let (dice, open, sheet) = (game.options().dice, game.choices().open, game.sheet(Seat(0)));
    let written = |targets: &[Targets], throw| {
        let (mut fives, mut worths) = ([0; FIVES], Worths([0; HANDS]));
        for targets in targets {
            Row::ALL.into_iter().for_each(|row| targets.offer(game, sense, row, throw, &mut fives));
        }
        worths.allow_writing(dice, &fives);
        worths
    };
    let before_throwing = |mut worths: Worths| {
        worths.average(0..hands_of(dice).start);
        worths
    };
    let or_keeping = |mut keeps: Worths, whole: &Worths| {
        keeps.0[hands_of(dice)].copy_from_slice(&whole.0[hands_of(dice)]);
        keeps.allow_keeping(0..hands_of(dice).start);
        keeps
    };
    let with_hand = |targets, by_hand: &Worths, throw, mut keeps: Worths| {
        let all = [targets, Targets::only(Column::Hand, open[Column::Hand as usize])];
        keeps.0[0] = keeps.0[0].max(by_hand.0[0]);
        before_throwing(or_keeping(keeps, &written(&all, throw)))
    };

    let mut first = written(&[Targets { open, counts: [true; Column::COUNT] }], 1);
    if dice == 6 {
        let chicago = *hands_within(Dice::new(&[1, 2, 3, 4, 5, 6]).unwrap()).last().unwrap() as usize;
        for column in Column::ALL.into_iter().filter(|&column| open[column as usize].contains(Row::Kenta)) {
            let worth = Judge::new(sense, sheet, Cell { column, row: Row::Kenta }).worth(76);
            first.0[chicago] = first.0[chicago].max(worth);
        }
    }
    let keeping = game.check_may_keep().map(|()| Targets::after_keeping(game));
    let announcing = sheet.empty(Column::Announce).iter().filter(|_| game.check_may_announce().is_ok());
    let announcing = announcing.map(|row| Targets::only(Column::Announce, parlour::yamb::Rows::only(row)));
    for targets in keeping.into_iter().chain(announcing) {
        let last = before_throwing(written(&[targets], 3));
        let mut keeps = before_throwing(or_keeping(last.clone(), &written(&[targets], 2)));
        if !targets.open[Column::Hand as usize].is_empty() {
            let by_hand = with_hand(targets, &last, 3, Worths([0; HANDS]));
            keeps.0[0] = with_hand(targets, &by_hand, 2, last).0[0];
        }
        first = or_keeping(keeps, &first);
    }
    (f32::from(before_throwing(first).0[0]) - f32::from(EVEN)) / f32::from(POINT)
}
