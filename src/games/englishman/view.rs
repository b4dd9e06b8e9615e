//! What screens and players ask about a game.

use super::card::{Card, Kind, Treasure, WordSet, count_words};
use super::castle::{End, Place, winning_run};
use super::rules::{Ending, Englishman, JACK, Phase};
use super::step::Step;
use super::threat::giant_could_win;
use crate::rules::{Game, Turn};

impl Englishman {
    /// The cards of a stack, counted from 0, from back to front.
    pub fn stack(&self, stack: u8) -> &[Card] {
        self.castle.stack(stack)
    }

    /// The beanstalk that Jack is building, from the bottom.
    pub fn beanstalk(&self) -> &[Card] {
        &self.taken[self.taken.len() - usize::from(self.progress.height)..]
    }

    /// Every card that Jack has taken, in order: each finished beanstalk is six cards and a treasure.
    pub fn taken(&self) -> &[Card] {
        &self.taken
    }

    /// In the order taken.
    pub fn treasures(&self) -> impl Iterator<Item = Treasure> {
        self.taken.iter().filter_map(|card| match card.kind() {
            Kind::Treasure(treasure) => Some(treasure),
            _ => None,
        })
    }

    /// How many Beanstalk cards of each value, 1 to 9, the Giant has discarded.
    pub fn discards(&self) -> &[u8; 9] {
        &self.discards
    }

    pub fn in_setup(&self) -> bool {
        self.phase == Phase::Setup
    }

    /// The single moves left in this turn: at its start three for Jack and two for the Giant.
    pub fn moves_left(&self) -> u8 {
        match self.phase {
            Phase::Jack { left } | Phase::Giant { left } => left,
            Phase::Setup => 1,
            Phase::Deal { .. } | Phase::Over(_) => 0,
        }
    }

    /// The turns in a row that have ended without a card leaving the castle.
    pub fn quiet_turns(&self) -> u8 {
        self.quiet_turns
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// Whether the card is one of the run or the fronts with which the Giant won.
    pub fn made_the_ending(&self, place: Place) -> bool {
        match self.ending() {
            Some(Ending::Run) => {
                winning_run(self.stack(place.stack)).is_some_and(|run| run.contains(&place.index.into()))
            }
            Some(Ending::Fronts) => {
                place == self.castle.end(place.stack, End::Front)
                    && self.castle.card(place).is_some_and(|card| card.word_set() != 0)
            }
            _ => false,
        }
    }

    /// The card that a step moves, unless it moves four or none.
    pub fn moved_card(&self, step: Step) -> Option<Card> {
        self.castle.card(match step {
            Step::Setup { from: place, .. } | Step::Discard(place) => place,
            Step::Move { from, .. } => self.castle.end(from, End::Front),
            Step::Cycle(stack) => self.castle.end(stack, End::Back),
            Step::Take(stack, end) => self.castle.end(stack, end),
            _ => return None,
        })
    }

    /// How the player to move would lose at once by this step. Only Jack can.
    pub fn loses_at_once(&self, step: Step) -> Option<Ending> {
        let mut after = self.clone();
        after.apply(step).ok().filter(|()| self.turn() == Turn::Move(JACK))?;
        after.ending().filter(|ending| ending.winner() == Some(JACK.other()))
    }

    /// Of the Giant's words, those in the unbroken run that has most, and those that show at the fronts.
    pub fn words_gathered(&self) -> [WordSet; 2] {
        let mut best: WordSet = 0;
        let mut fronts = 0;
        for stack in &self.castle.0 {
            let mut run = 0;
            for card in stack {
                run = if card.word_set() == 0 { 0 } else { run | card.word_set() };
                if run != 0 && count_words(run) > count_words(best) {
                    best = run;
                }
            }
            fronts |= stack.last().map_or(0, |card| card.word_set());
        }
        [best, fronts]
    }

    /// Whether the card fits on the beanstalk, and leaves Jack the cards to finish.
    pub fn is_of_use(&self, card: Card) -> bool {
        let mut after = self.progress;
        let is_there = !card.is_beanstalk() || after.left[card.index()] > 0;
        is_there && after.check_fits(card).is_ok() && {
            after.take(card);
            after.unfinished == 0 || !after.is_starved()
        }
    }

    /// Whether the Giant could win if a turn of his began with the cards as they lie.
    pub fn giant_could_win(&self) -> bool {
        !matches!(self.phase, Phase::Deal { .. } | Phase::Over(_))
            && giant_could_win(&self.castle, &self.progress)
    }
}
