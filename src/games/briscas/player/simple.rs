//! The easy and the normal player, who go by rules of thumb.

use super::{company, reason};
use crate::base::random::Rng;
use crate::base::text::Msg;
use crate::games::briscas::{Card, Circle, Step, View, kills};
use crate::rules::Advice;

pub fn easy(view: &View, seed: u32) -> Advice<Step> {
    advise(view, beginner(view, seed))
}

pub fn normal(view: &View) -> Advice<Step> {
    advise(view, thrifty(view))
}

/// The normal player's card.
pub fn thrifty(view: &View) -> Card {
    best_by(view, |card| match view.face_up.circle {
        Circle::Two => worth_of_playing(view, card),
        Circle::Three | Circle::Four => company::worth_of_playing(view, card),
    })
}

fn advise(view: &View, card: Card) -> Advice<Step> {
    let reason = match view.face_up.circle {
        Circle::Two => reason_for(view, card),
        Circle::Three | Circle::Four => reason::in_company(view, card),
    };
    Advice { step: Step::Play(card), reason }
}

/// Sees a rich trick lying there, is a fair partner, and otherwise plays whatever comes to hand.
fn beginner(view: &View, seed: u32) -> Card {
    let mut rng = Rng::new(seed);
    rng.stir(view.face_up.tricks_played().into());
    let trick = &view.face_up.trick;
    best_by(view, |card| {
        let points = i16::from(card.points());
        let after = trick.with(card);
        let is_partners = company::is_ours(view, trick) || company::partners_rescue(view, &after).is_some();
        let urge = match card {
            _ if company::trumps_the_partner(view, card) => -100,
            _ if is_partners && card.suit() != view.face_up.trump && company::looks_safe(view, &after) => {
                16 * points
            }
            _ if !is_partners && trick.points >= 10 && trick.is_killed_by(card) => 100,
            _ => -points,
        };
        rng.below(16) as i16 + urge
    })
}

fn best_by(view: &View, mut worth: impl FnMut(Card) -> i16) -> Card {
    view.hand.cards().max_by_key(|&card| worth(card)).expect("the player to move holds a card")
}

/// As [`company::worth_of_playing`], for two.
fn worth_of_playing(view: &View, card: Card) -> i16 {
    let face_up = &view.face_up;
    let points = i16::from(card.points());
    let is_trump = card.suit() == face_up.trump;
    let holding = company::worth_of_holding(card, face_up.trump);
    let Some(lead) = face_up.trick.lead() else {
        return -holding - if is_trump { 0 } else { 4 * points };
    };
    let at_stake = lead.points() + card.points();
    let own = face_up.points[face_up.to_move().index()];
    let other = face_up.points[face_up.to_move().other().index()];
    if kills(card, lead, face_up.trump) {
        // The winner must lead next, and the winner of trick 17 leaves the Life card to the other.
        let life_lost = face_up.life.filter(|_| face_up.stock == 2).map_or(0, |life| 16 + 6 * life.points());
        let decisive = if own + at_stake > 60 { 1000 } else { 0 };
        decisive + 4 * i16::from(at_stake) - holding - 6 - i16::from(life_lost)
    } else {
        let fatal = if other + at_stake > 60 { 1000 } else { 0 };
        -fatal - 4 * i16::from(at_stake) - holding
    }
}

fn reason_for(view: &View, card: Card) -> Msg {
    let face_up = &view.face_up;
    if view.hand.cards().count() == 1 {
        return Msg::BriscasWhyLast;
    }
    match face_up.trick.lead().map(|lead| (kills(card, lead, face_up.trump), lead.points() + card.points())) {
        Some((true, 1..)) => Msg::BriscasWhyTake,
        Some((true, 0)) => Msg::BriscasWhySpare,
        Some((false, _)) if face_up.stock == 2 => Msg::BriscasWhyLife,
        Some((false, _)) => Msg::BriscasWhyDuck,
        None if card.points() == 0 => Msg::BriscasWhyLeadLow,
        None => Msg::BriscasWhyLeadBest,
    }
}
