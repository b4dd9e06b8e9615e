//! In a call, the coach helps only if the others have agreed to it.

use super::{own_name, strip};
use crate::app::{App, Machine};
use crate::base::text::Msg;
use crate::link::{Status, Vote};
use crate::table::CallerNumber;

/// Once in a series, by chat. Says whether it was due.
pub fn ask_if_due(app: &mut App, machine: &mut dyn Machine) -> bool {
    let is_wanted = app.documents.settings.general().coach && app.line_status() == Status::Playing;
    let Some(page) = app.page.table_mut().filter(|page| is_wanted && page.consent.is_none()) else {
        return false;
    };
    if !page.state.has_callers || page.game.table().players().people().next().is_none() {
        return false;
    }
    page.consent = Some([false; _]);
    if page.state.is_guest {
        strip::note_of(app, Msg::LinkCoachNotForGuests, "", machine);
        return true;
    }
    let name = own_name(app);
    if let Some(call) = &mut app.call {
        call.board.say(&name, &Msg::LinkCoachQuestion.spell(&app.languages.words));
        call.board.wake(machine.timer());
    }
    strip::note_of(app, Msg::LinkCoachAsked, "", machine);
    true
}

/// A caller's yes gives it, and a no takes it back.
pub fn hear(app: &mut App, caller: CallerNumber, said: &str) {
    if let Some(vote @ (Vote::Yes | Vote::No)) = Vote::of(said, &app.languages.words)
        && let Some(consent) = app.page.table_mut().and_then(|page| page.consent.as_mut())
    {
        consent[caller.index()] = vote == Vote::Yes;
    }
}
