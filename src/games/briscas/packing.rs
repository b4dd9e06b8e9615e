//! The steps of Briscas as bytes.

use super::card::Card;
use super::deck::Deck;
use super::face_up::Swap;
use super::rules::{Briscas, Step};
use crate::rules::Packing;

// Any other byte is a card that is played.
const DECK: u8 = 0xFF;
const SWAP_SEVEN: u8 = 0xFE;
const SWAP_TWO: u8 = 0xFD;

impl Packing for Briscas {
    fn pack(step: Step, put: &mut impl FnMut(u8)) {
        match step {
            Step::Deck(deck) => {
                put(DECK);
                put(deck.cards().len() as u8);
                deck.cards().iter().for_each(|card| put(card.0));
            }
            Step::Swap(Swap::Seven) => put(SWAP_SEVEN),
            Step::Swap(Swap::Two) => put(SWAP_TWO),
            Step::Play(card) => put(card.0),
        }
    }

    fn unpack(next_byte: &mut dyn FnMut() -> u8) -> Step {
        match next_byte() {
            DECK => Step::Deck(Deck::of(&mut (0..next_byte()).map(|_| Card(next_byte())))),
            SWAP_SEVEN => Step::Swap(Swap::Seven),
            SWAP_TWO => Step::Swap(Swap::Two),
            card => Step::Play(Card(card)),
        }
    }
}
