//! The computer players. All reckon the odds of the dice exactly; they differ in how far they look, and in
//! what they expect of the cells that stay empty.

pub mod hands;
pub mod judge;
pub mod learned;
pub mod plan;
mod reason;
mod thumb;

use super::dice::MOST_THROWS;
use super::{Announcement, Cell, Choices, Column, Rows, Step, Yamb};
use crate::game::{Advice, Level, Thinker};
use hands::Worth;
use judge::{Judge, Sense};
use learned::Learned;
use plan::{Plan, Targets};
use thumb::Thumb;

#[derive(Clone, Copy)]
enum Stage {
    Start,
    /// Judges writing now, in the column of this number.
    Writing(u8),
    /// Plans for throwing again, after this announcement.
    Planning(Option<Announcement>),
}

pub struct Player {
    decision: Decision,
    /// Only for `expert`, from its first slice on.
    learned: Option<Learned<'static>>,
}

impl Thinker<Yamb> for Player {
    fn new(game: &Yamb, level: Level, _: u32) -> Self {
        Self { decision: Decision::new(game, level), learned: None }
    }

    fn think(&mut self) -> Option<Advice<Step>> {
        let Decision { game, level, .. } = &self.decision;
        match &self.learned {
            Some(learned) => self.decision.advance(learned),
            None if *level == Level::Expert => {
                self.learned =
                    Some(Learned::new(learned::shipped(game.options), game.options, game.own_sheet()));
                None
            }
            None => {
                let thumb = Thumb { six_dice: game.options.dice == 6, beginner: *level == Level::Easy };
                self.decision.advance(&thumb)
            }
        }
    }
}

/// Weighs every way of going on: writing now, throwing again, and announcing.
pub struct Decision {
    game: Yamb,
    level: Level,
    stage: Stage,
    choices: Choices,
    /// The `announce` cells that are yet to be planned for.
    to_announce: Rows,
    best: (Worth, Step),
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
            best: (0, Step::Undo),
            plan: Plan::idle(),
        }
    }

    /// Does one slice of work.
    pub fn advance(&mut self, sense: &dyn Sense) -> Option<Advice<Step>> {
        let next = match self.stage {
            Stage::Start => Some(self.start()),
            Stage::Writing(number) => match self.game.options().columns().get(usize::from(number)) {
                Some(&column) => {
                    for cell in self.choices.open[column as usize].iter().map(|row| Cell { column, row }) {
                        let value = self.choices.value(cell).unwrap_or(0);
                        let worth = Judge::new(sense, self.game.own_sheet(), cell).worth(value);
                        consider(&mut self.best, worth, Step::Write(cell));
                    }
                    Some(Stage::Writing(number + 1))
                }
                None => self.plan_keeping().or_else(|| self.plan_announcing()),
            },
            Stage::Planning(_) if !self.plan.is_done() => {
                self.plan.advance(&self.game, sense);
                return None;
            }
            Stage::Planning(announcement) => {
                let (worth, places) = self.plan.best_keep();
                consider(&mut self.best, worth, announcement.map_or(Step::Keep(places), Step::Announce));
                self.plan_announcing()
            }
        };
        let Some(stage) = next else {
            let (worth, step) = self.best;
            return Some(Advice { step, reason: reason::reason(&self.game, &self.choices, step, worth) });
        };
        self.stage = stage;
        None
    }

    fn start(&mut self) -> Stage {
        let game = &self.game;
        self.choices = game.choices();
        // A beginner puts announcing off until little else is left.
        let dares = self.level != Level::Easy || self.choices.cells().count() <= 12;
        if dares && game.check_may_announce().is_ok() {
            self.to_announce = game.own_sheet().empty(Column::Announce);
        }
        Stage::Writing(0)
    }

    fn throws_ahead(&self) -> u8 {
        if self.level == Level::Easy { 1 } else { MOST_THROWS - self.game.throws() }
    }

    fn plan_keeping(&mut self) -> Option<Stage> {
        self.game.check_may_keep().ok()?;
        let targets = Targets::after_keeping(&self.game);
        let by_hand = targets.open[Column::Hand as usize] & self.choices.counting[Column::Hand as usize];
        self.plan.start(targets, by_hand, self.throws_ahead());
        Some(Stage::Planning(None))
    }

    fn plan_announcing(&mut self) -> Option<Stage> {
        let row = self.to_announce.iter().next()?;
        let (announcement, rows, rest) = if self.game.options().certain {
            (Announcement::Certain(row), Rows::only(row), self.to_announce.without(row))
        } else {
            (Announcement::Loose, self.to_announce, Rows::NONE)
        };
        self.to_announce = rest;
        self.plan.start(Targets::only(Column::Announce, rows), Rows::NONE, self.throws_ahead());
        Some(Stage::Planning(Some(announcement)))
    }
}

/// Of equal steps the first stands, so that no throw is made for nothing.
fn consider(best: &mut (Worth, Step), worth: Worth, step: Step) {
    if worth > best.0 {
        *best = (worth, step);
    }
}
