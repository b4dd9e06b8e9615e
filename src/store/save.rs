//! A saved game: a record, with a few lines of its own after the `game` line.

use super::reading::{FORMAT, LineReader, Reading, damage};
use super::scores::count;
use super::{Extent, FileMessage, Source, check_format};
use crate::base::lines::{Comments, Line, Skimmed};
use crate::base::notation::{Parsed, Words, number_in};
use crate::base::text::{Catalog, Msg, Text};
use crate::rules::{Bookmark, MOST_SEATS, Seat, is_query};
use crate::table::{AnySavedGame, Favour, Favours, Name, Player, PlayerKind, Players, Recorded, tidy_name};
use core::fmt::{self, Write};

/// A line of a record or a saved game, as both `replay` and Open understand it.
pub enum RecordLine<'a> {
    Empty,
    /// The words after `game`.
    Game(Words<'a>),
    Note(Note<'a>),
    /// The words after `say`, which makes the record a lesson.
    Say(Words<'a>),
    Query(Words<'a>),
    Step(Words<'a>),
}

impl<'a> RecordLine<'a> {
    #[inline(always)]
    pub fn of(line: Line<'a>) -> Self {
        let line = Words::new(match line {
            Line::Plain(text) => text,
            Line::Mixed(text) | Line::Rest(text) => in_lower_case(text),
        });
        let mut words = line.clone();
        match words.next() {
            None => Self::Empty,
            Some("game") => Self::Game(words),
            Some(verb @ ("format" | "seat" | "ties" | "hinted" | "reseated" | "took-back")) => {
                Self::Note(Note { verb, words })
            }
            Some("say") => Self::Say(words),
            Some(verb) if is_query(verb) => Self::Query(line),
            Some(_) => Self::Step(line),
        }
    }
}

/// All but a player's name.
#[inline(never)]
fn in_lower_case(line: &mut str) -> &str {
    let mut words = Words::new(line);
    let is_seat = words.next().is_some_and(|verb| verb.eq_ignore_ascii_case("seat"));
    let name = if is_seat && words.nth(2).is_some() { words.rest() } else { "" };
    let end = line.trim_ascii_end().len() - name.len();
    line[..end].make_ascii_lowercase();
    line
}

/// What a saved game adds to a record.
pub struct Note<'a> {
    verb: &'a str,
    words: Words<'a>,
}

impl<'a> Note<'a> {
    /// Enters what it says of the players. Returns the favour that it tells of, if it does.
    #[inline(never)]
    pub fn apply(self, players: &mut Players) -> Parsed<'a, Option<(Favour, Seat)>> {
        let Self { verb, mut words } = self;
        let seat = |word: &str| number_in(word, 1, MOST_SEATS as u8).map(|number| Seat(number - 1));
        let mut granted = None;
        match verb {
            "format" => check_format(words.expect(Msg::StoreANumber)?)?,
            "ties" => players.ties = count(&mut words)?,
            _ if let Some(favour) = Favour::from_word(verb) => {
                granted = Some((favour, words.read(Msg::StoreASeat, seat)?))
            }
            _ => {
                let seat = words.read(Msg::StoreASeat, seat)?;
                let kind = words.read(Msg::StoreAPlayer, PlayerKind::from_word)?;
                let wins = count(&mut words)?;
                let player = players.by_seat.get_mut(seat.index()).ok_or(Msg::StoreNoSuchSeat)?;
                *player = Player { name: unescaped(words.rest()), kind, wins };
                return Ok(None);
            }
        }
        words.finish().map(|()| granted)
    }
}

/// Refuses a `say` line that has anything but one key.
pub fn check_key(mut words: Words<'_>) -> Parsed<'_, ()> {
    words.expect(Msg::StoreAKey)?;
    words.finish()
}

fn unescaped(mut escaped: &str) -> Name {
    let mut name = Text::new();
    while let Some(first) = escaped.chars().next() {
        let (character, length) = match escaped.as_bytes() {
            [b'%', b'2', b'3', ..] => ('#', 3),
            [b'%', b'2', b'5', ..] => ('%', 3),
            _ => (first, first.len_utf8()),
        };
        name.push(character).ok();
        escaped = &escaped[length..];
    }
    tidy_name(&name)
}

/// Writes the `game` line and the notes.
pub fn write_head(table: &dyn Recorded, out: &mut dyn Write) -> fmt::Result {
    table.write_game_line(out)?;
    writeln!(out, " seed={}", table.seed())?;
    writeln!(out, "format {FORMAT}")?;
    for (number, Player { name, kind, wins }) in (1u8..).zip(&table.players().by_seat) {
        write!(out, "seat {number} {} {wins} ", kind.word())?;
        for character in name.chars() {
            match character {
                '#' => out.write_str("%23")?,
                '%' => out.write_str("%25")?,
                _ => out.write_char(character)?,
            }
        }
        out.write_str("\n")?;
    }
    writeln!(out, "ties {}", table.players().ties)?;
    write_favours(table.favours(), Favours::NONE, out)
}

/// Without those that are `written` already.
pub fn write_favours(favours: Favours, written: Favours, out: &mut dyn Write) -> fmt::Result {
    for favour in Favour::ALL {
        for seat in favours.who_had(favour).iter().filter(|&seat| !written.who_had(favour).contains(seat)) {
            writeln!(out, "{} {}", favour.word(), seat.0 + 1)?;
        }
    }
    Ok(())
}

pub fn write(table: &dyn Recorded, out: &mut dyn Write) -> fmt::Result {
    write_head(table, out)?;
    write_steps(table, out)
}

pub(super) fn write_steps(table: &dyn Recorded, out: &mut dyn Write) -> fmt::Result {
    let mut at = Bookmark::default();
    while at < table.record_end() {
        at = table.write_step(at, out)?;
    }
    Ok(())
}

/// Tells one game from another, at whichever point it was saved. The scores keep it, so it never changes.
pub fn fingerprint(table: &dyn Recorded) -> u32 {
    struct Sum(u32);
    impl Write for Sum {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 = text.bytes().fold(self.0, |sum, byte| sum.wrapping_mul(33) ^ u32::from(byte));
            Ok(())
        }
    }
    // A typed record has no seed of its own, but its deal or first throw differs.
    let mut sum = Sum(table.seed());
    table.write_game_line(&mut sum).and_then(|()| table.write_step(Bookmark::default(), &mut sum)).ok();
    sum.0
}

/// Where a saved game is read to. It knows the games.
pub trait Destination {
    /// Takes the words that follow `game`.
    fn begin<'a>(&mut self, game_line: Words<'a>) -> Parsed<'a, ()>;

    fn game(&mut self) -> Option<&mut dyn AnySavedGame>;
}

/// Reads a saved game, or any record, to a destination that has no game yet. After a failure it has the steps up to there.
/// A message that comes with a success is a remark on the file.
pub fn read(
    files: &mut dyn Source,
    path: &str,
    extent: Extent,
    words: &dyn Catalog,
    destination: &mut dyn Destination,
) -> Result<Option<FileMessage>, FileMessage> {
    let reading = Reading { extent, ..Reading::new(path, Comments::Dropped, words) };
    let mut outcome = reading.feed(files, &mut Follower(destination));
    if outcome.is_ok() && destination.game().is_none() {
        refuse_as_empty(&mut outcome, path, words);
    }
    outcome
}

/// Apart, since reading a game is when the stack is fullest.
#[inline(never)]
fn refuse_as_empty(outcome: &mut Result<Option<FileMessage>, FileMessage>, path: &str, words: &dyn Catalog) {
    *outcome = Err(damage(path, 1, &Msg::RecordNoGame.into(), words));
}

/// Refuses a file that is not text, or that a later Parlour wrote, without taking the time to play it through.
/// `visit_game` gets the words that follow `game`.
pub fn read_head(
    files: &mut dyn Source,
    path: &str,
    words: &dyn Catalog,
    visit_game: &mut dyn for<'a> FnMut(Words<'a>) -> Parsed<'a, ()>,
) -> Result<(), FileMessage> {
    let reading = Reading { extent: Extent::Head, ..Reading::new(path, Comments::Dropped, words) };
    let outcome = reading.visit(files, &mut |line| match RecordLine::of(line) {
        RecordLine::Game(words) => visit_game(words),
        RecordLine::Note(Note { verb: "format", words }) => check_format(words.rest()),
        _ => Ok(()),
    });
    outcome.map(drop)
}

struct Follower<'d>(&'d mut dyn Destination);

impl LineReader for Follower<'_> {
    fn take<'a>(&mut self, line: Line<'a>) -> Parsed<'a, ()> {
        follow(RecordLine::of(line), self.0)
    }

    fn skim(&mut self, bytes: &[u8]) -> Skimmed {
        self.0.game().map(|game| game.skim(bytes)).unwrap_or_default()
    }
}

fn follow<'a>(line: RecordLine<'a>, destination: &mut dyn Destination) -> Parsed<'a, ()> {
    match (line, destination.game()) {
        (RecordLine::Step(line), Some(game)) => game.take_step(line),
        (RecordLine::Empty, _) | (RecordLine::Query(_), Some(_)) => Ok(()),
        (RecordLine::Say(words), Some(game)) => check_key(words).map(|()| game.mark_as_lesson()),
        (RecordLine::Game(words), None) => destination.begin(words),
        (RecordLine::Game(_), Some(_)) => Err(Msg::StoreSecondGame.into()),
        (RecordLine::Note(note), Some(game)) => {
            if let Some((favour, seat)) = note.apply(game.players_mut())? {
                game.grant(favour, seat);
            }
            Ok(())
        }
        (_, None) => Err(Msg::RecordNoGame.into()),
    }
}
