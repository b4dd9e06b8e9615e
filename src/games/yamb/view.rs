//! What screens and players ask about a game.

use super::cell::{Cell, Column, Row, Rows};
use super::dice::{Dice, MOST_THROWS, Places};
use super::options::Options;
use super::rules::{Announcement, Entry, Undo, Yamb};
use super::sheet::Sheet;
use crate::rules::{Seat, Seats};

/// The cells that can be written now, and what the dice would score there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Choices {
    /// For each column, the cells that can be written or crossed.
    pub open: [Rows; Column::COUNT],
    /// For each column, the rows in which its condition holds; the others would be crossed.
    pub counting: [Rows; Column::COUNT],
    /// For each row, what the dice are worth.
    pub values: [u8; Row::COUNT],
}

impl Choices {
    /// `None` for a cell that is not open, and 0 for one that would be crossed.
    pub fn value(&self, Cell { column, row }: Cell) -> Option<u8> {
        let counts = self.counting[column as usize].contains(row);
        self.open[column as usize].contains(row).then(|| if counts { self.values[row as usize] } else { 0 })
    }

    /// The open cells.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        Column::ALL
            .iter()
            .flat_map(|&column| self.open[column as usize].iter().map(move |row| Cell { column, row }))
    }
}

/// A player's line in the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Standing {
    pub seat: Seat,
    /// From 1. Equal scores share a place, and so do partners.
    pub place: u8,
    /// The player's total, or in a game of pairs the pair's.
    pub score: u16,
}

impl Yamb {
    pub fn options(&self) -> Options {
        self.options
    }

    pub fn sheet(&self, seat: Seat) -> &Sheet {
        &self.sheets[seat.index()]
    }

    pub(super) fn own_sheet(&self) -> &Sheet {
        self.sheet(self.now.seat)
    }

    /// The dice as they lie, also after a write; none before the game's first throw.
    pub fn dice(&self) -> Dice {
        self.now.dice
    }

    /// The dice of this turn's latest keep.
    pub fn kept(&self) -> Places {
        self.now.kept
    }

    /// The throws made in this turn.
    pub fn throws(&self) -> u8 {
        self.now.throws
    }

    pub fn announced(&self) -> Option<Announcement> {
        self.now.announced
    }

    /// The row to which the player to move is directed.
    pub fn directed(&self) -> Option<Row> {
        self.now.directed
    }

    /// The one cell to which an announcement or a direction binds this turn.
    pub fn bound_cell(&self) -> Option<Cell> {
        match (self.now.directed, self.now.announced) {
            (Some(row), _) => Some(Cell { column: Column::Direct, row }),
            (_, Some(Announcement::Certain(row))) => Some(Cell { column: Column::Announce, row }),
            _ => None,
        }
    }

    /// The last written cell that still stands.
    pub fn last_entry(&self) -> Option<Entry> {
        self.now.last
    }

    /// Nothing is open while a throw is due.
    pub fn choices(&self) -> Choices {
        let mut choices = Choices::default();
        if self.now.throw_due {
            return choices;
        }
        choices.open = self.open_cells(self.now.throws);
        choices.values = self.now.dice.values(self.now.throws);
        for &column in self.options.columns().iter().filter(|&&column| self.condition_holds(column)) {
            choices.counting[column as usize] = match column {
                Column::Maximum => (Rows::ALL.iter())
                    .filter(|&row| !column.accepts(row, choices.values[row as usize]))
                    .fold(Rows::ALL, Rows::without),
                _ => Rows::ALL,
            };
        }
        choices
    }

    /// The announced or `obligation` cell that the third throw enters by itself, unless that was just undone.
    pub fn self_entering_cell(&self) -> Option<Cell> {
        if self.now.throws < MOST_THROWS || self.undo == Undo::Used {
            return None;
        }
        let obligation = self.open_cells(MOST_THROWS)[Column::Obligation as usize].iter().next();
        let announced = self.bound_cell().filter(|cell| cell.column == Column::Announce);
        announced.or(obligation.map(|row| Cell { column: Column::Obligation, row }))
    }

    pub fn can_undo(&self) -> bool {
        matches!(self.undo, Undo::Announcement | Undo::Write { .. })
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.options.players).map(Seat)
    }

    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.options.pairs.then_some(Seat(seat.0 ^ 2))
    }

    /// The player's total, or in a game of pairs the pair's.
    pub fn score_of_side(&self, seat: Seat) -> u16 {
        self.sheet(seat).total() + self.partner(seat).map_or(0, |partner| self.sheet(partner).total())
    }

    pub fn standing(&self, seat: Seat) -> Standing {
        let score = self.score_of_side(seat);
        let ahead = self.seats().filter(|&other| self.score_of_side(other) > score).count() as u8;
        Standing { seat, place: 1 + if self.options.pairs { ahead / 2 } else { ahead }, score }
    }

    /// Every player, the best first, and partners together.
    pub fn ranking(&self) -> impl Iterator<Item = Standing> {
        let order =
            if self.options.pairs { &[0, 2, 1, 3] } else { &[0, 1, 2, 3][..self.options.players.into()] };
        (1..=self.options.players).flat_map(move |place| {
            order.iter().map(|&seat| self.standing(Seat(seat))).filter(move |line| line.place == place)
        })
    }

    pub(super) fn leaders(&self) -> Seats {
        self.seats().filter(|&seat| self.standing(seat).place == 1).fold(Seats::NONE, Seats::with)
    }
}
