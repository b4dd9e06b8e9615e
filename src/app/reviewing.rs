//! Opens and closes a review, and leads from it to practice and back.

use super::command::Command;
use super::pages::{Keeping, Practice, Review};
use super::{App, Machine};
use crate::base::text::Msg;
use crate::screen::ui::Input;
use crate::table::{Favour, PlayerKind};

/// Of the game on the table, or of the one that practice has put on the shelf.
pub fn open(app: &mut App, machine: &mut dyn Machine) {
    if let Some(review) = end_practice(app, machine) {
        return show(app, review);
    }
    let Some(page) = app.page.table_mut() else { return };
    if page.state.is_guest {
        return app.tell(&Msg::ReviewNotForGuests.into());
    }
    let was_lesson = page.practice.take().is_some();
    let review = Review::new(page.game.table(), was_lesson);
    show(app, review);
}

/// Of a game that has just been read for nothing else.
pub fn open_alone(app: &mut App) {
    let Some(page) = app.page.table_mut() else { return };
    page.is_scored = true;
    let review = Review::new(page.game.table(), true);
    show(app, review);
}

fn show(app: &mut App, review: Review) {
    app.cover = None;
    if let Some(page) = app.page.table_mut() {
        page.review = Some(review);
    }
}

pub fn input(app: &mut App, input: Input) -> Option<Command> {
    let page = app.page.table_mut()?;
    let review = page.review.as_mut()?;
    let before = review.glance;
    let command = review.input(input, page.game.table_mut());
    if let Some(glance) = review.glance.filter(|&glance| before != Some(glance)) {
        page.show_the_past(glance.viewer, &app.documents);
    }
    command
}

pub fn close(app: &mut App, machine: &mut dyn Machine) {
    let Some(page) = app.page.table_mut() else { return };
    if page.review.is_some_and(|review| review.is_all_there_is) {
        return app.obey(Command::Leave, machine);
    }
    page.review = None;
    page.show_as_it_stands(&app.documents);
}

pub fn try_again(app: &mut App, machine: &mut dyn Machine) {
    let Some(page) = app.page.table() else { return };
    let Some(mut review) = page.review else { return };
    let Some(steps) = review.steps_to_try_again(page.game.table()) else { return };
    if page.state.has_callers {
        return app.tell(&Msg::ReviewNotInACall.into());
    }
    if !clear_table_for_practice(app, steps, machine) {
        return;
    }
    let Some(page) = app.page.table_mut() else { return };
    page.game.table_mut().players_mut().by_seat[review.seat.index()].kind = PlayerKind::Person;
    review.glance = None;
    let practice = Practice::Again { review, keeping: page.keeping };
    begin_practice(app, practice, machine);
    app.tell(&Msg::ReviewPractice.into());
}

/// Shelves the game, but for its first so many steps. Says whether there was room.
pub fn clear_table_for_practice(app: &mut App, steps: u16, machine: &mut dyn Machine) -> bool {
    app.finish_autosave(machine);
    if app.workbook.is_none() {
        app.workbook = machine.room_for_practice();
    }
    let Some((page, workbook)) = app.page.table_mut().zip(app.workbook.as_mut()) else {
        app.tell(&Msg::ReviewNoRoom.into());
        return false;
    };
    page.game.table_mut().shelve(steps, &mut workbook.shelf);
    true
}

pub fn begin_practice(app: &mut App, practice: Practice, machine: &mut dyn Machine) {
    let Some(page) = app.page.table_mut() else { return };
    // That spares the question whether a hint is worth its price.
    let table = page.game.table_mut();
    table.players().seats().for_each(|seat| table.grant(Favour::Hint, seat));
    app.sit_down(machine);
    let Some(page) = app.page.table_mut() else { return };
    page.practice = Some(practice);
    page.keeping = Keeping::Impossible;
    page.is_scored = true;
}

/// Brings back the game that was tried again, if one was, and returns its review.
fn end_practice(app: &mut App, machine: &mut dyn Machine) -> Option<Review> {
    let page = app.page.table_mut()?;
    let Practice::Again { review, keeping } = page.practice? else { return None };
    page.game.table_mut().unshelve(&app.workbook.as_ref()?.shelf);
    page.keeping = keeping;
    app.sit_down(machine);
    app.page.table_mut()?.is_scored = true;
    Some(review)
}

/// After practice, the series that it has interrupted goes on, if there is one.
pub fn next_game(app: &mut App, machine: &mut dyn Machine) {
    let has_series = end_practice(app, machine).is_some_and(|review| !review.is_all_there_is);
    app.obey(if has_series { Command::Rematch } else { Command::New }, machine);
}
