//! Takes back the last move that a person has chosen, with all that has followed it.

use super::{Favour, Role, Table};
use crate::base::text::Msg;
use crate::rules::{Bookmark, Seat, TableRules, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastMove {
    pub seat: Seat,
    /// It has shown a card, or a throw has followed it.
    pub has_shown: bool,
    at: Bookmark,
}

impl LastMove {
    /// A throw may have followed it meanwhile.
    pub fn is_same_as(self, other: Self) -> bool {
        self.at == other.at
    }
}

/// The share of [`AnyTable`](super::AnyTable) that goes back. Each method plays the game through from its start.
pub trait TakingBack {
    /// Of a person here or a caller. A step that the rules left no choice about is none.
    fn last_move(&self) -> Result<LastMove, Msg>;

    /// Whoever calls this has asked the others.
    fn take_back(&mut self, last_move: LastMove);
}

impl<G: TableRules> TakingBack for Table<G> {
    fn last_move(&self) -> Result<LastMove, Msg> {
        let dealing = self.dealing().ok_or(Msg::PlayNoUndo)?;
        if dealing.game.turn().winners().is_some() {
            return Err(Msg::PlayNoUndo);
        }
        let mut last_move = None;
        let mut look = |game: &G, at| match game.turn() {
            Turn::Move(seat) if self.players.kind(seat).level().is_some() => {}
            Turn::Move(seat) if G::forced_step(&game.view(Some(seat))).is_none() => {
                last_move = Some(LastMove { seat, has_shown: G::HIDES_CARDS, at });
            }
            Turn::Throw(_) => last_move = last_move.map(|last| LastMove { has_shown: true, ..last }),
            _ => {}
        };
        dealing.record.play_again(&mut dealing.game.clone(), &mut look).ok();
        last_move.ok_or(Msg::PlayNoUndo)
    }

    fn take_back(&mut self, LastMove { seat, has_shown, at }: LastMove) {
        let Role::Dealer(dealing) = &mut self.role else { return };
        dealing.record.cut_at(at);
        dealing.record.play_again(&mut dealing.game, &mut |_, _| {}).ok();
        dealing.forget_latest();
        for cursor in dealing.cursors.values_mut() {
            cursor.is_outdated = true;
            if cursor.at > at {
                cursor.at = at;
                cursor.game.clone_from(&dealing.game);
            }
        }
        if has_shown {
            self.favours.add(Favour::TakeBack, seat);
        }
        self.thinking.give_up();
        self.thinking.weighing = None;
        if !self.is_practice && self.findings.as_ref().is_some_and(|findings| findings.at > at) {
            self.findings = None;
        }
    }
}
