//! Puts a game aside, so that the table is free for practice from one of its positions.

use super::{Favours, Players, Table};
use crate::rules::{Bookmark, Record, TableRules};

/// Holds a game of any kind.
#[derive(Default)]
pub struct Shelf {
    record: Record<()>,
    players: Players,
    favours: Favours,
    is_counted: bool,
}

/// The share of [`AnyTable`](super::AnyTable) that deals with practice. The coach's findings stay those of the game
/// on the shelf.
pub trait Shelving {
    /// Leaves the game's first so many steps on the table.
    fn shelve(&mut self, steps: u16, shelf: &mut Shelf);

    fn unshelve(&mut self, shelf: &Shelf);

    /// Makes the shelved game's next step the only one that can be taken, if it has one.
    fn keep_to(&mut self, shelf: &Shelf);
}

impl<G: TableRules> Shelving for Table<G> {
    fn shelve(&mut self, steps: u16, shelf: &mut Shelf) {
        let Some(dealing) = self.dealing() else { return };
        shelf.record.copy_from(&dealing.record, dealing.record.end());
        shelf.players.clone_from(&self.players);
        shelf.favours = self.favours;
        shelf.is_counted = core::mem::take(&mut self.is_counted);
        self.is_practice = true;
        play_again(self, shelf, steps);
    }

    fn unshelve(&mut self, shelf: &Shelf) {
        self.players.clone_from(&shelf.players);
        self.favours = shelf.favours;
        self.is_counted = shelf.is_counted;
        self.is_practice = false;
        play_again(self, shelf, u16::MAX);
    }

    fn keep_to(&mut self, shelf: &Shelf) {
        if let Some(dealing) = self.dealing_mut() {
            dealing.expected = shelf.record.next_of::<G>(&mut dealing.record.end());
        }
    }
}

#[inline(never)]
fn play_again<G: TableRules>(table: &mut Table<G>, shelf: &Shelf, steps: u16) {
    table.thinking.give_up();
    let Some(dealing) = table.dealing_mut() else { return };
    let Ok(mut game) = G::new(dealing.game.options()) else { return };
    let mut at = Bookmark::default();
    while at.steps() < steps
        && let Some(step) = shelf.record.next_of::<G>(&mut at)
    {
        game.apply(step).ok();
    }
    dealing.begin_again(game);
    dealing.record.copy_from(&shelf.record, at);
}
