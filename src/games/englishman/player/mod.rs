//! The computer players. All search their own turn, and `expert` also the answers to its best variations.

mod finish;
mod judge;
mod needs;
mod position;
mod rating;
mod reason;
mod search;
mod sketch;
mod skill;

pub use judge::{Judge, TABLE, UNIT, features};
pub use skill::Skill;

use super::beanstalk::HEIGHT;
use super::rules::JACK_MOVES;
use super::{Englishman, Step};
use crate::rules::{Advice, Level, Slice, Thinker};
use core::task::Poll;
use finish::Finish;
use judge::Worth;
use position::Position;
use rating::Trial;
use reason::Explanation;
use search::{Search, Variation, WON, is_safe};

/// To play a finalist on a copy of the game, and to set up the search for its answer.
const ANSWER_CYCLES: u16 = 50_000;

/// Whether Jack could win if a turn of his began with the cards as they lie.
pub fn jack_could_win(game: &Englishman) -> bool {
    let progress = game.progress;
    let is_near =
        progress.unfinished == 1 && HEIGHT - progress.height < JACK_MOVES && game.ending().is_none();
    is_near && {
        let found =
            Finish::default().winning_step(&mut Position::of(game), JACK_MOVES, &mut Slice::endless());
        matches!(found, Poll::Ready(Some(_)))
    }
}

pub struct ComputerPlayer<'a> {
    game: Englishman,
    skill: Skill<'a>,
    search: Search<'a>,
    /// The opponent's answer to the next finalist.
    reply: Option<Search<'a>>,
    answered: usize,
    /// The finalist that has stood up best to its answer, and how well.
    choice: usize,
    choice_worth: Worth,
    /// Once the choice stands.
    explanation: Option<Explanation>,
    trial: Trial,
}

impl<'a> ComputerPlayer<'a> {
    #[inline(never)]
    pub fn with_skill(game: &Englishman, skill: Skill<'a>, seed: u32) -> Self {
        Self {
            game: game.clone(),
            skill,
            search: Search::new(game, skill, seed),
            reply: None,
            answered: 0,
            choice: 0,
            choice_worth: Worth::MIN,
            explanation: None,
            trial: Trial::Done(0),
        }
    }

    /// Does one slice of work. In the end it gives the step, without a reason.
    #[inline(never)]
    pub fn advance(&mut self) -> Option<Step> {
        let slice = &mut Slice::full();
        if let Some(reply) = &mut self.reply {
            let is_finished = reply.advance(slice);
            let answer = reply.best_worth();
            // An answer only gets better, so one that is good enough need not be finished.
            if is_finished || answer > -WON && self.verdict(-answer) <= self.choice_worth {
                self.note_answer(-answer);
            }
            return None;
        }
        if !self.search.advance(slice) {
            return None;
        }
        if self.next_finalist().is_none() {
            return Some(self.search.best[self.choice].steps[0]);
        }
        if slice.admits(ANSWER_CYCLES) {
            self.seek_answer();
        }
        None
    }

    /// If one is still to be answered.
    fn next_finalist(&self) -> Option<&Variation> {
        let finalists = &self.search.best;
        let has_rival = !self.game.in_setup()
            && finalists[0].worth < WON
            && finalists.get(1).is_some_and(|rival| is_safe(rival.worth));
        finalists.get(self.answered).filter(|finalist| has_rival && is_safe(finalist.worth))
    }

    fn seek_answer(&mut self) {
        let finalist = &self.search.best[self.answered];
        let game = finalist.played_on(&self.game);
        if game.ending().is_some() {
            self.note_answer(finalist.worth);
        } else {
            self.reply = Some(Search::new(&game, self.skill.of_reply(), 0));
        }
    }

    /// A finalist's own worth counts half as much as the worth after its answer.
    fn verdict(&self, answered: Worth) -> Worth {
        answered.saturating_add(self.search.best[self.answered].worth / 2)
    }

    fn note_answer(&mut self, answered: Worth) {
        let worth = self.verdict(answered);
        if worth > self.choice_worth {
            self.choice = self.answered;
            self.choice_worth = worth;
        }
        self.reply = None;
        self.answered += 1;
    }
}

impl Thinker<Englishman> for ComputerPlayer<'static> {
    fn new(game: &Englishman, level: Level, seed: u32) -> Self {
        Self::with_skill(game, Skill::of(level), seed)
    }

    fn think(&mut self) -> Option<Advice<Step>> {
        if let Some(explanation) = &mut self.explanation {
            return explanation.advance(&mut self.search);
        }
        self.advance()?;
        self.explanation = Some(Explanation::new(self.search.best[self.choice].clone(), &self.search));
        None
    }
}
