//! The one trait that a game's screen implements.

use super::gfx::Sprite;
use super::sound::Sound;
use super::ui::{Input, Ui};
use crate::base::text::{Msg, Phrase};
use crate::rules::{Advice, Events, Game, Picks, Seat, TableRules, Turn};
use crate::store::{Scores, Speed};
use crate::table::{PlayerKind, Players};

pub type StepOf<B> = <<B as Board>::Game as Game>::Step;
pub type EventOf<B> = <<B as Board>::Game as Events>::Event;

/// What a game's screen takes from outside the game.
#[derive(Clone, Copy)]
pub struct BoardSettings<'a> {
    /// The game's settings as they are now; its rules stay those it began with.
    pub picks: Picks,
    pub speed: Speed,
    pub scores: &'a Scores,
    /// Of the screen.
    pub height: i32,
}

/// All that a screen may know.
pub struct Scene<'a, G: Game> {
    /// What `viewer` knows.
    pub view: &'a G::View,
    /// The person at this keyboard who is to move, or who moved last.
    pub viewer: Option<Seat>,
    pub turn: Turn,
    pub players: &'a Players,
    pub table_allows_undo: bool,
    /// Why the last step was refused, or the like. It belongs in the status bar.
    pub notice: Option<&'a Phrase<'static>>,
    pub settings: &'a BoardSettings<'a>,
}

impl<G: Game> Scene<'_, G> {
    /// Whether the seat is that of a person at this keyboard.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.players.kind(seat) == PlayerKind::Person
    }

    /// The seat whose turn it is, if a person at this keyboard has it.
    pub fn person_to_move(&self) -> Option<Seat> {
        self.turn.seat().filter(|&seat| self.is_person(seat))
    }
}

/// What the player's input comes to.
pub enum Reply<Step> {
    Nothing,
    Step(Step),
    /// A step to take only if the player says yes to this question.
    Ask(Step, Msg),
    /// Shown until the next input.
    Notice(Phrase<'static>),
    Hint,
    Undo,
}

/// Whether the screen is ready for the game to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Chance and the computer may act, and a finished game may be wound up.
    Go,
    /// Not before the player has done something, or [`Board::go_on`] has been called.
    Wait,
    /// Not before [`Board::tick`] has been called, after so many milliseconds.
    Tick(u16),
}

/// A game's screen: it draws a view, turns input into steps, and sets the pace.
pub trait Board: Sized {
    type Game: TableRules;

    /// The game's picture for the title page, about 160 by 72 pixels. It is always in memory.
    const EMBLEM: &'static Sprite;

    /// For a game at any point.
    fn new(scene: &Scene<Self::Game>) -> Self;

    /// Names every part of the screen, the quickest answers to input first.
    fn draw(&self, scene: &Scene<Self::Game>, ui: &mut Ui);

    fn input(&mut self, scene: &Scene<Self::Game>, input: Input) -> Reply<StepOf<Self>>;

    /// Hears of a step that was taken in the turn `before`. The scene is that after it.
    fn observe(&mut self, scene: &Scene<Self::Game>, before: Turn, event: EventOf<Self>) -> Option<Sound>;

    fn pace(&self, scene: &Scene<Self::Game>) -> Pace;

    fn tick(&mut self, scene: &Scene<Self::Game>) -> Reply<StepOf<Self>>;

    /// Ends a [`Pace::Wait`] without the player, because a caller has waited long enough.
    fn go_on(&mut self, scene: &Scene<Self::Game>);

    /// Shows the hint that was asked for.
    fn advise(&mut self, scene: &Scene<Self::Game>, advice: Advice<StepOf<Self>>);

    /// Whether to offer an undo. A screen may be stricter than the table.
    fn can_undo(&self, scene: &Scene<Self::Game>) -> bool {
        scene.table_allows_undo
    }

    /// Hears that the last step was taken back.
    fn undone(&mut self, scene: &Scene<Self::Game>) {
        *self = Self::new(scene);
    }

    /// Drops a half-made move, if there is one, when Esc is pressed. Otherwise Esc leaves the game.
    fn cancel(&mut self) -> bool {
        false
    }

    /// Two paragraphs on what is selected, which Help shows before How to Play.
    fn explain(&self, _scene: &Scene<Self::Game>) -> Option<[Phrase<'static>; 2]> {
        None
    }
}
