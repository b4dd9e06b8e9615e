//! What can be done with a table without knowing which game is on it.

use super::{
    Callers, Favour, Favours, Judged, LookingBack, Mirrored, Opening, PlayerKind, Players, Role, Shelving,
    Table, TakingBack,
};
use crate::base::random::Rng;
use crate::base::text::Msg;
use crate::rules::{Descriptor, Finished, Level, Picks, Refusal, Score, Seat, Stage, TableRules, Turn};
use core::cmp::Ordering;
use core::fmt::{self, Write};
use heapless::String;

/// What the table can do without waiting for anybody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Nothing,
    /// A computer player has yet to decide.
    Thinking,
    /// Chance, a computer player, a caller or the dealer has a step ready.
    Step,
    /// The same, for a step from before this call, which is not worth showing.
    PastStep,
}

pub trait AnyTable: Callers + Mirrored + Judged + LookingBack + Shelving + TakingBack {
    fn descriptor(&self) -> &'static Descriptor;

    fn players(&self) -> &Players;

    /// For names, kinds and wins. The number of seats is the game's.
    fn players_mut(&mut self) -> &mut Players;

    fn turn(&self) -> Turn;

    fn due(&self) -> Due;

    /// Does one slice of thinking for the seat to move, and says whether none is left. For anybody but a computer
    /// player, it is the expert who thinks of a hint.
    fn think(&mut self) -> bool;

    /// Takes the step that is due.
    fn advance(&mut self, rng: &mut Rng) -> Result<(), Refusal>;

    /// Goes on, without a pause, until nothing is due.
    fn run(&mut self, rng: &mut Rng) -> Result<(), Refusal> {
        loop {
            match self.due() {
                Due::Nothing => return Ok(()),
                Due::Thinking => _ = self.think(),
                Due::Step | Due::PastStep => self.advance(rng)?,
            }
        }
    }

    /// What the last step has finished.
    fn last_finished(&self) -> Finished;

    fn favours(&self) -> Favours;

    fn grant(&mut self, favour: Favour, seat: Seat);

    /// Adds a finished game to the series, unless that has been done.
    fn count(&mut self);

    fn is_counted(&self) -> bool;

    /// Counts this game, and begins the next of the series.
    fn rematch(&mut self, picks: Picks, rng: &mut Rng) -> Result<(), Refusal>;

    /// How the first seat has done against the second. `None` for partners, and for a guest.
    fn compare(&self, seat: Seat, other: Seat) -> Option<Ordering>;

    /// So far. A guest's counts for nothing.
    fn score(&self, seat: Seat) -> Option<Score>;

    /// `None` for a guest.
    fn stage(&self) -> Option<Stage>;

    /// How many steps stand in the record. A guest has none.
    fn step_count(&self) -> u16;

    /// How many of them the coach has been through.
    fn judged_steps(&self) -> u16;

    /// Without the seed, which is the computer players' secret.
    fn write_game_line(&self, out: &mut dyn Write) -> fmt::Result;
}

impl<G: TableRules> AnyTable for Table<G> {
    fn descriptor(&self) -> &'static Descriptor {
        G::DESCRIPTOR
    }

    fn players(&self) -> &Players {
        &self.players
    }

    fn players_mut(&mut self) -> &mut Players {
        &mut self.players
    }

    fn turn(&self) -> Turn {
        self.current_turn()
    }

    fn due(&self) -> Due {
        let dealing = match &self.role {
            Role::Dealer(dealing) => dealing,
            Role::Guest(mirror) => {
                return match &mirror.arrived {
                    None => Due::Nothing,
                    Some(arrival) if arrival.is_past => Due::PastStep,
                    Some(_) => Due::Step,
                };
            }
        };
        match dealing.game.turn() {
            Turn::Deal | Turn::Throw(_) => Due::Step,
            Turn::Move(seat) => match self.players.kind(seat) {
                PlayerKind::Computer(_) if dealing.expected.is_none() && self.thinking.advice().is_none() => {
                    Due::Thinking
                }
                PlayerKind::Computer(_) => Due::Step,
                PlayerKind::Caller(_) if dealing.offered.is_some() => Due::Step,
                PlayerKind::Caller(_) | PlayerKind::Person => Due::Nothing,
            },
            Turn::Over { .. } => Due::Nothing,
        }
    }

    fn think(&mut self) -> bool {
        let Turn::Move(seat) = self.current_turn() else { return true };
        if !self.thinking.has_begun() {
            let level = self.players.kind(seat).level().unwrap_or(Level::Expert);
            self.thinking.begin(&self.view_of_any_seat(Some(seat)), level, self.seed);
        } else {
            self.thinking.go_on();
        }
        self.thinking.advice().is_some()
    }

    fn advance(&mut self, rng: &mut Rng) -> Result<(), Refusal> {
        if !matches!(self.due(), Due::Step | Due::PastStep) {
            return Ok(());
        }
        let step = match &mut self.role {
            Role::Guest(mirror) => {
                mirror.advance();
                self.thinking.give_up();
                return Ok(());
            }
            Role::Dealer(dealing) if dealing.expected.is_some() => dealing.expected,
            Role::Dealer(dealing) => match dealing.game.turn() {
                Turn::Move(_) => dealing.offered.take().or(self.thinking.advice().map(|advice| advice.step)),
                _ => Some(dealing.game.chance(rng)),
            },
        };
        step.map_or(Ok(()), |step| self.take(step))
    }

    fn last_finished(&self) -> Finished {
        self.dealing().map_or(Finished::Nothing, |dealing| dealing.last_finished())
    }

    fn favours(&self) -> Favours {
        self.favours
    }

    fn grant(&mut self, favour: Favour, seat: Seat) {
        self.favours.add(favour, seat);
        if favour == Favour::SeatChange {
            // What has been thought for the seat may be of another level.
            self.thinking.give_up();
        }
    }

    fn count(&mut self) {
        let Some(winners) = self.current_turn().winners().filter(|_| !self.is_counted) else { return };
        self.players.count_game(winners);
        self.is_counted = true;
    }

    fn is_counted(&self) -> bool {
        self.is_counted
    }

    fn rematch(&mut self, picks: Picks, rng: &mut Rng) -> Result<(), Refusal> {
        let winners = self.current_turn().winners().ok_or(Msg::TerminalNotNow)?;
        self.count();
        let terms = G::next_game(self.options(), winners, picks);
        let Opening { players, game, seed } = Opening::on_terms(self.players.clone(), terms, rng)?;
        self.dealing_mut().ok_or(Msg::TerminalNotNow)?.begin_again(game);
        self.players = players;
        self.seed = seed;
        self.findings = None;
        self.favours = Favours::NONE;
        self.is_counted = false;
        Ok(())
    }

    fn compare(&self, seat: Seat, other: Seat) -> Option<Ordering> {
        self.dealing()?.game.compare(seat, other)
    }

    fn score(&self, seat: Seat) -> Option<Score> {
        self.dealing()?.game.score(seat)
    }

    fn stage(&self) -> Option<Stage> {
        let game = &self.dealing()?.game;
        Some(if game.turn().winners().is_some() { Stage::Over } else { game.stage(self.step_count()) })
    }

    fn step_count(&self) -> u16 {
        self.dealing().map_or(0, |dealing| dealing.record.end().steps())
    }

    fn judged_steps(&self) -> u16 {
        self.findings.as_ref().map_or(0, |findings| findings.at.steps())
    }

    fn write_game_line(&self, out: &mut dyn Write) -> fmt::Result {
        // Yamb's is the longest, at 75 bytes. A game without options would leave a space at the end.
        let mut line = String::<96>::new();
        write!(line, "game {} {}", G::DESCRIPTOR.word(), self.options())?;
        out.write_str(line.trim_ascii_end())
    }
}
