//! The steps in the castle as bytes: two for a move.

use super::castle::{End, Place};
use super::deal::DealtStack;
use super::rules::Englishman;
use super::step::Step;
use crate::rules::Packing;

// The step's first stack is added to each.
const DEAL: u8 = 0x00;
const SETUP: u8 = 0x10;
const NO_SETUP: u8 = 0x20;
const MOVE: u8 = 0x30;
const CYCLE: u8 = 0x40;
const TAKE_FRONT: u8 = 0x50;
const TAKE_BACK: u8 = 0x60;
const END_TURN: u8 = 0x70;
const DISCARD: u8 = 0x80;
const FOUR: u8 = 0x90;

impl Packing for Englishman {
    fn pack(step: Step, put: &mut impl FnMut(u8)) {
        match step {
            Step::Deal(stack) => {
                put(DEAL);
                stack.0.into_iter().for_each(put);
            }
            Step::Setup { from, to } => {
                [SETUP + from.stack, from.index, to.stack, to.index].into_iter().for_each(put)
            }
            Step::NoSetup => put(NO_SETUP),
            Step::Move { from, to } => [MOVE + from, to].into_iter().for_each(put),
            Step::Cycle(stack) => put(CYCLE + stack),
            Step::Take(stack, End::Front) => put(TAKE_FRONT + stack),
            Step::Take(stack, End::Back) => put(TAKE_BACK + stack),
            Step::EndTurn => put(END_TURN),
            Step::Discard(place) => [DISCARD + place.stack, place.index].into_iter().for_each(put),
            Step::Four { from, to } => [FOUR + from, to].into_iter().for_each(put),
        }
    }

    fn unpack(next_byte: &mut dyn FnMut() -> u8) -> Step {
        let first = next_byte();
        let stack = first & 15;
        match first - stack {
            DEAL => Step::Deal(DealtStack(core::array::from_fn(|_| next_byte()))),
            SETUP => {
                let from = Place { stack, index: next_byte() };
                let to = Place { stack: next_byte(), index: next_byte() };
                Step::Setup { from, to }
            }
            NO_SETUP => Step::NoSetup,
            MOVE => Step::Move { from: stack, to: next_byte() },
            CYCLE => Step::Cycle(stack),
            TAKE_FRONT => Step::Take(stack, End::Front),
            TAKE_BACK => Step::Take(stack, End::Back),
            END_TURN => Step::EndTurn,
            DISCARD => Step::Discard(Place { stack, index: next_byte() }),
            _ => Step::Four { from: stack, to: next_byte() },
        }
    }
}
