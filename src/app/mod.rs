//! The program's flow, as a state machine: events go in, and the screen, the files and the speaker follow.

mod arguments;
mod autosave;
mod call;
mod command;
mod dialog;
mod documents;
mod ending;
mod given;
mod keeping;
mod languages;
mod machine;
mod menus;
mod obeying;
mod pages;
mod playing;
pub mod replay;
mod saving;

pub use arguments::{Arguments, ScreenMode, TEMPLATE, Venue};
pub use command::Command;
pub use machine::{Machine, Picked};
pub use menus::{MOST_MENU_ENTRIES, MenuEntry};

use crate::base::random::Rng;
use crate::base::text::{Msg, Phrase};
use crate::games::GameKind;
use crate::link::{Line, Way};
use crate::rules::Level;
use crate::screen::gfx::Point;
use crate::screen::sound::Sound;
use crate::screen::ui::{self, Input, Key, Ui, look};
use crate::store::{FileError, Path, Storage, WindowPlace};
use autosave::Autosaves;
use call::Call;
use command::OwnFile;
use dialog::Dialogs;
use documents::Documents;
use heapless::Vec;
use languages::Languages;
use pages::{Cover, LinePage, Page, TablePage, Title};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Click(Point),
    /// From a menu.
    Command(Command),
    /// Ctrl-C: quit without asking.
    Break,
    /// The time of [`Machine::set_timer`] is up.
    Tick,
    /// The [`Port`](crate::link::Port) has news, or its timer is up.
    Line,
    /// Nothing else has happened, and the program [is busy](App::is_busy).
    Work,
    /// [`Files::write_later`](crate::store::Files::write_later) has finished.
    Written(Result<(), FileError>),
    /// The window has a new place on its public screen.
    Moved(WindowPlace),
    /// Paint everything anew.
    Repaint,
}

pub struct App {
    screen: ui::LastPass,
    page: Page,
    cover: Option<Cover>,
    dialogs: Dialogs,
    documents: Documents,
    languages: Languages,
    autosaves: Autosaves,
    /// They have to be read again, to say what is wrong with them in the player's language.
    are_settings_in_doubt: bool,
    /// The saved game that was chosen last.
    path: Path,
    /// `None` until the first call, so that play without one never loads the line's code.
    line: Option<Line>,
    call: Option<Call>,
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
            documents: Documents::new(),
            languages: Languages::default(),
            autosaves: Autosaves::default(),
            are_settings_in_doubt: false,
            path: Path::new(),
            line: None,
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
        self.are_settings_in_doubt = !self.documents.open_settings(arguments, storage);
        arguments.venue(&self.documents.settings)
    }

    /// Reads the rest of what is stored, and shows the first page.
    #[inline(never)]
    pub fn start(&mut self, arguments: &Arguments, machine: &mut dyn Machine) {
        if let Some(seed) = arguments.seed {
            self.rng = Rng::new(seed);
            self.is_seeded = true;
        }
        self.opponent = arguments.opponent;
        self.open_language(arguments, machine);
        if arguments.wants_title_page() {
            // Looking for a file takes long, so what this page can do without comes after it.
            self.draw(machine);
        }
        self.find_autosaves(machine);
        self.languages.list_unless_listed(machine.files(), &mut self.dialogs);
        self.documents.load(OwnFile::Scores, machine, &self.languages.words, &mut self.dialogs);
        if let Some(file) = &arguments.file {
            self.path = file.clone();
            self.obey(Command::ReadFile, machine);
        } else if let Some(way) = arguments.way.or(arguments.opponent.map(|_| Way::Answer)) {
            self.page = Page::Line(LinePage::new(arguments.game));
            self.connect(way, arguments.game, machine);
        } else if let Some(game) = arguments.game {
            self.obey(Command::Choose(game), machine);
        }
        self.settle(machine);
        if matches!(self.page, Page::Title(_)) {
            self.sound(Sound::Tune, machine);
        }
    }

    fn open_language(&mut self, arguments: &Arguments, machine: &mut dyn Machine) {
        let wanted = arguments.language.as_ref().unwrap_or(&self.documents.settings.language);
        self.languages.open(wanted, &arguments.system_language, machine, &mut self.dialogs);
        if self.are_settings_in_doubt {
            self.documents.load(OwnFile::Settings, machine, &self.languages.words, &mut self.dialogs);
            self.documents.use_stored_settings(arguments);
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

    pub fn is_done(&self) -> bool {
        self.life == Life::Done
    }

    /// Says whether anything may have changed. After a mere slice of thinking, nothing has.
    pub fn handle(&mut self, event: Event, machine: &mut dyn Machine) -> bool {
        let may_have_changed = self.react(event, machine);
        if may_have_changed && !self.is_done() {
            self.settle(machine);
        }
        may_have_changed
    }

    /// Says whether the screen or the table may have anything new.
    fn react(&mut self, event: Event, machine: &mut dyn Machine) -> bool {
        match event {
            Event::Key(key) => self.key(key, machine),
            Event::Click(point) => self.click(point, machine),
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
            Event::Line => return self.pump(machine),
            Event::Work if self.documents.has_unsaved() => {
                self.documents.store_unsaved(machine, &self.languages.words, &mut self.dialogs);
            }
            Event::Work => return self.think(),
            Event::Written(outcome) => return self.job_done(outcome, machine),
            Event::Moved(place) => {
                self.documents.remember_later(&|settings| settings.window_place = Some(place));
                return false;
            }
            Event::Repaint => self.screen.forget(),
        }
        true
    }

    fn key(&mut self, key: Key, machine: &mut dyn Machine) {
        let is_for_chat = self.chat_input(Input::Key(key), machine);
        if !is_for_chat {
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
        let command = if input == Input::Key(Key::Help)
            && self.dialogs.front().is_none_or(|it| it.answer(input).is_none())
        {
            self.close_dialog();
            Some(Command::Help)
        } else if let Some(dialog) = self.dialogs.front() {
            // A dialog has asked already, so its answer is obeyed.
            if let Some(answer) = dialog.answer(input) {
                self.close_dialog();
                self.obey(answer, machine);
            }
            None
        } else if let Some(cover) = &mut self.cover {
            cover.input(input, &self.languages.words, machine.height(), machine.files())
        } else {
            let status = self.line_status();
            let kept = self.games_to_continue();
            match &mut self.page {
                Page::Title(title) | Page::Table(TablePage { title_in_front: Some(title), .. }) => {
                    title.input(input, &kept)
                }
                Page::Start(start) => start.input(input, &mut self.documents.settings),
                Page::Line(line) => line.input(input, status, &mut self.documents.settings),
                Page::Table(_) => self.table_input(input),
            }
        };
        if let Some(command) = command.filter(|&command| self.allows(command)) {
            self.command(command, machine);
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
        self.draw(machine);
        self.follow_up(machine);
    }

    fn draw(&mut self, machine: &mut dyn Machine) {
        let status = self.line_status();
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
                (None, Page::Line(line)) => line.draw(status, settings, &mut ui),
                (None, Page::Table(page)) => page.draw(&self.documents, &mut ui),
            }
        }
        if let Some(dialog) = self.dialogs.front() {
            dialog.draw(&mut ui);
        }
        if has_strip {
            call::draw_strip(self.call.as_ref(), status, awaits_call, &mut ui);
        }
        ui.finish();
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
        self.screen.forget();
        self.screen.keep_strip(false, 0);
        let mut ui = Ui::new(&mut self.screen, machine, &self.languages.words);
        ui.status(&Msg::AppWait.into(), None);
        ui.finish();
        self.screen.forget();
        machine.expect_wait();
    }
}
