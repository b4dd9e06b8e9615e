//! Callers coming to the table, and leaving it.

use super::strip;
use crate::app::call_state::Chat;
use crate::app::command::Command;
use crate::app::pages::{Keeping, LinePage, Page};
use crate::app::{App, Machine};
use crate::base::notation::Words;
use crate::base::text::Msg;
use crate::games::GameKind;
use crate::link::with_caller;
use crate::rules::Level;
use crate::table::{CallerNumber, Name, Origin, Players, Seating};

fn seating(app: &App, game: GameKind) -> Seating {
    with_caller(app.documents.settings.seating(game.descriptor()), app.opponent)
}

pub fn callers_wanted(app: &App) -> u8 {
    let wanted =
        app.call.as_ref().and_then(|call| Some(call.board.callers_wanted(&seating(app, call.game?))));
    wanted.unwrap_or(0)
}

pub fn welcome(app: &mut App, number: CallerNumber, name: &Name, machine: &mut dyn Machine) {
    let wanted = callers_wanted(app);
    if !app.is_unattended() {
        machine.come_forward();
    }
    let Some(call) = &mut app.call else { return };
    call.board.roster.draw_code(number, &mut app.rng);
    let count = call.board.roster.count();
    if count == 1 {
        call.chat = Chat::default();
    }
    if count == wanted {
        return begin_game(app, machine);
    }
    if app.page.table().is_some() {
        clear_table(app);
    }
    strip::note_of(app, Msg::LinkHasCome, name, machine);
}

/// With those who have come.
pub fn begin_game(app: &mut App, machine: &mut dyn Machine) {
    let Some(game) = app.call.as_ref().and_then(|call| call.game) else { return };
    app.documents.scores.evening.turn_to(machine.day_of_the_evening());
    let mut seating = seating(app, game);
    let Some(call) = &mut app.call else { return };
    let names = call.board.seat_callers(&mut seating);
    call.board.wake(machine.timer());
    let roster = &call.board.roster;
    let sole_caller = roster.callers().next().filter(|_| roster.count() == 1);
    if !app.begin_series(game, &seating, &names, machine) {
        return app.obey(Command::Modem, machine);
    }
    match sole_caller {
        Some(number) => strip::note_code(app, Msg::LinkJoined, number, machine),
        None => strip::note_of(app, Msg::LinkAllHaveCome, "", machine),
    }
}

pub fn sit_as_guest(app: &mut App, players: Players, game_line: &str, machine: &mut dyn Machine) {
    let is_first = app.page.table().is_none();
    let offered = app.page.game();
    let mut options = Words::new(game_line);
    let opened =
        GameKind::read(&mut options).and_then(|game| game.open(Origin::GameLine { options }, &mut app.page));
    let page = opened.ok().and(app.page.table_mut());
    if page.is_none_or(|page| page.game.table_mut().become_guest(players).is_err()) {
        // What has been opened is no game to keep.
        app.page = Page::Line(LinePage::new(offered));
        return give_up(app, machine);
    }
    if let Some(call) = &mut app.call {
        call.game = app.page.game();
    }
    app.keep_as(Keeping::Impossible);
    app.sit_down(machine);
    if is_first {
        strip::note_code(app, Msg::LinkJoined, CallerNumber::FIRST, machine);
    }
}

/// The dealer has sent what cannot be played.
pub fn give_up(app: &mut App, machine: &mut dyn Machine) {
    app.obey(Command::Modem, machine);
    app.tell(&Msg::LinkGarbled.into());
}

/// Lets the Amiga play for the first caller who has dropped out. Without any caller the call is over.
pub fn take_over(app: &mut App, machine: &mut dyn Machine) {
    let Some((call, page)) = app.call.as_mut().zip(app.page.table_mut()) else { return };
    let Some(number) = call.board.roster.absentee() else { return };
    let name = call.board.roster.name(number);
    call.board.hand_over(number, app.opponent.unwrap_or(Level::Normal), page.game.table_mut());
    page.rewrite_autosave();
    call.board.wake(machine.timer());
    if call.board.roster.count() == 0 {
        call.end(machine.timer());
    } else {
        strip::note_of(app, Msg::LinkTakenOver, &name, machine);
    }
}

/// Of those that are no longer as they were `before`.
pub fn tell_of_seats(app: &mut App, before: &Players) {
    let Some((call, page)) = app.call.as_mut().zip(app.page.table()) else { return };
    for (old, new) in
        before.by_seat.iter().zip(&page.game.table().players().by_seat).filter(|(old, new)| old != new)
    {
        match new.kind.level() {
            Some(_) => call.board.announce(Msg::LinkTakenOver, &old.name),
            None => call.board.announce(Msg::LinkSitsDown, &new.name),
        }
    }
}

/// For the next callers of an Amiga that plays by itself.
pub fn clear_table(app: &mut App) {
    app.page = Page::Line(LinePage::new(app.call.as_ref().and_then(|call| call.game)));
    app.cover = None;
}
