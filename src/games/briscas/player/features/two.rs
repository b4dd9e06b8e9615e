//! The features of the game for two.

use super::inputs::{FEATURES, NetInputs, ONE};
use super::position::{
    CARD_FEATURES, CLASSES, HAND_FEATURES, Position, SCORE_FEATURES, TABLE_FEATURES, class, describe_score,
};
use crate::games::briscas::{Card, FaceUp, SwapRule};

// Where each group of features starts.
const SHOWN: u8 = TABLE_FEATURES;
const THEIR_LAST: u8 = SHOWN + CLASSES;
const THEY_DUCKED: u8 = THEIR_LAST + CLASSES + 1;
const SWAP_OPEN: u8 = THEY_DUCKED + 1;
const OUTCOME: u8 = SWAP_OPEN + 1;
const SCORES: u8 = OUTCOME + 3;
const MARGIN: u8 = SCORES + 2 * SCORE_FEATURES;
const HAND: u8 = MARGIN + 1;
const LED: u8 = HAND + HAND_FEATURES;
const _: () = assert!((LED + CARD_FEATURES) as usize == FEATURES);

/// What the opponent swapped for, played last and let go all hint at the rest of that hand.
pub fn describe(position: &Position, inputs: &mut NetInputs) {
    position.describe_table(SWAP_OPEN, inputs);
    let face_up = &position.view.face_up;
    let own = face_up.to_move();
    let opponent = own.other();
    if face_up.swap_rule != SwapRule::Off {
        for card in position.unseen.of_suit(face_up.trump) {
            inputs.flag(SHOWN + class(card), face_up.shown[opponent.index()].contains(card));
        }
    }
    if let Some(card) = face_up.trick.lead().or_else(|| face_up.last_trick?.card_of(opponent)) {
        inputs.add(THEIR_LAST + class(card), ONE);
        inputs.flag(THEIR_LAST + CLASSES, card.suit() == face_up.trump);
    }
    let won_unkilled = face_up.last_trick.filter(|trick| trick.leader == own && trick.winner == own);
    if let Some(lead) = won_unkilled.and_then(|trick| trick.lead())
        && lead.suit() != face_up.trump
    {
        inputs.add(THEY_DUCKED, lead.points().into());
    }
}

pub fn describe_choice(position: &Position, played: Card, inputs: &mut NetInputs) {
    let face_up = &position.view.face_up;
    describe_scores(face_up, played, inputs);
    position.describe_hand(HAND, Some(LED), played, inputs);
}

fn describe_scores(face_up: &FaceUp, played: Card, inputs: &mut NetInputs) {
    let seat = face_up.to_move();
    let mut scores = [seat, seat.other()].map(|seat| i16::from(face_up.points[seat.index()]));
    let trick = face_up.trick.with(played);
    let mut outcome = 2;
    if trick.is_finished() {
        outcome = u8::from(trick.winner != seat);
        scores[usize::from(outcome)] += i16::from(trick.points);
    }
    inputs.add(OUTCOME + outcome, ONE);
    let [own, other] = scores;
    describe_score(SCORES, own, inputs);
    describe_score(SCORES + SCORE_FEATURES, other, inputs);
    // A lead counts for more when fewer points are left.
    inputs.add(MARGIN, ((own - other) * 100 / (180 - own - other)).clamp(-60, 60));
}
