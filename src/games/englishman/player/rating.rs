//! The chance of winning after a step: the expert finishes the turn, the other side answers, and the tables judge both.

use super::ComputerPlayer;
use super::judge::{UNIT, Worth, learned_odds};
use super::search::{WON, is_safe};
use super::skill::Skill;
use crate::base::odds;
use crate::games::englishman::{Englishman, JACK, Step};
use crate::rules::{Coaching, Game, Level, Rater, Seat, Turn, Value};

/// How far a step has been followed, for the seat that takes it.
#[derive(Clone, Copy)]
pub enum Trial {
    RestOfTurn(Seat),
    /// With Jack's odds before it.
    Answer(Seat, Worth),
    Done(Value),
}

/// The narrow search for the answer can miss an escape.
const ANSWER_FINDS_NO_ESCAPE: Value = 950;
/// In 256ths, and fitted to games between experts. The search seeks out the positions that the tables overrate.
const TRUST: i32 = 130;
const OPTIMISM: i32 = 22;

impl Rater<Englishman> for ComputerPlayer<'static> {
    fn turn_to_step(&mut self, before: &Englishman, step: Step) {
        let mut game = before.clone();
        let seat = game.turn().seat().filter(|_| game.apply(step).is_ok()).expect("a legal step");
        if before.in_setup() && game.ending().is_none() {
            // There are thousands, so each gets no more than a look.
            self.trial = Trial::Done(chance(seat, 2 * learned_odds(&game, true)));
        } else if game.turn() == Turn::Move(seat) {
            self.begin(&game, Skill::of(Level::Expert), Trial::RestOfTurn(seat));
        } else {
            self.await_answer(&game, seat);
        }
    }

    fn rate(&mut self) -> Option<Value> {
        match self.trial {
            Trial::Done(value) => return Some(value),
            Trial::RestOfTurn(seat) => {
                self.advance()?;
                self.await_answer(&self.search.best[self.choice].played_on(&self.game), seat);
            }
            Trial::Answer(seat, odds_before) => {
                self.advance()?;
                let answer = &self.search.best[self.choice];
                let game = answer.played_on(&self.game);
                self.trial = Trial::Done(match answer.worth {
                    WON => 0,
                    _ if game.ending().is_some() => game.outcome(seat),
                    worth if !is_safe(worth) => ANSWER_FINDS_NO_ESCAPE,
                    _ => chance(seat, odds_before + learned_odds(&game, seat == JACK)),
                });
            }
        }
        None
    }
}

impl ComputerPlayer<'static> {
    fn await_answer(&mut self, game: &Englishman, seat: Seat) {
        if game.ending().is_some() {
            self.trial = Trial::Done(game.outcome(seat));
            return;
        }
        let trial = Trial::Answer(seat, learned_odds(game, seat != JACK));
        self.begin(game, Skill::of(Level::Expert).of_reply(), trial);
    }

    #[inline(never)]
    fn begin(&mut self, game: &Englishman, skill: Skill<'static>, trial: Trial) {
        *self = Self::with_skill(game, skill, 0);
        self.trial = trial;
    }
}

/// From the sum of two of the tables' log-odds for Jack.
fn chance(seat: Seat, twice_jacks_odds: Worth) -> Value {
    let twice_own_odds = if seat == JACK { twice_jacks_odds } else { -twice_jacks_odds };
    odds::chance(i32::from(twice_own_odds) * TRUST / i32::from(2 * UNIT) - OPTIMISM)
}
