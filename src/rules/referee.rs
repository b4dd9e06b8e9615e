//! Follows the steps of one game and answers its queries, without seats or a record.

use super::{GameLine, Level, TableRules, Thinker, Turn, read_step};
use crate::base::notation::{Parsed, Words};
use crate::base::text::Msg;
use core::fmt::{self, Write};

/// Any game, as `replay` sees it.
pub trait AnyReferee {
    fn follow<'a>(&mut self, line: Words<'a>, out: &mut dyn Write) -> Parsed<'a, ()>;

    fn seat_count(&self) -> u8;

    /// No query has an answer before the deal.
    fn check_is_dealt(&self) -> Result<(), Msg>;
}

pub struct Referee<G> {
    pub game: G,
    seed: u32,
}

#[derive(Clone, Copy)]
enum Query {
    Show,
    Moves,
    Hint(Level),
}

impl<G: TableRules> Referee<G> {
    /// `options` is what follows the game's word in a `game` line.
    pub fn new(options: Words<'_>) -> Parsed<'_, Self> {
        let GameLine::<G> { options, seed } = GameLine::read(options)?;
        Ok(Self { game: G::new(options)?, seed })
    }

    fn answer(&self, query: Query, out: &mut dyn Write) -> fmt::Result {
        match (query, self.game.turn()) {
            (Query::Show, _) => self.game.show(out),
            (_, Turn::Deal | Turn::Over { .. }) => Ok(()),
            (_, Turn::Throw(_)) => out.write_str("throw"),
            (Query::Hint(level), Turn::Move(seat)) => {
                write!(out, "{}", G::Thinker::decide(&self.game.view(Some(seat)), level, self.seed).step)
            }
            (Query::Moves, Turn::Move(seat)) => {
                if let Some(summary) = self.game.moves_summary() {
                    return out.write_str(summary);
                }
                let mut separator = "";
                let mut written = Ok(());
                G::legal_steps(&self.game.view(Some(seat)), &mut |step| {
                    written = written.and_then(|()| write!(out, "{separator}{step}"));
                    separator = ", ";
                });
                written
            }
        }
    }
}

impl<G: TableRules> AnyReferee for Referee<G> {
    fn follow<'a>(&mut self, line: Words<'a>, out: &mut dyn Write) -> Parsed<'a, ()> {
        let Some(query) = read_query(line.clone())? else {
            let step = read_step::<G>(self.game.options(), line)?;
            return self.game.apply(step);
        };
        self.check_is_dealt()?;
        let _: fmt::Result = self.answer(query, out).and_then(|()| out.write_str("\n"));
        Ok(())
    }

    fn seat_count(&self) -> u8 {
        self.game.seat_count()
    }

    fn check_is_dealt(&self) -> Result<(), Msg> {
        if self.game.turn() == Turn::Deal { Err(Msg::RecordNotDealt) } else { Ok(()) }
    }
}

fn read_query(mut words: Words<'_>) -> Parsed<'_, Option<Query>> {
    let query = match words.next() {
        Some("show") => Query::Show,
        Some("moves") => Query::Moves,
        Some("hint") => Query::Hint(words.read(Msg::RecordALevel, Level::from_word)?),
        _ => return Ok(None),
    };
    words.finish().map(|()| Some(query))
}
