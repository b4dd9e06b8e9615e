//! The partner's face, with what its signs mean. Once the stock is gone, the partner's cards lie beside it.

use super::cards::paint_small;
use super::layout::Layout;
use super::script::Script;
use crate::base::text::{Msg, Phrase};
use crate::games::briscas::{Partner, Sign, Signals};
use crate::screen::gfx::art::face;
use crate::screen::gfx::{Ink, WIDTH, font, rect};
use crate::screen::ui::{Pen, Style, Ui, look};

const LEFT: i32 = 320;
const WORDS_LEFT: i32 = LEFT + 52;
const WORDS_WIDTH: i32 = WIDTH - 2 - WORDS_LEFT;
const HEIGHT: i32 = 24;

pub fn draw(script: &Script, layout: &Layout, ui: &mut Ui) {
    let top = if layout.is_low { 0 } else { 5 };
    let signals = if let Partner::Signals(signals) = script.partner { signals } else { Signals::default() };
    if let Some(mut pen) = ui.part(rect(LEFT, top, 48, HEIGHT), Ink::Felt, look(&signals)) {
        paint(signals, LEFT, top, &mut pen);
    }
    let area = rect(WORDS_LEFT, top, WORDS_WIDTH, HEIGHT);
    let Some(mut pen) = ui.part(area, Ink::Felt, look(&script.partner)) else { return };
    let style = Style::of(Ink::White);
    match script.partner {
        Partner::Unknown => _ = pen.say(&Msg::BriscasPartner.into(), area, style),
        Partner::Signals(signals) => {
            let words = signals.spell(pen.words);
            let y = top + (HEIGHT - font::LINE * font::wrap(&words, WORDS_WIDTH).count() as i32) / 2;
            pen.paragraph(&Phrase::plain(&words), rect(WORDS_LEFT, y, WORDS_WIDTH, top + HEIGHT - y), style);
        }
        Partner::Hand(cards) => {
            let mut x = pen.say(&Msg::BriscasPartner.into(), area, style) + 6;
            for card in cards.iter() {
                paint_small(&mut pen, x, top + 2, card);
                x += 50;
            }
        }
    }
}

/// A mouth makes one sign at a time, and that is the strongest.
pub fn paint(signals: Signals, x: i32, y: i32, pen: &mut Pen) {
    let eye = |is_shut| if is_shut { &face::SHUT_EYE } else { &face::EYE };
    let brows = if signals.shows(Sign::Ace) { &face::RAISED_BROWS } else { &face::BROWS };
    let mouths = [(Sign::Rey, &face::POUT), (Sign::Caballo, &face::TWIST), (Sign::Sota, &face::TONGUE)];
    let mouth = mouths.into_iter().find(|&(sign, _)| signals.shows(sign));
    pen.sprite(&face::HEAD, x, y);
    pen.sprite(brows, x + 10, y + 5);
    pen.sprite(eye(signals.shows(Sign::NoTrump)), x + 11, y + 10);
    pen.sprite(eye(signals.shows(Sign::NoTrump) || signals.shows(Sign::Three)), x + 27, y + 10);
    pen.sprite(mouth.map_or(&face::SMILE, |(_, mouth)| mouth), x + 16, y + 16);
}
