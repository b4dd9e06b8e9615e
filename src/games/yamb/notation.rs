//! Yamb's words in a record.

use super::cell::{Cell, Column, Row};
use super::dice::{Dice, MOST_DICE, Places};
use super::options::Options;
use super::rules::{Announcement, Step, Yamb};
use super::short_cut;
use crate::base::notation::{Parsed, Words, number_in, write_list};
use crate::base::text::Msg;
use crate::rules::{Game, Notation, Turn};
use core::fmt::{self, Display, Formatter, Write};

// The words of the options that are on or off, off first.
const SHEETS: [&str; 2] = ["normal", "big"];
const ANNOUNCING: [&str; 2] = ["loose", "certain"];
const PAIRS: [&str; 2] = ["no", "yes"];

impl Notation for Yamb {
    fn set_option<'a>(options: &mut Options, key: &'a str, value: &'a str) -> Parsed<'a, ()> {
        let switch = |[off, on]: [&str; 2]| (value == off || value == on).then_some(value == on);
        match key {
            "players" => number_in(value, 1, 4).map(|players| options.players = players),
            "dice" => number_in(value, 5, 6).map(|dice| options.dice = dice),
            "sheet" => switch(SHEETS).map(|big| options.big_sheet = big),
            "announce" => switch(ANNOUNCING).map(|certain| options.certain = certain),
            "bonus" => number_in(value, 60, 61).map(|least| options.bonus_from = least),
            "pairs" => switch(PAIRS).map(|pairs| options.pairs = pairs),
            _ => return Err(Msg::RecordUnknownOption.with(key)),
        }
        .ok_or_else(|| Msg::RecordBadValue.with(key).with(value))
    }

    fn parse_step<'a>(options: Options, verb: &'a str, words: &mut Words<'a>) -> Parsed<'a, Step> {
        Ok(match verb {
            "throw" => Step::Throw(read_dice(options.dice, words)?),
            "keep" => Step::Keep(read_places(words)?),
            "announce" if words.is_empty() => Step::Announce(Announcement::Loose),
            "announce" => Step::Announce(Announcement::Certain(read_row(words)?)),
            "write" => {
                let named = |word: &str| Column::ALL.iter().copied().find(|column| column.word() == word);
                Step::Write(Cell { column: words.read(Msg::YambAColumn, named)?, row: read_row(words)? })
            }
            "undo" => Step::Undo,
            _ => return Err(Msg::RecordUnknownWord.with(verb)),
        })
    }

    #[inline(always)]
    fn recognise_step(options: Options, text: &[u8]) -> Option<(Step, &[u8])> {
        short_cut::step(options.dice, text)
    }

    fn show(&self, out: &mut dyn Write) -> fmt::Result {
        let turn = self.turn();
        match turn {
            Turn::Throw(seat) | Turn::Move(seat) => write!(out, "turn={}", seat.0 + 1)?,
            Turn::Deal | Turn::Over { .. } => out.write_str("turn=none")?,
        }
        write!(out, " throws={} last=", self.throws())?;
        match self.last_entry() {
            Some(entry) => write!(out, "{}", entry.value)?,
            None => out.write_str("none")?,
        }
        out.write_str(" totals=")?;
        write_list(out, ",", self.seats().map(|seat| self.sheet(seat).total()))?;
        out.write_str(" result=")?;
        match turn {
            Turn::Over { winners } => write_list(out, ",", winners.iter().map(|seat| seat.0 + 1)),
            _ => out.write_str("none"),
        }
    }
}

impl Display for Options {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { players, dice, bonus_from, .. } = self;
        let sheet = SHEETS[usize::from(self.big_sheet)];
        let announce = ANNOUNCING[usize::from(self.certain)];
        let pairs = PAIRS[usize::from(self.pairs)];
        write!(
            out,
            "players={players} dice={dice} sheet={sheet} announce={announce} bonus={bonus_from} pairs={pairs}"
        )
    }
}

fn read_row<'a>(words: &mut Words<'a>) -> Parsed<'a, Row> {
    words.read(Msg::YambARow, |word| Row::ALL.iter().copied().find(|row| row.word() == word))
}

fn read_dice<'a>(count: u8, words: &mut Words<'a>) -> Parsed<'a, Dice> {
    let mut faces = [0; MOST_DICE];
    let faces = &mut faces[..count.into()];
    for face in faces.iter_mut() {
        *face = words.read(Msg::YambAFace, |word| number_in(word, 1, 6))?;
    }
    Dice::new(faces).filter(|_| words.is_empty()).ok_or_else(|| Msg::YambDiceCount.with(count))
}

fn read_places<'a>(words: &mut Words<'a>) -> Parsed<'a, Places> {
    let mut places = Places::NONE;
    while !words.is_empty() {
        let place = words.read(Msg::YambAPlace, |word| number_in(word, 1, MOST_DICE as u8))?;
        if places.contains(place - 1) {
            return Err(Msg::YambKeptTwice.with(place));
        }
        places = places.toggled(place - 1);
    }
    Ok(places)
}

impl Display for Step {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Throw(dice) => {
                out.write_str("throw")?;
                dice.faces().try_for_each(|face| write!(out, " {face}"))
            }
            Self::Keep(places) => {
                out.write_str("keep")?;
                places.iter().try_for_each(|place| write!(out, " {}", place + 1))
            }
            Self::Announce(Announcement::Loose) => out.write_str("announce"),
            Self::Announce(Announcement::Certain(row)) => write!(out, "announce {}", row.word()),
            Self::Write(cell) => write!(out, "write {} {}", cell.column.word(), cell.row.word()),
            Self::Undo => out.write_str("undo"),
        }
    }
}
