//! Weighs every way of going on: writing now, throwing again, and announcing.

use super::collecting::Collecting;
use super::expectations::Expectations;
use super::hands::Worth;
use super::judge::Judge;
use super::offer::Targets;
use super::plan::Plan;
use super::reason::reason;
use crate::games::yamb::dice::MOST_THROWS;
use crate::games::yamb::{Announcement, Cell, Choices, Column, Rows, Step, Yamb};
use crate::rules::{Advice, Level, Slice};

/// To find the cells that are open.
const CELLS_CYCLES: u16 = 25_000;
const PLAN_START_CYCLES: u16 = 5_000;

#[derive(Clone, Copy)]
enum Stage {
    Start,
    /// Judges writing now, in these rows of the column of this number.
    Writing(u8, Rows),
    Keeping,
    /// Takes up the next row that could be announced.
    Announcing,
    /// Plans for throwing again, after this announcement.
    Planning(Option<Announcement>),
    Explaining,
}

pub struct Decision {
    pub game: Yamb,
    pub level: Level,
    stage: Stage,
    choices: Choices,
    /// The `announce` cells that are yet to be planned for.
    to_announce: Rows,
    best: Step,
    best_worth: Worth,
    /// The work on announcing the next of those, if it is a face.
    collecting: Option<Collecting>,
    plan: Plan,
}

impl Decision {
    pub fn new(game: &Yamb, level: Level) -> Self {
        Self {
            game: game.clone(),
            level,
            stage: Stage::Start,
            choices: Choices::default(),
            to_announce: Rows::NONE,
            best: Step::Undo,
            best_worth: 0,
            collecting: None,
            plan: Plan::idle(),
        }
    }

    /// Does one slice of work.
    pub fn advance(&mut self, expectations: &Expectations) -> Option<Advice<Step>> {
        let slice = &mut Slice::full();
        while !slice.is_over() {
            self.stage = match self.stage {
                Stage::Start => self.start(slice),
                Stage::Writing(number, rows) => self.judge_writing(number, rows, expectations, slice),
                Stage::Keeping => self.plan_keeping(slice)?,
                Stage::Announcing => self.judge_announcing(expectations, slice)?,
                Stage::Planning(announcement) => {
                    let (worth, places) = self.plan.advance(&self.game, expectations, slice)?;
                    self.consider(announcement.map_or(Step::Keep(places), Step::Announce), worth);
                    Stage::Announcing
                }
                Stage::Explaining => {
                    let step = self.best;
                    let advise = || Advice { step, reason: reason(&self.game, &self.choices, step) };
                    return slice.admits(CELLS_CYCLES).then(advise);
                }
            };
        }
        None
    }

    fn start(&mut self, slice: &mut Slice) -> Stage {
        slice.spend(CELLS_CYCLES);
        let game = &self.game;
        self.choices = game.choices();
        // A beginner puts announcing off until little else is left.
        let dares = self.level != Level::Easy || self.choices.cells().count() <= 12;
        if dares && game.check_may_announce().is_ok() {
            self.to_announce = game.own_sheet().empty(Column::Announce);
        }
        self.writing_in(0)
    }

    fn writing_in(&self, number: u8) -> Stage {
        match self.game.options().columns().get(usize::from(number)) {
            Some(&column) => Stage::Writing(number, self.choices.open[column as usize]),
            None => Stage::Keeping,
        }
    }

    fn judge_writing(
        &mut self,
        number: u8,
        rows: Rows,
        expectations: &Expectations,
        slice: &mut Slice,
    ) -> Stage {
        let Some(row) = rows.iter().next() else { return self.writing_in(number + 1) };
        let cell = Cell { column: self.game.options().columns()[usize::from(number)], row };
        let mut judge = Judge::new(expectations, self.game.own_sheet(), cell);
        let worth = judge.worth(expectations, self.choices.value(cell).unwrap_or(0));
        slice.spend(judge.take_cycles());
        self.consider(Step::Write(cell), worth);
        Stage::Writing(number, rows.without(row))
    }

    /// `None` if the slice has no room for it.
    fn plan_keeping(&mut self, slice: &mut Slice) -> Option<Stage> {
        if self.game.check_may_keep().is_err() {
            return Some(Stage::Announcing);
        }
        if !slice.admits(CELLS_CYCLES) {
            return None;
        }
        let targets = Targets::after_keeping(&self.game);
        let by_hand = targets.open[Column::Hand as usize] & self.choices.counting[Column::Hand as usize];
        self.plan.start(targets, by_hand, self.throws_ahead());
        Some(Stage::Planning(None))
    }

    /// `None` if the slice has no room for it.
    fn judge_announcing(&mut self, expectations: &Expectations, slice: &mut Slice) -> Option<Stage> {
        let Some(row) = self.to_announce.iter().next() else { return Some(Stage::Explaining) };
        if !self.game.options().certain {
            let rows = core::mem::replace(&mut self.to_announce, Rows::NONE);
            return Some(self.plan_announcing(Announcement::Loose, rows, slice));
        }
        let announcement = Announcement::Certain(row);
        let next = if Rows::FACES.contains(row) {
            let collecting =
                self.collecting.get_or_insert_with(|| Collecting::new(&self.game, expectations, row));
            let worth = collecting.advance(expectations, slice)?;
            self.collecting = None;
            self.consider(Step::Announce(announcement), worth);
            Stage::Announcing
        } else {
            self.plan_announcing(announcement, Rows::only(row), slice)
        };
        self.to_announce = self.to_announce.without(row);
        Some(next)
    }

    fn plan_announcing(&mut self, announcement: Announcement, rows: Rows, slice: &mut Slice) -> Stage {
        slice.spend(PLAN_START_CYCLES);
        self.plan.start(Targets::only(Column::Announce, rows), Rows::NONE, self.throws_ahead());
        Stage::Planning(Some(announcement))
    }

    fn throws_ahead(&self) -> u8 {
        if self.level == Level::Easy { 1 } else { MOST_THROWS - self.game.throws() }
    }

    /// Of equal steps the first stands, so that no throw is made for nothing.
    fn consider(&mut self, step: Step, worth: Worth) {
        if worth > self.best_worth {
            self.best = step;
            self.best_worth = worth;
        }
    }
}
