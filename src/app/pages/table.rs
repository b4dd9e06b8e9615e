//! The page on which a game is played. The game exists only here, so nothing of it outlives the page.

use super::Title;
use crate::app::documents::Documents;
use crate::base::text::{Msg, Phrase};
use crate::games::AnyGame;
use crate::rules::{Finished, Seats, Turn};
use crate::screen::sound::Sound;
use crate::screen::ui::Ui;
use crate::screen::{Action, BoardSettings, Outcome, Readiness};
use crate::store::{Journal, Topic};
use crate::table::Due;

pub struct TablePage {
    pub game: AnyGame,
    /// Of the screen.
    height: i32,
    pub state: TableState,
    pub postponed: Postponed,
    pub journal: Journal,
    pub keeping: Keeping,
    /// Writing it has failed, and the player has been asked whether to leave all the same.
    pub may_be_lost: bool,
    /// The player has left. The game stays behind the title page until it is safely written.
    pub title_in_front: Option<Title>,
    /// It is over, and the scores know.
    pub is_scored: bool,
    pub is_from_a_file: bool,
    pub was_counted_before: bool,
    /// The timer that is running.
    pub timer: Option<u16>,
    /// Who has entered a top ten with this game.
    pub honoured: Seats,
    /// The player at this end of a call has asked for the next game.
    pub wants_rematch: bool,
}

/// Whether the game goes to its autosave, or why not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    On,
    /// The player has not agreed to give up the game that is in the file.
    NotOverEarlierGame,
    /// By another Parlour.
    FileInUse,
    Impossible,
}

/// How the table and its screen stood after the last event, so that menus and the event loop need not ask them.
#[derive(Clone, Copy)]
pub struct TableState {
    pub turn: Turn,
    pub due: Due,
    pub readiness: Readiness,
    pub is_counted: bool,
    pub is_guest: bool,
    pub has_callers: bool,
}

/// What can wait until the player has been answered.
#[derive(Default)]
pub struct Postponed {
    pub sound: Option<Sound>,
    /// For the autosave.
    pub finished: Finished,
    pub was_undone: bool,
    pub has_news_for_the_line: bool,
}

impl TablePage {
    /// [`TablePage::sit_down`] comes next.
    #[inline(always)]
    pub fn new(game: AnyGame) -> Self {
        let state = TableState {
            turn: Turn::Deal,
            due: Due::Nothing,
            readiness: Readiness::NONE,
            is_counted: false,
            is_guest: false,
            has_callers: false,
        };
        Self {
            game,
            height: 0,
            state,
            postponed: Postponed::default(),
            journal: Journal::default(),
            keeping: Keeping::Impossible,
            may_be_lost: false,
            title_in_front: None,
            is_scored: false,
            is_from_a_file: false,
            was_counted_before: false,
            timer: None,
            honoured: Seats::NONE,
            wants_rematch: false,
        }
    }

    /// Turns to the game that has just been begun or read.
    pub fn sit_down(&mut self, documents: &Documents, height: i32) {
        self.height = height;
        self.postponed = Postponed { has_news_for_the_line: true, ..Postponed::default() };
        self.timer = None;
        self.honoured = Seats::NONE;
        self.wants_rematch = false;
        self.may_be_lost = false;
        self.is_scored = self.game.table().is_counted();
        self.is_from_a_file = false;
        self.was_counted_before = false;
        self.show_as_it_stands(documents);
        self.update_state(documents);
    }

    pub fn show_as_it_stands(&mut self, documents: &Documents) {
        let settings = self.board_settings(documents);
        self.game.screen_mut().show_as_it_stands(&settings);
    }

    pub fn update_state(&mut self, documents: &Documents) -> TableState {
        let table = self.game.table();
        self.state = TableState {
            turn: table.turn(),
            due: table.due(),
            readiness: self.game.screen().readiness(&self.board_settings(documents)),
            is_counted: table.is_counted(),
            is_guest: table.is_guest(),
            has_callers: table.players().has_callers(),
        };
        self.state
    }

    /// Whether leaving it would write its autosave. A game without a move is not worth that.
    pub fn is_to_be_kept(&self) -> bool {
        let is_wanted = self.keeping == Keeping::On && !self.is_scored && !self.may_be_lost;
        is_wanted && (self.journal.has_game() || self.game.table().has_move())
    }

    pub fn is_thinking(&self) -> bool {
        self.state.due == Due::Thinking || self.state.readiness.awaits_hint
    }

    /// Returns a question for the player, if the action has raised one.
    pub fn act(&mut self, action: Action, documents: &Documents) -> Option<Msg> {
        let settings = self.board_settings(documents);
        let postponed = &mut self.postponed;
        match self.game.screen_mut().act(action, &settings) {
            Outcome::Nothing => {}
            Outcome::Question(question) => return Some(question),
            Outcome::Stepped(sound) => {
                postponed.sound = sound.or(postponed.sound);
                postponed.finished = postponed.finished.max(self.game.table().last_finished());
                postponed.has_news_for_the_line = true;
            }
            Outcome::Proposed => postponed.has_news_for_the_line = true,
            Outcome::Undone => postponed.was_undone = true,
        }
        None
    }

    pub fn draw(&self, documents: &Documents, ui: &mut Ui) {
        self.game.screen().draw(&self.board_settings(documents), ui);
    }

    pub fn explain(&self, documents: &Documents) -> Option<[Phrase<'static>; 2]> {
        self.game.screen().explain(&self.board_settings(documents))
    }

    fn board_settings<'a>(&self, documents: &'a Documents) -> BoardSettings<'a> {
        let settings = &documents.settings;
        BoardSettings {
            picks: settings.picks(Topic::Game(self.game.kind().descriptor())),
            speed: settings.general().speed,
            scores: &documents.scores,
            height: self.height,
        }
    }
}
