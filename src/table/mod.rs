//! One game being played, with its seats, series, undo and thinking. It knows no screen, line or file.
//!
//! The table waits for nobody and hurries nobody: it says what is [`Due`], and whoever runs it calls
//! [`AnyTable::think`] and [`AnyTable::advance`] at the pace of its clients. The game and its record stay inside.
//! A client gets views and events: the people at this machine through the methods here, and each caller through those
//! in `callers.rs`.
//!
//! ```
//! use parlour::base::random::Rng;
//! use parlour::games::briscas::Briscas;
//! use parlour::rules::{Level, Picks};
//! use parlour::table::{AnyTable, Opening, Origin, Player, PlayerKind, Table};
//!
//! let levels = [Level::Easy, Level::Normal];
//! let players = levels.map(|level| Player::new("Amiga", PlayerKind::Computer(level))).into_iter().collect();
//! let rng = &mut Rng::new(1);
//! let origin = Origin::New { players, picks: Picks::default(), rng };
//! let mut table = Table::<Briscas>::new(Opening::new(origin).unwrap());
//! table.run(rng).unwrap();
//! assert!(table.turn().winners().is_some());
//! ```

mod account;
mod any;
mod callers;
mod course;
mod cursor;
mod dealing;
mod favours;
mod guest;
mod judging;
mod looking_back;
mod mirror;
mod name;
mod opening;
mod players;
mod recorded;
mod report;
mod saved;
mod shelf;
mod taking_back;
mod thinking;
mod weighing;

pub use account::{Account, MOST_MISTAKES, Mistake, Sample};
pub use any::{AnyTable, Due};
pub use callers::{CallerProgress, Callers};
pub use cursor::Happening;
pub use favours::{Favour, Favours};
pub use guest::{GuestProgress, Mirrored};
pub use judging::{Judged, is_costly};
pub use looking_back::{LookingBack, Past, Position, ToldMistake, past};
pub use name::{LONGEST_NAME, Name, checked_name, is_same_name, tidy_name};
pub use opening::{Opening, Origin};
pub use players::{CallerNumber, Player, PlayerKind, Players, Seating, usual_name};
pub use recorded::Recorded;
pub use report::Report;
pub use saved::{AnySavedGame, SavedGame};
pub use shelf::{Shelf, Shelving};
pub use taking_back::{LastMove, TakingBack};

use crate::base::text::Msg;
use crate::rules::{Advice, Refusal, Seat, TableRules, Turn};
use dealing::Dealing;
use judging::Findings;
use mirror::Mirror;
use thinking::Thinking;

pub struct Table<G: TableRules> {
    players: Players,
    /// Of the computer players.
    seed: u32,
    /// In this game.
    favours: Favours,
    /// The result has gone into the series.
    is_counted: bool,
    thinking: Thinking<G>,
    role: Role<G>,
    /// From the first step that the coach has looked at.
    findings: Option<Findings<G>>,
    /// The findings are those of a game on the shelf.
    is_practice: bool,
}

/// Between two Amigas, one has the game and the other a mirror of it.
enum Role<G: TableRules> {
    Dealer(Dealing<G>),
    Guest(Mirror<G>),
}

/// What has become of a person's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accepted {
    Taken,
    /// It is for the dealer to judge, and will come back as an event.
    Proposed,
}

impl<G: TableRules> Table<G> {
    /// Inlined, so that it is built where it will stay and not on the stack.
    #[inline(always)]
    pub fn new(Opening { players, game, seed }: Opening<G>) -> Self {
        let role = Role::Dealer(Dealing::new(game));
        Self {
            players,
            seed,
            favours: Favours::NONE,
            is_counted: false,
            thinking: Thinking::new(),
            role,
            findings: None,
            is_practice: false,
        }
    }

    pub fn options(&self) -> G::Options {
        match &self.role {
            Role::Dealer(dealing) => dealing.game.options(),
            Role::Guest(mirror) => mirror.options,
        }
    }

    /// What the person in this seat knows. For anybody else's seat, it is what an onlooker knows.
    pub fn view(&self, seat: Option<Seat>) -> G::View {
        self.view_of_any_seat(self.if_person(seat))
    }

    /// The last step that stands, as [`Table::view`] shows it.
    pub fn last_happening(&self, seat: Option<Seat>) -> Option<Happening<G>> {
        match &self.role {
            Role::Dealer(dealing) => dealing.last_happening(self.if_person(seat)),
            Role::Guest(mirror) => mirror.last_happening(),
        }
    }

    /// The person to move takes a step. A refusal changes nothing.
    pub fn play(&mut self, step: G::Step) -> Result<Accepted, Refusal> {
        if self.kind_to_move() != Some(PlayerKind::Person) || Some(step) == G::UNDO {
            return Err(Msg::TerminalNotNow.into());
        }
        match &mut self.role {
            Role::Dealer(_) => self.take(step).map(|()| Accepted::Taken),
            Role::Guest(mirror) => mirror.propose(step).map(|()| Accepted::Proposed),
        }
    }

    /// The step that a lesson wants next.
    pub fn expected(&self) -> Option<G::Step> {
        self.dealing()?.expected
    }

    /// Has the coach forget the step that it was weighing, before it turns to the present or back to the past.
    pub fn interrupt_coach(&mut self) {
        self.thinking.weighing = None;
    }

    /// Whether a person may take the last step back. Nothing is taken back that a caller may have been told, nor
    /// of a game that has been counted.
    pub fn can_undo(&self) -> bool {
        let seat = self.dealing().and_then(Dealing::who_may_undo);
        self.if_person(seat).is_some() && !self.players.has_callers() && !self.is_counted
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        if !self.can_undo() {
            return Err(Msg::PlayNoUndo.into());
        }
        self.thinking.give_up();
        self.thinking.weighing = None;
        if !self.is_practice && self.judged_steps() >= self.step_count() {
            self.findings = None;
        }
        self.dealing_mut().map(Dealing::undo).ok_or(Msg::PlayNoUndo.into())
    }

    /// The expert's advice to the person to move, once [`AnyTable::think`] has come to an end.
    pub fn hint(&self) -> Option<Advice<G::Step>> {
        self.advice_for(PlayerKind::Person)
    }

    fn advice_for(&self, kind: PlayerKind) -> Option<Advice<G::Step>> {
        self.thinking.advice().filter(|_| self.kind_to_move() == Some(kind))
    }

    fn take(&mut self, step: G::Step) -> Result<(), Refusal> {
        self.dealing_mut().ok_or(Msg::TerminalNotNow)?.take(step)?;
        self.thinking.give_up();
        Ok(())
    }

    fn current_turn(&self) -> Turn {
        match &self.role {
            Role::Dealer(dealing) => dealing.game.turn(),
            Role::Guest(mirror) => G::turn_in(&mirror.view),
        }
    }

    /// `None` while it is chance's turn or nobody's.
    fn kind_to_move(&self) -> Option<PlayerKind> {
        let Turn::Move(seat) = self.current_turn() else { return None };
        Some(self.players.kind(seat))
    }

    fn if_person(&self, seat: Option<Seat>) -> Option<Seat> {
        seat.filter(|&seat| self.players.kind(seat) == PlayerKind::Person)
    }

    fn view_of_any_seat(&self, seat: Option<Seat>) -> G::View {
        match &self.role {
            Role::Dealer(dealing) => dealing.game.view(seat),
            Role::Guest(mirror) => mirror.view.clone(),
        }
    }

    fn dealing(&self) -> Option<&Dealing<G>> {
        if let Role::Dealer(dealing) = &self.role { Some(dealing) } else { None }
    }

    fn dealing_mut(&mut self) -> Option<&mut Dealing<G>> {
        if let Role::Dealer(dealing) = &mut self.role { Some(dealing) } else { None }
    }
}
