//! Acts on what the switchboard reports.

use super::{consent, seats, strip, voting};
use crate::app::call_state::Chat;
use crate::app::command::Command;
use crate::app::dialog::Dialog;
use crate::app::{App, Machine, taking_back};
use crate::base::text::{Msg, Paragraph};
use crate::link::{News, Report, Way};
use crate::screen::sound::Sound;
use crate::store::LineField;
use crate::table::{CallerNumber, PlayerKind};

pub fn hear(app: &mut App, Report { news, caller, name }: Report, machine: &mut dyn Machine) {
    let number = caller.unwrap_or_default();
    let seated_name = caller.and_then(|number| strip::name_at_table(app, number));
    let shown_name = seated_name.as_ref().unwrap_or(&name);
    let settings = &app.documents.settings;
    let words = &app.languages.words;
    match news {
        News::Listening => {}
        News::Ring => app.sound(Sound::Ring, machine),
        News::Language(place) => {
            if let Some(call) = &mut app.call {
                call.languages.load(place, &app.languages, &call.board, machine);
            }
        }
        News::Joined => seats::welcome(app, number, &name, machine),
        News::Dealt { players, game_line } => seats::sit_as_guest(app, players, &game_line, machine),
        News::Unplayable => seats::give_up(app, machine),
        News::Returned => strip::note_of(app, Msg::LinkReturned, shown_name, machine),
        News::Said(said) if said.is_empty() => {}
        News::Said(said) => {
            let line = Msg::LinkChat.with(&**shown_name).with(&*said).spell(words);
            show_chat(app, &line, machine);
            if !voting::hear(app, number, &said, machine) {
                consent::hear(app, number, &said);
            }
        }
        News::Told(line) => show_chat(app, &line, machine),
        News::Voted(vote) => voting::count(app, vote, PlayerKind::Caller(number), machine),
        News::TakenBack => taking_back::show(app),
        News::Tea => strip::note_of(app, Msg::LinkTea, shown_name, machine),
        News::Again => strip::note_of(app, Msg::LinkAgainWanted, shown_name, machine),
        News::TakeOver | News::Overdue => seats::take_over(app, machine),
        News::Asked(question) => {
            strip::note_of(app, question, "", machine);
            app.open_chat();
        }
        News::Left => call_has_ended(app, Msg::LinkLeft, caller, shown_name, machine),
        News::Dropped(why) => call_has_ended(app, why, caller, shown_name, machine),
        News::Failed(why) if app.is_unattended() && will_go_on(app) => strip::note_of(app, why, "", machine),
        News::Failed(why) => {
            let why = why.spell(words);
            report(app, &why);
        }
        News::Unopened(error) => {
            let why = error.message().with(settings.field(LineField::Device));
            app.dialogs.tell(&why.with(settings.field(LineField::Unit)).spell(words));
        }
        News::NoNetwork(way, why) => {
            let address =
                settings.field(if way == Way::Listen { LineField::Listen } else { LineField::Connect });
            let why = why.with(address).spell(words);
            report(app, &why);
        }
    }
}

fn show_chat(app: &mut App, line: &str, machine: &mut dyn Machine) {
    strip::note(app, line, machine);
    app.sound(Sound::Chat, machine);
}

fn will_go_on(app: &App) -> bool {
    app.call.as_ref().is_some_and(|call| call.board.will_go_on())
}

/// `caller` is `None` for one who never had a seat.
fn call_has_ended(
    app: &mut App,
    why: Msg,
    caller: Option<CallerNumber>,
    name: &str,
    machine: &mut dyn Machine,
) {
    let is_one_of_several = seats::callers_wanted(app) > 1;
    let is_kept = caller.is_some() && app.is_in_game() && app.has_absentee();
    match caller {
        Some(number) if is_kept && is_one_of_several => {
            strip::note_code(app, Msg::LinkKeptWithCode, number, machine)
        }
        Some(_) if is_one_of_several => strip::note_of(app, Msg::LinkHasGone, name, machine),
        Some(number) if is_kept => {
            strip::note_of(app, why, name, machine);
            strip::add_code(app, number);
        }
        _ => strip::note_of(app, why, name, machine),
    }
    let has_left = why == Msg::LinkLeft && caller.is_some();
    let is_game_over = app.page.table().is_some() && !app.is_in_game();
    let is_unattended = app.is_unattended();
    let Some(call) = &mut app.call else { return };
    let is_deserted = call.board.roster.is_deserted();
    if has_left && is_unattended && is_deserted {
        call.board.give_up_seats();
        call.chat = Chat::default();
        seats::clear_table(app);
    } else if has_left && is_unattended {
        seats::take_over(app, machine);
    } else if has_left && is_game_over && is_deserted {
        call.board.close();
    } else if !call.board.will_go_on() {
        let why = why.with(name).spell(&app.languages.words);
        report(app, &why);
    }
}

/// Where a game waits for this end to call, it offers that.
fn report(app: &mut App, why: &Paragraph) {
    let way_out = app.call.as_ref().and_then(|call| call.board.way_out()).filter(|_| app.is_linked());
    app.dialogs.push(match way_out {
        Some(way) => Dialog::question(Msg::LinkDialAgain, why, Command::Connect(way)),
        None => Dialog::new(Msg::LinkTitle, why),
    });
}
