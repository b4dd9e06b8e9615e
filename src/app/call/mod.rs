//! Joins the line to the rest of the program: makes and ends a call, and lends the line what it needs.

mod chat;
mod news;
mod strip;

use super::command::Command;
use super::{App, Life, Machine};
use crate::base::text::Msg;
use crate::games::GameKind;
use crate::link::{Caller, Exchange, Line, News, Status, ThisEnd, Way};
use crate::rules::Seat;
use crate::table::{Due, Name, PlayerKind, tidy_name};
use chat::Chat;
use heapless::Vec;
pub use strip::draw_strip;

/// From the moment that a call is asked for until the player turns to something else. The line may drop and come
/// back meanwhile.
pub struct Call {
    /// What a caller is offered.
    game: GameKind,
    caller: Caller,
    chat: Chat,
}

impl App {
    pub fn line_status(&self) -> Status {
        self.line.as_ref().map_or(Status::Closed, Line::status)
    }

    /// Whether the game on the table has a seat at the far end.
    pub(super) fn is_linked(&self) -> bool {
        self.page.table().is_some_and(|page| page.state.has_callers)
    }

    /// Whether the Amiga plays callers by itself.
    pub(super) fn is_unattended(&self) -> bool {
        self.call.is_some() && self.opponent.is_some()
    }

    pub(super) fn connect(&mut self, way: Way, game: Option<GameKind>, machine: &mut dyn Machine) {
        let game = game.unwrap_or(GameKind::ALL[0]);
        match &mut self.call {
            Some(call) => call.game = game,
            None => self.call = Some(Call { game, caller: Caller::default(), chat: Chat::default() }),
        }
        let line = self.line.get_or_insert_default();
        if way == Way::Direct {
            line.draw_lot(self.rng.below(10_000));
        }
        line.turn_to(Some(way));
        line.wake(machine.port());
    }

    pub(super) fn disconnect(&mut self, machine: &mut dyn Machine) {
        if let Some(line) = self.line.as_mut().filter(|line| line.status() != Status::Closed) {
            line.turn_to(None);
            line.wake(machine.port());
        }
        self.call = None;
    }

    /// Lets the line work, and says whether the screen or the table may have anything new.
    pub(super) fn pump(&mut self, machine: &mut dyn Machine) -> bool {
        let before = self.what_the_line_changes();
        let news = self.work_the_line(machine);
        let has_news = news.is_some();
        if let Some(news) = news {
            self.hear(news, machine);
        }
        if self.life == Life::HangingUp && self.line_status() == Status::Closed {
            self.obey(Command::Exit, machine);
        }
        has_news || self.what_the_line_changes() != before
    }

    fn what_the_line_changes(&self) -> (Status, Option<Due>, bool) {
        let table = self.page.table().map(|page| page.game.table());
        let proposes = table.and_then(|table| table.guest_progress()).is_some_and(|guest| guest.has_proposal);
        (self.line_status(), table.map(|table| table.due()), proposes)
    }

    fn work_the_line(&mut self, machine: &mut dyn Machine) -> Option<News> {
        let name = self.own_name();
        let is_unattended = self.is_unattended();
        let line = self.line.as_mut()?;
        let languages = if line.status() == Status::Playing { Vec::new() } else { self.languages.names() };
        let here = ThisEnd {
            game: self.call.as_ref().map_or(GameKind::ALL[0], |call| call.game).descriptor(),
            table: self.page.table_mut().map(|page| page.game.table_for_the_line() as _),
            name: &name,
            is_unattended,
            words: self.languages.for_caller(),
            languages: &languages,
        };
        // The line goes on hanging up after the call has been given up.
        let nobody = &mut Caller::default();
        let mut exchange = Exchange::new(here, self.call.as_mut().map_or(nobody, |call| &mut call.caller));
        line.pump(machine.port(), &self.documents.settings, &mut exchange);
        exchange.into_news()
    }

    /// Of the player at this end.
    fn own_name(&self) -> Name {
        let players = self.page.table().map(|page| page.game.table().players());
        match players.and_then(|players| Some(&players.by_seat[players.people().next()?.index()])) {
            Some(player) => player.name.clone(),
            None if self.is_unattended() => tidy_name("Amiga"),
            None => self.documents.settings.name(PlayerKind::Person, Seat(0)).clone(),
        }
    }

    /// Of the player at the far end.
    fn callers_name(&self) -> &str {
        let players = self.page.table().map(|page| page.game.table().players());
        let seated = players.and_then(|players| Some(players.name(players.callers().next()?)));
        seated.or(self.call.as_ref().map(|call| call.caller.name())).unwrap_or_default()
    }

    /// Lets the line know that something has happened at the table.
    pub(super) fn tell_line(&mut self, machine: &mut dyn Machine) {
        if let Some(line) = self.line.as_mut().filter(|line| line.status() == Status::Playing) {
            line.wake(machine.port());
        }
    }

    /// The next game begins when both ends want it.
    pub(super) fn ask_again(&mut self, machine: &mut dyn Machine) {
        if self.line_status() == Status::Closed {
            return self.obey(Command::Modem, machine);
        }
        if let Some(page) = self.page.table_mut() {
            page.wants_rematch = true;
            page.game.table_mut().ask_dealer_for_rematch();
            page.postponed.has_news_for_the_line |= page.state.is_guest;
        }
        self.note(Msg::LinkAgainAsked, machine);
    }
}
