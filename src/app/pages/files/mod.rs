//! The list of saved games, for opening and for saving.

mod audit;
mod drawer;
mod index;
mod row;
mod shortlist;

pub use drawer::Drawer;
pub use row::SAVES;

use super::Surroundings;
use crate::app::command::Command;
use crate::app::dialog::Dialog;
use crate::base::text::{Catalog, Msg, Phrase, Text};
use crate::rules::Stage;
use crate::screen::gfx::{Ink, Point, rect};
use crate::screen::ui::{BUTTON_HEIGHT, Editor, HEADING_HEIGHT, Input, Key, Pen, Style, Ui, look};
use crate::store::{Date, Files, Glance, LONGEST_FIELD, suffixed};
use audit::Audit;
use core::fmt::Write;
use drawer::Leaf;
use row::{ROWS, Row};

const LEFT: i32 = 32;
const WIDTH: i32 = 576;
const ROW_HEIGHT: i32 = 20;
/// An Amiga without a clock begins its days in 1978, before it was made.
const FIRST_TRUE_YEAR: u16 = 1985;

pub struct FileList {
    pub is_saving: bool,
    /// How often the rows have changed without any input, since the index was wrong.
    pub corrections: u8,
    audit: Audit,
    drawer: Drawer,
    editor: Editor,
}

impl FileList {
    /// Without a `name` it offers the newest game, or for saving a new name that begins with `word`.
    pub fn new(name: &str, word: Option<&str>, files: &mut dyn Files, words: &dyn Catalog) -> Self {
        let mut drawer = Drawer::default();
        drawer.turn_to(Leaf::Newest, word.unwrap_or_default(), files, words);
        let mut offered = suffixed(name, "");
        match (name, word, drawer.last_number) {
            ("", None, _) => offered.push_str(drawer.rows.first().map_or("", Row::name)).ok(),
            ("", Some(word), 0) => offered.push_str(word).ok(),
            ("", Some(word), last) => write!(offered, "{word}-{}", last.saturating_add(1)).ok(),
            _ => None,
        };
        let editor = Editor::new(&offered, LONGEST_FIELD);
        Self { is_saving: word.is_some(), corrections: 0, audit: Audit::Due, drawer, editor }
    }

    /// Whether the index has named the files, and is yet to be compared with the drawer.
    pub fn needs_audit(&self) -> bool {
        self.drawer.guess.is_some() && self.audit != Audit::Done
    }

    /// Does one slice, and says whether the rows have changed.
    pub fn go_on_with_audit(&mut self, files: &mut dyn Files, words: &dyn Catalog) -> bool {
        let is_wrong = self.audit.go_on(files).is_some_and(|found| Some(found) != self.drawer.guess);
        if is_wrong {
            self.drawer.list_anew(files, words);
            self.corrections = self.corrections.wrapping_add(1);
        }
        is_wrong
    }

    pub fn name(&self) -> &str {
        self.editor.text().trim_ascii()
    }

    /// The chosen game has turned out to be damaged beyond its head.
    pub fn note_damage(&mut self) {
        if let Some(place) = self.selected() {
            self.drawer.rows[place].glance = None;
        }
    }

    /// The chosen game has been deleted.
    pub fn read_again(&mut self, files: &mut dyn Files, words: &dyn Catalog) {
        let place = self.selected().unwrap_or(0);
        self.drawer.turn_to(Leaf::Same, "", files, words);
        self.audit = Audit::Due;
        if !self.is_saving {
            self.editor = Editor::new("", LONGEST_FIELD);
            self.select(place.min(self.drawer.rows.len().saturating_sub(1)));
        }
    }

    pub fn input(&mut self, input: Input, around: &mut Surroundings) -> Option<Command> {
        let last = self.drawer.rows.len().saturating_sub(1);
        match (input, self.selected()) {
            (Input::Key(Key::Enter), _) => {
                return (!self.editor.text().is_empty()).then_some(Command::FilePicked);
            }
            (Input::Pick(place), Some(selected)) if selected == place.into() => {
                return Some(Command::FilePicked);
            }
            (Input::Pick(place), _) => self.select(place.into()),
            (Input::Key(Key::Up | Key::Down), None) => self.select(0),
            (Input::Key(Key::Up), Some(0)) => self.turn(Leaf::Newer, ROWS - 1, around),
            (Input::Key(Key::Up), Some(place)) => self.select(place - 1),
            (Input::Key(Key::Down), Some(place)) if place < last => self.select(place + 1),
            (Input::Key(Key::Down | Key::Tab), _) => self.turn(Leaf::Older, 0, around),
            (Input::Key(Key::F5), _) => self.turn(Leaf::Newer, 0, around),
            (Input::Key(Key::F4), _) => return Some(Command::PickFileElsewhere),
            (Input::Key(Key::F3), Some(_)) => {
                let question = Msg::SavesDelete.with(self.name()).spell(around.words);
                around.dialogs.push(Dialog::warning(&question, Command::DeleteFile));
            }
            (Input::Key(key), _) => _ = self.editor.key(key),
            (Input::Click(_), _) => {}
        }
        None
    }

    pub fn draw(&self, ui: &mut Ui) {
        let spare = ui.height - 186;
        let top = HEADING_HEIGHT + 3 + spare / 6;
        let selected = self.selected();
        ui.text_field(rect(LEFT + 56, top, 280, BUTTON_HEIGHT), &self.editor, Input::Click(Point::zero()));
        for place in 0..ROWS {
            let y = top + 18 + spare / 8 + place as i32 * (ROW_HEIGHT + 1 + spare / 14);
            self.draw_row(place, y, selected == Some(place), ui);
        }
        ui.label(
            rect(LEFT, top, 48, BUTTON_HEIGHT),
            Ink::Felt,
            &Msg::AppFileName.into(),
            Style::of(Ink::White).right(),
        );
        for (x, key, label, leaf) in
            [(376, Key::F5, Msg::SavesNewer, Leaf::Newer), (494, Key::Tab, Msg::SavesOlder, Leaf::Older)]
        {
            ui.button(rect(x, top, 114, BUTTON_HEIGHT), key, Some(&label.into()).filter(|_| self.has(leaf)));
        }
        let (title, action) = if self.is_saving {
            (Msg::AppSaveTitle, Msg::SavesSave)
        } else {
            (Msg::AppOpenTitle, Msg::AppOpen)
        };
        let [page, pages] = [self.drawer.newer.saturating_add(ROWS as u16), self.drawer.count]
            .map(|files| files.div_ceil(ROWS as u16));
        ui.heading(&if pages > 1 {
            Msg::AppPageAmong.with(title).with(page.min(pages)).with(pages)
        } else {
            title.into()
        });
        ui.footer(&[
            (Key::Enter, action),
            (Key::F3, if selected.is_some() { Msg::SavesDeleteIt } else { Msg::Plain }),
            (Key::F4, Msg::SavesElsewhere),
            (Key::Escape, Msg::AppCancel),
        ]);
    }

    fn draw_row(&self, place: usize, y: i32, is_selected: bool, ui: &mut Ui) {
        let area = rect(LEFT, y, WIDTH, ROW_HEIGHT);
        let Some(row) = self.drawer.rows.get(place) else {
            let remark = if place == 0 { Msg::AppNoSaves.into() } else { Phrase::plain("") };
            return ui.label(area, Ink::Felt, &remark, Style::of(Ink::Gold).centred());
        };
        ui.hotspot(area, Input::Pick(place as u8));
        let (paper, inks) = if is_selected {
            (Ink::White, [Ink::Black, Ink::Brown])
        } else {
            (Ink::Black, [Ink::Gold, Ink::White])
        };
        if let Some(mut pen) = ui.part(area, paper, look(&(row.name(), row.glance.is_some(), is_selected))) {
            paint_row(row, y, inks, &mut pen);
        }
    }

    fn selected(&self) -> Option<usize> {
        self.drawer.rows.iter().position(|row| row.name().eq_ignore_ascii_case(self.name()))
    }

    fn select(&mut self, place: usize) {
        if let Some(row) = self.drawer.rows.get(place) {
            self.editor = Editor::new(row.name(), LONGEST_FIELD);
        }
    }

    fn has(&self, leaf: Leaf) -> bool {
        let Drawer { rows, newer, count, .. } = &self.drawer;
        if leaf == Leaf::Newer { *newer > 0 } else { usize::from(count - newer) > ROWS.max(rows.len()) }
    }

    fn turn(&mut self, leaf: Leaf, place: usize, around: &mut Surroundings) {
        if !self.has(leaf) {
            return;
        }
        // A name to save under stays.
        let follows = self.selected().is_some() || !self.is_saving;
        self.drawer.turn_to(leaf, "", around.files, around.words);
        if follows {
            self.select(place);
        }
    }
}

/// The first ink is for the name, and the second for the rest.
fn paint_row(row: &Row, y: i32, [name_ink, ink]: [Ink; 2], pen: &mut Pen) {
    let style = Style::of(ink);
    let [first, second] = [y + 1, y + 10];
    pen.name(row.name(), rect(LEFT + 6, first, 240, 9), name_ink);
    let date = Date::from_days(row.stamp.day);
    if date.year >= FIRST_TRUE_YEAR {
        let mut text = Text::new();
        write!(text, "{date}").ok();
        pen.text(&text, rect(LEFT + WIDTH - 96, first, 90, 9), style.right());
    }
    let Some(Glance { game, players, stage }) = &row.glance else {
        pen.say(&Msg::SavesDamaged.into(), rect(LEFT + 6, second, WIDTH - 12, 9), style.bold());
        return;
    };
    pen.say(&game.title().into(), rect(LEFT + 252, first, 220, 9), style);
    pen.name(players, rect(LEFT + 6, second, 410, 9), ink);
    let stage = match *stage {
        Stage::After(done) => Msg::SavesAfter.with(game.stage_label).with(done),
        Stage::Share { done, all } => Msg::SavesShare.with(game.stage_label).with(done).with(all),
        Stage::Over => Msg::AppGameOver.into(),
    };
    pen.say(&stage, rect(LEFT + WIDTH - 156, second, 150, 9), style.right());
}
