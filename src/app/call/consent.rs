//! In a call, the coach helps only if the others have agreed to it.

use super::{own_name, strip};
use crate::app::{App, Machine};
use crate::base::text::{Catalog, English, Msg};
use crate::link::Status;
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
    let languages: [&dyn Catalog; 2] = [&app.languages.words, &English];
    let is =
        |word: Msg| languages.iter().any(|&words| word.spell(words).eq_ignore_ascii_case(said.trim_ascii()));
    if let Some(consent) = app.page.table_mut().and_then(|page| page.consent.as_mut()) {
        let has_agreed = &mut consent[caller.index()];
        *has_agreed = is(Msg::AppYes) || *has_agreed && !is(Msg::AppNo);
    }
}
