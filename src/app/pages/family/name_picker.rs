//! Who is to sit in a seat: somebody who has played before, or a name that is typed.

use super::name_list::{self, SIDE_LEFT, SIDE_WIDTH};
use crate::app::pages::name_editor;
use crate::base::text::{Msg, Phrase};
use crate::rules::{MOST_SEATS, Seat};
use crate::screen::gfx::{Ink, Point, rect};
use crate::screen::ui::{Editor, Input, Key, Style, Ui};
use crate::store::People;
use crate::table::{Name, checked_name, is_same_name, tidy_name};
use heapless::Vec;

pub struct NamePicker {
    pub seat: Seat,
    /// The others at the table.
    seated: Vec<Name, MOST_SEATS>,
    editor: Editor,
}

pub enum Picking {
    GoesOn,
    Refused(Msg),
    Cancelled,
    Done,
}

impl NamePicker {
    pub fn new(seat: Seat, name: &str, seated: Vec<Name, MOST_SEATS>) -> Self {
        Self { seat, seated, editor: name_editor(name) }
    }

    /// It is empty for the seat's usual name.
    pub fn name(&self) -> Name {
        tidy_name(self.editor.text())
    }

    pub fn input(&mut self, input: Input, people: &People) -> Picking {
        let names = people.names();
        match input {
            Input::Key(Key::Escape) => return Picking::Cancelled,
            Input::Key(Key::Enter) => return self.finish(people),
            Input::Pick(place) => {
                self.select(place, names);
                return self.finish(people);
            }
            Input::Key(Key::F3) => {
                self.editor = name_editor("");
                return Picking::Done;
            }
            Input::Key(key @ (Key::Up | Key::Down | Key::Tab)) => {
                let next =
                    self.cursor(names).map_or(0, |cursor| name_list::after(key, cursor, names.len() as u8));
                self.select(next, names);
            }
            Input::Key(key) => _ = self.editor.key(key),
            Input::Click(_) => {}
        }
        Picking::GoesOn
    }

    pub fn draw(&self, people: &People, ui: &mut Ui) {
        let names = people.names();
        let top = name_list::top(ui);
        ui.text_field(rect(SIDE_LEFT, top, 168, 13), &self.editor, Input::Click(Point::zero()));
        name_list::draw(
            &|place| names.get(usize::from(place)).map(|name| Phrase::plain(name)),
            self.cursor(names),
            ui,
        );
        let advice = rect(SIDE_LEFT, top + 20, SIDE_WIDTH, 50);
        if let Some(mut pen) = ui.part(advice, Ink::Felt, 0) {
            pen.paragraph(&Msg::PeoplePickKeys.into(), advice, Style::of(Ink::Gold));
        }
        ui.heading(&Msg::PeoplePickTitle.with(self.seat.0 + 1));
        ui.footer(&[(Key::Enter, Msg::AppOk), (Key::F3, Msg::PeopleNoName), (Key::Escape, Msg::AppCancel)]);
    }

    fn cursor(&self, names: &[Name]) -> Option<u8> {
        names
            .iter()
            .position(|name| is_same_name(name, self.editor.text().trim_ascii()))
            .map(|place| place as u8)
    }

    fn select(&mut self, place: u8, names: &[Name]) {
        if let Some(name) = names.get(usize::from(place)) {
            self.editor = name_editor(name);
        }
    }

    /// A known name is spelled as it was before.
    fn finish(&mut self, people: &People) -> Picking {
        self.cursor(people.names()).inspect(|&place| self.select(place, people.names()));
        checked_name(self.editor.text(), &self.seated).map_or_else(Picking::Refused, |_| Picking::Done)
    }
}
