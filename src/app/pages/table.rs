//! The page on which a game is played. The game exists only here, so nothing of it outlives the page.

use super::{Review, Title};
use crate::app::documents::Documents;
use crate::games::AnyGame;
use crate::rules::{Finished, MOST_SEATS, Seat, Seats, Turn};
use crate::screen::gfx::Point;
use crate::screen::sound::Sound;
use crate::screen::ui::{Ui, look};
use crate::screen::{Action, BoardSettings, Display, Ending, Outcome, Pace, Question, Readiness};
use crate::store::{Journal, Topic};
use crate::table::{Due, PlayerKind};

pub struct TablePage {
    pub game: AnyGame,
    /// Of the screen.
    height: i32,
    is_slow: bool,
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
    /// It has gone into the evening's standing.
    pub is_of_the_evening: bool,
    /// The timer that is running.
    pub timer: Option<u16>,
    /// Who has entered a top ten with this game.
    pub honoured: Seats,
    /// Once the game has been wound up.
    pub ending: Option<Ending>,
    /// The player at this end of a call has asked for the next game.
    pub wants_rematch: bool,
    /// It holds the game up, as a cover does.
    pub review: Option<Review>,
    pub practice: Option<Practice>,
    /// Until then the coach stays away, so that its code does not have to be loaded with the game's.
    has_person_moved: bool,
    /// The game is over, and its losses are to be noted once they are known.
    pub counts_for_progress: bool,
    /// By caller, who has agreed to the coach. `None` until they have been asked.
    pub consent: Option<[bool; MOST_SEATS]>,
}

/// A game that counts for nothing, and is not kept.
#[derive(Clone, Copy)]
pub enum Practice {
    /// From a mistake, with what the game on the shelf gets back afterwards.
    Again { review: Review, keeping: Keeping },
    /// So many of its texts have been shown.
    Lesson { told: u8 },
}

/// The most steps that can be taken back. The coach leaves them alone while the game goes on.
const UNSETTLED_STEPS: u16 = 2;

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
    /// The coach has work, and nothing else is going on.
    pub is_to_be_judged: bool,
}

/// What can wait until the player has been answered.
#[derive(Default)]
pub struct Postponed {
    pub sound: Option<Sound>,
    /// For the autosave.
    pub finished: Finished,
    pub was_undone: bool,
    /// For the scores.
    pub has_result: bool,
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
            is_to_be_judged: false,
        };
        Self {
            game,
            height: 0,
            is_slow: false,
            state,
            postponed: Postponed::default(),
            journal: Journal::default(),
            keeping: Keeping::Impossible,
            may_be_lost: false,
            title_in_front: None,
            is_scored: false,
            is_from_a_file: false,
            was_counted_before: false,
            is_of_the_evening: false,
            timer: None,
            honoured: Seats::NONE,
            ending: None,
            wants_rematch: false,
            review: None,
            practice: None,
            has_person_moved: false,
            counts_for_progress: false,
            consent: None,
        }
    }

    /// Turns to the game that has just been begun or read.
    pub fn sit_down(&mut self, documents: &Documents, display: &dyn Display) {
        self.height = display.height();
        self.is_slow = display.is_slow();
        self.postponed = Postponed { has_news_for_the_line: true, ..Postponed::default() };
        self.timer = None;
        self.honoured = Seats::NONE;
        self.ending = None;
        self.wants_rematch = false;
        self.review = None;
        self.practice = None;
        self.may_be_lost = false;
        self.is_scored = self.game.table().is_counted();
        self.is_from_a_file = false;
        self.was_counted_before = false;
        self.is_of_the_evening = false;
        self.show_as_it_stands(documents);
        self.update_state(documents);
    }

    /// For a game that has changed otherwise than by a step.
    pub fn start_over(&mut self, documents: &Documents) {
        self.timer = None;
        self.postponed.has_news_for_the_line = true;
        self.rewrite_autosave();
        self.show_as_it_stands(documents);
    }

    pub fn rewrite_autosave(&mut self) {
        self.journal.outdate();
        self.postponed.was_undone = true;
    }

    /// Whether moves can be taken back, and seats be changed.
    pub fn is_open_to_change(&self) -> bool {
        let is_lesson = matches!(self.practice, Some(Practice::Lesson { .. }));
        self.state.turn.winners().is_none() && self.review.is_none() && !is_lesson
    }

    pub fn is_trying_again(&self) -> bool {
        matches!(self.practice, Some(Practice::Again { .. }))
    }

    pub fn show_as_it_stands(&mut self, documents: &Documents) {
        let settings = self.board_settings(documents);
        self.game.screen_mut().show_as_it_stands(&settings);
    }

    pub fn show_the_past(&mut self, viewer: Seat, documents: &Documents) {
        let settings = self.board_settings(documents);
        self.game.screen_mut().show_the_past(viewer, &settings);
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
            is_to_be_judged: false,
        };
        self.state.is_to_be_judged = self.is_to_be_judged();
        self.state
    }

    #[inline(never)]
    pub fn is_to_be_judged(&self) -> bool {
        let table = self.game.table();
        let is_at_rest = match self.state.readiness.pace {
            Pace::Go => self.state.due == Due::Nothing && self.ending.is_none_or(Ending::is_counted_up),
            Pace::Wait => true,
            Pace::Tick(_) => false,
        };
        let is_wanted =
            self.review.is_some() || self.has_person_moved && is_at_rest && self.practice.is_none();
        let unsettled = if self.is_scored { 0 } else { UNSETTLED_STEPS };
        is_wanted && table.judged_steps() + unsettled < table.step_count()
    }

    /// Whether leaving it would write its autosave. A game without a move is not worth that.
    pub fn is_to_be_kept(&self) -> bool {
        let is_wanted = self.keeping == Keeping::On && !self.is_scored && !self.may_be_lost;
        is_wanted && (self.journal.has_game() || self.game.table().has_move())
    }

    pub fn is_thinking(&self) -> bool {
        self.state.due == Due::Thinking || self.state.readiness.awaits_thought
    }

    /// Returns a question for the player, if the action has raised one.
    pub fn act(&mut self, action: Action, documents: &Documents) -> Option<Question> {
        let settings = self.board_settings(documents);
        let postponed = &mut self.postponed;
        match self.game.screen_mut().act(action, &settings) {
            Outcome::Nothing => {}
            Outcome::Question(question) => return Some(question),
            Outcome::Stepped(sound) => {
                self.has_person_moved |= !matches!(action, Action::Advanced(_));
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
        let viewer = self.review.map(|review| review.glance.map(|glance| glance.viewer));
        ui.layout(look(&viewer));
        if viewer != Some(None) {
            ui.is_muted = self.review.is_some();
            self.game.screen().draw(&self.board_settings(documents), ui);
            ui.is_muted = false;
        }
        if let Some(review) = &self.review {
            review.draw(self.game.table(), ui);
        }
    }

    /// Says whether the screen has changed.
    pub fn point(&mut self, at: Point, documents: &Documents) -> bool {
        let settings = self.board_settings(documents);
        self.review.is_none() && self.game.screen_mut().point(at, &settings)
    }

    /// Changes whenever the player has to look again. `None` while input only hurries the table.
    pub fn prompt(&self) -> Option<u32> {
        if let Some(review) = &self.review {
            return Some(2 << 16 | u32::from(review.glance.is_some()));
        }
        match self.ending {
            Some(ending) => ending.is_at_rest().then_some(1 << 16),
            None => self.state.readiness.prompt.map(Into::into),
        }
    }

    pub fn help_topic(&self, documents: &Documents) -> &'static str {
        self.game.screen().help_topic(&self.board_settings(documents))
    }

    fn board_settings<'a>(&self, documents: &'a Documents) -> BoardSettings<'a> {
        let settings = &documents.settings;
        BoardSettings {
            picks: settings.picks(Topic::Game(self.game.kind().descriptor())),
            speed: settings.general().speed,
            scores: &documents.scores,
            height: self.height,
            is_slow: self.is_slow,
            is_coached: settings.general().coach && self.may_be_coached(),
            ending: self.ending.filter(|_| self.review.is_none()),
        }
    }

    fn may_be_coached(&self) -> bool {
        let has_agreed = |kind| match kind {
            PlayerKind::Caller(caller) => self.consent.is_some_and(|consent| consent[caller.index()]),
            PlayerKind::Person | PlayerKind::Computer(_) => true,
        };
        let is_lesson = matches!(self.practice, Some(Practice::Lesson { .. }));
        !is_lesson
            && !self.state.is_guest
            && self.game.table().players().by_seat.iter().all(|it| has_agreed(it.kind))
    }
}
