//! Briscas as the text of a record.

use super::{Briscas, Card, Circle, Deck, Options, Step, Suit, Swap, SwapRule};
use crate::base::notation::{Parsed, Words, not_a, number_in, write_list};
use crate::base::text::Msg;
use crate::rules::{Notation, Seat, Seats};
use core::fmt::{self, Display, Formatter, Write};

/// Oros, copas, espadas, bastos.
const SUIT_LETTERS: [u8; 4] = *b"oceb";
const SWAP_RULES: [(&str, SwapRule); 3] =
    [("always", SwapRule::Always), ("after-trick", SwapRule::AfterTrick), ("off", SwapRule::Off)];
const REASONS: [&str; 4] = ["life", "unkilled", "points", "number"];
const NO_AND_YES: [&str; 2] = ["no", "yes"];

impl Notation for Briscas {
    fn set_option<'a>(options: &mut Options, key: &'a str, value: &'a str) -> Parsed<'a, ()> {
        let known = match key {
            "players" => {
                let circle = number_in(value, 2, 4).and_then(Circle::of);
                options.circle = circle.ok_or_else(|| Msg::BriscasPlayerCount.with(value))?;
                Some(())
            }
            "signals" => NO_AND_YES.contains(&value).then(|| options.signals = Some(value == "yes")),
            "lead" => number_in(value, 1, 4).map(|seat| options.lead = Seat(seat - 1)),
            "swap" => SWAP_RULES.iter().find(|rule| rule.0 == value).map(|rule| options.swap = rule.1),
            _ => return Err(Msg::RecordUnknownOption.with(key)),
        };
        known.ok_or_else(|| Msg::RecordBadValue.with(key).with(value))
    }

    fn parse_step<'a>(options: Options, verb: &'a str, words: &mut Words<'a>) -> Parsed<'a, Step> {
        match verb {
            "deck" => parse_deck(words, options.circle).map(Step::Deck),
            "play" => words.read(Msg::BriscasACard, Card::from_word).map(Step::Play),
            "swap" => match words.expect(Msg::BriscasASwap)? {
                "7" => Ok(Step::Swap(Swap::Seven)),
                "2" => Ok(Step::Swap(Swap::Two)),
                word => Err(not_a(word, Msg::BriscasASwap)),
            },
            _ => Err(Msg::RecordUnknownWord.with(verb)),
        }
    }

    fn show(&self, out: &mut dyn Write) -> fmt::Result {
        let face_up = &self.face_up;
        let winners = face_up.turn().winners();
        match winners {
            None => write!(out, "turn={}", face_up.to_move().0 + 1)?,
            Some(_) => out.write_str("turn=none")?,
        }
        out.write_str(" points=")?;
        write_list(out, ",", &face_up.points[..face_up.circle.players().into()])?;
        let life: &dyn Display = face_up.life.as_ref().map_or(&"none", |card| card);
        let reason = face_up.last_trick.map_or("none", |trick| REASONS[trick.reason() as usize]);
        write!(out, " life={life} stock={} reason={reason} result=", face_up.stock)?;
        match winners {
            None => out.write_str("none"),
            Some(Seats::NONE) => out.write_str("draw"),
            Some(winners) => write_list(out, ",", winners.iter().map(|seat| seat.0 + 1)),
        }
    }
}

impl Card {
    pub fn from_word(word: &str) -> Option<Self> {
        let suit = SUIT_LETTERS.iter().position(|letter| word.as_bytes().last() == Some(letter))?;
        Self::new(number_in(&word[..word.len() - 1], 1, 12)?, Suit::ALL[suit])
    }
}

impl Display for Card {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}", self.number())?;
        out.write_char(SUIT_LETTERS[self.suit() as usize].into())
    }
}

impl Display for Options {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        // Version 1.0 reads the line of a game for two.
        if self.circle != Circle::Two {
            write!(out, "players={} ", self.circle.players())?;
        }
        write!(out, "lead={} swap={}", self.lead.0 + 1, SWAP_RULES[self.swap as usize].0)?;
        self.signals.map_or(Ok(()), |signals| write!(out, " signals={}", NO_AND_YES[usize::from(signals)]))
    }
}

impl Display for Step {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Deck(deck) => out.write_str("deck ").and_then(|()| write_list(out, " ", deck.cards())),
            Self::Play(card) => write!(out, "play {card}"),
            Self::Swap(Swap::Seven) => out.write_str("swap 7"),
            Self::Swap(Swap::Two) => out.write_str("swap 2"),
        }
    }
}

fn parse_deck<'a>(words: &mut Words<'a>, circle: Circle) -> Parsed<'a, Deck> {
    if let Some(word) = words.clone().find(|word| Card::from_word(word).is_none()) {
        return Err(not_a(word, Msg::BriscasACard));
    }
    Deck::check_size(words.clone().count() as u16, circle)?;
    Ok(Deck::of(&mut words.filter_map(Card::from_word)))
}
