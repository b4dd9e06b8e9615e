//! A page of settings.

use super::turn_ring;
use crate::app::command::Command;
use crate::base::text::{Msg, Phrase};
use crate::rules::Picks;
use crate::screen::gfx::{Ink, rect};
use crate::screen::ui::{Edit, Editor, HEADING_HEIGHT, Input, Key, Style, Ui};
use crate::store::{LINE, LONGEST_FIELD, LineField, Settings, Topic, Typed};

/// The keys of the rows, as they lie on the keyboard.
const SHORTCUTS: &str = "1234567890-=";

pub struct Form {
    pub topic: Topic,
    picks: Picks,
    fields: [Typed; LINE.fields.len()],
    selected: u8,
    editor: Option<Editor>,
    /// A bit for each row that the player has set.
    touched: u16,
}

impl Form {
    pub fn new(topic: Topic, settings: &Settings) -> Self {
        Self {
            topic,
            picks: settings.picks(topic),
            fields: settings.fields.clone(),
            selected: 0,
            editor: None,
            touched: 0,
        }
    }

    pub fn is_typing(&self) -> bool {
        self.editor.is_some()
    }

    pub fn touched_rows(&self) -> impl Iterator<Item = usize> {
        (0..self.row_count().into()).filter(|row| self.touched >> row & 1 == 1)
    }

    pub fn apply(&self, settings: &mut Settings) {
        *settings.picks_mut(self.topic) = self.picks;
        if self.topic == Topic::Line {
            settings.fields = self.fields.clone();
        }
    }

    pub fn input(&mut self, input: Input) -> Option<Command> {
        if let Some(editor) = &mut self.editor {
            let edit = if let Input::Key(key) = input { editor.key(key) } else { Edit::Done };
            if let (Edit::Done, Ok(text)) = (edit, editor.text().trim_ascii().try_into()) {
                self.fields[usize::from(self.selected) - self.topic.section().choices.len()] = text;
            }
            self.editor.take_if(|_| edit != Edit::Typing);
            return None;
        }
        match input {
            Input::Key(Key::Char('s')) => return Some(Command::UseSettings { save: true }),
            Input::Key(Key::Char('u') | Key::Enter) => return Some(Command::UseSettings { save: false }),
            Input::Key(Key::Char('c') | Key::Escape) => return Some(Command::Close),
            Input::Key(key @ (Key::Up | Key::Down | Key::Tab)) => {
                self.selected = turn_ring(self.selected, self.row_count(), key != Key::Up);
            }
            Input::Key(key @ (Key::Left | Key::Right | Key::SPACE)) => {
                self.change(self.selected, key != Key::Left)
            }
            Input::Key(Key::Char(key)) => {
                self.change(SHORTCUTS.chars().position(|known| known == key)? as u8, true)
            }
            Input::Pick(row) => self.change(row, true),
            Input::Key(_) | Input::Click(_) => {}
        }
        None
    }

    pub fn draw(&self, ui: &mut Ui) {
        let section = self.topic.section();
        let rows = i32::from(self.row_count());
        let room = ui.height - HEADING_HEIGHT - 22;
        let pitch = (room / rows.max(1)).min(18);
        let mut y = HEADING_HEIGHT + 2 + (room - pitch * rows) / 2;
        let height = (pitch - 1).min(13);
        for row in 0..self.row_count() {
            let at = usize::from(row);
            let is_selected = row == self.selected;
            let editor = self.editor.as_ref().filter(|_| is_selected);
            let (label, value) = match at.checked_sub(section.choices.len()) {
                None => (section.choices[at].label, section.choices[at].value(self.picks.0[at])),
                Some(at) => (section.fields[at].label, Phrase::plain(&self.fields[at])),
            };
            let area = rect(336, y, 256, height);
            match editor {
                Some(editor) => ui.text_field(area, editor, Input::Pick(row)),
                None => ui.field(area, &value, is_selected, Input::Pick(row)),
            }
            ui.label(
                rect(320, y, 16, height),
                Ink::Brown,
                &Phrase::plain(&SHORTCUTS[at..=at]),
                Style::of(Ink::White).centred(),
            );
            ui.label(rect(16, y, 296, height), Ink::Felt, &label.into(), Style::of(Ink::White).right());
            y += pitch;
        }
        let title =
            if matches!(self.topic, Topic::Game(_)) { Msg::SettingGameTitle } else { Msg::SettingTitle };
        ui.heading(&title.with(section.title));
        ui.footer(&[
            (Key::Char('s'), Msg::SettingSave),
            (Key::Char('u'), Msg::SettingUse),
            (Key::Char('c'), Msg::AppCancel),
        ]);
    }

    fn row_count(&self) -> u8 {
        let section = self.topic.section();
        (section.choices.len() + section.fields.len().min(LineField::Listen as usize)) as u8
    }

    fn change(&mut self, row: u8, forward: bool) {
        if row >= self.row_count() {
            return;
        }
        let at = usize::from(row);
        let choices = self.topic.section().choices;
        match at.checked_sub(choices.len()) {
            None => self.picks.0[at] = turn_ring(self.picks.0[at], choices[at].values.len() as u8, forward),
            Some(field) => self.editor = Some(Editor::new(&self.fields[field], LONGEST_FIELD)),
        }
        self.selected = row;
        self.touched |= 1 << row;
    }
}
