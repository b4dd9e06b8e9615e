//! Events on their way to a guest: as lines, and as what they do to a view. Only a call loads this.

use super::card::{Card, CardSet};
use super::hand::Hand;
use super::partner::{Partner, Sign, Signals};
use super::rules::{Briscas, Options, Step};
use super::seen::{Event, Seen};
use super::view::View;
use crate::base::notation::{Parsed, Words, not_a};
use crate::base::text::Msg;
use crate::rules::{Notation, Refusal, Seat, Turn};
use core::fmt::{self, Display, Formatter};

const SIGN_WORDS: [&str; 6] = ["1", "3", "12", "11", "10", "none"];

pub fn write(event: &Event, out: &mut Formatter) -> fmt::Result {
    match event.seen {
        Seen::Deal { hand, life } => write_cards("hand", &mut hand.cards().chain([life]), out)?,
        Seen::Play { card, drawn } => write_cards("play", &mut [card].into_iter().chain(drawn), out)?,
        Seen::Swap(swap) => Step::Swap(swap).fmt(out)?,
    }
    match event.partner {
        Partner::Unknown => Ok(()),
        Partner::Signals(signals) => {
            out.write_str(" signals")?;
            signals.iter().try_for_each(|sign| write!(out, " {}", SIGN_WORDS[sign as usize]))
        }
        Partner::Hand(cards) => write_cards(" partner", &mut cards.iter(), out),
    }
}

fn write_cards(verb: &str, cards: &mut dyn Iterator<Item = Card>, out: &mut Formatter) -> fmt::Result {
    out.write_str(verb)?;
    for card in cards {
        write!(out, " {card}")?;
    }
    Ok(())
}

pub fn read(options: Options, mut words: Words<'_>) -> Parsed<'_, Event> {
    let seen = read_seen(options, &mut words)?;
    Ok(Event { seen, partner: read_partner(words)? })
}

fn read_seen<'a>(options: Options, words: &mut Words<'a>) -> Parsed<'a, Seen> {
    match words.next().unwrap_or_default() {
        "hand" => {
            let mut hand = Hand::default();
            for place in &mut hand.0 {
                *place = Some(read_card(words)?);
            }
            Ok(Seen::Deal { hand, life: read_card(words)? })
        }
        "play" => {
            let card = read_card(words)?;
            let drawn = words.clone().next().and_then(Card::from_word).inspect(|_| _ = words.next());
            Ok(Seen::Play { card, drawn })
        }
        verb => match Briscas::parse_step(options, verb, words)? {
            Step::Swap(swap) => Ok(Seen::Swap(swap)),
            _ => Err(Msg::RecordUnknownWord.with(verb)),
        },
    }
}

fn read_partner(mut words: Words<'_>) -> Parsed<'_, Partner> {
    match words.next() {
        None => Ok(Partner::Unknown),
        Some("signals") => {
            let mut signals = Signals::default();
            for word in words {
                let place = SIGN_WORDS.iter().position(|&known| known == word);
                signals = signals.with(Sign::ALL[place.ok_or_else(|| not_a(word, Msg::BriscasSignals))?]);
            }
            Ok(Partner::Signals(signals))
        }
        Some("partner") => {
            let mut cards = CardSet::default();
            while !words.is_empty() {
                cards.insert(read_card(&mut words)?);
            }
            Ok(Partner::Hand(cards))
        }
        Some(word) => Err(Msg::RecordExtraWord.with(word)),
    }
}

fn read_card<'a>(words: &mut Words<'a>) -> Parsed<'a, Card> {
    words.read(Msg::BriscasACard, Card::from_word)
}

pub fn follow(view: &mut View, seat: Seat, event: Event) -> Result<(), Refusal> {
    let mut after = view.clone();
    match (view.turn(), event.seen) {
        (Turn::Over { .. }, _) => return Err(Msg::RecordOver.into()),
        (Turn::Deal, Seen::Deal { hand, life }) => after.see_deal(hand, life)?,
        (Turn::Deal, _) => return Err(Msg::RecordNotDealt.into()),
        (_, Seen::Deal { .. }) => return Err(Msg::RecordDealt.into()),
        (_, Seen::Play { card, drawn }) => after.see_play(seat, card, drawn)?,
        (_, Seen::Swap(swap)) => after.see_swap(seat, swap)?,
    }
    after.see_partner(seat, event.partner)?;
    *view = after;
    Ok(())
}
