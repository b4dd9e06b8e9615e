//! The one trait that a game's screen implements.

use super::ending::Ending;
use super::gfx::{Point, Size, Sprite};
use super::sound::Sound;
use super::ui::{Input, Pen, Ui};
use crate::base::text::Phrase;
use crate::rules::{Advice, Events, Game, Picks, Seat, TableRules, Turn};
use crate::store::{Scores, Speed};
use crate::table::{Favours, PlayerKind, Players};

pub type StepOf<B> = <<B as Board>::Game as Game>::Step;
pub type EventOf<B> = <<B as Board>::Game as Events>::Event;

/// The room for a picture in How to Play.
pub const ILLUSTRATION: Size = Size::new(240, 144);

/// What a game's screen takes from outside the game.
#[derive(Clone, Copy)]
pub struct BoardSettings<'a> {
    /// The game's settings as they are now; its rules stay those it began with.
    pub picks: Picks,
    pub speed: Speed,
    pub scores: &'a Scores,
    /// Of the screen.
    pub height: i32,
    /// See [`Display::is_slow`](super::Display::is_slow).
    pub is_slow: bool,
    /// The coach looks at a move before it stands.
    pub is_coached: bool,
    /// Once the game has been wound up.
    pub ending: Option<Ending>,
}

/// All that a screen may know.
pub struct Scene<'a, G: Game> {
    /// What `viewer` knows.
    pub view: &'a G::View,
    /// The person at this keyboard who is to move, or who moved last.
    pub viewer: Option<Seat>,
    pub turn: Turn,
    pub players: &'a Players,
    pub favours: Favours,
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
    /// A bad step, to take only if the player insists after this warning.
    Ask(Step, Phrase<'static>),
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

    /// Follows the pointer, and says whether the screen has changed.
    fn point(&mut self, _scene: &Scene<Self::Game>, _at: Point) -> bool {
        false
    }

    /// What the player is being asked, as a number that changes whenever they have to look again before they answer.
    /// `None` while input only hurries the table.
    fn prompt(&self, scene: &Scene<Self::Game>) -> Option<u16>;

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

    /// The page of How to Play that tells of what the player is doing, by the word after the `@` in its heading.
    fn help_topic(&self, scene: &Scene<Self::Game>) -> &'static str;

    /// Paints the picture of such a page on bare felt, in [`ILLUSTRATION`]. The corner's x is a multiple of 16.
    fn illustrate(topic: &str, corner: Point, pen: &mut Pen);
}
