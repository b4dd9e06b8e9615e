//! Taking a move back in a call.

use super::{own_name, strip};
use crate::app::command::Command;
use crate::app::dialog::Dialog;
use crate::app::{App, Machine, taking_back};
use crate::base::text::Msg;
use crate::link::{Count, Vote};
use crate::screen::ui::Key;
use crate::table::{CallerNumber, PlayerKind};

/// Of the people at this screen.
pub fn vote(app: &mut App, vote: Vote, machine: &mut dyn Machine) {
    if !app.page.table().is_some_and(|page| page.state.is_guest) {
        return count(app, vote, PlayerKind::Person, machine);
    }
    let name = own_name(app);
    if let Some(call) = &mut app.call {
        call.board.say(&name, vote.word());
        call.board.wake(machine.timer());
    }
    strip::note_of(app, Msg::LinkBackAwaited, "", machine);
}

/// Another Parlour votes in chat. Says whether this was a vote.
pub fn hear(app: &mut App, caller: CallerNumber, said: &str, machine: &mut dyn Machine) -> bool {
    let is_dealer = app.page.table().is_some_and(|page| !page.state.is_guest);
    let Some(call) = app.call.as_ref().filter(|_| is_dealer) else { return false };
    let vote = call.board.poll.vote_in(said, &app.languages.words);
    vote.inspect(|&vote| count(app, vote, PlayerKind::Caller(caller), machine)).is_some()
}

pub fn count(app: &mut App, vote: Vote, voter: PlayerKind, machine: &mut dyn Machine) {
    let Some((call, page)) = app.call.as_mut().zip(app.page.table_mut()) else { return };
    let table = page.game.table_mut();
    let count = call.board.count_vote(vote, voter, table);
    call.board.wake(machine.timer());
    let name = table.players().name_of_first(voter);
    let is_own = voter == PlayerKind::Person;
    match count {
        Count::Wished(last_move) if !is_own && table.players().people().next().is_some() => {
            let mut text = Msg::LinkBackQuestion.with(&*name).spell(&app.languages.words);
            taking_back::add_price(app, last_move, &mut text);
            let mut dialog = Dialog::new(Msg::MenuTakeBack, &text);
            // It comes unasked, so no key that plays a game agrees.
            dialog.offer(&[
                (Key::Char('y'), Msg::AppYes, Command::Vote(Vote::Yes)),
                (Key::Escape, Msg::AppNo, Command::Vote(Vote::No)),
            ]);
            return app.dialogs.push(dialog);
        }
        Count::TakenBack => taking_back::show(app),
        _ => {}
    }
    if let Some(message) = count.message(is_own) {
        strip::note_of(app, message, &name, machine);
    }
}
