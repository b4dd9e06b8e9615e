//! The features that mean the same for any number of players.

use super::inputs::{NetInputs, ONE};
use crate::games::briscas::player::unseen::Unseen;
use crate::games::briscas::{Card, Suit, Swap, SwapRule, View};

/// The cards without points are one class, and the sota, caballo, rey, three and ace one each.
pub const CLASSES: u8 = 6;
/// A card's presence, and the number and points of the unseen cards below and above it.
const ASPECTS: u8 = 5;

// Every net begins with these groups.
const TRICK: u8 = 0;
const LIFE: u8 = TRICK + 16;
const UNSEEN_PLAIN: u8 = LIFE + CLASSES;
const UNSEEN_TRUMPS: u8 = UNSEEN_PLAIN + CLASSES;
const TRUMP_SHARE: u8 = UNSEEN_TRUMPS + CLASSES;

// How many features each method needs.
pub const TABLE_FEATURES: u8 = TRUMP_SHARE + 1;
pub const CARD_FEATURES: u8 = CLASSES * ASPECTS + CLASSES + ASPECTS;
pub const HAND_FEATURES: u8 = 4 + CARD_FEATURES;
pub const SCORE_FEATURES: u8 = 3;

pub fn class(card: Card) -> u8 {
    card.strength().saturating_sub(4)
}

/// Three ramps, each steeper than the last, up to the 61 points that win.
pub fn describe_score(first: u8, score: i16, inputs: &mut NetInputs) {
    let score = score.min(61);
    inputs.add(first, (score - 30) / 2);
    inputs.add(first + 1, (score - 46).max(0));
    inputs.add(first + 2, (score - 58).max(0) * ONE);
}

/// The view of the seat to move, while there is a stock.
pub struct Position<'a> {
    pub(super) view: &'a View,
    pub(super) unseen: Unseen,
}

impl<'a> Position<'a> {
    pub fn new(view: &'a View) -> Self {
        Self { view, unseen: Unseen::new(view) }
    }

    /// `swap_open` is the feature for whether the Life card can still change hands.
    pub(super) fn describe_table(&self, swap_open: u8, inputs: &mut NetInputs) {
        let face_up = &self.view.face_up;
        inputs.add(TRICK + face_up.tricks_played(), ONE);
        if let Some(life) = face_up.life {
            inputs.add(LIFE + class(life), ONE);
        }
        inputs.flag(swap_open, self.swap_is_open());
        self.describe_unseen(inputs);
    }

    fn describe_unseen(&self, inputs: &mut NetInputs) {
        let mut counts = [0u8; 2 * CLASSES as usize];
        let mut trumps = 0;
        for suit in Suit::ALL {
            let is_trump = u8::from(suit == self.view.face_up.trump);
            for strength in 0..10 {
                let card = Card::of_strength(strength, suit);
                let count = u8::from(self.unseen.contains(card));
                counts[usize::from(is_trump * CLASSES + class(card))] += count;
                trumps += count & is_trump;
            }
        }
        for (feature, count) in (UNSEEN_PLAIN..).zip(counts) {
            inputs.add(feature, i16::from(count) * if feature == UNSEEN_PLAIN { 1 } else { 4 });
        }
        inputs.add(TRUMP_SHARE, self.share(trumps));
    }

    /// The cards that are kept when one is played, and that one if it leads and the net has a group for it.
    pub(super) fn describe_hand(
        &self,
        group: u8,
        led_group: Option<u8>,
        played: Card,
        inputs: &mut NetInputs,
    ) {
        let face_up = &self.view.face_up;
        let leads = face_up.trick.lead().is_none();
        let mut other_kept: Option<Card> = None;
        for card in self.view.hand.cards() {
            if card == played {
                led_group.filter(|_| leads).inspect(|&group| self.describe_card(group, card, inputs));
                continue;
            }
            self.describe_card(group + 4, card, inputs);
            if card.suit() != face_up.trump {
                inputs.flag(group + 2, other_kept.is_some_and(|other| other.suit() == card.suit()));
                inputs.flag(group + 3, leads && played.suit() == card.suit());
            } else if self.swap_is_open() {
                inputs.flag(group, card == Swap::Seven.card(face_up.trump));
                inputs.flag(group + 1, card == Swap::Two.card(face_up.trump));
            }
            other_kept = Some(card);
        }
    }

    fn describe_card(&self, group: u8, card: Card, inputs: &mut NetInputs) {
        let [below, above] = self.unseen.around(card);
        let mut first = group + class(card) * ASPECTS;
        if card.suit() == self.view.face_up.trump {
            // Trumps share their aspects, which keeps the table small.
            first = group + CLASSES * ASPECTS;
            inputs.add(first + ASPECTS + class(card), ONE);
        }
        inputs.add(first, ONE);
        inputs.add(first + 1, self.share(below.cards));
        inputs.add(first + 2, self.share(above.cards));
        inputs.add(first + 3, self.share(below.points) / 4);
        inputs.add(first + 4, self.share(above.points) / 4);
    }

    /// A count against the number of unseen cards, and so how likely an opponent is to hold one.
    pub(super) fn share(&self, count: u8) -> i16 {
        (u16::from(count) * 64 / (u16::from(self.view.face_up.stock) + 8)).cast_signed()
    }

    fn swap_is_open(&self) -> bool {
        let face_up = &self.view.face_up;
        let wanted = |life: Card| match life.number() {
            7 => Some(Swap::Two),
            _ => (life.points() > 0).then_some(Swap::Seven),
        };
        face_up.swap_rule != SwapRule::Off
            && face_up
                .life
                .and_then(wanted)
                .is_some_and(|swap| !face_up.gone.contains(swap.card(face_up.trump)))
    }
}
