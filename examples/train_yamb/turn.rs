//! Plans a whole turn before its first throw. Learning from that leaves the luck of the dice out.

use parlour::base::random::Rng;
use parlour::games::yamb::player::estimate::POINT;
use parlour::games::yamb::player::expectations::Expectations;
use parlour::games::yamb::player::hands::{FIVES, HANDS, Worth, Worths, hands_of, hands_within};
use parlour::games::yamb::player::judge::{EVEN, Judge};
use parlour::games::yamb::player::offer::{Offer, Targets};
use parlour::games::yamb::{Announcement, Cell, Column, Dice, Places, Row, Rows, Step, Yamb};
use parlour::rules::{Game, Seat, Slice, Turn};

/// What each keep is worth before the second throw and before the third.
struct Plan {
    announcement: Option<Announcement>,
    keeps: [Worths; 2],
    /// Throwing all the dice for the third time, when none was kept before.
    by_hand: Worth,
}

/// Plays a turn as the expert would. Returns the points by which it was expected to beat the estimate.
pub fn play_turn(game: &mut Yamb, expectations: &Expectations, rng: &mut Rng) -> f32 {
    game.apply(game.chance(rng)).unwrap();
    let planner = Planner { game, expectations, dice: game.options().dice };
    let plans = planner.plans();
    let expected = planner.before_first_throw(&plans);

    let mut plans = &plans[..];
    while game.throws() > 0 {
        let (worth, mut step) = best_write(game, expectations, || 0);
        let keeps = plans.iter().enumerate().filter(|_| game.throws() < 3).map(|(number, plan)| {
            let mut keep = plan.keeps[usize::from(game.throws() - 1)].best_keep(game.dice());
            if game.throws() == 2 && game.kept() == Places::NONE && plan.by_hand > keep.0 {
                keep = (plan.by_hand, Places::NONE);
            }
            (keep, number)
        });
        if let Some(((_, places), number)) =
            keeps.filter(|(keep, _)| keep.0 > worth).max_by_key(|(keep, _)| keep.0)
        {
            step = Step::Keep(places);
            plans = &plans[number..=number];
            if let (Some(announcement), 1) = (plans[0].announcement, game.throws()) {
                game.apply(Step::Announce(announcement)).unwrap();
            }
        }
        game.apply(step).unwrap();
        if game.throws() > 0 && matches!(game.turn(), Turn::Throw(_)) {
            game.apply(game.chance(rng)).unwrap();
        }
    }
    (f32::from(expected) - f32::from(EVEN)) / f32::from(POINT)
}

/// Writes the turn that was just played again, misjudging each cell by up to 30 points.
pub fn stray(game: &mut Yamb, expectations: &Expectations, rng: &mut Rng) {
    game.apply(Step::Undo).unwrap();
    game.apply(best_write(game, expectations, || rng.below(30 * POINT as u16)).1).unwrap();
}

fn best_write(game: &Yamb, expectations: &Expectations, mut blur: impl FnMut() -> Worth) -> (Worth, Step) {
    let choices = game.choices();
    let worth = |cell| {
        Judge::new(expectations, game.sheet(Seat(0)), cell).worth(expectations, choices.value(cell).unwrap())
    };
    choices.cells().map(|cell| (worth(cell) + blur(), Step::Write(cell))).max_by_key(|write| write.0).unwrap()
}

/// `game` is after any first throw.
struct Planner<'a> {
    game: &'a Yamb,
    expectations: &'a Expectations<'a>,
    dice: u8,
}

impl Planner<'_> {
    fn plans(&self) -> Vec<Plan> {
        let game = self.game;
        let keeping = game.check_may_keep().map(|()| self.plan(None, Targets::after_keeping(game)));
        let rows =
            game.sheet(Seat(0)).empty(Column::Announce).iter().filter(|_| game.check_may_announce().is_ok());
        let announcing = rows.map(|row| {
            self.plan(Some(Announcement::Certain(row)), Targets::only(Column::Announce, Rows::only(row)))
        });
        keeping.into_iter().chain(announcing).collect()
    }

    fn plan(&self, announcement: Option<Announcement>, targets: Targets) -> Plan {
        let hand = Targets::only(Column::Hand, targets.open[Column::Hand as usize]);
        let third = self.offered(&targets, 3, [0; FIVES]);
        let last = self.thrown(Worths([0; HANDS]), &third);
        let mut first = self.thrown(last.clone(), &self.offered(&targets, 2, third));
        let mut by_hand = 0;
        if !hand.open[Column::Hand as usize].is_empty() {
            let third = self.offered(&hand, 3, third);
            by_hand = self.thrown(Worths([0; HANDS]), &third).0[0];
            let second = self.offered(&hand, 2, self.offered(&targets, 2, third));
            first.0[0] = self.thrown(last.clone(), &second.map(|worth| worth.max(by_hand))).0[0];
        }
        Plan { announcement, keeps: [first, last], by_hand }
    }

    fn before_first_throw(&self, plans: &[Plan]) -> Worth {
        let open = self.game.choices().open;
        let mut keeps = Worths([0; HANDS]);
        for plan in plans {
            keeps.0.iter_mut().zip(&plan.keeps[0].0).for_each(|(best, &worth)| *best = worth.max(*best));
        }
        let mut worths =
            self.lying(keeps, &self.offered(&Targets { open, counts: [true; Column::COUNT] }, 1, [0; FIVES]));
        let chicago = usize::from(*hands_within(Dice::new(&[1, 2, 3, 4, 5, 6]).unwrap()).last().unwrap());
        for column in Column::ALL.into_iter().filter(|&column| open[column as usize].contains(Row::Kenta)) {
            let mut judge =
                Judge::new(self.expectations, self.game.sheet(Seat(0)), Cell { column, row: Row::Kenta });
            worths.0[chicago] = worths.0[chicago].max(judge.worth(self.expectations, 76));
        }
        worths.average(0..hands_of(self.dice).start);
        worths.0[0]
    }

    /// The second throw is offered on top of the third, from which only its kenta differs.
    fn offered(&self, targets: &Targets, throw: u8, mut fives: [Worth; FIVES]) -> [Worth; FIVES] {
        let rows = if throw == 2 { Rows::only(Row::Kenta) } else { Rows::ALL };
        let mut offer = Offer::IDLE;
        for row in (rows & targets.rows()).iter() {
            offer.start(row, throw);
            offer.advance(self.game, self.expectations, targets, &mut fives, &mut Slice::endless());
        }
        fives
    }

    /// What each whole hand is worth when it can be written, or kept from.
    fn lying(&self, mut keeps: Worths, fives: &[Worth; FIVES]) -> Worths {
        keeps.0[hands_of(self.dice)].fill(0);
        keeps.allow_writing(self.dice, fives, 0..FIVES, 0);
        if keeps.0[0] > 0 {
            keeps.allow_keeping(0..hands_of(self.dice).start);
        }
        keeps
    }

    /// What each keep is worth one throw before that.
    fn thrown(&self, keeps: Worths, fives: &[Worth; FIVES]) -> Worths {
        let mut worths = self.lying(keeps, fives);
        worths.average(0..hands_of(self.dice).start);
        worths
    }
}
