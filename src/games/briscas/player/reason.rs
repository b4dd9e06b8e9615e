//! Words for a choice: the most telling thing that is true of the card.

use super::company::{is_ours, partners_rescue};
use super::endgame::Prospect;
use super::unseen::Unseen;
use crate::base::text::Msg;
use crate::games::briscas::{Card, Circle, HALF_THE_POINTS, View, kills};

/// For two players. `prospect` is what the search found, in the last four tricks.
pub fn for_card(view: &View, card: Card, prospect: Option<Prospect>) -> Msg {
    let face_up = &view.face_up;
    let open = face_up.points.iter().all(|&points| points <= 60);
    let is_last = view.hand.cards().count() == 1;
    let decides = open && passes_sixty(view, card);
    match (prospect, face_up.trick.lead()) {
        _ if is_last => Msg::BriscasWhyLast,
        _ if decides => Msg::BriscasWhySixty,
        (Some(Prospect { least: 61.., .. }), _) if open => Msg::BriscasWhyCertain,
        (Some(_), Some(lead)) if face_up.life.is_some() && !kills(card, lead, face_up.trump) => {
            Msg::BriscasWhyLife
        }
        (Some(Prospect { most: 60.., .. }), _) if open && face_up.life.is_some() => Msg::BriscasWhyChance,
        (Some(_), _) if face_up.life.is_none() => Msg::BriscasWhyCounted,
        (_, Some(_)) => for_reply(view, card),
        (_, None) => for_lead(view, card),
    }
}

/// For three or four players.
pub fn in_company(view: &View, card: Card) -> Msg {
    let face_up = &view.face_up;
    let before = &face_up.trick;
    let trick = before.with(card);
    let kills = before.is_killed_by(card);
    match before.lead() {
        _ if view.hand.cards().count() == 1 => Msg::BriscasWhyLast,
        _ if !face_up.is_settled() && passes_sixty(view, card) => Msg::BriscasWhySixty,
        _ if card.points() >= 10 && !kills && partners_rescue(view, &trick).is_some() => {
            Msg::BriscasWhySignal
        }
        None => for_lead(view, card),
        Some(_) if kills && !trick.is_finished() => Msg::BriscasWhyAhead,
        Some(_) if kills || !is_ours(view, before) => for_reply(view, card),
        Some(_) if card.points() > 0 => Msg::BriscasWhyLoad,
        Some(_) => Msg::BriscasWhyPartner,
    }
}

/// Whether the card ends a trick that leaves its side with more than 60 points.
pub fn passes_sixty(view: &View, card: Card) -> bool {
    let face_up = &view.face_up;
    let trick = face_up.trick.with(card);
    trick.is_finished()
        && is_ours(view, &trick)
        && face_up.side_points(trick.winner) + trick.points > HALF_THE_POINTS
}

fn for_reply(view: &View, card: Card) -> Msg {
    let trick = &view.face_up.trick;
    let wins = |card| trick.is_killed_by(card);
    let could_win = view.hand.cards().any(wins);
    match (wins(card), trick.points + card.points()) {
        (true, 0) => Msg::BriscasWhyEmpty,
        (true, _) => Msg::BriscasWhyTake,
        (false, _) if could_win => Msg::BriscasWhyDuck,
        (false, _) => Msg::BriscasWhyCannot,
    }
}

fn for_lead(view: &View, card: Card) -> Msg {
    let unseen = Unseen::new(view);
    let trump = view.face_up.trump;
    let tops_its_suit = unseen.around(card)[1].cards == 0;
    let is_trump = card.suit() == trump;
    // An opponent may yet swap for the Life card, but only by giving up an unseen trump.
    let life_kills = view.face_up.life.is_some_and(|life| kills(life, card, trump));
    if tops_its_suit && (unseen.of_suit(trump).next().is_none() || is_trump && !life_kills) {
        if view.face_up.circle == Circle::Two { Msg::BriscasWhyMaster } else { Msg::BriscasWhyUnbeatable }
    } else if is_trump {
        Msg::BriscasWhyLeadTrump
    } else if card.points() == 0 {
        Msg::BriscasWhyLeadLow
    } else if tops_its_suit {
        Msg::BriscasWhyTop
    } else {
        Msg::BriscasWhyRisk
    }
}
