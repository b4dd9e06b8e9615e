//! The start page of a game: who plays, and by which rules.

use super::{name_editor, turn_ring};
use crate::app::command::Command;
use crate::base::text::{Msg, Phrase};
use crate::games::GameKind;
use crate::rules::{Level, MOST_SEATS, Seat, Seats};
use crate::screen::gfx::{Ink, Point, rect};
use crate::screen::ui::{Edit, Editor, HEADING_HEIGHT, Input, Key, Style, Ui, look};
use crate::store::{Settings, Topic};
use crate::table::{Name, PlayerKind, checked_name, is_same_name, usual_name};
use heapless::Vec;

const PLAYERS: [PlayerKind; 5] = [
    PlayerKind::Person,
    PlayerKind::Computer(Level::Easy),
    PlayerKind::Computer(Level::Normal),
    PlayerKind::Computer(Level::Expert),
    PlayerKind::CALLER,
];
const ROW_HEIGHT: i32 = 13;

pub struct Start {
    pub game: GameKind,
    selected: u8,
    editing: Option<(Seat, Editor)>,
    /// The seats whose people were named here, as opposed to given by an argument.
    named: Seats,
    /// The first choices have been changed here, as opposed to for now on the settings page.
    has_chosen: bool,
}

#[derive(Clone, Copy)]
enum StartRow {
    Count,
    Seat(Seat),
    Choice(usize),
}

impl Start {
    pub fn new(game: GameKind) -> Self {
        Self { game, selected: 0, editing: None, named: Seats::NONE, has_chosen: false }
    }

    pub fn is_typing(&self) -> bool {
        self.editing.is_some()
    }

    /// Copies what was set on this page.
    pub fn copy_changes(&self, from: &Settings, to: &mut Settings) {
        for seat in self.named.iter() {
            *to.name_mut(PlayerKind::Person, seat) = from.name(PlayerKind::Person, seat).clone();
        }
        *to.seating_mut(self.game.descriptor()) = from.seating(self.game.descriptor()).clone();
        let topic = Topic::Game(self.game.descriptor());
        let count = if self.has_chosen { self.game.descriptor().start_choices.into() } else { 0 };
        to.picks_mut(topic).0[..count].copy_from_slice(&from.picks(topic).0[..count]);
    }

    /// The names that have been given to the others at the table.
    #[inline(never)]
    pub fn seated_beside(&self, seat: Seat, settings: &Settings) -> Vec<Name, MOST_SEATS> {
        let mut names = Vec::new();
        for (other, kind) in (0..).map(Seat).zip(self.players(settings)) {
            if other != seat && !kind.is_caller() {
                names.push(self.name(other, settings).clone()).ok();
            }
        }
        names
    }

    /// Whoever puts a name into the Amiga's seat is taking it. An empty one stands for the usual name.
    #[inline(never)]
    pub fn seat_person(&mut self, seat: Seat, name: &Name, settings: &mut Settings) {
        settings.seating_mut(self.game.descriptor())[seat.index()] = PlayerKind::Person;
        let old = core::mem::replace(settings.name_mut(PlayerKind::Person, seat), name.clone());
        self.named = self.named.with(seat);
        // In a game for more, this person would sit twice.
        for other in (0..MOST_SEATS as u8).map(Seat).filter(|&other| other != seat && !name.is_empty()) {
            let kept = settings.name_mut(PlayerKind::Person, other);
            if is_same_name(kept, name) {
                kept.clone_from(&old);
                self.named = self.named.with(other);
            }
        }
    }

    pub fn input(&mut self, input: Input, settings: &mut Settings) -> Option<Command> {
        if let Some((seat, editor)) = &mut self.editing {
            let edit = if let Input::Key(key) = input { editor.key(key) } else { Edit::Done };
            let seat = *seat;
            let is_typed = edit == Edit::Done && editor.is_touched();
            let (_, editor) = self.editing.take_if(|_| edit != Edit::Typing)?;
            match checked_name(editor.text(), &self.seated_beside(seat, settings)) {
                _ if !is_typed => {}
                Ok(name) => self.seat_person(seat, &name, settings),
                Err(fault) => return Some(Command::Tell(fault)),
            }
            return None;
        }
        match input {
            Input::Key(Key::Enter) if self.has_namesakes(settings) => {
                return Some(Command::Tell(Msg::AppNameSeated));
            }
            Input::Key(Key::Enter) => return Some(Command::Begin),
            Input::Key(Key::Char('n')) => {
                let seat = if let StartRow::Seat(seat) = self.row(self.selected) { seat } else { Seat(0) };
                return self.ask_for_name(seat, settings);
            }
            Input::Key(Key::Escape) => return Some(Command::Leave),
            Input::Key(Key::Char('h')) => return Some(Command::Scores),
            Input::Key(Key::Char('l')) => return Some(Command::Lesson(self.game)),
            Input::Key(Key::Char('p')) => {
                return Some(Command::Settings(Topic::Game(self.game.descriptor())));
            }
            Input::Key(key @ (Key::Up | Key::Down | Key::Tab)) => loop {
                self.selected = turn_ring(self.selected, self.row_count(), key != Key::Up);
                if !matches!(self.row(self.selected), StartRow::Seat(seat) if seat.index() >= self.players(settings).len())
                {
                    break;
                }
            },
            Input::Key(key @ (Key::Left | Key::Right | Key::SPACE)) => {
                self.change(key != Key::Left, settings)
            }
            Input::Key(key) => self.edit(Seat(key.digit()?.checked_sub(1)?), settings),
            Input::Pick(name @ NAMES..) => return self.ask_for_name(Seat(name - NAMES), settings),
            Input::Pick(row) => {
                self.selected = row;
                self.change(true, settings);
            }
            Input::Click(_) => {}
        }
        None
    }

    pub fn draw(&self, settings: &Settings, ui: &mut Ui) {
        let game = self.game.descriptor();
        let players = self.players(settings);
        let pitch = 16 + (ui.height - 186) / 14;
        let middle = (HEADING_HEIGHT + ui.height - 20) / 2;
        let mut y = middle - pitch * i32::from(self.row_count()) / 2 + 2;
        for place in 0..self.row_count() {
            let (label, value) = match self.row(place) {
                StartRow::Count if game.four_play_in_pairs && players.len() == 4 => {
                    (Msg::AppPlayers.into(), Msg::AppInPairs.into())
                }
                StartRow::Count => (Msg::AppPlayers.into(), Msg::Plain.with(players.len() as u8)),
                StartRow::Choice(at) => {
                    let choice = &game.settings.choices[at];
                    (
                        choice.label.into(),
                        choice.value(settings.picks(Topic::Game(self.game.descriptor())).0[at]),
                    )
                }
                StartRow::Seat(seat) => {
                    self.draw_seat(seat, place, y, settings, ui);
                    y += pitch;
                    continue;
                }
            };
            ui.field(
                rect(432, y, 192, ROW_HEIGHT),
                &value,
                place == self.selected && !self.is_typing(),
                Input::Pick(place),
            );
            ui.label(rect(208, y, 216, ROW_HEIGHT), Ink::Felt, &label, Style::of(Ink::White).right());
            y += pitch;
        }
        ui.heading(&game.title().into());
        if let Some(mut pen) = ui.part(rect(16, middle - 62, 176, 130), Ink::Felt, self.is_typing().into()) {
            pen.paragraph(
                &if self.is_typing() { Msg::AppTypingKeys } else { Msg::AppStartKeys }.into(),
                rect(16, middle + 18, 176, 50),
                Style::of(Ink::Gold).centred(),
            );
            pen.canvas().sprite(self.game.emblem(), Point::new(24, middle - 62));
        }
        ui.footer(&[
            (Key::Enter, Msg::AppStart),
            (Key::Char('l'), Msg::AppLesson),
            (Key::Char('h'), Msg::AppScores),
            (Key::Char('p'), Msg::MenuSettings),
            (Key::Escape, Msg::AppBack),
        ]);
    }

    fn draw_seat(&self, seat: Seat, place: u8, y: i32, settings: &Settings, ui: &mut Ui) {
        let [number, name, kind] =
            [rect(240, y, 16, ROW_HEIGHT), rect(256, y, 168, ROW_HEIGHT), rect(432, y, 192, ROW_HEIGHT)];
        let players = self.players(settings);
        let Some(&player) = players.get(seat.index()) else {
            for area in [name, kind, number] {
                ui.part(area, Ink::Felt, look(&seat));
            }
            return;
        };
        let shown = match &**self.name(seat, settings) {
            _ if player.is_caller() => Phrase::plain(""),
            "" => usual_name(players, seat),
            name => Phrase::plain(name),
        };
        let pick_name = Input::Pick(NAMES + seat.0);
        match self.editing.as_ref().filter(|(edited, _)| *edited == seat) {
            Some((_, editor)) => ui.text_field(name, editor, pick_name),
            None => ui.field(name, &shown, false, pick_name),
        }
        ui.field(kind, &player.label(), place == self.selected && !self.is_typing(), Input::Pick(place));
        ui.label(number, Ink::Brown, &Msg::Plain.with(seat.0 + 1), Style::of(Ink::White).centred());
    }

    fn players<'a>(&self, settings: &'a Settings) -> &'a [PlayerKind] {
        settings.seating(self.game.descriptor())
    }

    fn name<'a>(&self, seat: Seat, settings: &'a Settings) -> &'a Name {
        settings.name(self.players(settings)[seat.index()], seat)
    }

    fn has_namesakes(&self, settings: &Settings) -> bool {
        let mut people =
            (0..).map(Seat).zip(self.players(settings)).filter(|(_, kind)| **kind == PlayerKind::Person);
        people.any(|(seat, _)| {
            checked_name(self.name(seat, settings), &self.seated_beside(seat, settings))
                == Err(Msg::AppNameSeated)
        })
    }

    fn ask_for_name(&self, seat: Seat, settings: &Settings) -> Option<Command> {
        (!self.players(settings)[seat.index()].is_caller()).then_some(Command::PickName(seat))
    }

    fn first_seat_row(&self) -> u8 {
        u8::from(self.game.descriptor().least_seats < self.game.descriptor().most_seats)
    }

    fn row_count(&self) -> u8 {
        self.first_seat_row() + self.game.descriptor().most_seats + self.game.descriptor().start_choices
    }

    fn row(&self, place: u8) -> StartRow {
        let Some(seat) = place.checked_sub(self.first_seat_row()) else { return StartRow::Count };
        seat.checked_sub(self.game.descriptor().most_seats)
            .map_or(StartRow::Seat(Seat(seat)), |choice| StartRow::Choice(choice.into()))
    }

    /// The number of an empty seat brings people to the table, up to that seat.
    pub fn edit(&mut self, seat: Seat, settings: &mut Settings) {
        let players = settings.seating_mut(self.game.descriptor());
        if (players.len() as u8..self.game.descriptor().most_seats).contains(&seat.0) {
            players.resize(seat.index() + 1, PlayerKind::Person).ok();
        }
        if self.players(settings).get(seat.index()).is_some_and(|&player| !player.is_caller()) {
            self.editing = Some((seat, name_editor(self.name(seat, settings))));
        }
    }

    fn change(&mut self, forward: bool, settings: &mut Settings) {
        let game = self.game.descriptor();
        let players = settings.seating_mut(self.game.descriptor());
        match self.row(self.selected) {
            StartRow::Count => {
                let extra = turn_ring(
                    players.len() as u8 - game.least_seats,
                    game.most_seats - game.least_seats + 1,
                    forward,
                );
                players.resize((game.least_seats + extra).into(), PlayerKind::Computer(Level::Normal)).ok();
            }
            StartRow::Seat(seat) => {
                let player = &mut players[seat.index()];
                let place = PLAYERS.iter().position(|known| known == player).unwrap_or(0);
                *player = PLAYERS[usize::from(turn_ring(place as u8, PLAYERS.len() as u8, forward))];
            }
            StartRow::Choice(at) => {
                let pick = &mut settings.picks_mut(Topic::Game(self.game.descriptor())).0[at];
                *pick = turn_ring(*pick, game.settings.choices[at].values.len() as u8, forward);
                self.has_chosen = true;
            }
        }
    }
}

/// Hotspots below these are rows.
const NAMES: u8 = 100;
