//! Weighs every way of going on: writing now, throwing again, and announcing.

use super::ceiling::ceiling;
use super::collecting::Collecting;
use super::expectations::Expectations;
use super::hands::{KeepWorths, Worth};
use super::judge::Judge;
use super::offer::Targets;
use super::plan::Plan;
use super::reason::reason;
use crate::games::yamb::dice::MOST_THROWS;
use crate::games::yamb::{Announcement, Cell, Choices, Column, Row, Rows, Step, Yamb};
use crate::rules::{Advice, Level, Slice};

/// To find the cells that are open.
const CELLS_CYCLES: u16 = 25_000;
const PLAN_START_CYCLES: u16 = 5_000;
const CEILING_CYCLES: u16 = 12_000;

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
    pub choices: Choices,
    /// The `announce` cells that are yet to be planned for.
    to_announce: Rows,
    best: Step,
    best_worth: Worth,
    /// What has been weighed, for a rating; 0 where nothing has. A loose announcement stands in the first row.
    pub keeps: KeepWorths,
    pub announcements: [Worth; Row::COUNT],
    /// The work on announcing the next of those, if it is a face.
    collecting: Option<Collecting>,
    plan: Plan,
    /// The plan for the last throw has been made for the decision before, in the same turn.
    knows_last_throw: bool,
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
            keeps: [0; _],
            announcements: [0; _],
            collecting: None,
            plan: Plan::idle(),
            knows_last_throw: false,
        }
    }

    /// Begins another decision in the same memory.
    pub fn turn_to(&mut self, game: &Yamb, level: Level) {
        let earlier = &self.game;
        let is_same_turn = (game.options(), game.own_sheet(), game.bound_cell(), game.announced())
            == (earlier.options(), earlier.own_sheet(), earlier.bound_cell(), earlier.announced());
        let has_planned = matches!(self.stage, Stage::Explaining)
            && earlier.throws() == 1
            && earlier.check_may_keep().is_ok();
        self.knows_last_throw = game.throws() == 2 && level == self.level && has_planned && is_same_turn;
        self.game.clone_from(game);
        self.level = level;
        self.stage = Stage::Start;
        self.to_announce = Rows::NONE;
        self.best_worth = 0;
        self.announcements = [0; _];
        self.collecting = None;
    }

    /// After the decision, takes up an announcement that it has passed over as hopeless.
    pub fn reconsider(&mut self, announcement: Announcement) {
        if let (Announcement::Certain(row), 0) = (announcement, self.announcements[row_of(announcement)]) {
            self.stage = self.plan_announcing(announcement, Rows::only(row), &mut Slice::full());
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
        if self.knows_last_throw {
            let is_by_hand = !self.choices.counting[Column::Hand as usize].is_empty();
            self.plan.recall_last_throw(self.game.dice(), is_by_hand);
            return Some(Stage::Planning(None));
        }
        let targets = Targets::after_keeping(&self.game);
        let by_hand = targets.open[Column::Hand as usize] & self.choices.counting[Column::Hand as usize];
        self.plan.start(targets, by_hand, self.throws_ahead());
        self.plan.remember_last_throw();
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
            slice.spend(CEILING_CYCLES);
            match ceiling(&self.game, expectations, row) {
                Some(ceiling) if ceiling <= self.best_worth => Stage::Announcing,
                _ => self.plan_announcing(announcement, Rows::only(row), slice),
            }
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
        match step {
            Step::Keep(_) => {
                self.keeps = self.plan.keeps;
                self.keeps[0] = self.keeps[0].max(self.plan.throwing_all);
            }
            Step::Announce(announcement) => self.announcements[row_of(announcement)] = worth,
            _ => {}
        }
        if worth > self.best_worth {
            self.best = step;
            self.best_worth = worth;
        }
    }
}

pub fn row_of(announcement: Announcement) -> usize {
    if let Announcement::Certain(row) = announcement { row as usize } else { 0 }
}
