//! Briscas on a terminal.

use super::{Briscas, Card, Circle, Event, FaceUp, Partner, Seen, Step, Suit, Swap, Trick, View};
use crate::base::text::{Catalog, Msg, Phrase};
use crate::link::terminal::{Excerpt, Keys, Printout, Terminal, Tint};
use crate::rules::{Seat, Turn};
use crate::table::Players;
use core::fmt::{self, Write};

impl Terminal for Briscas {
    const COMMANDS: Msg = Msg::TerminalBriscas;

    fn tell(before: &View, mover: Seat, event: Event, after: &View, out: &mut Printout) {
        match (event.seen, before.face_up.life) {
            (Seen::Swap(swap), Some(taken)) => {
                let swapped = Msg::BriscasSwapped.with(out.name(mover)).with(swap.card(taken.suit()).name());
                out.line(&swapped.with(taken.name()).with(taken.suit().name()));
            }
            (Seen::Play { card, .. }, _) => {
                let finished = after.face_up.last_trick.filter(|_| after.face_up.trick.lead().is_none());
                // Of two, a lead is shown with the table.
                let is_shown_later = after.face_up.circle == Circle::Two && finished.is_none();
                if !out.is_reader(mover) && !is_shown_later {
                    played(mover, card, out);
                }
                let Some(trick) = finished else { return };
                out.line(&Msg::TerminalTrick.with(out.name(trick.winner)).with(trick.points));
                if out.wants_tutor() {
                    out.line(&trick.explanation());
                }
            }
            _ => {}
        }
    }

    fn show(view: &View, excerpt: Excerpt, out: &mut Printout) -> bool {
        match excerpt.part {
            0 => show_points(&view.face_up, out),
            1 => show_last_trick(view.face_up.last_trick.filter(|_| excerpt.is_whole), out),
            2 => show_trick(&view.face_up, out),
            3 => show_partner(view.partner, out),
            _ => show_hand(view, excerpt.seat, out),
        }
        excerpt.part < 4
    }

    fn command(view: &View, keys: &mut Keys) -> Option<Step> {
        let step = match keys.digit(3) {
            Some(place) => Step::Play(view.hand.0[usize::from(place)]?),
            None => {
                keys.word(&["swap"]).map(|_| Step::Swap(view.swap().unwrap_or_else(|| refused_swap(view))))?
            }
        };
        keys.is_empty().then_some(step)
    }

    fn summary(view: &View, players: &Players, words: &dyn Catalog, out: &mut dyn Write) -> fmt::Result {
        let FaceUp { circle, points: [first, second, ..], .. } = view.face_up;
        if circle != Circle::Two {
            return circle.sides_from(Seat(0)).try_for_each(|seat| {
                let points = Msg::BriscasPoints.with(view.face_up.side_points(seat));
                writeln!(out, "{}. {}", circle.side_name(seat, players), points.say(words))
            });
        }
        Msg::BriscasFinal
            .with(players.name(Seat(0)))
            .with(first)
            .with(players.name(Seat(1)))
            .with(second)
            .write(words, out)
    }

    fn write_command(view: &View, step: Step, words: &dyn Catalog, out: &mut dyn Write) -> fmt::Result {
        match step {
            Step::Play(card) => {
                let key = view.hand.0.iter().position(|&held| held == Some(card)).unwrap_or(0) as u32 + 1;
                let [of, suit] = [Msg::TerminalOf, card.suit().name()].map(|word| word.spell(words));
                write!(out, "[{key}] {} {of} {suit}", u32::from(card.number()))
            }
            Step::Swap(swap) => {
                out.write_str("[s] ")?;
                Msg::BriscasSwap.with(swap.card(view.face_up.trump).number()).write(words, out)
            }
            Step::Deck(_) => Ok(()),
        }
    }
}

fn show_points(face_up: &FaceUp, out: &mut Printout) {
    out.end();
    match face_up.life {
        Some(life) => card(life, out.word(Msg::TerminalLife).text(" ")),
        None => out.word(Msg::TerminalTrumps).text(" ").word(face_up.trump.name()),
    };
    out.text(", ").number(face_up.stock.into(), 0).text(" ").word(Msg::TerminalLeft);
    for seat in face_up.circle.sides_from(Seat(0)) {
        if seat == Seat(0) && face_up.circle != Circle::Two {
            out.end();
        } else {
            out.text(" | ");
        }
        let name = face_up.circle.side_name(seat, out.players());
        out.text(&name).text(" ").number(face_up.side_points(seat).into(), 0);
    }
    out.end();
}

fn show_last_trick(trick: Option<Trick>, out: &mut Printout) {
    if let Some(trick) = trick {
        list(Msg::BriscasLastTrick, &mut trick.cards(), out);
    }
}

fn show_trick(face_up: &FaceUp, out: &mut Printout) {
    let trick = &face_up.trick;
    let Some(lead) = trick.lead() else { return };
    if face_up.circle == Circle::Two {
        return played(trick.leader, lead, out);
    }
    for (seat, laid) in trick.plays() {
        let name = out.name(seat);
        card(laid, out.make_room(32).text("  ").text(name).text(": "));
    }
    let winner = out.name(trick.winner);
    out.end().line(&trick.standing(winner));
}

fn show_partner(partner: Partner, out: &mut Printout) {
    match partner {
        Partner::Unknown => {}
        Partner::Signals(signals) => _ = out.line(&Phrase::plain(&signals.spell(out.words))),
        Partner::Hand(cards) if cards.count() > 0 => list(Msg::BriscasPartner, &mut cards.iter(), out),
        Partner::Hand(_) => {}
    }
}

fn show_hand(view: &View, seat: Seat, out: &mut Printout) {
    for (key, held) in (1..).zip(view.hand.0) {
        if let Some(held) = held {
            card(held, out.text("[").number(key, 0).text("] ")).text("  ");
        }
    }
    if let Some(swap) = view.swap().filter(|_| view.turn() == Turn::Move(seat)) {
        out.text("[s] ").line(&Msg::BriscasSwap.with(swap.card(view.face_up.trump).number()));
    } else {
        out.end();
    }
}

fn list(heading: Msg, cards: &mut dyn Iterator<Item = Card>, out: &mut Printout) {
    out.word(heading);
    for (place, listed) in cards.enumerate() {
        card(listed, out.text(if place == 0 { ": " } else { ", " }).make_room(16));
    }
    out.end();
}

/// The swap that the player must have meant, so that the rules can say what is in its way.
fn refused_swap(view: &View) -> Swap {
    if view.face_up.life.is_some_and(|life| life.number() == 7) { Swap::Two } else { Swap::Seven }
}

fn played(seat: Seat, played: Card, out: &mut Printout) {
    let name = out.name(seat);
    card(played, out.text(name).text(" ").word(Msg::TerminalPlays).text(" ")).end();
}

#[inline(never)]
fn card<'a, 'p>(card: Card, out: &'a mut Printout<'p>) -> &'a mut Printout<'p> {
    let tint = match card.suit() {
        Suit::Coins => Tint::Yellow,
        Suit::Cups => Tint::Red,
        Suit::Swords => Tint::Cyan,
        Suit::Clubs => Tint::Green,
    };
    out.tint(tint).number(card.number().into(), 0).text(" ").word(Msg::TerminalOf).text(" ");
    out.word(card.suit().name()).tint(Tint::Plain)
}
