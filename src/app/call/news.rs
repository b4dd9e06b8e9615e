//! Acts on what the line reports.

use super::Chat;
use crate::app::command::Command;
use crate::app::dialog::Dialog;
use crate::app::pages::{Keeping, LinePage, Page};
use crate::app::{App, Machine};
use crate::base::notation::Words;
use crate::base::text::{Arg, Msg, Phrase};
use crate::games::GameKind;
use crate::link::{Line, News, Way};
use crate::rules::Level;
use crate::screen::sound::Sound;
use crate::store::LineField;
use crate::table::{Origin, PlayerKind, Players, Seating, tidy_name};

impl App {
    pub(super) fn hear(&mut self, news: News, machine: &mut dyn Machine) {
        match news {
            News::Ring => self.sound(Sound::Ring, machine),
            News::Language(place) => self.languages.choose_for_caller(place, machine),
            News::Joined => self.seat_caller(machine),
            News::Dealt { players, game_line } => self.sit_as_guest(players, &game_line, machine),
            News::Unplayable => self.give_up(machine),
            News::Returned => self.note(Msg::LinkReturned, machine),
            News::Said(said) if said.is_empty() => {}
            News::Said(said) => {
                self.note_with(Msg::LinkChat, Arg::Text(&said), machine);
                self.sound(Sound::Chat, machine);
            }
            News::Tea => self.note(Msg::LinkTea, machine),
            News::Again => self.note(Msg::LinkAgainWanted, machine),
            News::CodeWanted => {
                self.note(Msg::LinkCodeWanted, machine);
                self.open_chat();
            }
            News::Left => self.call_has_ended(Msg::LinkLeft, machine),
            News::Dropped(why) => self.call_has_ended(why, machine),
            News::Failed(why) => self.report(&why.into()),
            News::Unopened(error) => {
                let settings = &self.documents.settings;
                let why = error.message().with(settings.field(LineField::Device));
                let why = why.with(settings.field(LineField::Unit));
                self.dialogs.tell(&why.spell(&self.languages.words));
            }
        }
    }

    fn seat_caller(&mut self, machine: &mut dyn Machine) {
        let Some(call) = &mut self.call else { return };
        call.chat = Chat::default();
        call.caller.keep_seat(1000 + self.rng.below(9000));
        let game = call.game;
        let name = tidy_name(call.caller.name());
        let seating = with_caller(self.documents.settings.seating(game.descriptor()), self.opponent);
        if self.begin_series(game, &seating, &name, machine) {
            if !self.is_unattended() {
                machine.come_forward();
            }
            self.note(Msg::LinkJoined, machine);
        } else {
            self.obey(Command::Modem, machine);
        }
    }

    fn sit_as_guest(&mut self, players: Players, game_line: &str, machine: &mut dyn Machine) {
        let is_first = self.page.table().is_none();
        let offered = self.page.game();
        let mut options = Words::new(game_line);
        let opened = GameKind::read(&mut options)
            .and_then(|game| game.open(Origin::GameLine { options }, &mut self.page));
        let page = opened.ok().and(self.page.table_mut());
        if page.is_none_or(|page| page.game.table_mut().become_guest(players).is_err()) {
            // What has been opened is no game to keep.
            self.page = Page::Line(LinePage::new(offered));
            return self.give_up(machine);
        }
        if let Some((call, game)) = self.call.as_mut().zip(self.page.game()) {
            call.game = game;
        }
        self.keep_as(Keeping::Impossible);
        self.sit_down(machine);
        if is_first {
            self.note(Msg::LinkJoined, machine);
        }
    }

    /// The dealer has sent what cannot be played.
    fn give_up(&mut self, machine: &mut dyn Machine) {
        self.obey(Command::Modem, machine);
        self.tell(&Msg::LinkGarbled.into());
    }

    /// The line is hanging up.
    fn call_has_ended(&mut self, why: Msg, machine: &mut dyn Machine) {
        self.languages.forget_callers_choice();
        self.note(why, machine);
        let has_left = why == Msg::LinkLeft;
        let is_game_over = self.page.table().is_some() && !self.is_in_game();
        let is_unattended = self.is_unattended();
        let Some((line, call)) = self.line.as_mut().zip(self.call.as_mut()) else { return };
        if has_left && is_unattended {
            call.caller.give_up_seat();
            call.chat = Chat::default();
            self.page = Page::Line(LinePage::new(Some(call.game)));
            self.cover = None;
        } else if has_left && is_game_over {
            line.turn_to(None);
        } else if !line.will_go_on() {
            let name = tidy_name(self.callers_name());
            self.report(&why.with(&*name));
        }
    }

    /// Where a game waits for this end to dial, it offers that.
    fn report(&mut self, why: &Phrase) {
        let why = why.spell(&self.languages.words);
        if self.is_in_game() && self.line.as_ref().is_some_and(Line::has_dialled) {
            self.dialogs.push(Dialog::question(Msg::LinkDialAgain, &why, Command::Connect(Way::Dial)));
        } else {
            self.dialogs.push(Dialog::new(Msg::LinkTitle, &why));
        }
    }
}

/// Finds the caller a seat, unless one is theirs already, and leaves one for this end.
fn with_caller(chosen: &Seating, opponent: Option<Level>) -> Seating {
    let mut seating = chosen.clone();
    if seating.len() == 1 {
        seating.push(PlayerKind::CALLER).ok();
    }
    if !seating.contains(&PlayerKind::CALLER) {
        let place = seating.iter().position(|kind| kind.level().is_some()).unwrap_or(seating.len() - 1);
        seating[place] = PlayerKind::CALLER;
    }
    if seating.iter().all(|kind| kind.is_caller()) {
        seating[0] = PlayerKind::Person;
    }
    for kind in seating.iter_mut().filter(|kind| !kind.is_caller()) {
        *kind = opponent.map_or(*kind, PlayerKind::Computer);
    }
    seating
}
