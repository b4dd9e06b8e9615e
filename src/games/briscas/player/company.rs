//! Rules of thumb for three and four players. They count no cards.

use crate::games::briscas::{Card, HALF_THE_POINTS, Suit, Trick, View};

/// Chances are in sixteenths.
const SURE: i16 = 16;
/// A trick with so many points is worth a trump to anybody.
const RICH: u8 = 10;

/// What playing the card gains now, less what holding it would be worth, in quarters of a point.
pub fn worth_of_playing(view: &View, card: Card) -> i16 {
    let face_up = &view.face_up;
    let trick = face_up.trick.with(card);
    let gain = (2 * chance_of_taking(view, &trick) - SURE) * i16::from(trick.points) / 4;
    let decides = trick.is_finished() && face_up.side_points(trick.winner) + trick.points > HALF_THE_POINTS;
    let decision = match (decides, is_ours(view, &trick)) {
        (true, true) => 1000,
        (true, false) => -1000,
        (false, _) => 0,
    };
    let rudeness = if trumps_the_partner(view, card) { 200 } else { 0 };
    decision + gain - worth_of_holding(card, face_up.trump) - rudeness
}

/// A trump brings its own points home later, and can catch an ace or a three besides.
pub fn worth_of_holding(card: Card, trump: Suit) -> i16 {
    let strength = i16::from(card.strength());
    if card.suit() == trump { 14 + strength + 4 * i16::from(card.points()) } else { strength / 2 }
}

/// Whether the side to move is winning a trick that has been led.
pub fn is_ours(view: &View, trick: &Trick) -> bool {
    trick.best().is_some() && view.face_up.circle.side(view.face_up.to_move()).contains(trick.winner)
}

pub fn trumps_the_partner(view: &View, card: Card) -> bool {
    card.suit() == view.face_up.trump && is_ours(view, &view.face_up.trick)
}

/// The strongest trump that a partner who has yet to play is known to hold, if it would take the trick.
pub fn partners_rescue(view: &View, trick: &Trick) -> Option<Card> {
    let strongest = view.partners_cards().strongest_of(view.face_up.trump)?;
    (is_partner_to_play(view) && trick.is_killed_by(strongest)).then_some(strongest)
}

/// Whether the side to move will probably take the trick, once its player's card lies in it.
pub fn looks_safe(view: &View, trick: &Trick) -> bool {
    chance_of_taking(view, trick) > SURE * 3 / 4
}

fn is_partner_to_play(view: &View) -> bool {
    let face_up = &view.face_up;
    face_up.circle.partner(face_up.to_move()).is_some_and(|partner| face_up.trick.card_of(partner).is_none())
}

fn chance_of_taking(view: &View, trick: &Trick) -> i16 {
    let face_up = &view.face_up;
    let is_rich = trick.points >= RICH;
    let rescue = partners_rescue(view, trick).filter(|_| is_rich);
    let Some(best) = rescue.or(trick.best().filter(|_| is_ours(view, trick))) else {
        return match view.partner.has_a_trump(face_up.trump) {
            _ if !is_partner_to_play(view) => 0,
            Some(false) => 2,
            Some(true) | None => 5,
        };
    };
    let stronger_cards = 9 - i16::from(best.strength());
    let risk = match (best.suit() == face_up.trump, is_rich) {
        (true, true) => stronger_cards,
        (true, false) => stronger_cards / 3,
        (false, true) => 10,
        (false, false) => 3 + stronger_cards / 2,
    };
    let side = face_up.circle.side(face_up.to_move());
    let opponents_to_play = trick.waiting().filter(|&seat| !side.contains(seat));
    opponents_to_play.fold(SURE, |chance, _| chance * (SURE - risk) / SURE)
}
