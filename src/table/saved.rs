//! A game that is being read from its record, away from the table. So a damaged file disturbs no game under way.

use super::{Opening, Players, Table};
use crate::base::notation::{Parsed, Words};
use crate::base::text::Msg;
use crate::rules::{Bookmark, Record, Refusal, Seat, Seats, TableRules, read_step};

/// A table copies the game at every step, to be able to take it back. That would be slow for thousands of steps.
/// So the game is copied only this often, and the table takes just the last steps itself.
const STEPS_BETWEEN_COPIES: u16 = 32;

pub struct SavedGame<G> {
    players: Players,
    seed: u32,
    hinted: Seats,
    game: G,
    record: Record<G>,
    before_last_step: Bookmark,
    older: GameAt<G>,
    newer: GameAt<G>,
}

#[derive(Clone)]
struct GameAt<G> {
    game: G,
    at: Bookmark,
}

/// A [`SavedGame`] of any game.
pub trait AnySavedGame {
    fn take_step<'a>(&mut self, line: Words<'a>) -> Parsed<'a, ()>;

    /// Takes the step if the game [recognises](crate::rules::Notation::recognise_step) the line as one.
    fn take_recognised_step(&mut self, line: &str) -> Result<bool, Refusal>;

    fn players_mut(&mut self) -> &mut Players;

    fn mark_hinted(&mut self, seat: Seat);
}

impl<G: TableRules> SavedGame<G> {
    /// Inlined, so that it is built where it will stay.
    #[inline(always)]
    pub fn new(Opening { players, game, seed }: Opening<G>) -> Self {
        let start = GameAt { game: game.clone(), at: Bookmark::default() };
        Self {
            players,
            seed,
            hinted: Seats::NONE,
            game,
            record: Record::default(),
            before_last_step: Bookmark::default(),
            older: start.clone(),
            newer: start,
        }
    }

    /// For a table, which [`SavedGame::play_out`] then brings up to date.
    #[inline(never)]
    pub fn opening(&self) -> Opening<G> {
        Opening { players: self.players.clone(), game: self.older.game.clone(), seed: self.seed }
    }

    pub fn play_out(&self, table: &mut Table<G>) {
        let mut at = self.older.at;
        table.hinted = self.hinted;
        let dealing = table.dealing_mut().expect("a new table deals");
        dealing.record.copy_from(&self.record, at);
        while let Some(step) = self.record.next(&mut at) {
            dealing.take(step).expect("a step that the rules have allowed before");
        }
    }

    fn go_on_with(&mut self, step: G::Step) -> Result<(), Refusal> {
        // No undo reaches back past this place any more, since none follows another.
        let end = self.record.end();
        if end.steps() == self.newer.at.steps() + STEPS_BETWEEN_COPIES {
            self.copy_game();
        }
        self.game.apply(step)?;
        self.before_last_step = end;
        self.record.push(step).map_err(|_| Msg::RecordFull.into())
    }

    #[inline(never)]
    fn copy_game(&mut self) {
        self.older.clone_from(&self.newer);
        self.newer.game.clone_from(&self.game);
        self.newer.at = self.record.end();
    }
}

impl<G: TableRules> AnySavedGame for SavedGame<G> {
    fn take_step<'a>(&mut self, line: Words<'a>) -> Parsed<'a, ()> {
        let step = read_step::<G>(self.game.options(), line)?;
        if Some(step) == G::UNDO {
            self.game.apply(step)?;
            self.record.cut_at(self.before_last_step);
            return Ok(());
        }
        self.go_on_with(step)
    }

    fn take_recognised_step(&mut self, line: &str) -> Result<bool, Refusal> {
        match G::recognise_step(self.game.options(), line) {
            Some(step) => self.go_on_with(step).map(|()| true),
            None => Ok(false),
        }
    }

    fn players_mut(&mut self) -> &mut Players {
        &mut self.players
    }

    fn mark_hinted(&mut self, seat: Seat) {
        self.hinted = self.hinted.with(seat);
    }
}
