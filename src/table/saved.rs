//! A game that is being read from its record, away from the table. So a damaged file disturbs no game under way.

use super::{Opening, Players, Table};
use crate::base::lines::Skimmed;
use crate::base::notation::{Parsed, Words};
use crate::base::text::Msg;
use crate::rules::{Bookmark, Record, Refusal, Seat, Seats, TableRules, read_step};

/// A table copies the game at every step, to be able to take it back. That would be slow for thousands of steps.
/// So the game is copied only this often, and the table takes just the last steps itself.
const STEPS_BETWEEN_COPIES: u16 = 64;
const LAST_STEPS: u16 = 4;
const ALLOWED_BEFORE: &str = "a step that the rules have allowed before";

pub struct SavedGame<G> {
    players: Players,
    seed: u32,
    hinted: Seats,
    game: G,
    record: Record<G>,
    before_last_step: Bookmark,
    /// The last two copies.
    copies: [GameAt<G>; 2],
    is_first_copy_newer: bool,
    next_copy_at: u16,
}

#[derive(Clone)]
struct GameAt<G> {
    game: G,
    at: Bookmark,
}

/// A [`SavedGame`] of any game.
pub trait AnySavedGame {
    fn take_step<'a>(&mut self, line: Words<'a>) -> Parsed<'a, ()>;

    /// Takes whole lines for as long as the game [recognises](crate::rules::Notation::recognise_step) and allows them.
    fn skim(&mut self, text: &[u8]) -> Skimmed;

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
            copies: [start.clone(), start],
            is_first_copy_newer: false,
            next_copy_at: STEPS_BETWEEN_COPIES,
        }
    }

    /// For a table, which [`SavedGame::play_out`] then brings up to date.
    #[inline(never)]
    pub fn opening(&self) -> Opening<G> {
        let mut opening =
            Opening { players: self.players.clone(), game: self.older().game.clone(), seed: self.seed };
        self.go_to_last_steps(&mut |step| opening.game.apply(step).expect(ALLOWED_BEFORE));
        opening
    }

    /// From the older copy.
    fn go_to_last_steps(&self, pass: &mut dyn FnMut(G::Step)) -> Bookmark {
        let mut at = self.older().at;
        while at.steps() + LAST_STEPS < self.record.end().steps() {
            self.record.next(&mut at).map(&mut *pass);
        }
        at
    }

    pub fn play_out(&self, table: &mut Table<G>) {
        let mut at = self.go_to_last_steps(&mut drop);
        table.hinted = self.hinted;
        let dealing = table.dealing_mut().expect("a new table deals");
        dealing.record.copy_from(&self.record, at);
        while let Some(step) = self.record.next(&mut at) {
            dealing.take(step).expect(ALLOWED_BEFORE);
        }
    }

    #[inline(always)]
    fn go_on_with(&mut self, step: G::Step) -> Result<(), Refusal> {
        // No undo reaches back past this place any more, since none follows another.
        let end = self.record.end();
        if end.steps() == self.next_copy_at {
            self.copy_game();
        }
        self.game.apply(step)?;
        self.before_last_step = end;
        self.record.push(step).map_err(|_| Msg::RecordFull.into())
    }

    #[inline(never)]
    fn copy_game(&mut self) {
        let copy = &mut self.copies[usize::from(self.is_first_copy_newer)];
        copy.game.clone_from(&self.game);
        copy.at = self.record.end();
        self.is_first_copy_newer = !self.is_first_copy_newer;
        self.next_copy_at += STEPS_BETWEEN_COPIES;
    }

    fn older(&self) -> &GameAt<G> {
        &self.copies[usize::from(self.is_first_copy_newer)]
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

    fn skim(&mut self, text: &[u8]) -> Skimmed {
        let options = self.game.options();
        let mut unread = text;
        let mut lines = 0u32;
        while let Some((step, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..])) =
            G::recognise_step(options, unread)
            && self.record.has_room()
            && self.go_on_with(step).is_ok()
        {
            unread = rest;
            lines = lines.wrapping_add(1);
        }
        Skimmed { lines, bytes: text.len() - unread.len() }
    }

    fn players_mut(&mut self) -> &mut Players {
        &mut self.players
    }

    fn mark_hinted(&mut self, seat: Seat) {
        self.hinted = self.hinted.with(seat);
    }
}
