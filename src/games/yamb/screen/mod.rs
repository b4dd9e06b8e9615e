//! Yamb on the screen.

mod cursor;
mod ending;
mod fine_dice;
mod grid;
mod illustrations;
mod panel;
mod sheet;
mod talk;
mod tile;
mod tray;

use super::descriptor::Settings;
use super::{Announcement, Cell, Choices, Column, Places, Row, Step, Yamb};
use crate::base::text::Msg;
use crate::rules::{Advice, Seat, Turn};
use crate::screen::gfx::{self, Point, Sprite};
use crate::screen::sound::Sound;
use crate::screen::ui::{Input, Key, Pen, Ui, look};
use crate::screen::{Board, Pace, Plaque, Reply, Scene};
use grid::{Band, Grid, Spot};

/// The hotspots of the players' names. Those below are dice.
const NAMES: u8 = Plaque::PICKS;
/// In milliseconds: to see a caller's dice or entry, and the Amiga's, whose last entry stays beside its name.
const CALLERS_PAUSE: u16 = 700;
const AMIGAS_PAUSE: u16 = 180;

pub struct Screen {
    stage: Stage,
    /// Whose sheet is up.
    shown: Seat,
    cursor: Cell,
    /// What the status bar explains, because the pointer or the cursor has been moved there.
    explained: Option<Spot>,
    /// The dice on the shelf.
    chosen: Places,
    hint: Option<Advice<Step>>,
    /// None but a person's, and none while the dice roll.
    choices: Choices,
    /// The Amiga's turns go unshown until somebody else's comes.
    is_hurried: bool,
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
        let mover = scene.turn.seat().filter(|&seat| !is_unwatched(scene, seat));
        let mut screen = Self {
            stage: Stage::Open,
            shown: mover.or(scene.viewer).unwrap_or(Seat(0)),
            cursor: Cell { column: Column::Free, row: Row::Ones },
            explained: None,
            chosen: Places::NONE,
            hint: None,
            choices: Choices::default(),
            is_hurried: false,
        };
        screen.catch_up(scene);
        screen
    }

    fn draw(&self, scene: &Scene<Yamb>, ui: &mut Ui) {
        let grid = Grid::new(scene);
        ui.layout(look(&(scene.settings.ending.is_some(), grid.has_sums)));
        if let Some(ending) = scene.settings.ending {
            return ending::draw(self, scene, &grid, ending, ui);
        }
        tray::draw(self, scene, ui);
        panel::players(self, scene, ui);
        sheet::draw(self, scene, &grid, None, ui);
        talk::status(self, scene, ui);
        panel::buttons(self, scene, ui);
        panel::aims(self, scene, ui);
        if ui.is_tall() {
            fine_dice::draw(self, scene, ui);
        }
    }

    fn input(&mut self, scene: &Scene<Yamb>, input: Input) -> Reply<Step> {
        let options = scene.view.options();
        self.explained = None;
        match (input, self.stage) {
            (Input::Key(Key::Tab), _) => {
                self.shown = Seat(if self.shown.0 + 1 < options.players { self.shown.0 + 1 } else { 0 });
            }
            (Input::Pick(name @ NAMES..), _) => self.shown = Seat(name - NAMES),
            (Input::Key(key @ (Key::Up | Key::Down | Key::Left | Key::Right)), _) => {
                if let Some((cell, seat)) =
                    cursor::next(&self.choices, self.cursor, key).zip(scene.turn.seat())
                {
                    self.cursor = cell;
                    self.explained = Some(cell.into());
                    self.shown = seat;
                }
            }
            (Input::Key(Key::Char('u')), _) => return Reply::Undo,
            (Input::Key(Key::Char('h')), _) => return Reply::Hint,
            (Input::Key(Key::Enter | Key::SPACE) | Input::Pick(_), Stage::Held) => {
                // A second press on the cell that was just written must not end the time to undo it.
                if input == Input::Key(Key::SPACE) && scene.person_to_move().is_some() {
                    return Reply::Notice(Msg::YambThrowFirst.into());
                }
                self.go_on(scene);
            }
            (_, Stage::Held) => {}
            _ if input.goes_on() && is_amigas_turn(scene) => {
                self.is_hurried = true;
                self.stage = Stage::Open;
            }
            // Nothing is written blind: what stops the dice does no more than that.
            (_, Stage::Rolling(_)) if input.goes_on() => self.land(scene),
            (_, Stage::Pause(_)) if input.goes_on() => self.stage = Stage::Open,
            (Input::Click(point), _) => {
                let cell = Grid::new(scene).spot_at(point).and_then(Spot::cell);
                return cell.map_or(Reply::Nothing, |cell| self.play(scene, Key::SPACE, cell));
            }
            (Input::Pick(place), _) => {
                return self.play(scene, Key::Char((b'1' + place).into()), self.cursor);
            }
            (Input::Key(key), _) => return self.play(scene, key, self.cursor),
        }
        Reply::Nothing
    }

    fn point(&mut self, scene: &Scene<Yamb>, at: Point) -> bool {
        let spot = Grid::new(scene).spot_at(at).filter(|_| scene.settings.ending.is_none());
        core::mem::replace(&mut self.explained, spot) != spot
    }

    fn prompt(&self, scene: &Scene<Yamb>) -> Option<u16> {
        let is_held = self.stage == Stage::Held;
        let is_asked = is_held || self.may_play(scene);
        is_asked.then(|| look(&(scene.turn.seat(), scene.view.throws(), is_held)) as u16)
    }

    fn observe(&mut self, scene: &Scene<Yamb>, before: Turn, step: Step) -> Option<Sound> {
        self.hint = None;
        self.explained = None;
        self.is_hurried &= is_amigas_turn(scene);
        self.stage = Stage::Open;
        match step {
            Step::Throw(_) if self.skips(scene) => return None,
            Step::Throw(_) => {
                let turns_the_sheet = scene.person_to_move().is_some() || scene.view.throws() == 1;
                let thrower = before.seat().filter(|&seat| turns_the_sheet && !is_unwatched(scene, seat));
                self.shown = thrower.unwrap_or(self.shown);
                // The Amiga's dice tumble once a turn, or a round would take too long.
                let tumbles =
                    scene.settings.speed.frames() > 0 && (scene.view.throws() == 1 || !is_amigas_turn(scene));
                if rolls_on(scene) || tumbles {
                    self.stage = Stage::Rolling(1);
                    self.choices = Choices::default();
                } else {
                    self.land(scene);
                }
                return Some(Sound::Dice);
            }
            Step::Keep(_) => self.choices = Choices::default(),
            Step::Announce(_) => {
                let chosen = self.chosen;
                self.catch_up(scene);
                self.chosen = chosen;
            }
            Step::Write(_) | Step::Undo => self.catch_up(scene),
        }
        None
    }

    fn pace(&self, scene: &Scene<Yamb>) -> Pace {
        match self.stage {
            Stage::Open => Pace::Go,
            Stage::Rolling(_) if scene.settings.speed.frames() == 0 && rolls_on(scene) => Pace::Wait,
            Stage::Rolling(_) => Pace::Tick(20),
            Stage::Held => Pace::Wait,
            Stage::Pause(milliseconds) => Pace::Tick(scene.settings.speed.pause(milliseconds)),
            Stage::Entering(_) => Pace::Tick(scene.settings.speed.pause(700)),
        }
    }

    fn tick(&mut self, scene: &Scene<Yamb>) -> Reply<Step> {
        let frames = scene.settings.speed.frames();
        let last_frame = if is_amigas_turn(scene) { frames / 3 } else { frames + 1 };
        match self.stage {
            Stage::Rolling(frame) if rolls_on(scene) || frame < last_frame => {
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
        // The game ends on the winner's sheet.
        self.shown = scene.turn.winners().and_then(|winners| winners.iter().next()).unwrap_or(self.shown);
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
        self.explained = None;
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

    fn help_topic(&self, scene: &Scene<Yamb>) -> &'static str {
        let game = scene.view;
        let spot = self.explained.or(game.bound_cell().map(Spot::from));
        match spot.map(|spot| (spot.column, spot.band)) {
            Some((Some(Column::Announce), _)) => "announce",
            Some((Some(column), _)) if column as u8 >= Column::Direct as u8 => "big",
            Some((_, Band::Heading)) => "columns",
            Some((_, Band::Row(Row::Max | Row::Min) | Band::Sum(1))) => "middle",
            Some((_, Band::Row(row))) if row as u8 >= Row::Kenta as u8 => "figures",
            Some((_, Band::Sum(2))) => "figures",
            Some(_) => "faces",
            None if game.last_entry().is_none() && game.throws() == 0 => "aim",
            None if game.throws() == 3 => "cells",
            None => "throw",
        }
    }

    fn illustrate(topic: &str, corner: Point, pen: &mut Pen) {
        illustrations::paint(topic, corner, pen);
    }
}

impl Screen {
    fn may_play(&self, scene: &Scene<Yamb>) -> bool {
        let has_dice = matches!((scene.turn, self.stage), (Turn::Move(_), Stage::Open | Stage::Entering(_)));
        has_dice && scene.person_to_move().is_some()
    }

    /// Whether the turn is the Amiga's, and only its entry is shown.
    fn skips(&self, scene: &Scene<Yamb>) -> bool {
        is_amigas_turn(scene) && (self.is_hurried || scene.settings.speed.frames() == 0)
    }

    /// A key of a person who has dice to play. Space is for `cell`.
    fn play(&mut self, scene: &Scene<Yamb>, key: Key, cell: Cell) -> Reply<Step> {
        let game = scene.view;
        let Some(seat) = scene.turn.seat().filter(|_| self.may_play(scene)) else { return Reply::Nothing };
        Reply::Step(match (key, key.digit()) {
            (Key::Enter, _)
                if settings(scene).throws_chosen
                    && self.chosen == Places::NONE
                    && game.check_may_keep().is_ok() =>
            {
                return Reply::Notice(Msg::YambChooseFirst.into());
            }
            (Key::Enter, _) => Step::Keep(flipped_if_thrown(self.chosen, scene)),
            // Nothing is written on a sheet that the player cannot see.
            (Key::SPACE, _) if self.shown != seat => {
                self.shown = seat;
                return Reply::Nothing;
            }
            (Key::SPACE, _) => {
                self.cursor = self.choices.value(cell).map_or(self.cursor, |_| cell);
                if announces(game, cell) {
                    Step::Announce(Announcement::Certain(cell.row))
                } else {
                    Step::Write(cell)
                }
            }
            (Key::Char('a' | '0'), _) => Step::Announce(self.announcement(game)),
            (_, Some(place)) if place <= game.options().dice => {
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

    /// Of the cursor's row if that is open in Announce, or else of the best that is.
    fn announcement(&self, game: &Yamb) -> Announcement {
        let wanted = Cell { column: Column::Announce, ..self.cursor };
        let cell = match self.choices.value(wanted) {
            Some(_) => wanted,
            None => cursor::best(&self.choices, &[Column::Announce]).unwrap_or(wanted),
        };
        if game.options().certain { Announcement::Certain(cell.row) } else { Announcement::Loose }
    }

    #[inline(never)]
    fn land(&mut self, scene: &Scene<Yamb>) {
        self.stage = match scene.person_to_move() {
            Some(_) => scene.view.self_entering_cell().map_or(Stage::Open, Stage::Entering),
            None if is_amigas_turn(scene) => Stage::Pause(AMIGAS_PAUSE),
            None => Stage::Pause(CALLERS_PAUSE),
        };
        self.catch_up(scene);
    }

    /// Shows the game as it stands.
    #[inline(never)]
    fn catch_up(&mut self, scene: &Scene<Yamb>) {
        let game = scene.view;
        let is_person = scene.person_to_move().is_some();
        self.choices = if is_person { game.choices() } else { Choices::default() };
        self.chosen = if is_person && settings(scene).throws_chosen { Places::NONE } else { game.kept() };
        self.cursor = cursor::best(&self.choices, game.options().columns()).unwrap_or(self.cursor);
        if game.throws() > 0 {
            return;
        }
        let writer = game.last_entry().map(|entry| entry.seat);
        let watched_writer = writer.filter(|&seat| !is_unwatched(scene, seat));
        self.shown = watched_writer.or(scene.person_to_move()).unwrap_or(self.shown);
        self.stage = match watched_writer {
            _ if is_person || scene.turn.seat().is_none() => Stage::Held,
            Some(seat) if scene.is_person(seat) => Stage::Held,
            Some(_) => Stage::Pause(2 * CALLERS_PAUSE),
            None if self.skips(scene) => Stage::Open,
            None => Stage::Pause(AMIGAS_PAUSE),
        };
    }
}

fn settings(scene: &Scene<Yamb>) -> Settings {
    Settings::of(scene.settings.picks)
}

/// Whether the seat is the Amiga's, which plays while a person's sheet stays up.
fn is_unwatched(scene: &Scene<Yamb>, seat: Seat) -> bool {
    scene.players.kind(seat).level().is_some() && scene.viewer.is_some()
}

fn is_amigas_turn(scene: &Scene<Yamb>) -> bool {
    scene.turn.seat().is_some_and(|seat| is_unwatched(scene, seat))
}

/// Whether Space on this cell announces it, rather than writes it.
fn announces(game: &Yamb, cell: Cell) -> bool {
    game.options().certain && cell.column == Column::Announce && game.check_may_announce().is_ok()
}

fn rolls_on(scene: &Scene<Yamb>) -> bool {
    scene.person_to_move().is_some() && settings(scene).rolls_until_stopped
}

/// Turns the kept dice into the chosen ones, and back.
fn flipped_if_thrown(places: Places, scene: &Scene<Yamb>) -> Places {
    let others = Places::all(scene.view.options().dice).0 ^ places.0;
    if settings(scene).throws_chosen { Places(others) } else { places }
}
