//! Opens and closes a review.

use super::command::Command;
use super::pages::Review;
use super::{App, Machine, practising};
use crate::base::text::Msg;
use crate::screen::ui::Input;

/// Of the game on the table, or of the one that practice has put on the shelf.
pub fn open(app: &mut App, machine: &mut dyn Machine) {
    if let Some(review) = practising::end(app, machine) {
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
