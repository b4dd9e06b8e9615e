//! Yamb on the screen.

mod panel;
mod sheet;
mod talk;

use super::descriptor::Settings;
use super::{Announcement, Cell, Choices, Column, Places, Row, Step, Yamb};
use crate::base::text::{Msg, Phrase};
use crate::rules::{Advice, Seat, Turn};
use crate::screen::gfx::{self, Sprite};
use crate::screen::sound::Sound;
use crate::screen::ui::{Input, Key, Ui, look};
use crate::screen::{Board, Pace, Reply, Scene};
use sheet::Grid;

/// The hotspots of the players' names. Those below are dice.
const NAMES: u8 = 8;

pub struct Screen {
    stage: Stage,
    /// Whose sheet is up.
    shown: Seat,
    cursor: Cell,
    /// The golden dice.
    chosen: Places,
    hint: Option<Advice<Step>>,
    /// None while the dice roll.
    choices: Choices,
    /// Covers all that the game decides of a sheet's appearance.
    sheet_look: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The game takes its course.
    Open,
    /// Between two turns, until someone goes on.
    Held,
    /// The result is settled already, so stopping the dice cannot steer it. The number counts the pictures.
    Rolling(u8),
    /// So many milliseconds to follow what happens by itself.
    Pause(u16),
    /// The pause before a cell enters itself.
    Entering(Cell),
}

impl Board for Screen {
    type Game = Yamb;

    const EMBLEM: &Sprite = &gfx::art::title::YAMB;

    #[inline(never)]
    fn new(scene: &Scene<Yamb>) -> Self {
        let mut screen = Self {
            stage: Stage::Open,
            shown: scene.turn.seat().unwrap_or(Seat(0)),
            cursor: Cell { column: Column::Free, row: Row::Ones },
            chosen: Places::NONE,
            hint: None,
            choices: Choices::default(),
            sheet_look: 0,
        };
        screen.catch_up(scene);
        screen
    }

    fn draw(&self, scene: &Scene<Yamb>, ui: &mut Ui) {
        panel::dice(self, scene, ui);
        panel::players(self, scene, ui);
        sheet::draw(self, scene, &Grid::new(scene), ui);
        talk::status(self, scene, ui);
        panel::buttons(self, scene, ui);
        panel::top_ten(scene, ui);
    }

    fn input(&mut self, scene: &Scene<Yamb>, input: Input) -> Reply<Step> {
        let options = scene.view.options();
        match (input, self.stage) {
            (Input::Key(Key::Tab), _) => {
                self.shown = Seat(if self.shown.0 + 1 < options.players { self.shown.0 + 1 } else { 0 });
            }
            (Input::Pick(name @ NAMES..), _) => self.shown = Seat(name - NAMES),
            (Input::Key(key @ (Key::Up | Key::Down | Key::Left | Key::Right)), _) => {
                self.cursor = sheet::neighbour(self.cursor, key, options);
            }
            (Input::Key(Key::Char('u')), _) => return Reply::Undo,
            (Input::Key(Key::Char('h')), _) => return Reply::Hint,
            // Nothing is written blind: what stops the dice does no more than that.
            (_, Stage::Rolling(_)) if input.goes_on() => self.land(scene),
            (_, Stage::Pause(_)) if input.goes_on() => self.stage = Stage::Open,
            // A second press on the cell that was just written must not end the time to undo it.
            (Input::Key(Key::SPACE), Stage::Held) if scene.person_to_move().is_some() => {
                return Reply::Notice(Msg::YambThrowFirst.into());
            }
            (Input::Key(Key::Enter | Key::SPACE) | Input::Pick(_), Stage::Held) => self.stage = Stage::Open,
            (Input::Click(point), _) => {
                let Some(cell) = Grid::new(scene).cell_at(point) else { return Reply::Nothing };
                self.cursor = cell;
                return self.play(scene, Key::SPACE);
            }
            (Input::Pick(place), _) => return self.play(scene, Key::Char((b'1' + place).into())),
            (Input::Key(key), _) => return self.play(scene, key),
        }
        Reply::Nothing
    }

    fn observe(&mut self, scene: &Scene<Yamb>, before: Turn, step: Step) -> Option<Sound> {
        let is_person = scene.person_to_move().is_some();
        if is_person || scene.view.throws() == 1 {
            self.shown = before.seat().unwrap_or(self.shown);
        }
        self.hint = None;
        self.stage = if is_person { Stage::Open } else { Stage::Pause(700) };
        match step {
            Step::Throw(_) if rolls_on(scene) || scene.settings.speed.frames() > 0 => self.roll(scene),
            Step::Throw(_) => self.land(scene),
            Step::Keep(kept) => {
                self.catch_up(scene);
                self.chosen = flipped_if_thrown(kept, scene);
            }
            Step::Announce(_) => {
                let chosen = self.chosen;
                self.catch_up(scene);
                self.chosen = chosen;
            }
            Step::Write(_) | Step::Undo => self.catch_up(scene),
        }
        matches!(step, Step::Throw(_)).then_some(Sound::Dice)
    }

    fn pace(&self, scene: &Scene<Yamb>) -> Pace {
        match self.stage {
            Stage::Open => Pace::Go,
            Stage::Rolling(_) if scene.settings.speed.frames() == 0 && rolls_on(scene) => Pace::Wait,
            Stage::Rolling(_) => Pace::Tick(40),
            Stage::Held => Pace::Wait,
            Stage::Pause(milliseconds) => Pace::Tick(scene.settings.speed.pause(milliseconds)),
            Stage::Entering(_) => Pace::Tick(scene.settings.speed.pause(700)),
        }
    }

    fn tick(&mut self, scene: &Scene<Yamb>) -> Reply<Step> {
        match self.stage {
            Stage::Rolling(frame) if rolls_on(scene) || frame < scene.settings.speed.frames() => {
                self.stage = Stage::Rolling(frame.wrapping_add(1));
            }
            Stage::Rolling(_) => self.land(scene),
            Stage::Pause(_) => self.stage = Stage::Open,
            Stage::Entering(cell) => {
                self.stage = Stage::Open;
                return Reply::Step(Step::Write(cell));
            }
            Stage::Open | Stage::Held => {}
        }
        Reply::Nothing
    }

    fn go_on(&mut self, scene: &Scene<Yamb>) {
        match self.stage {
            Stage::Rolling(_) => self.land(scene),
            _ => self.stage = Stage::Open,
        }
    }

    fn advise(&mut self, scene: &Scene<Yamb>, advice: Advice<Step>) {
        match advice.step {
            Step::Keep(kept) => self.chosen = flipped_if_thrown(kept, scene),
            Step::Write(cell) => self.cursor = cell,
            Step::Announce(Announcement::Certain(row)) => {
                self.cursor = Cell { column: Column::Announce, row }
            }
            _ => {}
        }
        self.hint = Some(advice);
        self.shown = scene.turn.seat().unwrap_or(self.shown);
    }

    /// Once the dice are on their way to the next player, it is too late.
    fn can_undo(&self, scene: &Scene<Yamb>) -> bool {
        scene.table_allows_undo && (scene.view.throws() > 0 || self.stage == Stage::Held)
    }

    /// Only dice that land make a cell enter itself, so none does after an undo.
    fn undone(&mut self, scene: &Scene<Yamb>) {
        *self = Self { cursor: self.cursor, ..Self::new(scene) };
    }

    fn explain(&self, _: &Scene<Yamb>) -> Option<[Phrase<'static>; 2]> {
        Some(talk::explain(self.cursor))
    }
}

impl Screen {
    /// A key of a person who has dice to play.
    fn play(&mut self, scene: &Scene<Yamb>, key: Key) -> Reply<Step> {
        let (game, Some(seat)) = (scene.view, scene.person_to_move()) else { return Reply::Nothing };
        if !matches!((scene.turn, self.stage), (Turn::Move(_), Stage::Open | Stage::Entering(_))) {
            return Reply::Nothing;
        }
        let options = game.options();
        let announcement =
            if options.certain { Announcement::Certain(self.cursor.row) } else { Announcement::Loose };
        let announces =
            options.certain && self.cursor.column == Column::Announce && game.check_may_announce().is_ok();
        Reply::Step(match (key, key.digit()) {
            (Key::Enter, _) => Step::Keep(flipped_if_thrown(self.chosen, scene)),
            // Nothing is written on a sheet that the player cannot see.
            (Key::SPACE, _) if self.shown != seat => {
                self.shown = seat;
                return Reply::Nothing;
            }
            (Key::SPACE, _) if !announces => Step::Write(self.cursor),
            (Key::SPACE, _) | (_, Some(0)) => Step::Announce(announcement),
            (_, Some(place)) if place <= options.dice => {
                if let Err(refusal @ Msg::YambThreeThrows) = game.check_may_keep() {
                    return Reply::Notice(refusal.into());
                }
                self.chosen = self.chosen.toggled(place - 1);
                self.hint = None;
                return Reply::Nothing;
            }
            _ => return Reply::Nothing,
        })
    }

    fn roll(&mut self, scene: &Scene<Yamb>) {
        self.stage = Stage::Rolling(1);
        self.choices = Choices::default();
        self.stamp(scene);
    }

    #[inline(never)]
    fn land(&mut self, scene: &Scene<Yamb>) {
        self.stage = match scene.person_to_move() {
            Some(_) => scene.view.self_entering_cell().map_or(Stage::Open, Stage::Entering),
            None => Stage::Pause(700),
        };
        self.catch_up(scene);
    }

    /// Shows the game as it stands.
    #[inline(never)]
    fn catch_up(&mut self, scene: &Scene<Yamb>) {
        let game = scene.view;
        self.choices = game.choices();
        self.chosen = if settings(scene).throws_chosen { Places::NONE } else { game.kept() };
        if let (Some(cell), Some(_)) = (game.bound_cell(), scene.person_to_move()) {
            self.cursor = cell;
        }
        if game.throws() == 0 {
            let writer = game.last_entry().map(|entry| entry.seat);
            let is_awaited = scene.person_to_move().is_some()
                || scene.turn.seat().is_none()
                || writer.is_some_and(|seat| scene.is_person(seat));
            self.stage = if is_awaited { Stage::Held } else { Stage::Pause(1400) };
            self.shown = writer.unwrap_or(self.shown);
        }
        self.stamp(scene);
    }

    #[inline(never)]
    fn stamp(&mut self, scene: &Scene<Yamb>) {
        let game = scene.view;
        self.sheet_look = look(&(&self.choices, game.last_entry(), game.announced(), game.throws()));
    }
}

fn settings(scene: &Scene<Yamb>) -> Settings {
    Settings::of(scene.settings.picks)
}

fn rolls_on(scene: &Scene<Yamb>) -> bool {
    settings(scene).rolls_until_stopped && scene.person_to_move().is_some()
}

/// Turns the kept dice into the chosen ones, and back.
fn flipped_if_thrown(places: Places, scene: &Scene<Yamb>) -> Places {
    let others = Places::all(scene.view.options().dice).0 ^ places.0;
    if settings(scene).throws_chosen { Places(others) } else { places }
}
