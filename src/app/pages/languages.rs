//! The languages, for someone who cannot read the menus yet.

use crate::app::command::Command;
use crate::base::text::{Msg, Phrase};
use crate::screen::gfx::{WIDTH, rect};
use crate::screen::ui::{BUTTON_HEIGHT, HEADING_HEIGHT, Input, Key, Ui};

const KEYS: &str = "1234567890ab";
const ROWS: i32 = 6;
const PITCH: i32 = 20;
const BUTTON_WIDTH: i32 = 240;

pub fn input(input: Input) -> Option<Command> {
    let Input::Key(Key::Char(key)) = input else { return None };
    KEYS.chars().position(|known| known == key).map(|place| Command::Language(place as u8))
}

pub fn draw(names: &[&str], ui: &mut Ui) {
    let count = names.len() as i32;
    let columns = if count > ROWS { 2 } else { 1 };
    let left = (WIDTH - columns * (BUTTON_WIDTH + 16)) / 2 + 8;
    let top = (HEADING_HEIGHT + ui.height - 20 - count.min(ROWS) * PITCH) / 2;
    for ((place, key), name) in (0..).zip(KEYS.chars()).zip(names) {
        let x = left + place / ROWS * (BUTTON_WIDTH + 16);
        let area = rect(x, top + place % ROWS * PITCH, BUTTON_WIDTH, BUTTON_HEIGHT);
        ui.button(area, Key::Char(key), Some(&Phrase::plain(name)));
    }
    ui.heading(&Msg::MenuLanguage.into());
    ui.footer(&[(Key::Escape, Msg::AppBack)]);
}
