//! The seats of the game under way. Nothing changes at the table until the page is used.

use super::name_picker::{NamePicker, Picking};
use crate::app::command::Command;
use crate::app::pages::turn_ring;
use crate::base::text::{Msg, Phrase};
use crate::rules::{Level, Seat};
use crate::screen::gfx::{Ink, rect};
use crate::screen::ui::{Input, Key, Style, Ui};
use crate::store::People;
use crate::table::{PlayerKind, Players, usual_name};

/// From a person, one step leads to the level that most will want.
const KINDS: [PlayerKind; 4] = [
    PlayerKind::Person,
    PlayerKind::Computer(Level::Normal),
    PlayerKind::Computer(Level::Expert),
    PlayerKind::Computer(Level::Easy),
];
/// Hotspots below these are the seats' kinds.
const NAMES: u8 = 100;
const PITCH: i32 = 18;

pub struct SeatsPage {
    /// An empty name stands for the usual one.
    pub players: Players,
    selected: Seat,
    pub(super) picker: Option<NamePicker>,
}

impl SeatsPage {
    pub fn new(players: &Players, selected: Seat) -> Self {
        Self { players: players.clone(), selected, picker: None }
    }

    pub fn input(&mut self, input: Input, people: &People) -> Option<Command> {
        if let Some(picker) = &mut self.picker {
            match picker.input(input, people) {
                Picking::GoesOn => return None,
                Picking::Refused(fault) => return Some(Command::Tell(fault)),
                Picking::Cancelled => {}
                Picking::Done => {
                    let player = &mut self.players.by_seat[picker.seat.index()];
                    player.name = picker.name();
                    player.kind = PlayerKind::Person;
                }
            }
            self.picker = None;
            return None;
        }
        match input {
            Input::Key(Key::Enter) => return Some(Command::UseSeats),
            Input::Key(Key::Escape) => return Some(Command::Close),
            Input::Key(key @ (Key::Up | Key::Down | Key::Tab)) => {
                self.selected = Seat(turn_ring(self.selected.0, self.players.count(), key != Key::Up));
            }
            Input::Key(key @ (Key::Left | Key::Right | Key::SPACE)) => {
                self.change(self.selected, key != Key::Left)
            }
            Input::Key(key) => self.pick_name(Seat(key.digit()?.checked_sub(1)?)),
            Input::Pick(name @ NAMES..) => self.pick_name(Seat(name - NAMES)),
            Input::Pick(seat) => self.change(Seat(seat), true),
            Input::Click(_) => {}
        }
        None
    }

    pub fn draw(&self, ui: &mut Ui) {
        let mut y = (ui.height - PITCH * i32::from(self.players.count())) / 2 - 24;
        for seat in self.players.seats() {
            let name = match self.players.name(seat) {
                "" => usual_name(&self.players.seating(), seat),
                name => Phrase::plain(name),
            };
            ui.field(
                rect(320, y, 192, 13),
                &self.players.kind(seat).label(),
                seat == self.selected,
                Input::Pick(seat.0),
            );
            ui.field(rect(144, y, 168, 13), &name, false, Input::Pick(NAMES + seat.0));
            ui.label(
                rect(128, y, 16, 13),
                Ink::Brown,
                &Msg::Plain.with(seat.0 + 1),
                Style::of(Ink::White).centred(),
            );
            y += PITCH;
        }
        let advice = rect(96, y + 6, 448, 40);
        if let Some(mut pen) = ui.part(advice, Ink::Felt, 0) {
            pen.paragraph(&Msg::PeopleSeatsKeys.into(), advice, Style::of(Ink::Gold).centred());
        }
        ui.heading(&Msg::PeopleSeatsTitle.into());
        ui.footer(&[(Key::Enter, Msg::AppOk), (Key::Escape, Msg::AppCancel)]);
    }

    /// A caller's seat stays theirs.
    fn change(&mut self, seat: Seat, forward: bool) {
        self.selected = seat;
        let kind = &mut self.players.by_seat[seat.index()].kind;
        if let Some(place) = KINDS.iter().position(|known| known == kind) {
            *kind = KINDS[usize::from(turn_ring(place as u8, KINDS.len() as u8, forward))];
        }
    }

    fn pick_name(&mut self, seat: Seat) {
        let Some(player) = self.players.by_seat.get(seat.index()).filter(|player| !player.kind.is_caller())
        else {
            return;
        };
        let others = self.players.seats().filter(|&other| other != seat);
        let seated = others.map(|other| self.players.by_seat[other.index()].name.clone()).collect();
        self.picker = Some(NamePicker::new(seat, &player.name, seated));
    }
}
