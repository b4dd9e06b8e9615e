//! What the list of saved games says of a file. It needs no game's rules, and mostly only the file's head.

use super::Source;
use super::reading::{LineReader, Reading};
use super::save::{self, RecordLine};
use super::suffixed;
use crate::base::lines::{Comments, Line, Skimmed};
use crate::base::notation::{Parsed, Words, split};
use crate::base::text::{Catalog, Msg};
use crate::rules::{Descriptor, GameList, MOST_SEATS, Stage};
use crate::table::{Players, Recorded};
use core::fmt::{self, Write};
use heapless::String;

/// It starts a comment, so that a Parlour which does not know it still opens the file.
const STAGE: &str = "progress";

pub struct Glance {
    pub game: &'static Descriptor,
    /// With commas between them, as far as a line of the list has room.
    pub players: String<80>,
    pub stage: Stage,
}

impl Glance {
    /// `None` for a file that is no saved game, or a damaged one.
    pub fn at(path: &str, games: GameList, files: &mut dyn Source, words: &dyn Catalog) -> Option<Self> {
        let players = Players::unnamed(MOST_SEATS as u8);
        let mut reader = Reader { games, game: None, players, stated: None, counted: None };
        Reading::new(path, Comments::Kept, words).feed(files, &mut reader).ok()?;
        let mut players = String::new();
        for player in reader.players.by_seat.iter().filter(|player| !player.name.is_empty()) {
            let comma = if players.is_empty() { "" } else { ", " };
            players.push_str(comma).and_then(|()| players.push_str(&player.name)).ok();
        }
        let stage = reader.stated.unwrap_or(Stage::After(reader.counted.unwrap_or(0)));
        Some(Self { game: reader.game?, players, stage })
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
            (RecordLine::Game(mut words), None) => {
                let word = words.next()?;
                self.game = Some(self.games.iter().find(|game| game.word() == word)?);
            }
            (RecordLine::Game(_), Some(_)) | (_, None) => return None,
            (RecordLine::Note(note), _) => _ = note.apply(&mut self.players).ok()?,
            (RecordLine::Step(words), Some(game)) => self.count(game, words.rest().as_bytes()),
            (RecordLine::Say(_) | RecordLine::Query(_), _) => {}
        }
        Some(())
    }

    fn count(&mut self, game: &Descriptor, step: &[u8]) {
        let counts = game.stage_steps.iter().any(|word| step.starts_with(word.as_bytes()));
        self.counted = Some(self.counted.unwrap_or(0).saturating_add(counts.into()));
    }
}

impl LineReader for Reader {
    fn take<'a>(&mut self, line: Line<'a>) -> Parsed<'a, ()> {
        if matches!(line, Line::Rest(_)) {
            return Ok(());
        }
        let text = line.into_text();
        let (said, comment) = split(text, b'#').unwrap_or((text, ""));
        let mut comment = Words::new(comment);
        if self.game.is_some() && comment.next() == Some(STAGE) {
            self.stated = Stage::read(comment);
        }
        self.follow(RecordLine::of(Line::Mixed(&mut suffixed(said, "")))).ok_or(Msg::RecordNoGame.into())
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
