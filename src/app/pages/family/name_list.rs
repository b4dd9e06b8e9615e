//! Names to click on, in two columns at the left of a page.

use crate::app::pages::turn_ring;
use crate::base::text::Phrase;
use crate::screen::gfx::{Ink, Rectangle, rect};
use crate::screen::ui::{HEADING_HEIGHT, Input, Key, Ui};
use crate::store::MOST_PEOPLE;

/// With one place more than there can be people.
const ROWS: u8 = MOST_PEOPLE as u8 / 2 + 1;
const WIDTH: i32 = 120;
/// Of what lies beside the list.
pub const SIDE_LEFT: i32 = 16 + 2 * (WIDTH + 4) + 8;
pub const SIDE_WIDTH: i32 = 624 - SIDE_LEFT;

pub fn top(ui: &Ui) -> i32 {
    HEADING_HEIGHT + 5 + (ui.height - 186) / 5
}

/// A click on a name is the [`Input::Pick`] of its place.
#[inline(never)]
pub fn draw<'a>(name_at: &dyn Fn(u8) -> Option<Phrase<'a>>, cursor: Option<u8>, ui: &mut Ui) {
    for place in 0..2 * ROWS {
        let area = area(place, ui);
        match name_at(place) {
            Some(name) => ui.field(area, &name, cursor == Some(place), Input::Pick(place)),
            None => _ = ui.part(area, Ink::Felt, 0),
        }
    }
}

/// Where a key leads among so many names.
pub fn after(key: Key, cursor: u8, count: u8) -> u8 {
    match key {
        Key::Up | Key::Down | Key::Tab => turn_ring(cursor, count, key != Key::Up),
        Key::Left => cursor.checked_sub(ROWS).unwrap_or(cursor),
        Key::Right if cursor + ROWS < count => cursor + ROWS,
        _ => cursor,
    }
}

fn area(place: u8, ui: &Ui) -> Rectangle {
    let pitch = 13 + (ui.height - 186) / 18;
    rect(
        16 + i32::from(place / ROWS) * (WIDTH + 4),
        top(ui) + i32::from(place % ROWS) * pitch,
        WIDTH,
        pitch.min(14) - 1,
    )
}
