//! Carries out a [`Command`].

use super::command::{Command, OwnFile};
use super::dialog::Dialog;
use super::opening::Errand;
use super::pages::{Keeping, LinePage, Page, Start, TablePage, Title};
use super::{
    App, Life, Machine, call, covering, family, picking, practising, reviewing, taking_back, translating,
};
use crate::base::text::Msg;
use crate::link::{Status, Vote};
use crate::screen::Action;

impl App {
    /// A menu item is ghosted when this is false.
    pub fn allows(&self, command: Command) -> bool {
        let table_page = self.page.table();
        let readiness = table_page
            .filter(|page| self.cover.is_none() && page.review.is_none())
            .map(|page| page.state.readiness);
        let open_table = table_page.filter(|page| self.cover.is_none() && page.is_open_to_change());
        match command {
            Command::Save => table_page.is_some_and(|page| !page.state.is_guest && page.practice.is_none()),
            Command::Review => table_page.is_some_and(|page| {
                page.review.is_none() && (page.ending.is_some() || page.is_trying_again())
            }),
            Command::TakeBack => open_table.is_some(),
            Command::Seats => open_table.is_some_and(|page| !page.state.is_guest && page.practice.is_none()),
            Command::Chat => self.line_status() == Status::Playing,
            Command::TakeOver => table_page.is_some() && self.has_absentee(),
            Command::Continue => table_page.is_none() && self.game_to_continue().is_some(),
            Command::Language(place) => self.languages.file(place).is_some(),
            Command::Undo => readiness.is_some_and(|readiness| readiness.can_undo) && self.is_in_game(),
            Command::Hint => readiness.is_some_and(|readiness| readiness.can_hint),
            Command::Leave => self.page.title().is_none(),
            _ => true,
        }
    }

    /// Obeys, after asking if a game would be broken off.
    pub(super) fn command(&mut self, command: Command, machine: &mut dyn Machine) {
        // These only lead to another, which may have to ask.
        let command = match command {
            Command::FilePicked => picking::take_name(self, machine),
            Command::PickFileElsewhere => picking::ask_system(self, machine),
            _ => Some(command),
        };
        let Some(command) = command else { return };
        if command.leaves_table() || command == Command::Save {
            self.close_finished_game(machine);
        }
        if !(command.leaves_table() && self.ask_before_leaving(command)) {
            self.obey(command, machine);
        }
    }

    /// Says whether there is a game to ask about.
    #[inline(never)]
    fn ask_before_leaving(&mut self, command: Command) -> bool {
        let Some(page) = self.page.table_mut().filter(|page| !page.is_scored) else { return false };
        page.may_be_lost = false;
        let question = match page.keeping {
            _ if page.state.has_callers => Msg::LinkLeave,
            _ if page.is_to_be_kept() => Msg::AppLeaveKept,
            _ if !page.game.table().has_move() => Msg::AppLeaveUnplayed,
            Keeping::NotOverEarlierGame => Msg::AppLeaveEarlier,
            Keeping::FileInUse => Msg::AppLeaveInUse,
            Keeping::On | Keeping::Impossible => Msg::AppLeaveLost,
        };
        let title = if command == Command::Quit { Msg::MenuQuit } else { Msg::AppLeave };
        self.dialogs.push(Dialog::question(title, &question.spell(&self.languages.words), command));
        true
    }

    pub(super) fn obey(&mut self, command: Command, machine: &mut dyn Machine) {
        // What the command loads may need the memory. A start page loads nothing, so there it waits for the picture.
        if !matches!(command, Command::Choose(_)) {
            machine.hush();
            self.read_scores(machine);
        }
        if command == Command::Leave && self.leave_while_writing(machine) {
            return;
        }
        if command.leaves_table() && !self.make_way_for(command, machine) {
            return;
        }
        let game = self.page.game();
        match command {
            Command::Nothing => {}
            Command::Tell(message) => self.tell(&message.into()),
            Command::New => self.obey(game.map_or(Command::Leave, Command::Choose), machine),
            Command::Choose(game) => self.leave_for(machine, &|page| *page = Page::Start(Start::new(game))),
            Command::Leave => self.leave_for(machine, &|page| *page = Page::Title(Title::at(game))),
            Command::Quit => self.quit(machine),
            Command::Exit => self.exit(machine),
            Command::Begin => self.begin(machine),
            Command::Modem => self.leave_for(machine, &|page| *page = Page::Line(LinePage::new(game))),
            Command::Connect(way) => {
                call::remember_address(self, way);
                call::connect(self, way, game, machine);
            }
            Command::HangUp => self.disconnect(machine),
            Command::BeginWithCallers => call::begin_game(self, machine),
            Command::TakeOver => call::take_over(self, machine),
            Command::Chat => self.open_chat(),
            Command::Lesson(game) => self.open_lesson(game, machine),
            Command::Review => {
                self.show_one_moment(machine);
                reviewing::open(self, machine);
            }
            Command::TryAgain => practising::try_again(self, machine),
            Command::EndReview => reviewing::close(self, machine),
            Command::Rematch if self.page.table().is_some_and(|page| page.practice.is_some()) => {
                practising::next_game(self, machine);
            }
            Command::Rematch if self.is_linked() => {
                self.close_cover();
                call::ask_again(self, machine);
            }
            Command::Rematch => self.rematch(machine),
            Command::Undo => self.act(Action::Undo),
            Command::Hint => self.act(Action::AskForHint),
            Command::Confirm => self.act(Action::Confirm),
            Command::TakeBack if self.page.table().is_some_and(|page| page.state.is_guest) => {
                call::vote(self, Vote::Back, machine)
            }
            Command::TakeBack => {
                self.show_waiting(machine);
                if let Some(last_move) = taking_back::ask(self) {
                    self.obey(Command::TakeBackNow(last_move), machine);
                }
            }
            Command::TakeBackNow(_) if self.is_linked() => call::vote(self, Vote::Back, machine),
            Command::TakeBackNow(last_move) => {
                self.show_waiting(machine);
                taking_back::carry_out(self, last_move);
            }
            Command::Vote(vote) => call::vote(self, vote, machine),

            Command::PickName(seat)
                if let (Page::Start(start), []) = (&mut self.page, self.documents.scores.people.names()) =>
            {
                start.edit(seat, &mut self.documents.settings)
            }
            Command::PickName(_) | Command::Seats | Command::People | Command::Tonight => {
                self.show_one_moment(machine);
                family::show(self, command, machine);
            }
            Command::UseSeats => family::use_seats(self),
            Command::Amend => self.amend(machine),

            Command::Open => self.pick_file(Errand::Open, machine),
            Command::ReviewFile => self.pick_file(Errand::Review, machine),
            Command::Save => self.pick_file(Errand::Save, machine),
            Command::FilePicked | Command::PickFileElsewhere => self.command(command, machine),
            Command::ReadFile => self.open_file(machine),
            Command::Continue => {
                self.obey(self.game_to_continue().map_or(Command::Nothing, Command::ContinueGame), machine);
            }
            Command::ContinueGame(game) => self.continue_game(game, machine),
            Command::ReplaceEarlierGame => self.keep_as(Keeping::On),
            Command::WriteFile => picking::write_file(self, machine),
            Command::DeleteFile => picking::delete_file(self, machine),
            Command::SetAside(which) => {
                if picking::set_aside(self, which, machine) && !matches!(which, OwnFile::Autosave(_)) {
                    // It may have hidden another copy, which must not be written over unread.
                    self.documents.load(which, machine, &self.languages.words, &mut self.dialogs);
                }
            }

            Command::Close => self.close_cover(),
            Command::Scores => self.show_scores(machine),
            Command::Settings(topic) => self.show_settings(topic, machine),
            Command::UseSettings { save } => covering::use_settings(self, save),
            Command::Languages => self.show_languages(),
            Command::Language(place) => {
                self.show_waiting(machine);
                translating::switch_to(self, place, machine);
            }

            Command::About => self.read(Msg::AppAboutTitle, Msg::AppAbout),
            Command::Help => {
                let table_page = self.page.table().filter(|_| self.cover.is_none());
                self.read_rules(table_page.map_or("", |page| page.help_topic(&self.documents)));
            }
            Command::Manual => {
                if !machine.show_manual() {
                    self.obey(Command::ShortManual, machine);
                }
            }
            Command::ShortManual => self.read(Msg::AppHelpTitle, Msg::AppHelp),
            Command::Rules => self.read_rules(""),
        }
    }

    /// Keeps the game on the table, if there is one, and says whether the command may go ahead.
    fn make_way_for(&mut self, command: Command, machine: &mut dyn Machine) -> bool {
        let must_write =
            |page: &mut TablePage| page.is_to_be_kept() && page.journal.can_catch_up(page.game.table());
        if self.page.any_table_mut().is_some_and(must_write) {
            self.show_waiting(machine);
        }
        self.keep_game_or_ask_again(command, machine)
    }

    /// Leaves the table, if a game is on it, and the call. A page is too large to be passed, so `turn` writes it.
    pub(super) fn leave_for(&mut self, machine: &mut dyn Machine, turn: &dyn Fn(&mut Page)) {
        self.disconnect(machine);
        self.finish_autosave(machine);
        if self.page.any_table_mut().is_some() {
            self.autosaves.give_up_claim(machine.files());
            self.documents.try_again();
        }
        turn(&mut self.page);
        self.cover = None;
    }

    fn quit(&mut self, machine: &mut dyn Machine) {
        if matches!(self.line_status(), Status::Connected | Status::Playing | Status::HangingUp) {
            self.obey(Command::Modem, machine);
            self.life = Life::HangingUp;
        } else {
            self.exit(machine);
        }
    }

    fn exit(&mut self, machine: &mut dyn Machine) {
        self.finish_autosave(machine);
        self.autosaves.give_up_claim(machine.files());
        self.documents.try_again();
        self.documents.store_unsaved(machine, &self.languages.words, &mut self.dialogs);
        if self.line_status() != Status::Closed {
            machine.port().close();
            machine.network().close_all();
        }
        self.life = Life::Done;
    }
}
