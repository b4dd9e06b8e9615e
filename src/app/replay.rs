//! The `replay` command: reads records, and answers the queries in them.

use crate::base::lines::{Charset, Comments, Fault, Line, Lines, Unread};
use crate::base::notation::{Parsed, Words, write_list};
use crate::base::text::{English, Msg, Phrase};
use crate::games::{GameKind, RefereedGame};
use crate::store::save::{RecordLine, check_key};
use crate::table::Players;
use core::fmt::{self, Write};

/// A line was malformed or against the rules, and the run is over.
#[derive(Debug, PartialEq, Eq)]
pub struct Stopped;

/// Takes input in pieces of any size. Each answer goes to `out` as one line; the cause of a stop goes to
/// `errors`. The writers keep their own failures.
///
/// ```
/// use parlour::app::replay::{Replay, Stopped};
///
/// let (mut out, mut errors) = (String::new(), String::new());
/// assert_eq!(Replay::default().feed(b"game briscas\nplay 1o\n", &mut out, &mut errors), Err(Stopped));
/// assert_eq!(errors, "line 2: the cards are not dealt yet\n");
/// ```
pub struct Replay {
    lines: Lines,
    followed: Followed,
}

#[derive(Default)]
struct Followed {
    game: Option<RefereedGame>,
    players: Players,
    /// Names have been printed, and nothing has been said yet on how their letters were read.
    has_told_names: bool,
}

impl Default for Replay {
    fn default() -> Self {
        Self { lines: Lines::new(Comments::Dropped, Charset::default()), followed: Followed::default() }
    }
}

impl Replay {
    pub fn feed(&mut self, bytes: &[u8], out: &mut dyn Write, errors: &mut dyn Write) -> Result<(), Stopped> {
        let mut unread = Unread::new(bytes);
        while !unread.is_empty() {
            if let Some(line) = self.lines.take(&mut unread) {
                self.followed.take(line, out, errors)?;
                self.warn_of_guessed_letters(errors);
            }
        }
        Ok(())
    }

    /// Reads a last line that has no line end.
    pub fn finish(&mut self, out: &mut dyn Write, errors: &mut dyn Write) -> Result<(), Stopped> {
        if let Some(line) = self.lines.finish() {
            self.followed.take(line, out, errors)?;
            self.warn_of_guessed_letters(errors);
        }
        Ok(())
    }

    fn warn_of_guessed_letters(&mut self, errors: &mut dyn Write) {
        if core::mem::take(&mut self.followed.has_told_names)
            && let Some(number) = self.lines.guessed_line()
        {
            complain(number, &Msg::StoreGuessed.into(), errors);
        }
    }
}

impl Followed {
    fn take(
        &mut self,
        (number, line): (u32, Result<Line, Fault>),
        out: &mut dyn Write,
        errors: &mut dyn Write,
    ) -> Result<(), Stopped> {
        let outcome = match line {
            Ok(line) => self.follow(RecordLine::of(line), out),
            Err(Fault::TooLong) => Err(Msg::RecordTooLong.into()),
            Err(Fault::NotText) => Err(Msg::RecordNotText.into()),
            Err(Fault::UnknownCharset) => Err(Msg::StoreUnknownCharset.into()),
        };
        outcome.inspect_err(|cause| complain(number, cause, errors)).map_err(|_| Stopped)
    }

    fn follow<'a>(&mut self, line: RecordLine<'a>, out: &mut dyn Write) -> Parsed<'a, ()> {
        match (line, &mut self.game) {
            (RecordLine::Empty, _) => Ok(()),
            (RecordLine::Game(mut words), game) => {
                let referee = game.insert(GameKind::read(&mut words)?.referee(words)?).referee();
                self.players = Players::unnamed(referee.seat_count());
                Ok(())
            }
            (_, None) => Err(Msg::RecordNoGame.into()),
            (RecordLine::Say(words), _) => check_key(words),
            (RecordLine::Note(note), _) => note.apply(&mut self.players).map(drop),
            (RecordLine::Query(words), Some(game)) if words.clone().next() == Some("names") => {
                game.referee().check_is_dealt()?;
                self.tell_names(words, out)
            }
            (RecordLine::Query(line) | RecordLine::Step(line), Some(game)) => {
                game.referee().follow(line, out)
            }
        }
    }

    /// As Open would show them.
    fn tell_names<'a>(&mut self, mut query: Words<'a>, out: &mut dyn Write) -> Parsed<'a, ()> {
        query.next();
        query.finish()?;
        let mut players = self.players.clone();
        players.name_the_unnamed(&English);
        let names = players.seats().map(|seat| players.name(seat));
        let _: fmt::Result = write_list(out, ", ", names).and_then(|()| out.write_str("\n"));
        self.has_told_names = true;
        Ok(())
    }
}

fn complain(number: u32, cause: &Phrase, errors: &mut dyn Write) {
    let _: fmt::Result = write!(errors, "line {number}: ")
        .and_then(|()| cause.write(&English, errors))
        .and_then(|()| errors.write_str("\n"));
}
