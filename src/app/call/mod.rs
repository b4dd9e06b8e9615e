//! Joins the switchboard to the rest of the program: makes and ends calls, and lends them what they need.
//!
//! The functions here are loaded with the line's code, so [`App`]'s methods reach them only once there is a call.

mod consent;
mod news;
mod seats;
mod strip;
mod voting;

use super::command::Command;
use super::{App, Life, Machine};
use crate::base::text::Msg;
use crate::games::GameKind;
use crate::link::{Report, Status, ThisEnd, Way};
use crate::rules::Seat;
use crate::store::LineField;
use crate::table::{Due, Name, PlayerKind, tidy_name};
pub use seats::{begin_game, take_over, tell_of_seats};
pub use strip::draw_strip;
pub use voting::vote;

/// Lets the calls work, and says whether the screen or the table may have anything new.
pub fn pump(app: &mut App, machine: &mut dyn Machine) -> bool {
    let before = what_calls_change(app);
    let report = work(app, machine);
    let has_news = report.is_some();
    if let Some(report) = report {
        news::hear(app, report, machine);
    }
    let has_asked = consent::ask_if_due(app, machine);
    if app.life == Life::HangingUp && app.line_status() == Status::Closed {
        app.obey(Command::Exit, machine);
    }
    has_news || has_asked || what_calls_change(app) != before
}

pub fn connect(app: &mut App, way: Way, game: Option<GameKind>, machine: &mut dyn Machine) {
    if app.call.is_none() {
        app.call = machine.room_for_calls();
    }
    let Some(call) = &mut app.call else { return app.tell(&Msg::LinkNoRoom.into()) };
    call.game = game.or(Some(GameKind::ALL[0]));
    if way == Way::Direct {
        call.board.draw_lot(app.rng.below(10_000));
    }
    call.board.open(way);
    call.board.wake(machine.timer());
}

/// Keeps what has been typed for this way of calling, for the next start.
pub fn remember_address(app: &mut App, way: Way) {
    let address = match way {
        Way::Dial => Some(LineField::Number),
        Way::Listen => Some(LineField::Listen),
        Way::Connect => Some(LineField::Connect),
        Way::Answer | Way::Direct => None,
    };
    for field in address.into_iter().chain([LineField::Password]) {
        let typed = app.documents.settings.field_mut(field).clone();
        app.documents.remember(&|settings| *settings.field_mut(field) = typed.clone());
    }
}

/// The next game begins when everybody wants it.
pub fn ask_again(app: &mut App, machine: &mut dyn Machine) {
    if app.line_status() == Status::Closed {
        return app.obey(Command::Modem, machine);
    }
    if let Some(page) = app.page.table_mut() {
        page.wants_rematch = true;
        page.game.table_mut().ask_dealer_for_rematch();
        page.postponed.has_news_for_the_line |= page.state.is_guest;
    }
    let players = app.page.table().map(|page| page.game.table().players());
    let callers = players.map(|players| (players.callers().count(), players.callers().next()));
    let message = match players.zip(callers) {
        Some((players, (1, Some(seat)))) => Msg::LinkAgainAsked.with(players.name(seat)),
        _ => Msg::TerminalAgain.into(),
    };
    let text = message.spell(&app.languages.words);
    strip::note(app, &text, machine);
}

fn what_calls_change(app: &App) -> (Status, Option<Due>, bool) {
    let table = app.page.table().map(|page| page.game.table());
    let proposes = table.and_then(|table| table.guest_progress()).is_some_and(|guest| guest.has_proposal);
    (app.line_status(), table.map(|table| table.due()), proposes)
}

fn work(app: &mut App, machine: &mut dyn Machine) -> Option<Report> {
    let name = own_name(app);
    let is_unattended = app.is_unattended();
    let callers_wanted = seats::callers_wanted(app);
    let call = app.call.as_mut()?;
    let settings = &app.documents.settings;
    let here = ThisEnd {
        game: call.game.unwrap_or(GameKind::ALL[0]).descriptor(),
        table: app.page.table_mut().map(|page| page.game.table_for_the_line()),
        name: &name,
        is_unattended,
        callers_wanted,
        password: settings.field(LineField::Password),
        offer: &call.languages.beside(&app.languages),
        evening: Some(&app.documents.scores.evening),
    };
    call.board.pump(machine, settings, here)
}

/// Of the player at this end.
fn own_name(app: &App) -> Name {
    let players = app.page.table().map(|page| page.game.table().players());
    match players.and_then(|players| Some(&players.by_seat[players.people().next()?.index()])) {
        Some(player) => player.name.clone(),
        None if app.is_unattended() => tidy_name("Amiga"),
        None => app.documents.settings.name(PlayerKind::Person, Seat(0)).clone(),
    }
}

impl App {
    pub fn line_status(&self) -> Status {
        self.call.as_ref().map_or(Status::Closed, |call| call.board.status())
    }

    /// Whether the game on the table has a seat at a far end.
    pub(super) fn is_linked(&self) -> bool {
        self.page.table().is_some_and(|page| page.state.has_callers)
    }

    /// Whether the Amiga plays callers by itself.
    pub(super) fn is_unattended(&self) -> bool {
        self.opponent.is_some() && self.call.as_ref().is_some_and(|call| call.game.is_some())
    }

    /// Whether a seat is kept for a caller who has dropped out.
    pub(super) fn has_absentee(&self) -> bool {
        self.call.as_ref().is_some_and(|call| call.board.roster.absentee().is_some())
    }

    pub(super) fn disconnect(&mut self, machine: &mut dyn Machine) {
        if let Some(call) = &mut self.call {
            call.end(machine.timer());
        }
    }

    pub(super) fn tell_line(&mut self, machine: &mut dyn Machine) {
        if let Some(call) = &mut self.call {
            call.wake_if_playing(machine.timer());
        }
    }
}
