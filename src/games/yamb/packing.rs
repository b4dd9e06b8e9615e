//! Yamb's steps as bytes: at most 16 for a turn.

use super::cell::{Cell, Column, Row};
use super::dice::{Dice, Places};
use super::rules::{Announcement, Step, Yamb};
use crate::rules::Packing;

// Any lower byte is the first two dice of a throw.
const KEEP: u8 = 0x80;
const ANNOUNCE_LOOSELY: u8 = 0x81;
const UNDO: u8 = 0x82;
// The row is added to these two.
const ANNOUNCE: u8 = 0xE0;
const WRITE: u8 = 0xF0;

impl Packing for Yamb {
    #[inline(always)]
    fn pack(step: Step, put: &mut impl FnMut(u8)) {
        match step {
            Step::Throw(Dice([first, second, third])) => {
                put(first);
                put(second);
                put(third);
            }
            Step::Keep(places) => {
                put(KEEP);
                put(places.0);
            }
            Step::Announce(Announcement::Loose) => put(ANNOUNCE_LOOSELY),
            Step::Undo => put(UNDO),
            Step::Announce(Announcement::Certain(row)) => put(ANNOUNCE + row as u8),
            Step::Write(cell) => {
                put(WRITE + cell.row as u8);
                put(cell.column as u8);
            }
        }
    }

    fn unpack(next_byte: &mut dyn FnMut() -> u8) -> Step {
        let first = next_byte();
        let row = || Row::ALL[usize::from(first & 15)];
        match first {
            KEEP => Step::Keep(Places(next_byte())),
            ANNOUNCE_LOOSELY => Step::Announce(Announcement::Loose),
            UNDO => Step::Undo,
            ANNOUNCE..WRITE => Step::Announce(Announcement::Certain(row())),
            WRITE.. => Step::Write(Cell { row: row(), column: Column::ALL[usize::from(next_byte())] }),
            _ => Step::Throw(Dice([first, next_byte(), next_byte()])),
        }
    }
}
