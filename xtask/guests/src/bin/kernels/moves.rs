//! The steps of Jack and of the Giant in The Blood of an Englishman.

use crate::Input;

const STACKS: u8 = 5;
const HIGHEST_STALK: u8 = 9;

#[derive(Clone, Copy)]
enum Kind {
    TakeFront,
    TakeBack,
    Cycle,
    Move,
    Four,
    Discard,
}

type Visit<'a> = &'a mut dyn FnMut(Kind, u8, u8);

struct Stack {
    length: u8,
    cards: [u8; 15],
}

fn fits(card: u8, top: u8) -> bool {
    if card <= HIGHEST_STALK { card > top } else { card >= 14 && top >= 6 }
}

fn jack_steps(stack: &[u8], from: u8, top: u8, visit: Visit) {
    let Some(&front) = stack.last() else { return };
    if fits(front, top) {
        visit(Kind::TakeFront, from, 0);
    }
    if let [back, _, ..] = *stack {
        if fits(back, top) {
            visit(Kind::TakeBack, from, 0);
        }
        visit(Kind::Cycle, from, 0);
    }
    (0..STACKS).filter(|&to| to != from).for_each(|to| visit(Kind::Move, from, to));
}

fn giant_steps(stack: &[u8], from: u8, visit: Visit) {
    for (&card, index) in stack.iter().zip(0..) {
        if card <= HIGHEST_STALK {
            visit(Kind::Discard, from, index);
        }
    }
    for to in (0..STACKS).filter(|&to| to != from && !stack.is_empty()) {
        visit(Kind::Move, from, to);
        if stack.len() >= 4 {
            visit(Kind::Four, from, to);
        }
    }
}

#[inline(never)]
fn steps(castle: &[Stack; STACKS as usize], jack: bool, top: u8, visit: Visit) {
    for (stack, from) in castle.iter().zip(0..) {
        let cards = &stack.cards[..stack.length.into()];
        if jack { jack_steps(cards, from, top, visit) } else { giant_steps(cards, from, visit) }
    }
}

pub fn run(input: &Input) -> u32 {
    let mut castle = [const { Stack { length: 0, cards: [0; 15] } }; STACKS as usize];
    for (stack, bytes) in castle.iter_mut().zip(input.random.as_chunks::<16>().0) {
        stack.length = bytes[15] & 15;
        stack.cards.iter_mut().zip(bytes).for_each(|(card, byte)| *card = byte & 15);
    }
    let mut hash = 0_u16;
    let mut note = |kind: Kind, from: u8, to: u8| {
        hash = hash.rotate_left(1).wrapping_add((kind as u8 ^ from << 3).wrapping_add(to).into());
    };
    for turn in 0..20 {
        steps(&castle, turn & 1 == 0, turn >> 1, core::hint::black_box(&mut note));
    }
    hash.into()
}
