//! The Blood of an Englishman on a terminal.

use super::player::jack_could_win;
use super::{Card, End, Englishman, GIANT, JACK, Kind, Place, STACKS, Step};
use crate::base::text::{Catalog, Msg};
use crate::link::Saying;
use crate::link::terminal::{Excerpt, Keys, Printout, Terminal, Tint};
use crate::rules::{Game, Seat, Turn};
use crate::table::Players;
use core::fmt::{self, Write};

/// Cards in one line, where their places are numbered.
const ABREAST: u16 = 10;

impl Terminal for Englishman {
    const COMMANDS: Msg = Msg::TerminalEnglishman;

    fn tell(before: &Self, mover: Seat, step: Step, _: &Self, out: &mut Printout) {
        if out.is_reader(mover) {
            return;
        }
        let name = out.name(mover);
        out.text(name).text(": ").display(&step);
        if let Some(moved) = before.moved_card(step) {
            out.text(" (").text(moved.word()).text(")");
        }
        out.end();
    }

    fn show(game: &Self, excerpt: Excerpt, out: &mut Printout) -> bool {
        let is_giant = game.turn() == Turn::Move(GIANT);
        let starts_turn = game.in_setup() || game.moves_left() == if is_giant { 2 } else { 3 };
        // Places matter only to a discard and to the set-up.
        let has_places = excerpt.is_whole || game.in_setup() || is_giant && starts_turn;
        match excerpt.part {
            0 if has_places => {
                out.end().pad(4);
                for place in 1..=ABREAST {
                    out.number(place, 6);
                }
                out.end();
            }
            0 => _ = out.end(),
            1..=STACKS => stack(game, excerpt.part - 1, has_places, out),
            _ => {
                progress(game, excerpt.is_whole, out);
                if game.turn() == Turn::Move(excerpt.seat) {
                    advice(game, is_giant, starts_turn || excerpt.is_whole, out);
                }
            }
        }
        excerpt.part <= STACKS
    }

    fn command(_: &Self, keys: &mut Keys) -> Option<Step> {
        let step = match keys.letter("mftceds")? {
            0 => Step::Move { from: keys.digit(STACKS)?, to: keys.digit(STACKS)? },
            1 => Step::Four { from: keys.digit(STACKS)?, to: keys.digit(STACKS)? },
            2 => {
                let stack = keys.digit(STACKS)?;
                let end = if keys.is_empty() { 0 } else { keys.word(&["front", "back"])? };
                Step::Take(stack, [End::Front, End::Back][end])
            }
            3 => Step::Cycle(keys.digit(STACKS)?),
            4 => Step::EndTurn,
            5 => Step::Discard(read_place(keys)?),
            _ if keys.is_empty() => Step::NoSetup,
            _ => Step::Setup { from: read_place(keys)?, to: read_place(keys)? },
        };
        keys.is_empty().then_some(step)
    }

    fn summary(game: &Self, _: &Players, words: &dyn Catalog, out: &mut dyn Write) -> fmt::Result {
        game.ending().map_or(Ok(()), |ending| out.write_str(&ending.cause().spell(words)))
    }

    fn write_command(_: &Self, step: Step, _: &dyn Catalog, out: &mut dyn Write) -> fmt::Result {
        let number = |from_zero: u8| u32::from(from_zero) + 1;
        match step {
            Step::NoSetup => out.write_str("s"),
            Step::Take(stack, End::Front) => write!(out, "t {}", number(stack)),
            Step::Take(stack, End::Back) => write!(out, "t {} b", number(stack)),
            // The others are their lines in a record, with just the first letter of the verb.
            _ => {
                let mut line = Saying::new();
                write!(line, "{step}")?;
                out.write_str(&line[..1])?;
                out.write_str(&line[line.bytes().position(|byte| byte == b' ').unwrap_or(line.len())..])
            }
        }
    }

    fn doubt(game: &Self, step: Step) -> Option<Msg> {
        game.loses_at_once(step).map(|_| Msg::TerminalLoses)
    }
}

#[inline(never)]
fn read_place(keys: &mut Keys) -> Option<Place> {
    Some(Place { stack: keys.digit(STACKS)?, index: keys.number(Card::PACK as u8)? })
}

fn stack(game: &Englishman, stack: u8, has_places: bool, out: &mut Printout) {
    out.number((stack + 1).into(), 0).text(":");
    for (index, &it) in (0..).zip(game.stack(stack)) {
        if !has_places {
            card(it, 0, out.make_room(6).text(" "));
            continue;
        }
        if index > 0 && index % ABREAST == 0 {
            out.end().text(" +").number(index, 0);
        }
        card(it, 6, out.pad(4));
    }
    out.end();
}

fn progress(game: &Englishman, is_whole: bool, out: &mut Printout) {
    out.word(Msg::TerminalBeanstalk);
    game.beanstalk().iter().for_each(|&it| card(it, 2, out));
    for _ in game.beanstalk().len()..6 {
        out.text(" _");
    }
    out.text("  ").word(Msg::TerminalTreasures);
    game.taken().iter().filter(|it| !it.is_beanstalk()).for_each(|&it| card(it, 0, out.text(" ")));
    out.text(if game.treasures().next().is_none() { " -" } else { "" }).end();
    if is_whole {
        out.word(Msg::TerminalDiscards);
        for (value, &count) in (1..).zip(game.discards()) {
            for _ in 0..count {
                out.make_room(2).number(value, 2);
            }
        }
        out.end();
    }
}

fn advice(game: &Englishman, is_giant: bool, lists_moves: bool, out: &mut Printout) {
    if game.in_setup() {
        out.say(Msg::TerminalSetup);
        return;
    }
    if out.wants_tutor() && game.turn() == Turn::Move(JACK) && game.giant_could_win() {
        out.tint(Tint::Red).say(Msg::TerminalThreat).tint(Tint::Plain);
    }
    if out.wants_tutor() && is_giant && jack_could_win(game) {
        out.tint(Tint::Red).say(Msg::EnglishmanWarningOfJack).tint(Tint::Plain);
    }
    let moves = match (lists_moves, is_giant) {
        (true, true) if game.moves_left() == 2 => Msg::TerminalGiant,
        (true, false) => Msg::TerminalJack,
        _ => Msg::TerminalMovesLeft,
    };
    out.line(&moves.with(game.moves_left()));
}

#[inline(never)]
fn card(card: Card, width: u8, out: &mut Printout) {
    match card.kind() {
        Kind::Beanstalk(_) => out.right(card.word(), width),
        Kind::Giant(_) => out.tint(Tint::Red).right(card.word(), width).tint(Tint::Plain),
        Kind::Treasure(_) => out.tint(Tint::Yellow).right(card.word(), width).tint(Tint::Plain),
    };
}
