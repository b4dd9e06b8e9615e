//! At a table with callers, a move is taken back once everybody has agreed.

use crate::base::text::{Catalog, English, Msg};
use crate::rules::Seats;
use crate::table::{AnyTable, LastMove, PlayerKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vote {
    /// Asks for it, or agrees if somebody has asked.
    Back,
    Yes,
    No,
}

impl Vote {
    /// Of a whole line, which may be in this language or in English.
    pub fn of(line: &str, words: &dyn Catalog) -> Option<Self> {
        let line = line.trim_ascii().trim_end_matches(['!', '.']);
        let says =
            |word: Msg| [words, &English].iter().any(|&words| word.spell(words).eq_ignore_ascii_case(line));
        match line {
            _ if line.eq_ignore_ascii_case(Self::Back.word()) => Some(Self::Back),
            "y" | "si" => Some(Self::Yes),
            "n" => Some(Self::No),
            _ if says(Msg::AppYes) => Some(Self::Yes),
            _ => says(Msg::AppNo).then_some(Self::No),
        }
    }

    /// As a guest says it in chat.
    pub fn word(self) -> &'static str {
        ["back", "yes", "no"][self as usize]
    }
}

/// What a vote has led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// For this reason.
    Void(Msg),
    /// The others are to be asked.
    Wished(LastMove),
    /// Somebody has yet to answer.
    Open,
    Refused,
    TakenBack,
}

impl Count {
    /// What the voter is told, or anybody else. Its gap is the voter's name.
    pub fn message(self, is_for_voter: bool) -> Option<Msg> {
        match self {
            Self::Void(why) => is_for_voter.then_some(why),
            Self::Wished(_) if !is_for_voter => Some(Msg::LinkBackWished),
            Self::Wished(_) | Self::Open => is_for_voter.then_some(Msg::LinkBackAwaited),
            Self::Refused => Some(Msg::LinkBackRefused),
            Self::TakenBack => Some(Msg::PlayTakenBack),
        }
    }
}

#[derive(Default)]
pub struct Poll(Option<Wish>);

#[derive(Clone, Copy)]
struct Wish {
    last_move: LastMove,
    /// That was the last move after so many steps. Finding out takes long, so a flood of votes must not.
    steps: u16,
    agreed: Seats,
    /// It is not put again, so that nobody can pester the others.
    is_refused: bool,
}

impl Poll {
    pub fn is_open(&self) -> bool {
        self.0.is_some_and(|wish| !wish.is_refused)
    }

    /// A yes or a no in chat is only a vote while somebody waits for it.
    pub fn vote_in(&self, line: &str, words: &dyn Catalog) -> Option<Vote> {
        Vote::of(line, words).filter(|&vote| vote == Vote::Back || self.is_open())
    }

    /// A wish ends with its game.
    pub(super) fn watch(&mut self, table: Option<&dyn AnyTable>) {
        self.0.take_if(|_| table.is_none_or(|table| table.turn().winners().is_some()));
    }

    /// The voter speaks for all seats of that kind.
    pub(super) fn count(&mut self, vote: Vote, voter: PlayerKind, table: &mut dyn AnyTable) -> Count {
        self.watch(Some(table));
        if vote != Vote::Back && !self.is_open() {
            return Count::Void(Msg::TerminalNotNow);
        }
        let steps = table.step_count();
        let known = self.0.filter(|wish| wish.steps == steps).map(|wish| Ok(wish.last_move));
        let last_move = match known.unwrap_or_else(|| table.last_move()) {
            Ok(last_move) => last_move,
            Err(why) => return Count::Void(why),
        };
        let earlier = self.0.take().filter(|wish| wish.last_move.is_same_as(last_move));
        if vote != Vote::Back && earlier.is_none() {
            return Count::Void(Msg::LinkBackTooLate);
        }
        let fresh = Wish { last_move, steps, agreed: Seats::NONE, is_refused: false };
        let wish = self.0.insert(Wish { last_move, steps, ..earlier.unwrap_or(fresh) });
        if wish.is_refused {
            return Count::Void(Msg::LinkBackSettled);
        } else if vote == Vote::No {
            wish.is_refused = true;
            return Count::Refused;
        }
        let players = table.players();
        wish.agreed =
            players.seats().filter(|&seat| players.kind(seat) == voter).fold(wish.agreed, Seats::with);
        let is_willing = |seat| match players.kind(seat) {
            PlayerKind::Computer(_) => true,
            PlayerKind::Person => wish.agreed.contains(seat),
            PlayerKind::Caller(caller) => wish.agreed.contains(seat) && table.progress(caller).is_some(),
        };
        if !players.seats().all(is_willing) {
            return if earlier.is_some() { Count::Open } else { Count::Wished(last_move) };
        }
        self.0 = None;
        table.take_back(last_move);
        Count::TakenBack
    }
}
