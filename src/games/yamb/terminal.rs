//! Yamb on a terminal.

use super::{Announcement, Cell, Column, Dice, Mark, Places, Row, Step, Yamb};
use crate::base::text::{Catalog, Msg, Paragraph, Phrase};
use crate::link::terminal::{Excerpt, Keys, Printout, Terminal, Tint};
use crate::rules::{Game, Seat, Turn};
use crate::table::Players;
use core::fmt::{self, Write};

/// Of the columns, in their order.
const LETTERS: &str = "dfuahrmtxo";
/// The columns of the page that the rows' names take.
const MARGIN: u8 = 7;
/// The parts that follow the sheet's head and its rows.
const SUMS: u8 = 1 + Row::COUNT as u8;
const DICE: u8 = SUMS + 3;

impl Terminal for Yamb {
    const COMMANDS: Msg = Msg::TerminalYamb;

    fn tell(_: &Self, mover: Seat, step: Step, after: &Self, out: &mut Printout) {
        let name = out.name(mover);
        let words = out.words;
        match (step, after.last_entry()) {
            (Step::Write(cell), Some(entry)) => {
                out.text(name).text(":");
                for face in after.dice().faces() {
                    out.number(face.into(), 2);
                }
                out.text(", ")
                    .word(cell.column.name())
                    .text(" ")
                    .text(&row_label(cell.row, words))
                    .text(" = ");
                out.number(entry.value.into(), 0)
                    .text(" (")
                    .number(after.sheet(mover).total(), 0)
                    .text(")")
                    .end();
            }
            (Step::Announce(Announcement::Certain(row)), _) if !out.is_reader(mover) => {
                out.text(name).text(": ").line(&Msg::YambAnnounceThis.with(&*row_label(row, words)));
            }
            _ => {}
        }
    }

    fn show(game: &Self, excerpt: Excerpt, out: &mut Printout) -> bool {
        // The sheet is shown once a turn.
        let skips_sheet = !excerpt.is_whole && (game.throws() > 1 || game.announced().is_some());
        let part = excerpt.part + if skips_sheet { DICE } else { 0 };
        let width = if excerpt.is_whole || !game.options().big_sheet { 5 } else { 3 };
        let columns = game.options().columns();
        match part {
            0 => {
                out.end().pad(MARGIN).tint(Tint::Yellow);
                for &column in columns {
                    out.right(letter(column), width);
                }
                let name = out.name(excerpt.seat);
                out.tint(Tint::Plain)
                    .text("   ")
                    .text(name)
                    .number(game.sheet(excerpt.seat).total(), 5)
                    .end();
            }
            1..SUMS => row(game, Row::ALL[usize::from(part - 1)], excerpt, width, out),
            SUMS..DICE if excerpt.is_whole => {
                let section = usize::from(part - SUMS);
                out.text(["1-6", "max-min", "figures"][section]).pad(MARGIN);
                for &column in columns {
                    out.number(game.sheet(excerpt.seat).sections(column)[section], width);
                }
                out.end();
            }
            SUMS..DICE => {}
            _ if game.turn() != Turn::Move(excerpt.seat) => return false,
            DICE => dice(game, game.dice(), out),
            _ => {
                values(game, out);
                return false;
            }
        }
        true
    }

    fn command(game: &Self, keys: &mut Keys) -> Option<Step> {
        let step = match keys.letter("kwa")? {
            0 => {
                let mut places = Places::NONE;
                while let Some(place) = keys.digit(6) {
                    places = Some(places.toggled(place)).filter(|places| places.contains(place))?;
                }
                Step::Keep(places)
            }
            1 if keys.is_empty() => Step::Write(game.bound_cell()?),
            1 => Step::Write(Cell { column: read_column(keys)?, row: read_row(keys)? }),
            _ if keys.is_empty() => Step::Announce(Announcement::Loose),
            _ => Step::Announce(Announcement::Certain(read_row(keys)?)),
        };
        keys.is_empty().then_some(step)
    }

    fn summary(game: &Self, players: &Players, words: &dyn Catalog, out: &mut dyn Write) -> fmt::Result {
        let rank = if game.options().pairs { Msg::YambRankInPair } else { Msg::YambRank };
        for standing in game.ranking() {
            let own = game.sheet(standing.seat).total();
            rank.with(standing.place).with(players.name(standing.seat)).with(own).write(words, out)?;
            writeln!(out, "\t{}", u32::from(standing.score))?;
        }
        Ok(())
    }

    fn write_command(_: &Self, step: Step, words: &dyn Catalog, out: &mut dyn Write) -> fmt::Result {
        match step {
            Step::Keep(places) => {
                out.write_str("k")?;
                places.iter().try_for_each(|place| write!(out, " {}", u32::from(place) + 1))
            }
            Step::Write(Cell { column, row }) => {
                write!(out, "w {} {}", letter(column), row_label(row, words))
            }
            Step::Announce(Announcement::Certain(row)) => write!(out, "a {}", row_label(row, words)),
            Step::Announce(Announcement::Loose) => out.write_str("a"),
            Step::Throw(_) | Step::Undo => Ok(()),
        }
    }

    fn doubt(game: &Self, step: Step) -> Option<Msg> {
        let Step::Write(cell) = step else { return None };
        (game.choices().value(cell) == Some(0)).then_some(Msg::TerminalCrosses)
    }
}

fn letter(column: Column) -> &'static str {
    &LETTERS[column as usize..][..1]
}

/// Also by YambMUI's headings, whose D is ours.
fn read_column(keys: &mut Keys) -> Option<Column> {
    let original = keys.clone().letter("dsg");
    let own = keys.letter(LETTERS);
    Some(Column::ALL[original.or(own)?])
}

/// The row's name in this language, if that can be typed for it.
#[inline(never)]
fn row_label(row: Row, words: &dyn Catalog) -> Paragraph {
    let name = row.name().spell(words);
    if read_row(&mut Keys::new(&name)) == Some(row) { name } else { Phrase::plain(row.word()).spell(words) }
}

#[inline(never)]
fn read_row(keys: &mut Keys) -> Option<Row> {
    let place = keys.digit(6).map(usize::from).or_else(|| keys.word(&Row::ALL.map(Row::word)))?;
    Some(Row::ALL[place])
}

/// With one column's key at its side.
fn row(game: &Yamb, row: Row, excerpt: Excerpt, width: u8, out: &mut Printout) {
    let options = game.options();
    if !options.rows().contains(row) {
        return;
    }
    let open = Some(game.open_cells(game.throws())).filter(|_| game.turn() == Turn::Move(excerpt.seat));
    out.text(&row_label(row, out.words)).pad(MARGIN);
    for &column in options.columns() {
        match game.sheet(excerpt.seat).mark(Cell { column, row }) {
            Mark::Value(value) => out.number(value.into(), width),
            Mark::Crossed => out.right("x", width),
            Mark::Empty if open.is_some_and(|open| open[column as usize].contains(row)) => {
                out.right("_", width)
            }
            Mark::Empty => out.right(".", width),
        };
    }
    if let Some(&column) = options.columns().get(row as usize).filter(|_| width > 3) {
        out.text("   ").text(letter(column)).text(" ").word(column.name());
    }
    out.end();
}

fn dice(game: &Yamb, dice: Dice, out: &mut Printout) {
    out.word(Msg::TerminalThrow).number(game.throws().into(), 2).text(":").pad(11).tint(Tint::Cyan);
    for face in dice.faces() {
        out.text(" [").number(face.into(), 0).text("]");
    }
    out.tint(Tint::Plain).end();
    if game.check_may_keep().is_ok() {
        out.text("k").pad(10);
        for place in 1..=game.options().dice {
            out.number(place.into(), 4);
        }
        out.end();
    }
}

/// What the dice are worth in the rows that have an open cell.
fn values(game: &Yamb, out: &mut Printout) {
    let choices = game.choices();
    if let Some(cell) = game.bound_cell() {
        let value = choices.value(cell).unwrap_or(0);
        out.line(
            &Msg::TerminalBound.with(cell.column.name()).with(&*row_label(cell.row, out.words)).with(value),
        );
        return;
    }
    for (row, value) in Row::ALL.into_iter().zip(choices.values) {
        if value > 0 && choices.open.iter().any(|open| open.contains(row)) {
            let label = row_label(row, out.words);
            out.make_room(12).text(&label).text("=").number(value.into(), 0).text(" ");
        }
    }
    out.end();
    if game.throws() == 1 && out.wants_tutor() {
        out.say(Msg::TerminalYambTutor);
    }
}
