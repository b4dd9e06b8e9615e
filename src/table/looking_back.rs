//! The positions of a game's past, and the moves that were made or missed in them.

use super::account::Mistake;
use super::cursor::Cursor;
use super::judging::Found;
use super::{CallerNumber, Table};
use crate::base::text::{Catalog, Paragraph};
use crate::rules::{Advice, Bookmark, Seat, TableRules, Turn};

/// The screen looks back with the one cursor that no caller has.
const LOOKER: CallerNumber = CallerNumber::LAST;

/// A position in which a player is to move, or the last of the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// How many steps lie before it.
    pub steps: u16,
    /// The same of the position before it, or of itself if it is the first.
    pub previous: u16,
    pub turn: Turn,
}

pub struct ToldMistake {
    pub played: Paragraph,
    pub better: Paragraph,
}

/// The share of [`AnyTable`](super::AnyTable) that a review needs.
pub trait LookingBack {
    /// The seat's costliest has rank 0.
    fn mistake(&self, seat: Seat, rank: u8) -> Option<Mistake>;

    fn tell_mistake(&self, seat: Seat, rank: u8, words: &dyn Catalog) -> Option<ToldMistake>;

    /// Turns to the first position after so many steps. `from` is the position that it has last turned to.
    fn look_at(&mut self, steps: u16, from: Option<Position>) -> Option<Position>;

    /// The move that was made there.
    fn tell_next_move(&self, words: &dyn Catalog) -> Option<Paragraph>;
}

/// A position as one seat knew it.
pub struct Past<G: TableRules> {
    pub view: G::View,
    pub turn: Turn,
    /// If that seat has made a mistake in it.
    pub better: Option<Advice<G::Step>>,
}

/// The position that was last turned to.
pub fn past<G: TableRules>(table: &Table<G>, seat: Seat) -> Option<Past<G>> {
    let Cursor { game, at, .. } = table.dealing()?.cursors.get(&LOOKER)?;
    let mistake = mistakes(table, seat).iter().find(|found| found.mistake.steps == at.steps());
    let better = mistake.map(|found| Advice { step: found.better.0, reason: found.mistake.reason });
    Some(Past { view: game.view(Some(seat)), turn: game.turn(), better })
}

fn mistakes<G: TableRules>(table: &Table<G>, seat: Seat) -> &[Found<G>] {
    table.findings.as_ref().map_or(&[], |findings| &findings.mistakes[seat.index()])
}

#[inline(never)]
fn tell<G: TableRules>(step: G::Step, aside: G::Aside, words: &dyn Catalog) -> Paragraph {
    let mut told = Paragraph::new();
    G::describe(step, aside, words, &mut told).ok();
    told
}

impl<G: TableRules> LookingBack for Table<G> {
    fn mistake(&self, seat: Seat, rank: u8) -> Option<Mistake> {
        mistakes(self, seat).get(usize::from(rank)).map(|found| found.mistake)
    }

    fn tell_mistake(&self, seat: Seat, rank: u8, words: &dyn Catalog) -> Option<ToldMistake> {
        let Found { played, better, .. } = mistakes(self, seat).get(usize::from(rank))?;
        Some(ToldMistake {
            played: tell::<G>(played.0, played.1, words),
            better: tell::<G>(better.0, better.1, words),
        })
    }

    fn look_at(&mut self, steps: u16, from: Option<Position>) -> Option<Position> {
        let dealing = self.dealing_mut()?;
        let mut previous =
            from.map(|from| from.previous).filter(|_| from.is_some_and(|from| from.steps <= steps));
        if previous.is_none() {
            let start = Cursor {
                game: G::new(dealing.game.options()).ok()?,
                at: Bookmark::default(),
                is_outdated: false,
            };
            dealing.cursors.insert(LOOKER, start).ok()?;
        }
        let Cursor { game, at, .. } = dealing.cursors.get_mut(&LOOKER)?;
        loop {
            let here = at.steps();
            let turn = game.turn();
            let is_a_move = matches!(turn, Turn::Move(_));
            let step = if is_a_move && here >= steps { None } else { dealing.record.next(at) };
            let Some(step) = step else {
                return Some(Position { steps: here, previous: previous.unwrap_or(here), turn });
            };
            game.apply(step).ok()?;
            if is_a_move {
                previous = Some(here);
            }
        }
    }

    fn tell_next_move(&self, words: &dyn Catalog) -> Option<Paragraph> {
        let dealing = self.dealing()?;
        let Cursor { game, at, .. } = dealing.cursors.get(&LOOKER)?;
        let step = dealing.record.next(&mut at.clone())?;
        Some(tell::<G>(step, G::aside(&game.view(game.turn().seat()), step), words))
    }
}
