//! Works out what every keep is worth, exactly, when the turn may end in a given set of cells.

use super::expectations::Expectations;
use super::hands::{FIVES, HANDS, KEEPS, KeepWorths, Worth, Worths, hands_of};
use super::offer::{Offer, Targets};
use crate::games::yamb::dice::MOST_THROWS;
use crate::games::yamb::{Column, Dice, Places, Row, Rows, Yamb};
use crate::rules::Slice;
use core::ops::Range;

/// For a hand and the six that one more die makes of it.
const LARGER_HANDS_CYCLES: u16 = 500;
/// For one hand alone.
const HAND_CYCLES: u16 = 70;
/// For a task that is done at once.
const TASK_CYCLES: u16 = 20_000;

#[derive(Clone, Copy, PartialEq)]
enum Task {
    /// Judges every row for the last throw.
    OfferRows,
    /// Only a kenta is worth more after the second throw.
    OfferEarlyKenta,
    /// Starts from what the other columns offer.
    CopyOffers,
    /// Makes all whole hands worth as little as the poorest can be.
    Clear,
    MayWrite,
    /// Without a kenta, the whole hands already stand at what writing them is worth.
    MayWriteKenta,
    /// Throwing all the dice once more leaves the `hand` column open.
    MayThrowAll,
    MayKeep,
    Average,
    /// Notes what keeping no die is worth.
    NoteThrowingAll,
    Remember,
    /// Notes the best keep of the dice that lie on the table.
    Choose,
    ChooseIfLast,
}

/// The `hand` column counts only if no die is kept, so it has a reckoning of its own.
#[derive(Clone, Copy, PartialEq)]
enum Reckoning {
    Keeping,
    ByHand,
}

/// From the last throw backwards.
const SCRIPT: [(Reckoning, Task); 22] = {
    use {Reckoning::*, Task::*};
    [
        (Keeping, OfferRows),
        (ByHand, CopyOffers),
        (ByHand, OfferRows),
        (ByHand, Clear),
        (ByHand, MayWrite),
        (ByHand, Average),
        (ByHand, NoteThrowingAll),
        (Keeping, Clear),
        (Keeping, MayWrite),
        (Keeping, Average),
        (Keeping, Remember),
        (Keeping, ChooseIfLast),
        (Keeping, OfferEarlyKenta),
        (Keeping, MayWriteKenta),
        (Keeping, MayKeep),
        (Keeping, Average),
        (Keeping, Choose),
        (ByHand, OfferEarlyKenta),
        (ByHand, MayThrowAll),
        (ByHand, MayWrite),
        (ByHand, Average),
        (ByHand, NoteThrowingAll),
    ]
};
/// How much of the script it takes to look one throw ahead.
const TASKS_FOR_ONE_THROW: usize = 12;

pub struct Plan {
    /// For each reckoning. Those by hand are the `hand` cells that still count if no die is kept.
    targets: [Targets; 2],
    /// For each reckoning, what writing each hand of five dice is worth.
    fives: [[Worth; FIVES]; 2],
    tasks: &'static [(Reckoning, Task)],
    /// How far the first of them has come, in rows or hands.
    done: usize,
    offer: Offer,
    is_offering: bool,
    /// No whole hand is worth less.
    floor: Worth,
    pub throwing_all: Worth,
    best: (Worth, Places),
    /// By the latest plan, apart from throwing all by hand.
    pub keeps: KeepWorths,
    worths: Worths,
    /// What each keep is worth before the last throw, and throwing all the dice by hand, by the plan that remembered it.
    last_throw: ([Worth; KEEPS], Worth),
    remembers: bool,
}

impl Plan {
    /// Inlined, so that its arrays are cleared in place and never copied.
    #[inline(always)]
    pub fn idle() -> Self {
        Self {
            targets: Default::default(),
            fives: [[0; FIVES]; 2],
            tasks: &[],
            done: 0,
            offer: Offer::IDLE,
            is_offering: false,
            floor: 0,
            throwing_all: 0,
            best: (0, Places::NONE),
            keeps: [0; _],
            worths: Worths([0; HANDS]),
            last_throw: ([0; KEEPS], 0),
            remembers: false,
        }
    }

    /// Looks one or two throws ahead.
    pub fn start(&mut self, targets: Targets, by_hand: Rows, throws: u8) {
        self.targets = [targets, Targets::only(Column::Hand, by_hand)];
        self.fives[Reckoning::Keeping as usize].fill(0);
        self.tasks = if throws == 1 { &SCRIPT[..TASKS_FOR_ONE_THROW] } else { &SCRIPT };
        self.throwing_all = 0;
        self.done = 0;
        self.is_offering = false;
        self.remembers = false;
    }

    /// For the plan that has just been started.
    pub fn remember_last_throw(&mut self) {
        self.remembers = true;
    }

    /// Is at once the finished plan for one more throw, with the targets of the one that was remembered.
    pub fn recall_last_throw(&mut self, dice: Dice, is_by_hand: bool) {
        self.worths.0[..KEEPS].copy_from_slice(&self.last_throw.0);
        self.best = self.worths.note_keeps(dice, &mut self.keeps);
        self.throwing_all = if is_by_hand { self.last_throw.1 } else { 0 };
        self.tasks = &[];
    }

    /// In the end, the best keep and its worth.
    pub fn advance(
        &mut self,
        game: &Yamb,
        expectations: &Expectations,
        slice: &mut Slice,
    ) -> Option<(Worth, Places)> {
        let has_hand_cells = !self.targets[Reckoning::ByHand as usize].open[Column::Hand as usize].is_empty();
        while let [(reckoning, task), later @ ..] = self.tasks {
            if slice.is_over() {
                return None;
            }
            let is_needed = *reckoning == Reckoning::Keeping || has_hand_cells;
            if !is_needed || self.work(*reckoning, *task, game, expectations, slice) {
                self.tasks = later;
                self.done = 0;
            }
        }
        Some(if self.throwing_all > self.best.0 { (self.throwing_all, Places::NONE) } else { self.best })
    }

    /// Says whether the task is finished.
    fn work(
        &mut self,
        reckoning: Reckoning,
        task: Task,
        game: &Yamb,
        expectations: &Expectations,
        slice: &mut Slice,
    ) -> bool {
        let dice = game.options().dice;
        let keeps = hands_of(dice).start;
        let targets = &self.targets[reckoning as usize];
        let fives = &mut self.fives[reckoning as usize];
        match task {
            Task::OfferRows | Task::OfferEarlyKenta => {
                if !self.is_offering {
                    let (rows, throw) = match task {
                        Task::OfferRows => (targets.rows(), MOST_THROWS),
                        _ => (targets.rows() & Rows::only(Row::Kenta), 2),
                    };
                    let Some(&row) = Row::ALL[self.done..].iter().find(|&&row| rows.contains(row)) else {
                        return true;
                    };
                    self.done = row as usize + 1;
                    self.offer.start(row, throw);
                }
                self.is_offering = !self.offer.advance(game, expectations, targets, fives, slice);
                false
            }
            Task::MayWriteKenta if !targets.rows().contains(Row::Kenta) => true,
            Task::MayWrite | Task::MayWriteKenta => {
                let cycles = if dice == 5 { HAND_CYCLES } else { LARGER_HANDS_CYCLES };
                let share = next_share(&mut self.done, FIVES, cycles, slice);
                self.worths.allow_writing(dice, fives, share, self.floor);
                self.done == FIVES
            }
            Task::MayKeep => {
                self.worths.allow_keeping(next_share(&mut self.done, keeps, LARGER_HANDS_CYCLES, slice));
                self.done == keeps
            }
            Task::Average => {
                let share = next_share(&mut self.done, keeps, LARGER_HANDS_CYCLES, slice);
                self.worths.average(keeps - share.end..keeps - share.start);
                self.done == keeps
            }
            Task::NoteThrowingAll => {
                self.throwing_all = self.worths.0[0];
                true
            }
            Task::CopyOffers => at_once(slice, || {
                let [keeping, by_hand] = &mut self.fives;
                *by_hand = *keeping;
            }),
            Task::Clear => at_once(slice, || {
                // Most hands miss a figure alike. With six dice it pays to deal with those here.
                self.floor =
                    if dice == 5 { 0 } else { fives.iter().fold(Worth::MAX, |least, &five| least.min(five)) };
                self.worths.0[hands_of(dice)].fill(self.floor);
            }),
            Task::MayThrowAll => {
                at_once(slice, || fives.iter_mut().for_each(|worth| *worth = self.throwing_all.max(*worth)))
            }
            Task::Remember if !self.remembers => true,
            Task::Remember => at_once(slice, || {
                self.last_throw.0.copy_from_slice(&self.worths.0[..KEEPS]);
                self.last_throw.1 = self.throwing_all;
            }),
            Task::ChooseIfLast if self.tasks.len() > 1 => true,
            Task::Choose | Task::ChooseIfLast => {
                at_once(slice, || self.best = self.worths.note_keeps(game.dice(), &mut self.keeps))
            }
        }
    }
}

/// Takes as many of the hands that are not done yet as the slice has room for.
fn next_share(done: &mut usize, hands: usize, cycles_each: u16, slice: &mut Slice) -> Range<usize> {
    let start = *done;
    *done += slice.share(hands - start, cycles_each);
    start..*done
}

/// Says whether the slice has had room for the task.
fn at_once(slice: &mut Slice, task: impl FnOnce()) -> bool {
    slice.admits(TASK_CYCLES).then(task).is_some()
}
