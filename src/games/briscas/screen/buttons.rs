//! The two buttons at the foot of the table.

use super::Screen;
use super::layout::{Layout, PLATE_LEFT, PLATE_WIDTH};
use super::script::Act;
use crate::base::text::Msg;
use crate::games::briscas::Briscas;
use crate::screen::Scene;
use crate::screen::gfx::rect;
use crate::screen::ui::{BUTTON_HEIGHT, Key, Ui};

pub fn draw(screen: &Screen, scene: &Scene<Briscas>, layout: &Layout, ui: &mut Ui) {
    let script = &screen.script;
    let may_play = screen.may_play(scene);
    let swap = scene.view.swap().filter(|_| may_play);
    let swap = swap.map(|swap| Msg::BriscasSwap.with(swap.card(script.face_up.trump).number()));
    let hint = may_play.then(|| Msg::MenuHint.into());
    // The two buttons that go on lie apart, so that a second click shows nobody's cards.
    let [upper, lower] = match script.act() {
        Some(Act::HandOver) => [(Key::SPACE, Some(Msg::BriscasShowCards.into())), (Key::SPACE, None)],
        Some(Act::Behold) => [(Key::SPACE, None), (Key::SPACE, Some(Msg::AppGoOn.into()))],
        _ => [(Key::Char('s'), swap), (Key::Char('h'), hint)],
    };
    for ((key, label), y) in [(upper, layout.buttons), (lower, layout.buttons + BUTTON_HEIGHT + 1)] {
        ui.button(rect(PLATE_LEFT, y, PLATE_WIDTH, BUTTON_HEIGHT), key, label.as_ref());
    }
}
