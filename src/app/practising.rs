//! Plays a game that counts for nothing, while the real one lies on a shelf.

use super::command::Command;
use super::pages::{Keeping, Practice, Review};
use super::{App, Machine};
use crate::base::text::Msg;
use crate::table::{Favour, PlayerKind};

/// From the mistake that the review explains.
pub fn try_again(app: &mut App, machine: &mut dyn Machine) {
    let Some(page) = app.page.table() else { return };
    let Some(mut review) = page.review else { return };
    let Some(steps) = review.steps_to_try_again(page.game.table()) else { return };
    if page.state.has_callers {
        return app.tell(&Msg::ReviewNotInACall.into());
    }
    if !clear_table(app, steps, machine) {
        return;
    }
    let Some(page) = app.page.table_mut() else { return };
    page.game.table_mut().players_mut().by_seat[review.seat.index()].kind = PlayerKind::Person;
    review.glance = None;
    let practice = Practice::Again { review, keeping: page.keeping };
    begin(app, practice, machine);
    app.tell(&Msg::ReviewPractice.into());
}

/// Shelves the game, but for its first so many steps. Says whether there was room.
pub fn clear_table(app: &mut App, steps: u16, machine: &mut dyn Machine) -> bool {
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

pub fn begin(app: &mut App, practice: Practice, machine: &mut dyn Machine) {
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
pub fn end(app: &mut App, machine: &mut dyn Machine) -> Option<Review> {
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
    let has_series = end(app, machine).is_some_and(|review| !review.is_all_there_is);
    app.obey(if has_series { Command::Rematch } else { Command::New }, machine);
}
