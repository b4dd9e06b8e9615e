//! A table together with its screen, behind a trait that hides which game it is.

use super::board::{Board, BoardSettings};
use super::client::{Action, Client, Outcome, Readiness, past};
use super::gfx::Point;
use super::ui::Ui;
use crate::rules::Seat;
use crate::table::{Opening, Table};

pub struct OnScreen<B: Board> {
    pub table: Table<B::Game>,
    /// `None` until [`AnyScreen::show_as_it_stands`], so that a saved game is read unseen.
    client: Option<Client<B>>,
}

impl<B: Board> OnScreen<B> {
    /// Inlined, so that it is built where it will stay and not on the stack.
    #[inline(always)]
    pub fn new(opening: Opening<B::Game>) -> Self {
        Self { table: Table::new(opening), client: None }
    }
}

pub trait AnyScreen {
    /// Sets the screen up afresh.
    fn show_as_it_stands(&mut self, settings: &BoardSettings);

    /// Sets it up for the position that the table has been [turned to](crate::table::LookingBack::look_at).
    fn show_the_past(&mut self, viewer: Seat, settings: &BoardSettings);

    fn readiness(&self, settings: &BoardSettings) -> Readiness;

    /// Does one slice for the seat to move, and says whether none is left.
    fn think(&mut self) -> bool;

    fn act(&mut self, action: Action, settings: &BoardSettings) -> Outcome;

    fn draw(&self, settings: &BoardSettings, ui: &mut Ui);

    /// Drops a half-made move or the wish for a hint, and says whether there was one.
    fn cancel(&mut self) -> bool;

    /// Follows the pointer, and says whether the screen has changed.
    fn point(&mut self, at: Point, settings: &BoardSettings) -> bool;

    /// The page of How to Play that tells of what the player is doing.
    fn help_topic(&self, settings: &BoardSettings) -> &'static str;
}

impl<B: Board> AnyScreen for OnScreen<B> {
    fn show_as_it_stands(&mut self, settings: &BoardSettings) {
        self.client = Some(Client::new(&self.table, settings));
    }

    fn show_the_past(&mut self, viewer: Seat, settings: &BoardSettings) {
        past::show(&mut self.client, viewer, &self.table, settings);
    }

    fn think(&mut self) -> bool {
        self.client.as_mut().is_none_or(|client| client.think(&mut self.table))
    }

    fn readiness(&self, settings: &BoardSettings) -> Readiness {
        self.client.as_ref().map_or(Readiness::NONE, |client| client.readiness(&self.table, settings))
    }

    fn act(&mut self, action: Action, settings: &BoardSettings) -> Outcome {
        self.client.as_mut().map_or(Outcome::Nothing, |client| client.act(action, &mut self.table, settings))
    }

    fn draw(&self, settings: &BoardSettings, ui: &mut Ui) {
        if let Some(client) = &self.client {
            client.draw(&self.table, settings, ui);
        }
    }

    fn cancel(&mut self) -> bool {
        self.client.as_mut().is_some_and(|client| client.cancel(&mut self.table))
    }

    fn point(&mut self, at: Point, settings: &BoardSettings) -> bool {
        self.client.as_mut().is_some_and(|client| client.point(at, &self.table, settings))
    }

    fn help_topic(&self, settings: &BoardSettings) -> &'static str {
        self.client.as_ref().map_or("", |client| client.help_topic(&self.table, settings))
    }
}
