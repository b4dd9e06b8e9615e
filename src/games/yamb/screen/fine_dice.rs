//! On a tall screen, the dice that lie still are shown with its square pixels.

use super::Screen;
use super::tray::{Die, FLOOR, WOOD, corner, die, lane, on_shelf};
use crate::games::yamb::{Yamb, art};
use crate::screen::Scene;
use crate::screen::gfx::{Point, Rectangle, Size};
use crate::screen::ui::Ui;

pub fn draw(screen: &Screen, scene: &Scene<Yamb>, ui: &mut Ui) {
    let count = scene.view.options().dice;
    for place in 0..count {
        let (area, ground, art, face) = match die(screen, scene, place) {
            Die::Lying(face) => {
                let at = corner(lane(place, count, ui.height), face + place);
                (Rectangle::new(at, art::DIE), FLOOR, &art::FINE_WHITE, face)
            }
            Die::OnShelf(face) => (on_shelf(place, ui.height), WOOD, &art::FINE_GOLD, face),
            Die::Away | Die::Tumbling(_) => continue,
        };
        ui.fine_picture(place.into(), area, face.into(), &|canvas| {
            canvas.fill(Rectangle::new(Point::zero(), Size::new_equal(area.size.width)), ground);
            art.paint(canvas, Point::zero(), face);
        });
    }
}
