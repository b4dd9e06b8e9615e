//! Takes a move back at the wish of somebody at this screen.

use super::App;
use super::command::Command;
use super::dialog::Dialog;
use crate::base::text::{Msg, Paragraph};
use crate::screen::Action;
use crate::table::LastMove;

/// Asks if others here have a say, or if it has a price. Otherwise it returns the move, to be taken back at once.
pub fn ask(app: &mut App) -> Option<LastMove> {
    let table = app.page.table()?.game.table();
    let last_move = match table.last_move() {
        Ok(last_move) => last_move,
        Err(why) => {
            app.act(Action::Tell(why));
            return None;
        }
    };

    let has_company = table.players().people().count() > 1;
    let question = if has_company { Msg::PlayAskAllBack } else { Msg::PlayAskBack };
    let mut text = question.with(table.players().name(last_move.seat)).spell(&app.languages.words);
    if !add_price(app, last_move, &mut text) && !has_company {
        return Some(last_move);
    }
    app.dialogs.push(Dialog::question(Msg::MenuTakeBack, &text, Command::TakeBackNow(last_move)));
    None
}

/// Says whether taking it back costs a person here anything.
pub fn add_price(app: &App, last_move: LastMove, text: &mut Paragraph) -> bool {
    let Some(table) = app.page.table().map(|page| page.game.table()) else { return false };
    let LastMove { seat, has_shown, .. } = last_move;
    let has_price = has_shown && !table.favours().mark(seat) && !table.players().kind(seat).is_caller();
    if has_price {
        text.push('\n').ok();
        Msg::PlayBackPrice.with(table.players().name(seat)).append(&app.languages.words, text);
    }
    has_price
}

/// At a table without callers.
pub fn carry_out(app: &mut App, last_move: LastMove) {
    if let Some(page) = app.page.table_mut() {
        page.game.table_mut().take_back(last_move);
    }
    show(app);
}

pub fn show(app: &mut App) {
    if let Some(page) = app.page.table_mut() {
        page.start_over(&app.documents);
    }
    app.screen.forget();
    app.act(Action::Tell(Msg::PlayTakenBack));
}
