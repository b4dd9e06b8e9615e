//! Reads the commonest steps straight from their bytes, several times faster than word by word.

use super::cell::{Cell, Column, Row};
use super::dice::{Dice, Places};
use super::rules::{Announcement, Step};

/// A value, and the text that follows it.
type Taken<'a, T> = Option<(T, &'a [u8])>;

#[inline(always)]
pub fn step(dice_count: u8, text: &[u8]) -> Taken<'_, Step> {
    match text {
        [b't', b'h', b'r', b'o', b'w', rest @ ..] => throw(dice_count, rest),
        [b'k', b'e', b'e', b'p', rest @ ..] => keep(rest),
        [b'w', b'r', b'i', b't', b'e', rest @ ..] => write(rest),
        [b'a', b'n', b'n', b'o', b'u', b'n', b'c', b'e', rest @ ..] => announce(rest),
        _ => None,
    }
}

#[inline(always)]
fn throw(dice_count: u8, text: &[u8]) -> Taken<'_, Step> {
    let &[b' ', first, b' ', second, b' ', third, b' ', fourth, b' ', fifth, ref rest @ ..] = text else {
        return None;
    };
    let (sixth, rest) = match (dice_count, rest) {
        (5, _) => (0, rest),
        (_, &[b' ', sixth, ref rest @ ..]) => (up_to_six(sixth)?, rest),
        _ => return None,
    };
    let dice = Dice([
        up_to_six(first)? | up_to_six(second)? << 4,
        up_to_six(third)? | up_to_six(fourth)? << 4,
        up_to_six(fifth)? | sixth << 4,
    ]);
    Some((Step::Throw(dice), rest))
}

#[inline(always)]
fn keep(mut text: &[u8]) -> Taken<'_, Step> {
    let mut places = Places::NONE;
    let mut last = 0;
    while let &[b' ', digit, ref rest @ ..] = text {
        last = up_to_six(digit).filter(|&place| place > last)?;
        places.0 |= 1 << (last.wrapping_sub(1) & 7);
        text = rest;
    }
    Some((Step::Keep(places), text))
}

#[inline(always)]
fn up_to_six(digit: u8) -> Option<u8> {
    matches!(digit, b'1'..=b'6').then_some(digit & 7)
}

fn write(text: &[u8]) -> Taken<'_, Step> {
    let (column, rest) = one_of(&Column::ALL, Column::word, text)?;
    let (row, rest) = one_of(&Row::ALL, Row::word, rest)?;
    Some((Step::Write(Cell { column, row }), rest))
}

fn announce(text: &[u8]) -> Taken<'_, Step> {
    let (row, rest) = one_of(&Row::ALL, Row::word, text)?;
    Some((Step::Announce(Announcement::Certain(row)), rest))
}

/// After a space.
#[inline(always)]
fn one_of<'a, T: Copy>(all: &[T], word_of: fn(T) -> &'static str, text: &'a [u8]) -> Taken<'a, T> {
    let [b' ', text @ ..] = text else { return None };
    let initial = text.first()?;
    for &known in all {
        let word = word_of(known).as_bytes();
        if word.first() == Some(initial)
            && let Some(rest) = text.strip_prefix(word)
        {
            return Some((known, rest));
        }
    }
    None
}
