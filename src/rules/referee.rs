//! Follows the steps of one game and answers its queries, without seats.

use super::ratings::{Ratings, write_best};
use super::{Bookmark, GameLine, Level, Record, Refusal, TableRules, Thinker, Turn, is_back, read_step};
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
    /// The steps that stand, for `back`.
    record: Record<G>,
    before_last_step: Bookmark,
}

#[derive(Clone, Copy)]
enum Query<Step> {
    Show,
    Moves,
    Hint(Level),
    Rate,
    RateStep(Step),
    RateThrow,
}

impl<G: TableRules> Referee<G> {
    /// `options` is what follows the game's word in a `game` line.
    pub fn new(options: Words<'_>) -> Parsed<'_, Self> {
        let GameLine::<G> { options, seed } = GameLine::read(options)?;
        Ok(Self {
            game: G::new(options)?,
            seed,
            record: Record::default(),
            before_last_step: Bookmark::default(),
        })
    }

    fn take(&mut self, step: G::Step) -> Result<(), Refusal> {
        self.game.apply(step)?;
        if Some(step) == G::UNDO {
            self.record.cut_at(self.before_last_step);
            return Ok(());
        }
        self.before_last_step = self.record.end();
        self.record.push(step).map_err(|_| Msg::RecordFull.into())
    }

    fn read_query<'a>(&self, mut words: Words<'a>) -> Parsed<'a, Option<Query<G::Step>>> {
        let query = match words.next() {
            Some("show") => Query::Show,
            Some("moves") => Query::Moves,
            Some("hint") => Query::Hint(words.read(Msg::RecordALevel, Level::from_word)?),
            Some("rate") if words.is_empty() => Query::Rate,
            Some("rate") => return self.read_step_to_rate(words).map(Some),
            _ => return Ok(None),
        };
        words.finish().map(|()| Some(query))
    }

    /// Only what `moves` lists.
    fn read_step_to_rate<'a>(&self, words: Words<'a>) -> Parsed<'a, Query<G::Step>> {
        self.check_is_dealt()?;
        let turn = self.game.turn();
        if words.rest() == "throw" && matches!(turn, Turn::Throw(_)) {
            return Ok(Query::RateThrow);
        }
        let step = read_step::<G>(self.game.options(), words.clone())?;
        self.game.clone().apply(step)?;
        let is_a_move = matches!(turn, Turn::Move(_)) && Some(step) != G::UNDO;
        if is_a_move { Ok(Query::RateStep(step)) } else { Err(Msg::RecordNoMove.with(words.rest())) }
    }

    fn answer(&self, query: Query<G::Step>, out: &mut dyn Write) -> fmt::Result {
        match (query, self.game.turn()) {
            (Query::Show, _) => self.game.show(out),
            (_, Turn::Deal | Turn::Over { .. }) => Ok(()),
            (Query::Rate, Turn::Throw(_)) => write!(out, "throw={}", self.game.before_throw()),
            (Query::Rate, Turn::Move(seat)) => write_best::<G>(&self.game.view(Some(seat)), self.seed, out),
            (Query::RateStep(step), Turn::Move(seat)) => {
                let view = &self.game.view(Some(seat));
                write!(out, "{}", Ratings::<G>::new(view, self.seed).of(step))
            }
            (Query::RateThrow, _) => write!(out, "{}", self.game.before_throw()),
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
        let Some(query) = self.read_query(line.clone())? else {
            if is_back(line.clone())? {
                return self.record.go_back(&mut self.game, &mut |_, at| self.before_last_step = at);
            }
            return self.take(read_step::<G>(self.game.options(), line)?);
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
