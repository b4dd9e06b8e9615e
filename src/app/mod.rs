//! The program's flow, as a state machine: events go in, and the screen, the files and the speaker follow.

mod arguments;
mod autosave;
mod call;
mod call_state;
mod command;
mod covering;
mod dialog;
mod documents;
mod ending;
mod family;
mod given;
mod haste;
mod judging;
mod keeping;
mod languages;
mod machine;
mod menus;
mod obeying;
mod opening;
mod pages;
mod picking;
mod playing;
mod practising;
pub mod replay;
mod results;
mod reviewing;
mod starting;
mod taking_back;
mod teaching;
mod translating;
mod workbook;

pub use arguments::{Arguments, ScreenMode, TEMPLATE, Venue};
pub use call_state::Call;
pub use command::Command;
pub use haste::TIME_TO_LOOK_AGAIN;
pub use machine::{Machine, Picked};
pub use menus::{LONGEST_MENU_LABEL, MOST_MENU_ENTRIES, MenuEntry};
pub use workbook::Workbook;

use crate::base::random::Rng;
use crate::base::text::{Msg, Phrase};
use crate::games::GameKind;
use crate::rules::Level;
use crate::screen::gfx::Point;
use crate::screen::sound::Sound;
use crate::screen::ui::{self, Input, Key, Ui, look};
use crate::store::{FileError, Path, Storage, WindowPlace};
use autosave::Autosaves;
use command::OwnFile;
use dialog::Dialogs;
use documents::Documents;
use haste::Haste;
use heapless::Vec;
use languages::Languages;
use opening::Errand;
use pages::{Cover, LinePage, Page, Surroundings, TablePage, Title};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    /// A key of the top row that gives its digit only with Shift, as on a French keyboard.
    DigitKey {
        digit: u8,
        character: char,
    },
    Click(Point),
    /// The pointer has moved.
    Point(Point),
    /// From a menu.
    Command(Command),
    /// Ctrl-C: quit without asking.
    Break,
    /// The time of [`Machine::set_timer`] is up.
    Tick,
    /// One of the [`Carriers`](crate::link::Carriers) has news.
    Line,
    /// Nothing else has happened, and the program [is busy](App::is_busy) or [has idle work](App::has_idle_work).
    Work,
    /// [`Files::write_later`](crate::store::Files::write_later) has finished.
    Written(Result<(), FileError>),
    /// The window has a new place on its public screen.
    Moved(WindowPlace),
    /// The machine has mended its window from the canvas.
    Exposed,
    /// Paint everything anew.
    Repaint,
}

pub struct App {
    screen: ui::LastPass,
    page: Page,
    cover: Option<Cover>,
    dialogs: Dialogs,
    haste: Haste,
    /// When the last picture was finished.
    drawn_at: u32,
    documents: Documents,
    languages: Languages,
    autosaves: Autosaves,
    /// They have to be read again, to say what is wrong with them in the player's language.
    are_settings_in_doubt: bool,
    /// The title page needs none, so they wait for an idle moment or for a command that may.
    are_scores_unread: bool,
    /// The scores have had no room for somebody, which is said once.
    has_lacked_room: bool,
    /// The saved game that was chosen last.
    path: Path,
    /// What it was chosen for.
    errand: Errand,
    /// `None` until the first practice or lesson.
    workbook: Option<&'static mut Workbook>,
    /// `None` until the first call, so that play without one never loads the line's code.
    call: Option<&'static mut Call>,
    /// How well the Amiga plays callers by itself, if it does.
    opponent: Option<Level>,
    rng: Rng,
    /// The user gave a seed, so nothing else may stir the generator.
    is_seeded: bool,
    life: Life,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Life {
    Running,
    /// The program ends when the line has hung up.
    HangingUp,
    Done,
}

impl Default for App {
    /// [`App::read_settings`] comes next. It is not inlined, so that the stack which it needs is free again afterwards.
    #[inline(never)]
    fn default() -> Self {
        Self {
            screen: ui::LastPass::default(),
            page: Page::Title(Title::default()),
            cover: None,
            dialogs: Dialogs::default(),
            haste: Haste::default(),
            drawn_at: 0,
            documents: Documents::new(),
            languages: Languages::default(),
            autosaves: Autosaves::default(),
            are_settings_in_doubt: false,
            are_scores_unread: false,
            has_lacked_room: false,
            path: Path::new(),
            errand: Errand::Open,
            workbook: None,
            call: None,
            opponent: None,
            rng: Rng::new(0),
            is_seeded: false,
            life: Life::Running,
        }
    }
}

impl App {
    /// Says where to open the display. [`App::start`] comes next.
    pub fn read_settings<'a>(&mut self, arguments: &'a Arguments, storage: &mut dyn Storage) -> Venue<'a> {
        starting::read_settings(self, arguments, storage);
        arguments.venue(&self.documents.settings)
    }

    /// Shows the first page.
    #[inline(never)]
    pub fn start(&mut self, arguments: &Arguments, machine: &mut dyn Machine) {
        starting::prepare(self, arguments, machine);
        if let Some(file) = &arguments.file {
            self.path = file.clone();
            self.obey(Command::ReadFile, machine);
        } else if let ways @ ([Some(_), _] | [_, Some(_)]) = arguments.ways() {
            self.page = Page::Line(LinePage::new(arguments.game));
            ways.into_iter().flatten().for_each(|way| call::connect(self, way, arguments.game, machine));
        } else if let Some(game) = arguments.game {
            self.obey(Command::Choose(game), machine);
        }
        self.settle(machine);
        if matches!(self.page, Page::Title(_)) {
            self.sound(Sound::Tune, machine);
        }
    }

    /// Puts a message before the player with the next picture.
    pub fn tell(&mut self, message: &Phrase) {
        self.dialogs.tell(&message.spell(&self.languages.words));
    }

    /// Mixes in something that differs at every boot, such as the exact moment of an event.
    /// During a game it is ignored, so that no timing can steer the dice.
    pub fn stir(&mut self, value: u32) {
        if !self.is_seeded && !self.is_in_game() {
            self.rng.stir(value);
        }
    }

    /// Whether it wants [`Event::Work`] rather than sleep.
    pub fn is_busy(&self) -> bool {
        self.page.table().is_some_and(TablePage::is_thinking) || self.documents.has_unsaved()
    }

    /// Whether a dialog is up.
    pub fn is_asking(&self) -> bool {
        self.dialogs.front().is_some()
    }

    pub fn is_done(&self) -> bool {
        self.life == Life::Done
    }

    /// Says whether anything may have changed. After a mere slice of thinking, nothing has.
    pub fn handle(&mut self, event: Event, machine: &mut dyn Machine) -> bool {
        let may_have_changed = self.react(event, machine);
        if may_have_changed && !self.is_done() && !(event == Event::Work && self.plays_on_unseen(machine)) {
            self.settle(machine);
        }
        may_have_changed
    }

    /// Says whether the screen or the table may have anything new.
    fn react(&mut self, event: Event, machine: &mut dyn Machine) -> bool {
        match event {
            Event::Key(key) => self.key(key, machine),
            Event::DigitKey { digit, character } => {
                let is_text = self.is_typing() || self.is_chatting();
                self.key(Key::Char(if is_text { character } else { (b'0' + digit).into() }), machine);
            }
            Event::Click(point) => self.click(point, machine),
            Event::Point(point) => return self.point(point),
            Event::Command(command) if self.allows(command) => {
                self.close_dialog();
                self.command(command, machine);
            }
            Event::Command(_) => {}
            Event::Break => {
                self.close_finished_game(machine);
                self.keep_game(machine).ok();
                self.obey(Command::Exit, machine);
            }
            Event::Tick => self.tick(),
            Event::Line => return call::pump(self, machine),
            Event::Work if self.documents.has_unsaved() => {
                self.documents.store_unsaved(machine, &self.languages.words, &mut self.dialogs);
            }
            Event::Work if self.are_scores_unread => self.read_scores(machine),
            Event::Work if self.is_busy() => return self.think(),
            Event::Work
                if let Some(Cover::Files(list)) = &mut self.cover
                    && list.needs_audit() =>
            {
                return list.go_on_with_audit(machine.files(), &self.languages.words);
            }
            Event::Work => return !self.has_idle_work() || self.judge(),
            Event::Written(outcome) => return self.job_done(outcome, machine),
            Event::Moved(place) => {
                self.documents.remember_later(&|settings| settings.window_place = Some(place));
                return false;
            }
            Event::Exposed => self.screen.forget_fine_pictures(),
            Event::Repaint => self.screen.forget(),
        }
        true
    }

    fn key(&mut self, key: Key, machine: &mut dyn Machine) {
        let is_for_chat = self.chat_input(Input::Key(key), machine);
        if !is_for_chat && self.haste.admits(Input::Key(key), machine.time_of_input()) {
            self.input(Input::Key(key), machine);
        }
    }

    #[inline(never)]
    fn is_typing(&self) -> bool {
        self.dialogs.front().is_none() && self.cover.as_ref().map_or(self.page.is_typing(), Cover::is_typing)
    }

    /// A button stands for its key, but must not type that into a name or the chat.
    fn click(&mut self, point: Point, machine: &mut dyn Machine) {
        self.chat_input(Input::Click(point), machine);
        if !self.haste.admits(Input::Click(point), machine.time_of_input()) {
            return;
        }
        if self.is_typing() {
            self.input(Input::Click(point), machine);
        }
        self.input(self.screen.click(point), machine);
    }

    fn input(&mut self, mut input: Input, machine: &mut dyn Machine) {
        if let (Input::Key(Key::Char(character)), false) = (input, self.is_typing()) {
            input = Input::Key(if character == '?' {
                Key::Help
            } else {
                Key::Char(character.to_ascii_lowercase())
            });
        }
        let command = if input == Input::Key(Key::Help) {
            self.close_dialog();
            Some(Command::Help)
        } else if let Some(dialog) = self.dialogs.front() {
            // A dialog has asked already, so its answer is obeyed.
            if let Some(answer) = dialog.answer(input, &self.languages.words) {
                self.close_dialog();
                self.obey(answer, machine);
            }
            None
        } else if let Some(cover) = &mut self.cover {
            let around = &mut Surroundings {
                documents: &mut self.documents,
                dialogs: &mut self.dialogs,
                words: &self.languages.words,
                height: machine.height(),
                files: machine.files(),
            };
            cover.input(input, around)
        } else {
            let kept = self.games_to_continue();
            match &mut self.page {
                Page::Title(title) | Page::Table(TablePage { title_in_front: Some(title), .. }) => {
                    title.input(input, &kept)
                }
                Page::Start(start) => start.input(input, &mut self.documents.settings),
                Page::Line(line) => line.input(
                    input,
                    self.call.as_ref().map(|call| &call.board),
                    &mut self.documents.settings,
                ),
                Page::Table(_) => self.table_input(input),
            }
        };
        if let Some(command) = command.filter(|&command| self.allows(command)) {
            self.command(command, machine);
        }
    }

    fn read_scores(&mut self, machine: &mut dyn Machine) {
        if core::mem::take(&mut self.are_scores_unread) {
            self.documents.load(OwnFile::Scores, machine, &self.languages.words, &mut self.dialogs);
        }
    }

    fn games_to_continue(&self) -> Vec<GameKind, { GameKind::ALL.len() }> {
        GameKind::ALL.iter().copied().filter(|&game| self.can_continue(game)).collect()
    }

    fn close_dialog(&mut self) {
        self.dialogs.pop();
        self.screen.uncover();
    }

    /// Lets the game run as far as it can by itself, and brings the screen up to date.
    fn settle(&mut self, machine: &mut dyn Machine) {
        self.advance(machine);
        // The callers need not wait until this screen has been drawn.
        if self
            .page
            .table()
            .is_some_and(|page| page.state.has_callers && page.postponed.has_news_for_the_line)
            && call::pump(self, machine)
        {
            self.advance(machine);
        }
        self.draw(machine);
        if matches!(self.page, Page::Start(_)) {
            machine.hush();
        }
        self.follow_up(machine);
    }

    fn draw(&mut self, machine: &mut dyn Machine) {
        let awaits_call = self.awaits_call();
        let has_strip = self.screen.keep_strip(self.wants_strip(), machine.height());
        let kept = self.games_to_continue();
        let settings = &self.documents.settings;
        let mut ui = Ui::new(&mut self.screen, machine, &self.languages.words);
        if !ui.is_covered() {
            ui.layout(look(&(self.page.identity(), self.cover.as_ref().map(Cover::identity))));
            match (&self.cover, &self.page) {
                (Some(cover), _) => cover.draw(&self.documents, &self.languages, &mut ui),
                (None, Page::Title(title) | Page::Table(TablePage { title_in_front: Some(title), .. })) => {
                    title.draw(&kept, &mut ui);
                }
                (None, Page::Start(start)) => start.draw(settings, &mut ui),
                (None, Page::Line(line)) => {
                    line.draw(self.call.as_ref().map(|call| &call.board), self.opponent, settings, &mut ui)
                }
                (None, Page::Table(page)) => page.draw(&self.documents, &mut ui),
            }
        }
        if let Some(dialog) = self.dialogs.front() {
            dialog.draw(&mut ui);
        }
        if let Some(call) = self.call.as_ref().filter(|_| has_strip) {
            call::draw_strip(call, awaits_call, &mut ui);
        }
        ui.finish();
        self.drawn_at = machine.now();
        self.haste.notice(self.prompt(), self.drawn_at);
    }

    /// Tells apart all that the player can be asked. `None` while input only hurries the table.
    fn prompt(&self) -> Option<u32> {
        let (layer, number) = match (self.dialogs.front(), &self.cover, self.page.table()) {
            (Some(_), ..) => (0, self.dialogs.closed.into()),
            (_, Some(cover), _) => (1, cover.identity()),
            (_, _, Some(page)) => (2, page.prompt()?),
            _ => (3, self.page.identity().into()),
        };
        Some(number << 2 | layer)
    }

    /// For how many milliseconds after the last picture this event would be taken for a slip, and ignored.
    pub fn time_to_look_before(&self, event: Event) -> u32 {
        match event {
            Event::Key(key) => self.haste.time_to_look(Input::Key(key)),
            Event::DigitKey { digit, .. } => {
                self.haste.time_to_look(Input::Key(Key::Char((b'0' + digit).into())))
            }
            Event::Click(point) => self.haste.time_to_look(Input::Click(point)),
            _ => 0,
        }
    }

    fn sound(&self, sound: Sound, machine: &mut dyn Machine) {
        let general = self.documents.settings.general();
        let is_wanted = match sound {
            Sound::Tune => general.tune,
            Sound::Winner(..) => general.speech,
            _ => true,
        };
        if general.sound && is_wanted {
            machine.sound(sound);
        }
    }

    /// Answers the player at once, before something that takes a while.
    fn show_waiting(&mut self, machine: &mut dyn Machine) {
        self.show_one_moment(machine);
        machine.expect_wait();
    }

    /// The same without the busy pointer, before a page whose code may have to be loaded.
    fn show_one_moment(&mut self, machine: &mut dyn Machine) {
        self.screen.forget();
        self.screen.keep_strip(false, 0);
        let mut ui = Ui::new(&mut self.screen, machine, &self.languages.words);
        ui.status(&Msg::AppWait.into(), None);
        ui.finish();
        self.screen.forget();
    }
}
