//! Yamb's expectimax over the hands of six dice.

use crate::Input;

pub const KEEPS: usize = 462;
const HANDS: usize = 924;

type Larger = [[u16; 6]; KEEPS];

fn sixth(sum: u16) -> u16 {
    ((u32::from(sum.wrapping_add(3)) * 10_923) >> 16) as u16
}

#[inline(never)]
fn average(worths: &mut [u16; HANDS], with_face: &Larger) {
    for keep in (0..KEEPS).rev() {
        let [a, b, c, d, e, f] = &with_face[keep];
        let add = |sum: u16, &larger: &u16| sum.wrapping_add(worths[usize::from(larger)]);
        worths[keep] = sixth(add(add(add(add(add(add(0, a), b), c), d), e), f));
    }
}

#[inline(never)]
fn allow_keeping(worths: &mut [u16; HANDS], with_face: &Larger) {
    for keep in 0..KEEPS {
        let least = worths[keep];
        for &hand in &with_face[keep] {
            let worth = &mut worths[usize::from(hand)];
            if *worth < least {
                *worth = least;
            }
        }
    }
}

pub fn run(input: &Input) -> u32 {
    let mut worths = [0; HANDS];
    for (worth, &byte) in worths.iter_mut().zip(&input.random) {
        *worth = u16::from(byte) << 5;
    }
    average(&mut worths, &input.with_face);
    allow_keeping(&mut worths, &input.with_face);
    average(&mut worths, &input.with_face);
    worths.iter().fold(0, |sum: u32, &worth| sum.wrapping_add(worth.into()))
}
