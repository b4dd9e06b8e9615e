//! Begins a game, and runs its table at the pace of the screen.

use super::command::Command;
use super::dialog::Dialog;
use super::pages::{Keeping, Page, Practice, TablePage, TableState};
use super::{App, Machine, reviewing, teaching};
use crate::base::text::Msg;
use crate::games::GameKind;
use crate::rules::{Seat, Turn};
use crate::screen::gfx::Point;
use crate::screen::ui::{Input, Key};
use crate::screen::{Action, Ending, Pace, Question};
use crate::store::{Speed, Topic};
use crate::table::{Due, Name, Origin, Player, PlayerKind, Players};

/// In milliseconds: how long the computers may play without a picture while the animation is off.
const LONGEST_UNSEEN: u32 = 3000;

impl App {
    /// Whether a game is under way.
    pub fn is_in_game(&self) -> bool {
        self.page.table().is_some_and(|page| !page.state.is_counted)
    }

    /// From the start page.
    pub(super) fn begin(&mut self, machine: &mut dyn Machine) {
        let Page::Start(start) = &self.page else { return };
        let game = start.game;
        let chosen = self.documents.settings.clone();
        self.documents.remember(&|settings| start.copy_changes(&chosen, settings));
        let seating = chosen.seating(game.descriptor());
        if seating.iter().any(|kind| kind.is_caller()) {
            return self.obey(Command::Modem, machine);
        }
        self.show_waiting(machine);
        self.begin_series(game, seating, &[], machine);
        self.ask_about_earlier_game(machine);
    }

    /// Says whether the game has begun. `callers_names` are by seat.
    pub(super) fn begin_series(
        &mut self,
        game: GameKind,
        seating: &[PlayerKind],
        callers_names: &[Name],
        machine: &mut dyn Machine,
    ) -> bool {
        self.finish_autosave(machine);
        self.forget_file_name();
        // Before the game's part is loaded, while a floppy's head is still over the drawer.
        let keeping = self.reserve_autosave(game, machine);
        let settings = &self.documents.settings;
        let player = |(seat, &kind): (Seat, _)| match kind {
            PlayerKind::Caller(_) => Player::new(&callers_names[seat.index()], kind),
            _ => Player::new(settings.name(kind, seat), kind),
        };
        let mut players: Players = (0..).map(Seat).zip(seating).map(player).collect();
        let picks = settings.picks(Topic::Game(game.descriptor()));
        players.people().for_each(|seat| self.documents.meet(&players.by_seat[seat.index()].name));
        players.name_the_unnamed(&self.languages.words);
        let opened = game.open(Origin::New { players, picks, rng: &mut self.rng }, &mut self.page);
        match &opened {
            Ok(()) => {
                self.keep_as(keeping);
                self.sit_down(machine);
            }
            Err(refusal) => self.tell(refusal),
        }
        opened.is_ok()
    }

    /// Turns to the game that has just been begun or read.
    pub(super) fn sit_down(&mut self, machine: &mut dyn Machine) {
        self.cover = None;
        self.documents.scores.age();
        self.screen.forget();
        if let Some(page) = self.page.table_mut() {
            page.sit_down(&self.documents, machine);
        }
    }

    pub(super) fn rematch(&mut self, machine: &mut dyn Machine) {
        self.finish_autosave(machine);
        let Some(page) = self.page.table_mut() else { return };
        let picks = self.documents.settings.picks(Topic::Game(page.game.kind().descriptor()));
        match page.game.table_mut().rematch(picks, &mut self.rng) {
            Ok(()) => {
                // The last game may have gone on in the file of Parlour 1.0, which is gone now.
                let game = page.game.kind();
                page.counts_for_progress = false;
                if page.keeping == Keeping::On && !self.autosaves.has(game) {
                    let keeping = self.reserve_autosave(game, machine);
                    self.keep_as(keeping);
                }
                self.sit_down(machine);
            }
            Err(refusal) => {
                self.obey(Command::New, machine);
                self.tell(&refusal);
            }
        }
    }

    pub(super) fn table_input(&mut self, input: Input) -> Option<Command> {
        let page = self.page.table_mut()?;
        match (page.ending, input) {
            _ if page.review.is_some() => return reviewing::input(self, input),
            (Some(ending), _) if !ending.is_at_rest() && input.goes_on() => {
                self.count_up(Ending::STEPS);
                return None;
            }
            (Some(_), Input::Key(Key::Enter)) => return Some(Command::Rematch),
            (Some(_), Input::Key(Key::Char('r'))) => return Some(Command::Review),
            (Some(_), Input::Key(Key::Char('h'))) => return Some(Command::Scores),
            (Some(_), Input::Key(Key::Char('t'))) => return Some(Command::Tonight),
            (None, Input::Key(Key::Char('z'))) => return Some(Command::TakeBack),
            (None, Input::Key(Key::Char('p'))) => return Some(Command::Seats),
            _ => {}
        }
        let is_trying_again = page.is_trying_again() && page.ending.is_none();
        let game = &mut page.game;
        if input == Input::Key(Key::Escape) {
            let way_out = if is_trying_again { Command::Review } else { Command::Leave };
            return (!game.screen_mut().cancel()).then_some(way_out);
        }
        let awaits_dealer = game.table().guest_progress().is_some_and(|progress| progress.has_proposal);
        if !awaits_dealer {
            self.act(Action::Input(input));
        }
        None
    }

    pub(super) fn act(&mut self, action: Action) {
        let Some(page) = self.page.table_mut() else { return };
        let Some(Question { text, is_warning }) = page.act(action, &self.documents) else { return };
        let text = text.spell(&self.languages.words);
        self.dialogs.push(if is_warning {
            Dialog::warning(&text, Command::Confirm)
        } else {
            Dialog::question(Msg::AppSure, &text, Command::Confirm)
        });
    }

    /// Says whether the screen has changed.
    pub(super) fn point(&mut self, at: Point) -> bool {
        let is_in_sight = self.cover.is_none() && self.dialogs.front().is_none();
        self.page.table_mut().filter(|_| is_in_sight).is_some_and(|page| page.point(at, &self.documents))
    }

    pub(super) fn tick(&mut self) {
        let Some(page) = self.page.table_mut() else { return };
        let was_set = page.timer.take().is_some();
        let action = if page.state.readiness.pace == Pace::Wait { Action::GoOn } else { Action::Tick };
        let has_ended = page.ending.is_some();
        match has_ended {
            _ if !was_set || self.is_held_up() => {}
            true => self.count_up(1),
            false => self.act(action),
        }
    }

    /// Does one slice, and says whether the thinking has come to an end.
    pub(super) fn think(&mut self) -> bool {
        let Some(page) = self.page.table_mut().filter(|page| page.is_thinking()) else { return true };
        let is_done = page.game.screen_mut().think();
        if is_done && page.state.readiness.awaits_thought {
            self.act(Action::ShowThought);
        }
        is_done
    }

    /// With the animation off, a picture and an autosave after each of the computers' steps would take as long as their
    /// thinking. Takes the steps that are due, and says whether the next decision follows at once.
    pub(super) fn plays_on_unseen(&mut self, machine: &mut dyn Machine) -> bool {
        let is_local = self.page.table().is_some_and(|page| !page.state.has_callers);
        if self.documents.settings.general().speed != Speed::None || !is_local {
            return false;
        }
        self.advance(machine);
        let is_next = |state: TableState| state.due == Due::Thinking && state.readiness.pace == Pace::Go;
        self.page.table().is_some_and(|page| is_next(page.state))
            && !self.is_held_up()
            && machine.now().wrapping_sub(self.drawn_at) < LONGEST_UNSEEN
    }

    /// Takes the steps that are due, as far as the screen is ready for them, and winds up a finished game.
    pub(super) fn advance(&mut self, machine: &mut dyn Machine) {
        loop {
            let is_lesson = |page: &TablePage| matches!(page.practice, Some(Practice::Lesson { .. }));
            if self.page.table().is_some_and(is_lesson) {
                teaching::go_on(self, machine);
            }
            let is_held_up = self.is_held_up();
            let is_unattended = self.is_unattended();
            let Some(page) = self.page.table_mut() else { return };
            let state = page.update_state(&self.documents);
            let is_ready = state.readiness.pace == Pace::Go;
            let awaits_next_game = state.is_counted && (page.wants_rematch || is_unattended);
            let is_wound_up = page.ending.is_some();
            let table = page.game.table_mut();
            let may_go_back = state.readiness.can_undo && !is_ready;
            if state.turn.winners().is_some() && !page.is_scored && !may_go_back {
                self.score();
            } else if is_held_up {
                return;
            } else if state.due == Due::PastStep {
                table.advance(&mut self.rng).ok();
                page.show_as_it_stands(&self.documents);
                page.postponed.has_news_for_the_line = true;
            } else if state.due == Due::Step && is_ready {
                let outcome = table.advance(&mut self.rng);
                self.act(Action::Advanced(outcome));
                if outcome.is_err() {
                    return;
                }
            } else if awaits_next_game && table.all_want_rematch() {
                self.rematch(machine);
            } else if let Some(winners) = state.turn.winners().filter(|_| is_ready && !is_wound_up) {
                self.wind_up(winners, machine);
            } else {
                return;
            }
        }
    }

    /// What could wait until the player had been answered: the scores, the timer, the line, the sound and the autosave.
    pub(super) fn follow_up(&mut self, machine: &mut dyn Machine) {
        self.enter_result(machine);
        let timer = self.page.table().and_then(|page| self.wanted_timer(page));
        let Some(page) = self.page.table_mut() else { return };
        if let Some(milliseconds) = timer.filter(|_| page.timer != timer) {
            machine.set_timer(milliseconds);
        }
        page.timer = timer;
        let postponed = core::mem::take(&mut page.postponed);
        if postponed.has_news_for_the_line {
            self.tell_line(machine);
        }
        if let Some(sound) = postponed.sound {
            self.sound(sound, machine);
        }
        self.autosave(&postponed, machine);
    }

    fn wanted_timer(&self, page: &TablePage) -> Option<u16> {
        let milliseconds = match page.state.readiness.pace {
            _ if self.is_held_up() => return None,
            _ if page.ending.is_some_and(|ending| !ending.is_counted_up()) => Ending::STEP_MILLISECONDS,
            Pace::Go => return None,
            Pace::Tick(milliseconds) => milliseconds,
            Pace::Wait => self.patience(page)?,
        };
        // Pauses are for onlookers, and a caller need not wait where there are none.
        let is_unwatched = self.is_unattended() && self.documents.settings.general().speed == Speed::None;
        Some(if is_unwatched { 1 } else { milliseconds })
    }

    /// How long a screen that waits for a key may keep the far end waiting.
    fn patience(&self, page: &TablePage) -> Option<u16> {
        if self.is_unattended() {
            return Some(300);
        }
        let seat = page.state.turn.seat().filter(|_| page.state.has_callers)?;
        let kind = page.game.table().players().kind(seat);
        match page.state.turn {
            _ if kind == PlayerKind::Person => None,
            Turn::Throw(_) => Some(1000),
            _ => (kind.is_caller() && page.state.due != Due::Nothing).then_some(2500),
        }
    }

    fn is_held_up(&self) -> bool {
        let is_reviewed = self.page.table().is_some_and(|page| page.review.is_some());
        (self.cover.is_some() || self.dialogs.front().is_some() || is_reviewed) && !self.is_unattended()
    }
}
