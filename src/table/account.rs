//! What the coach has found out about one seat's game.

use crate::base::text::Msg;
use crate::rules::Value;
use heapless::Vec;

const MOST_SAMPLES: usize = 32;
pub const MOST_MISTAKES: usize = 5;

/// A point of the graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sample {
    /// How many steps lie before it.
    pub steps: u16,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    /// How many steps lie before it.
    pub steps: u16,
    /// Among the seat's own moves, from 1.
    pub number: u16,
    pub price: Value,
    /// Why the expert's move is better.
    pub reason: Msg,
}

#[derive(Default)]
pub struct Account {
    /// Before the seat's first move.
    pub first: Value,
    /// After its last move, or the outcome once the game is over.
    pub latest: Value,
    /// By all its moves together.
    pub lost: u32,
    pub moves: u16,
    /// How many steps lie before the last of them.
    pub reached: u16,
    pub graph: Vec<Sample, MOST_SAMPLES>,
    /// How often the graph has been full, and has lost every second sample.
    halvings: u8,
}

impl Account {
    /// All that has changed the value, other than the seat's own moves.
    pub fn luck(&self) -> i32 {
        i32::from(self.latest) + self.lost.cast_signed() - i32::from(self.first)
    }

    /// `best` is the value of the expert's move in its place.
    pub(super) fn add_move(&mut self, played: Sample, best: Value) {
        if self.moves == 0 {
            self.first = best;
        }
        if self.graph.is_full() {
            for place in 0..MOST_SAMPLES / 2 {
                self.graph[place] = self.graph[2 * place];
            }
            self.graph.truncate(MOST_SAMPLES / 2);
            self.halvings += 1;
        }
        if self.moves & ((1 << self.halvings) - 1) == 0 {
            self.graph.push(played).ok();
        }
        self.latest = played.value;
        self.lost += u32::from(best - played.value);
        self.moves += 1;
        self.reached = played.steps;
    }
}
