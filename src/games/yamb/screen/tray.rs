//! The tray in which the dice are thrown, and the shelf on which the chosen ones are set apart.

use super::{Screen, Stage, settings};
use crate::base::text::Msg;
use crate::games::yamb::dice::MOST_THROWS;
use crate::games::yamb::{Places, Yamb, art};
use crate::screen::Scene;
use crate::screen::gfx::{Ink, Point, Rectangle, Size, rect};
use crate::screen::ui::{BUTTON_HEIGHT, Input, STATUS_HEIGHT, Style, Ui, look};

pub const LEFT: i32 = 424;
pub const WIDTH: i32 = 214;
const INSIDE_LEFT: i32 = 432;
const INSIDE_WIDTH: i32 = 192;
const SHELF_HEIGHT: i32 = 19;
pub const FLOOR: Ink = Ink::Blue;
pub const WOOD: Ink = Ink::Brown;

/// The rows in which a die can lie or bounce.
fn lane_height(height: i32) -> i32 {
    26 + ((height - 186) >> 3)
}

fn shelf_top(height: i32) -> i32 {
    height - STATUS_HEIGHT - 2 * (BUTTON_HEIGHT + 1) - SHELF_HEIGHT - 2
}

pub fn top(height: i32) -> i32 {
    shelf_top(height) - 2 * lane_height(height) - 3
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Die {
    Away,
    Lying(u8),
    Tumbling(u8),
    OnShelf(u8),
}

pub fn die(screen: &Screen, scene: &Scene<Yamb>, place: u8) -> Die {
    let game = scene.view;
    let face = game.dice().face(place);
    match screen.stage {
        _ if screen.skips(scene) => Die::Away,
        // Before the first throw of a game.
        _ if face == 0 => Die::Lying(place + 1),
        Stage::Rolling(_) if game.kept().contains(place) => Die::OnShelf(face),
        Stage::Rolling(frame) => Die::Tumbling(frame.wrapping_add(place)),
        _ if screen.chosen.contains(place) => Die::OnShelf(face),
        _ => Die::Lying(face),
    }
}

/// Three dice share a lane.
pub fn lane(place: u8, count: u8, height: i32) -> Rectangle {
    let (along, y) = match place.checked_sub(3) {
        None => (64 * place, 0),
        Some(along) => (64 * along + if count == 5 { 32 } else { 0 }, lane_height(height)),
    };
    rect(INSIDE_LEFT + 16 + i32::from(along), top(height) + 3 + y, art::DIE.width as i32, lane_height(height))
}

/// No two throws lie quite alike.
pub fn corner(lane: Rectangle, number: u8) -> Point {
    let room = lane.size.height - art::DIE.height;
    lane.top_left + Point::new(0, [0, room, room / 2, room / 4][usize::from(number & 3)] as i32)
}

pub fn on_shelf(place: u8, height: i32) -> Rectangle {
    Rectangle::new(Point::new(INSIDE_LEFT + i32::from(32 * place), shelf_top(height) + 2), art::SMALL_DIE)
}

pub fn draw(screen: &Screen, scene: &Scene<Yamb>, ui: &mut Ui) {
    let height = ui.height;
    let count = scene.view.options().dice;
    let top = top(height);
    let whole = rect(LEFT, top, WIDTH, shelf_top(height) + SHELF_HEIGHT + 1 - top);
    if let Some(mut pen) = ui.ground(whole) {
        let floor = rect(LEFT + 5, top + 2, WIDTH - 17, shelf_top(height) - top - 1);
        let bottom = shelf_top(height) + 1;
        pen.fill(rect(LEFT, top, WIDTH, 2), WOOD);
        pen.fill(rect(LEFT, top, 5, bottom - top), WOOD);
        pen.fill(rect(LEFT + WIDTH - 12, top, 12, bottom - top), WOOD);
        pen.fill(rect(LEFT, bottom, WIDTH, SHELF_HEIGHT), WOOD);
        pen.fill(floor, FLOOR);
        pen.canvas().frame(whole, Ink::Black);
        pen.canvas().frame(floor, Ink::Black);
        for place in 0..count {
            let Point { x, y } = lane(place, count, height).top_left;
            let key = ["1", "2", "3", "4", "5", "6"][usize::from(place)];
            pen.tag(key, rect(x - 14, y + lane_height(height) / 2 - 5, 13, 10), WOOD, Ink::White);
        }
    }
    let mut faces_on_shelf = [None; 6];
    for place in 0..count {
        let die = die(screen, scene, place);
        let lane = lane(place, count, height);
        let with_key = Rectangle::new(lane.top_left - Point::new(16, 0), lane.size + Size::new(16, 0));
        ui.hotspot(with_key, Input::Pick(place));
        let in_lane = if let Die::OnShelf(face) = die {
            ui.hotspot(on_shelf(place, height), Input::Pick(place));
            faces_on_shelf[usize::from(place)] = Some(face);
            Die::Away
        } else {
            die
        };
        match (ui.part_on(lane, FLOOR, look(&in_lane)), in_lane) {
            (Some(mut pen), Die::Lying(face)) => {
                art::WHITE.paint(&mut pen.canvas(), corner(lane, face + place), face)
            }
            (Some(mut pen), Die::Tumbling(pose)) => {
                art::tumbling(&mut pen.canvas(), corner(lane, pose), pose)
            }
            _ => {}
        }
    }
    shelf(screen, scene, faces_on_shelf, ui);
    let throws = if screen.skips(scene) { 0 } else { scene.view.throws() };
    if let Some(mut pen) = ui.part(rect(LEFT + WIDTH - 11, top + 6, 8, 24), WOOD, throws.into()) {
        for throw in 0..MOST_THROWS {
            let lamp = rect(LEFT + WIDTH - 11, top + 6 + i32::from(8 * throw), 8, 5);
            if throw < throws { pen.fill(lamp, Ink::White) } else { pen.canvas().frame(lamp, Ink::Black) }
        }
    }
}

/// An empty one says what it is for.
fn shelf(screen: &Screen, scene: &Scene<Yamb>, faces: [Option<u8>; 6], ui: &mut Ui) {
    let height = ui.height;
    let label =
        match screen.chosen == Places::NONE && screen.may_play(scene) && scene.view.throws() < MOST_THROWS {
            false => None,
            true if settings(scene).throws_chosen => Some(Msg::YambShelfThrown),
            true => Some(Msg::YambShelfKept),
        };
    let area = rect(INSIDE_LEFT, shelf_top(height) + 2, INSIDE_WIDTH, art::SMALL_DIE.height as i32);
    let Some(mut pen) = ui.part_on(area, WOOD, look(&(faces, label))) else { return };
    if let Some(label) = label {
        pen.say(&label.into(), area, Style::of(Ink::White).centred());
    }
    for (place, face) in (0..).zip(faces) {
        if let Some(face) = face {
            art::GOLD.paint(&mut pen.canvas(), on_shelf(place, height).top_left, face);
        }
    }
}
