//! What the list of saved games says of a file. It needs no game's rules, and mostly only the file's head.

use super::reading::{LineReader, Reading};
use super::save::{self, RecordLine};
use super::{FileError, Files, Source};
use crate::base::lines::{Comments, Line, Skimmed};
use crate::base::notation::{Parsed, Words, split};
use crate::base::text::{Catalog, Msg};
use crate::rules::{Descriptor, GameList, MOST_SEATS, Stage};
use crate::table::{Players, Recorded};
use core::fmt::{self, Display, Formatter, Write};
use heapless::String;

/// It starts a comment, so that a Parlour which does not know it still opens the file.
const STAGE: &str = "progress";
/// In bytes.
const USUAL_HEAD: usize = 320;

pub struct Glance {
    pub game: &'static Descriptor,
    /// With commas between them, as far as a line of the list has room.
    pub players: String<80>,
    pub stage: Stage,
}

impl Glance {
    /// `None` for a file that is no saved game, or a damaged one.
    pub fn at(path: &str, games: GameList, files: &mut dyn Files, words: &dyn Catalog) -> Option<Self> {
        let players = Players::unnamed(MOST_SEATS as u8);
        let mut reader = Reader { games, game: None, players, stated: None, counted: None };
        Reading::new(path, Comments::Kept, words).feed(&mut HeadFirst(files), &mut reader).ok()?;
        let mut players = String::new();
        for player in reader.players.by_seat.iter().filter(|player| !player.name.is_empty()) {
            let comma = if players.is_empty() { "" } else { ", " };
            players.push_str(comma).and_then(|()| players.push_str(&player.name)).ok();
        }
        let stage = reader.stated.unwrap_or(Stage::After(reader.counted.unwrap_or(0)));
        Some(Self { game: reader.game?, players, stage })
    }

    /// Takes what [`Display`] has written.
    pub fn read(text: &str, games: GameList) -> Option<Self> {
        let (words, players) = split(text, b'\t')?;
        let mut words = Words::new(words);
        let game = game_named(words.next()?, games)?;
        Some(Self { game, players: players.try_into().ok()?, stage: Stage::read(words)? })
    }

    /// Writes a saved game whose head says all that a glance needs.
    pub fn write_game(table: &dyn Recorded, out: &mut dyn Write) -> fmt::Result {
        save::write_head(table, out)?;
        if let Some(stage) = table.stage() {
            writeln!(out, "# {STAGE} {stage}")?;
        }
        save::write_steps(table, out)
    }
}

impl Display for Glance {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{} {}\t{}", self.game.word(), self.stage, &*self.players)
    }
}

fn game_named(word: &str, games: GameList) -> Option<&'static Descriptor> {
    games.iter().copied().find(|game| game.word() == word)
}

/// Peeks at a file's head, and reads the file only if that is not enough.
struct HeadFirst<'a>(&'a mut dyn Files);

impl Source for HeadFirst<'_> {
    fn read(&mut self, path: &str, take: &mut dyn FnMut(&[u8]) -> bool) -> Result<(), FileError> {
        let mut head = [0; USUAL_HEAD];
        let mut taken = self.0.peek(path, &mut head);
        if !take(&head[..taken]) {
            return Ok(());
        }
        self.0.read(path, &mut |bytes| {
            let (known, new) = bytes.split_at(taken.min(bytes.len()));
            taken -= known.len();
            take(new)
        })
    }
}

struct Reader {
    games: GameList,
    game: Option<&'static Descriptor>,
    players: Players,
    stated: Option<Stage>,
    /// From the first step on, in a file that states no stage.
    counted: Option<u16>,
}

impl Reader {
    /// `None` for a line that cannot be.
    fn follow(&mut self, line: RecordLine) -> Option<()> {
        match (line, self.game) {
            (RecordLine::Empty, _) => {}
            (RecordLine::Game(mut words), None) => self.game = Some(game_named(words.next()?, self.games)?),
            (RecordLine::Game(_), Some(_)) | (_, None) => return None,
            (RecordLine::Note(note), _) => _ = note.apply(&mut self.players).ok()?,
            (RecordLine::Step(words), Some(game)) => self.count(game, words.rest().as_bytes()),
            (RecordLine::Say(_) | RecordLine::Query(_), _) => {}
        }
        Some(())
    }

    fn note_stage(&mut self, comment: &str) {
        let mut words = Words::new(comment);
        if self.game.is_some() && words.next() == Some(STAGE) {
            self.stated = Stage::read(words);
        }
    }

    fn count(&mut self, game: &Descriptor, step: &[u8]) {
        let counts = game.stage_steps.iter().any(|word| step.starts_with(word.as_bytes()));
        self.counted = Some(self.counted.unwrap_or(0).saturating_add(counts.into()));
    }
}

impl LineReader for Reader {
    fn take<'a>(&mut self, line: Line<'a>) -> Parsed<'a, ()> {
        let said = match line {
            Line::Rest(_) => return Ok(()),
            Line::Plain(_) => line,
            Line::Mixed(text) => {
                let length = text.bytes().position(|byte| byte == b'#').unwrap_or(text.len());
                let (said, comment) = text.split_at_mut(length);
                self.note_stage(comment.strip_prefix('#').unwrap_or_default());
                Line::Mixed(said)
            }
        };
        self.follow(RecordLine::of(said)).ok_or_else(|| Msg::RecordNoGame.into())
    }

    fn skim(&mut self, bytes: &[u8]) -> Skimmed {
        let mut skimmed = Skimmed::default();
        let Some(game) = self.game.filter(|_| self.counted.is_some()) else { return skimmed };
        for line in bytes.split_inclusive(|&byte| byte < b' ') {
            if !matches!(line, [b'a'..=b'z', .., b'\n']) || line.starts_with(b"seat") {
                break;
            }
            self.count(game, line);
            skimmed.lines += 1;
            skimmed.bytes += line.len();
        }
        skimmed
    }

    fn has_enough(&self) -> bool {
        self.stated.is_some()
    }
}
