//! The features of the games for three and for four.

use super::inputs::{FEATURES, NetInputs, ONE};
use super::position::{HAND_FEATURES, Position, SCORE_FEATURES, TABLE_FEATURES, describe_score};
use crate::games::briscas::{ALL_POINTS, Card, FaceUp, Sign, Trick};
use crate::rules::Seat;

/// With the n-th card of a trick, one of n seats is winning.
const STANDINGS: u8 = 1 + 2 + 3 + 4;
const DANGER_FEATURES: u8 = 6;

// Where each group of features starts.
const SWAP_OPEN: u8 = TABLE_FEATURES;
const PARTNERS_TRUMPS: u8 = SWAP_OPEN + 1;
const PARTNER_HAS_TRUMP: u8 = PARTNERS_TRUMPS + 5;
const SHOWN: u8 = PARTNER_HAS_TRUMP + 2;
const LET_GO: u8 = SHOWN + 2;
const TRUMPED_LAST: u8 = LET_GO + 3;
const STANDING: u8 = TRUMPED_LAST + 3;
const STAKE: u8 = STANDING + STANDINGS;
const DANGER: u8 = STAKE + STANDINGS;
const PARTNER_TO_PLAY: u8 = DANGER + 2 * DANGER_FEATURES;
const DECIDES: u8 = PARTNER_TO_PLAY + 3;
const LIFE_TO_COME: u8 = DECIDES + 2;
const SCORES: u8 = LIFE_TO_COME + 1;
const MARGINS: u8 = SCORES + 2 * SCORE_FEATURES;
const TWO_OF_A_KIND: u8 = MARGINS + 4;
const HAND: u8 = TWO_OF_A_KIND + 2;
const _: () = assert!((HAND + HAND_FEATURES) as usize == FEATURES);

pub fn describe(position: &Position, inputs: &mut NetInputs) {
    position.describe_table(SWAP_OPEN, inputs);
    describe_partner(position, inputs);
    let face_up = &position.view.face_up;
    let own = face_up.to_move();
    for (place, seat) in (0..).zip(face_up.circle.seats_from(own).skip(1)) {
        if !face_up.circle.side(own).contains(seat)
            && let Some(shown) = face_up.shown[seat.index()].strongest_of(face_up.trump)
        {
            inputs.add(SHOWN + place.min(1), i16::from(shown.points()) + 4);
        }
        let last = face_up.last_trick.as_ref();
        let points =
            let_go(&face_up.trick, seat, face_up).max(last.map_or(0, |last| let_go(last, seat, face_up)));
        inputs.add(LET_GO + place, points.min(16).into());
        let last_card = last.and_then(|last| last.card_of(seat));
        inputs.flag(TRUMPED_LAST + place, last_card.is_some_and(|card| card.suit() == face_up.trump));
    }
}

fn describe_partner(position: &Position, inputs: &mut NetInputs) {
    let trump = position.view.face_up.trump;
    let known = position.view.partners_cards();
    for sign in Sign::ALL {
        inputs.flag(PARTNERS_TRUMPS + sign as u8, sign.card(trump).is_some_and(|card| known.contains(card)));
    }
    if let Some(has_a_trump) = position.view.partner.has_a_trump(trump) {
        inputs.add(PARTNER_HAS_TRUMP + u8::from(has_a_trump), ONE);
    }
}

/// The points that a seat left to an opponent when any trump would have taken them. So it may have none.
fn let_go(trick: &Trick, seat: Seat, face_up: &FaceUp) -> u8 {
    let Some(card) = trick.card_of(seat) else { return 0 };
    let before = trick.before(seat);
    let was_open = before.best().is_some_and(|best| best.suit() != face_up.trump);
    let is_let_go =
        was_open && !before.is_killed_by(card) && !face_up.circle.side(seat).contains(before.winner);
    if is_let_go { before.points + card.points() } else { 0 }
}

pub fn describe_choice(position: &Position, played: Card, inputs: &mut NetInputs) {
    let face_up = &position.view.face_up;
    let circle = face_up.circle;
    let own = face_up.to_move();
    let trick = face_up.trick.with(played);
    let standing = [0, 1, 3, 6][usize::from(circle.places_from(trick.leader, own))]
        + circle.places_from(trick.winner, own);
    inputs.add(STANDING + standing, ONE);
    inputs.add(STAKE + standing, trick.points.into());
    if !trick.is_finished() {
        describe_danger(position, &trick, inputs);
    }
    if let Some(life) = face_up.life.filter(|_| face_up.is_last_draw()) {
        let worth = i16::from(life.points()) + 4;
        let comes = circle.side(own).contains(circle.previous(trick.winner));
        inputs.add(LIFE_TO_COME, if comes { worth } else { -worth });
    }
    describe_scores(face_up, &trick, inputs);
    let kept = || position.view.hand.cards().filter(|&card| card != played);
    inputs.flag(TWO_OF_A_KIND, kept().all(|card| card.suit() == face_up.trump));
    inputs.flag(TWO_OF_A_KIND + 1, kept().all(|card| card.suit() != face_up.trump && card.points() >= 10));
    position.describe_hand(HAND, None, played, inputs);
}

/// What those who have yet to play can do to the best card.
fn describe_danger(position: &Position, trick: &Trick, inputs: &mut NetInputs) {
    let view = position.view;
    let FaceUp { circle, trump, .. } = view.face_up;
    let own = view.face_up.to_move();
    let Some(best) = trick.best() else { return };
    let stake = i16::from(trick.points);
    let is_trump = best.suit() == trump;
    let [_, higher] = position.unseen.around(best);
    let trumps = if is_trump { 0 } else { position.unseen.of_suit(trump).count() as u8 };
    let first = if circle.side(own).contains(trick.winner) { DANGER } else { DANGER + DANGER_FEATURES };
    inputs.flag(first, is_trump);
    inputs.add(first + 1, position.share(higher.cards));
    inputs.add(first + 2, position.share(higher.points) / 4);
    inputs.add(first + 3, position.share(trumps));
    inputs.add(first + 4, position.share(higher.cards + trumps) * stake / 16);
    inputs.add(first + 5, if higher.cards + trumps == 0 { stake + 4 } else { 0 });
    if circle.partner(own).is_some_and(|partner| trick.card_of(partner).is_none()) {
        let strongest = view.partners_cards().strongest_of(trump).filter(|&card| trick.is_killed_by(card));
        match (strongest, view.partner.has_a_trump(trump)) {
            (Some(card), _) if position.unseen.around(card)[1].cards == 0 => {
                inputs.add(PARTNER_TO_PLAY, stake + 4)
            }
            (_, Some(false)) => inputs.add(PARTNER_TO_PLAY + 2, stake + 4),
            (Some(_), _) => inputs.add(PARTNER_TO_PLAY + 1, stake + 4),
            (None, Some(true)) if !is_trump => inputs.add(PARTNER_TO_PLAY + 1, stake / 2 + 2),
            (None, _) => {}
        }
    }
}

fn describe_scores(face_up: &FaceUp, trick: &Trick, inputs: &mut NetInputs) {
    let circle = face_up.circle;
    let seat = face_up.to_move();
    let mut points = face_up.points;
    let mut stake = trick.points;
    if trick.is_finished() {
        points[trick.winner.index()] += core::mem::take(&mut stake);
    }
    let score = |seat| i16::from(circle.total(&points, seat));
    let own = score(seat);
    // Of four, both are the other pair's.
    let next = score(circle.next(seat));
    let previous = score(circle.previous(seat));
    let best = next.max(previous);
    describe_score(SCORES, own, inputs);
    describe_score(SCORES + SCORE_FEATURES, best, inputs);
    inputs.flag(DECIDES, own + i16::from(stake) > 60);
    inputs.flag(DECIDES + 1, best + i16::from(stake) > 60);
    // A lead counts for more when fewer points are left.
    let left = i16::from(ALL_POINTS - points.iter().sum::<u8>());
    for (feature, other) in (MARGINS..).zip([best, next, previous, score(trick.winner)]) {
        inputs.add(feature, ((own - other) * 50 / (60 + left)).clamp(-40, 40));
    }
}
