//! Feeds the strip at the foot of the screen with news and chat, and the chat with keys.

use super::own_name;
use crate::app::call_state::Call;
use crate::app::pages::describe;
use crate::app::{App, Machine};
use crate::base::text::{Msg, Phrase};
use crate::link::Status;
use crate::screen::ui::{Input, Key, Ui};
use crate::table::{CallerNumber, Name, tidy_name};

#[inline(never)]
pub fn note(app: &mut App, text: &str, machine: &mut dyn Machine) {
    if let Some(call) = &mut app.call {
        call.chat.add(text, machine.timer().now());
    }
}

/// Shows a message whose gap is a name.
#[inline(never)]
pub fn note_of(app: &mut App, message: Msg, name: &str, machine: &mut dyn Machine) {
    let text = message.with(name).spell(&app.languages.words);
    note(app, &text, machine);
}

/// Shows a message whose gaps are a caller's name and code.
pub fn note_code(app: &mut App, message: Msg, number: CallerNumber, machine: &mut dyn Machine) {
    let name = name_at_table(app, number).unwrap_or_default();
    let text = message.with(&*name).with(code(app, number)).spell(&app.languages.words);
    note(app, &text, machine);
}

/// Adds a caller's code to the last note, so that the player can pass it on.
pub fn add_code(app: &mut App, number: CallerNumber) {
    let text = Msg::LinkItsCode.with(code(app, number)).spell(&app.languages.words);
    if let Some(call) = &mut app.call {
        call.chat.add_to_last(&text);
    }
}

fn code(app: &App, number: CallerNumber) -> u16 {
    app.call.as_ref().and_then(|call| call.board.roster.code(number)).unwrap_or(0)
}

#[inline(never)]
pub fn name_at_table(app: &App, number: CallerNumber) -> Option<Name> {
    let players = app.page.table()?.game.table().players();
    Some(players.by_seat[players.seats_of(number).next()?.index()].name.clone())
}

/// Says whether the input was meant for the chat.
fn chat_input(app: &mut App, input: Input, machine: &mut dyn Machine) -> bool {
    let may_open = !app.is_typing() && app.line_status() == Status::Playing;
    let name = own_name(app);
    let Some(call) = &mut app.call else { return false };
    let now = machine.timer().now();
    match input {
        Input::Key(key) if call.chat.is_typing() => {
            let Some(said) = call.chat.type_key(key) else { return true };
            let name = if name.is_empty() { tidy_name("Amiga") } else { name };
            call.board.say(&name, &said);
            call.board.wake(machine.timer());
            call.chat.add(&Msg::LinkChat.with(Msg::LinkYou).with(&*said).spell(&app.languages.words), now);
        }
        Input::Key(Key::Char('"' | '\'')) if may_open => call.chat.open(),
        _ => {
            call.chat.take_away_if_read(now);
            return false;
        }
    }
    true
}

impl App {
    pub(in crate::app) fn open_chat(&mut self) {
        if let Some(call) = &mut self.call {
            call.chat.open();
        }
    }

    pub(in crate::app) fn is_chatting(&self) -> bool {
        self.call.as_ref().is_some_and(|call| call.chat.is_typing())
    }

    /// Says whether the input was meant for the chat.
    pub(in crate::app) fn chat_input(&mut self, input: Input, machine: &mut dyn Machine) -> bool {
        self.call.as_ref().is_some_and(|call| call.game.is_some()) && chat_input(self, input, machine)
    }

    /// Whether the game on the table waits for a call to come back.
    pub(in crate::app) fn awaits_call(&self) -> bool {
        self.is_linked() && (self.line_status() != Status::Playing || self.has_absentee())
    }

    pub(in crate::app) fn wants_strip(&self) -> bool {
        self.call.as_ref().is_some_and(|call| call.chat.is_shown()) || self.awaits_call()
    }
}

/// The strip may outlast its call for as long as a dialog holds the page still.
pub fn draw_strip(call: &Call, awaits_call: bool, ui: &mut Ui) {
    let status = call.board.status();
    let state = match status {
        Status::Closed => Msg::LinkNoCall,
        Status::Playing | Status::Listening => Msg::LinkWaiting,
        _ => describe(status),
    };
    let waiting = match awaits_call {
        true if call.board.roster.absentee().is_some() => Some(Msg::LinkOrTakeOver.with(state)),
        true => Some(state.into()),
        false => (status != Status::Playing).then(|| Phrase::plain("")),
    };
    call.chat.draw(waiting.as_ref(), ui);
}
