//! Carries out a [`Command`].

use super::command::Command;
use super::dialog::Dialog;
use super::pages::{Cover, Form, Keeping, LinePage, Page, Reader, ScoresPage, Start, TablePage, Title};
use super::{App, Life, Machine};
use crate::base::text::Msg;
use crate::games::GameKind;
use crate::link::{Status, Way};
use crate::screen::Action;
use crate::screen::ui::Key;
use crate::store::{LineField, Topic};

impl App {
    /// A menu item is ghosted when this is false.
    pub fn allows(&self, command: Command) -> bool {
        let table_page = self.page.table();
        let readiness = table_page.filter(|_| self.cover.is_none()).map(|page| page.state.readiness);
        match command {
            Command::Save => table_page.is_some_and(|page| !page.state.is_guest),
            Command::Chat => self.line_status() == Status::Playing,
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
        if command.leaves_table() || command == Command::Save {
            self.close_finished_game(machine);
        }
        let Some(page) = self.page.table_mut().filter(|page| command.leaves_table() && !page.is_scored)
        else {
            return self.obey(command, machine);
        };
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
    }

    pub(super) fn obey(&mut self, command: Command, machine: &mut dyn Machine) {
        if command == Command::Leave && self.leave_while_writing(machine) {
            return;
        }
        if command.leaves_table() && !self.make_way_for(command, machine) {
            return;
        }
        let game = self.page.game();
        match command {
            Command::Nothing => {}
            Command::New => self.obey(game.map_or(Command::Leave, Command::Choose), machine),
            Command::Choose(game) => self.leave_for(machine, &|page| *page = Page::Start(Start::new(game))),
            Command::Leave => self.leave_for(machine, &|page| *page = Page::Title(Title::at(game))),
            Command::Quit => self.quit(machine),
            Command::Exit => self.exit(machine),
            Command::Begin => self.begin(machine),
            Command::Modem => self.leave_for(machine, &|page| *page = Page::Line(LinePage::new(game))),
            Command::Connect(way) => {
                if way == Way::Dial {
                    self.remember_number();
                }
                self.connect(way, game, machine);
            }
            Command::HangUp => self.disconnect(machine),
            Command::Chat => self.open_chat(),
            Command::Rematch if self.is_linked() => self.ask_again(machine),
            Command::Rematch => self.rematch(machine),
            Command::Undo => self.act(Action::Undo),
            Command::Hint => self.act(Action::AskForHint),
            Command::Confirm => self.act(Action::Confirm),

            Command::Open | Command::Save => self.pick_file(command == Command::Save, machine),
            Command::FilePicked => self.file_picked(machine),
            Command::ReadFile => self.open_file(machine),
            Command::Continue => {
                self.obey(self.game_to_continue().map_or(Command::Nothing, Command::ContinueGame), machine);
            }
            Command::ContinueGame(game) => self.continue_game(game, machine),
            Command::ReplaceEarlierGame => self.keep_as(Keeping::On),
            Command::WriteFile => self.write_file(machine),
            Command::SetAside(which) => self.set_aside(which, machine),

            Command::Close => self.cover = None,
            Command::Scores => {
                let page = ScoresPage::new(game, &self.documents.scores, &self.documents.settings);
                self.cover = Some(Cover::Scores(page));
            }
            Command::Settings(topic) => {
                self.cover = Some(Cover::Settings(Form::new(topic, &self.documents.settings)));
            }
            Command::UseSettings { save } => {
                if let Some(Cover::Settings(form)) = &self.cover {
                    if form.topic == Topic::Line {
                        form.touched_rows().for_each(|row| self.documents.given.forget_row(row));
                    }
                    self.documents.change(save, &|settings| form.apply(settings));
                }
                self.cover = None;
            }
            Command::Languages => self.cover = Some(Cover::Languages),
            Command::Language(place) => self.switch_language(place, machine),

            Command::About => self.read(Msg::AppAboutTitle, Msg::AppAbout),
            Command::Help => self.help(machine),
            Command::Manual => {
                if !machine.show_manual() {
                    self.obey(Command::ShortManual, machine);
                }
            }
            Command::ShortManual => self.read(Msg::AppHelpTitle, Msg::AppHelp),
            Command::Rules => match game.map(GameKind::descriptor) {
                Some(game) => self.read(game.title(), game.help),
                None => self.read(Msg::AppHelpTitle, Msg::AppHelp),
            },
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
        }
        self.life = Life::Done;
    }

    fn remember_number(&mut self) {
        let number = self.documents.settings.field_mut(LineField::Number).clone();
        self.documents.remember(&|settings| *settings.field_mut(LineField::Number) = number.clone());
    }

    fn switch_language(&mut self, place: u8, machine: &mut dyn Machine) {
        self.show_waiting(machine);
        let Some(file) = self.languages.file(place).cloned() else { return };
        self.cover.take_if(|cover| matches!(cover, Cover::Languages));
        self.languages.speak(&file, machine, &mut self.dialogs);
        if self.languages.current == place {
            self.documents.remember(&|settings| settings.language = file.clone());
        }
    }

    fn read(&mut self, title: Msg, text: Msg) {
        self.cover = Some(Cover::Reader(Reader::new(title, text)));
    }

    fn help(&mut self, machine: &mut dyn Machine) {
        let table_page = self.page.table().filter(|_| self.cover.is_none());
        let explained = table_page.and_then(|page| page.explain(&self.documents));
        let Some(paragraphs) = explained else { return self.obey(Command::Rules, machine) };
        let mut dialog = Dialog::new(Msg::MenuHelp, "");
        for paragraph in &paragraphs {
            dialog.add_line(paragraph, &self.languages.words);
        }
        dialog.offer(&[
            (Key::Help, Msg::AppHowToPlay, Command::Rules),
            (Key::Enter, Msg::AppOk, Command::Nothing),
        ]);
        self.dialogs.push(dialog);
    }
}
