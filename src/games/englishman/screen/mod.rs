//! The Blood of an Englishman on the screen.

mod choosing;
mod ending;
mod illustrations;
mod layout;
mod panel;
mod stacks;
mod talk;
mod trail;

use super::descriptor::Settings;
use super::player::jack_could_win;
use super::rules::JACK_MOVES;
use super::{Englishman, GIANT, JACK, Step};
use crate::rules::{Advice, Game, Turn};
use crate::screen::gfx::{self, Point, Sprite};
use crate::screen::sound::Sound;
use crate::screen::ui::{Input, Key, Pen, Ui, look};
use crate::screen::{Board, Pace, Reply, Scene};
use choosing::{Chosen, Selection};
use layout::Layout;
use trail::{Footprint, Told, Trail};

pub struct Screen {
    /// The game as it is shown, which is a step behind while cards move.
    shown: Englishman,
    stage: Stage,
    selection: Selection,
    hint: Option<Advice<Step>>,
    last: Option<Told>,
    trail: Trail,
    /// The side that is waiting could win if its turn began now.
    is_threatened: bool,
    /// The Giant's words in one run and at the fronts, when the cards last lay still.
    words_gathered: [u8; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Open,
    /// The cards that the other side is about to move are lifted.
    Pointing(Step),
    /// The number counts the pictures, from 1.
    Flying(Step, u8),
    /// Between two moves of the other side.
    Pause,
}

impl Board for Screen {
    type Game = Englishman;

    const EMBLEM: &Sprite = &gfx::art::title::ENGLISHMAN;

    #[inline(never)]
    fn new(scene: &Scene<Englishman>) -> Self {
        let shown = scene.view.clone();
        let selection = Selection::default();
        let mut screen = Self {
            shown,
            stage: Stage::Open,
            selection,
            hint: None,
            last: None,
            trail: Trail::default(),
            is_threatened: false,
            words_gathered: [0; 2],
        };
        screen.land(scene);
        screen
    }

    fn draw(&self, scene: &Scene<Englishman>, ui: &mut Ui) {
        let layout = Layout::new(&self.shown, ui.height);
        ui.layout(look(&(layout.folded, scene.settings.ending.is_some())));
        panel::names(self, scene, ui);
        stacks::draw(self, scene, &layout, ui);
        panel::draw(self, scene, ui);
        if let Stage::Flying(step, frame) = self.stage {
            stacks::fly(&self.shown, step, &layout, frame, frames(scene, step), ui);
        }
    }

    fn input(&mut self, scene: &Scene<Englishman>, input: Input) -> Reply<Step> {
        match self.stage {
            Stage::Open => {}
            // A quick player need not wait for their own card to land.
            Stage::Flying(..) if scene.person_to_move().is_some() && self.shown.turn() == scene.turn => {
                self.land(scene)
            }
            _ if !input.goes_on() => return Reply::Nothing,
            Stage::Pointing(_) | Stage::Flying(..) => {
                self.land(scene);
                return Reply::Nothing;
            }
            Stage::Pause => {
                self.stage = Stage::Open;
                return Reply::Nothing;
            }
        }
        let game = scene.view;
        let hint = self.hint.take();
        let step = match input {
            _ if scene.person_to_move().is_none() => Ok(None),
            Input::Key(Key::SPACE | Key::Enter) if hint.is_some() => Ok(hint.map(|advice| advice.step)),
            Input::Key(Key::Char('h')) => return Reply::Hint,
            Input::Key(Key::Char('u')) => return Reply::Undo,
            Input::Key(Key::Char('e')) => {
                Ok(Some(if game.in_setup() { Step::NoSetup } else { Step::EndTurn }))
            }
            Input::Key(key) => self.selection.key(game, key),
            Input::Click(point) => match Layout::new(game, scene.settings.height).place_at(game, point) {
                Some(place) => self.selection.press(game, place),
                None => Ok(None),
            },
            Input::Pick(_) => Ok(None),
        };
        match step {
            Ok(Some(step)) => match talk::warning(game, step, Settings::of(scene.settings.picks).warns) {
                Some(warning) => Reply::Ask(step, warning),
                None => Reply::Step(step),
            },
            Ok(None) => Reply::Nothing,
            Err(rule) => Reply::Notice(rule.into()),
        }
    }

    fn prompt(&self, scene: &Scene<Englishman>) -> Option<u16> {
        let has_caught_up = self.shown.turn() == scene.turn;
        scene.person_to_move().filter(|_| has_caught_up).map(|seat| seat.0.into())
    }

    fn observe(&mut self, scene: &Scene<Englishman>, before: Turn, step: Step) -> Option<Sound> {
        // Steps that come down a line do not wait for the screen.
        if let Stage::Pointing(earlier) | Stage::Flying(earlier, _) = self.stage {
            self.trail.add(&self.shown, earlier);
            self.shown.apply(earlier).ok();
        }
        self.trail.keep_to(before.seat());
        self.hint = None;
        self.is_threatened = false;
        self.selection.chosen = None;
        if before == Turn::Deal {
            self.selection = Selection::default();
        }
        self.last = before.seat().map(|seat| Told::new(&self.shown, seat, step));
        if before.seat().is_some_and(|seat| !scene.is_person(seat)) {
            self.stage = Stage::Pointing(step);
            self.selection.chosen = Chosen::of_step(&self.shown, step);
        } else {
            self.launch(scene, step);
        }
        match step {
            Step::NoSetup | Step::EndTurn => None,
            Step::Take(..) if scene.view.beanstalk().is_empty() => Some(Sound::Trick),
            _ => Some(Sound::Card),
        }
    }

    fn pace(&self, scene: &Scene<Englishman>) -> Pace {
        match self.stage {
            Stage::Open => Pace::Go,
            Stage::Pointing(_) => Pace::Tick(scene.settings.speed.pause(900)),
            Stage::Flying(..) => Pace::Tick(20),
            Stage::Pause => Pace::Tick(scene.settings.speed.pause(400)),
        }
    }

    fn tick(&mut self, scene: &Scene<Englishman>) -> Reply<Step> {
        match self.stage {
            Stage::Pointing(step) => self.launch(scene, step),
            Stage::Flying(step, frame) if frame < frames(scene, step) => {
                self.stage = Stage::Flying(step, frame + 1);
            }
            Stage::Flying(..) => self.land(scene),
            Stage::Pause => self.stage = Stage::Open,
            Stage::Open => {}
        }
        Reply::Nothing
    }

    fn go_on(&mut self, _: &Scene<Englishman>) {
        self.stage = Stage::Open;
    }

    fn advise(&mut self, scene: &Scene<Englishman>, advice: Advice<Step>) {
        self.hint = Some(advice);
        self.selection.chosen = Chosen::of_step(scene.view, advice.step);
        let place = choosing::destination(scene.view, advice.step);
        self.selection.cursor =
            place.or(self.selection.chosen.map(|chosen| chosen.place)).unwrap_or(self.selection.cursor);
    }

    /// The set-up can be taken back only while the status bar tells of it.
    fn can_undo(&self, scene: &Scene<Englishman>) -> bool {
        scene.table_allows_undo && (scene.view.moves_left() < JACK_MOVES || self.last.is_some())
    }

    fn cancel(&mut self) -> bool {
        self.stage == Stage::Open && self.selection.chosen.take().is_some() | self.hint.take().is_some()
    }

    fn help_topic(&self, scene: &Scene<Englishman>) -> &'static str {
        match scene.turn.seat() {
            _ if scene.view.in_setup() => "setup",
            _ if self.is_threatened => "danger",
            Some(JACK) => "jack",
            Some(_) => "giant",
            None => "aim",
        }
    }

    fn illustrate(topic: &str, corner: Point, pen: &mut Pen) {
        illustrations::paint(topic, corner, pen);
    }
}

impl Screen {
    fn launch(&mut self, scene: &Scene<Englishman>, step: Step) {
        self.stage = Stage::Flying(step, 1);
        self.selection.chosen = Chosen::of_step(&self.shown, step);
        if scene.settings.speed.frames() == 0 || matches!(step, Step::NoSetup | Step::EndTurn) {
            self.land(scene);
        }
    }

    /// Shows the game as it stands.
    #[inline(never)]
    fn land(&mut self, scene: &Scene<Englishman>) {
        if let Stage::Pointing(step) | Stage::Flying(step, _) = self.stage {
            self.trail.add(&self.shown, step);
            self.selection.cursor = choosing::destination(&self.shown, step).unwrap_or(self.selection.cursor);
        }
        self.shown.clone_from(scene.view);
        self.selection.rest(scene.view);
        self.words_gathered = scene.view.words_gathered();
        self.is_threatened = match scene.person_to_move() {
            Some(JACK) => scene.view.giant_could_win(),
            Some(GIANT) => jack_could_win(scene.view),
            _ => false,
        };
        self.stage = match scene.turn {
            Turn::Move(_) if scene.person_to_move().is_none() => Stage::Pause,
            _ => Stage::Open,
        };
    }

    /// The moves of a turn are marked for the other side, until that has moved.
    fn trail_to_show(&self, scene: &Scene<Englishman>) -> &[Footprint] {
        let is_own = |print: &Footprint| {
            scene.is_person(print.told.seat) && self.shown.turn().seat() == Some(print.told.seat)
        };
        if self.trail.0.first().is_some_and(is_own) { &[] } else { &self.trail.0 }
    }

    fn warns(&self, scene: &Scene<Englishman>) -> bool {
        self.is_threatened && Settings::of(scene.settings.picks).warns
    }
}

/// Small cards are quick to draw, so they glide in more pictures than others. Five stacks are dealt in a hurry.
fn frames(scene: &Scene<Englishman>, step: Step) -> u8 {
    scene.settings.speed.frames() * if matches!(step, Step::Deal(_)) { 1 } else { 2 }
}
