//! The cards on the table.

use super::Screen;
use super::layout::{CARD_HEIGHT, CARD_WIDTH, Layout, RAIL_HEIGHT};
use super::script::{Act, Script, Shown, Spot, hand};
use crate::base::text::{Msg, Phrase};
use crate::games::briscas::{Briscas, Card, Circle, Step, art};
use crate::rules::{Advice, Seat};
use crate::screen::Scene;
use crate::screen::gfx::{Canvas, Ink, Point, Rectangle, WIDTH, rect};
use crate::screen::ui::{Input, Pen, Style, Ui, look};

/// The rail in which the near hand stands, with each card's key right under it.
pub fn keys(screen: &Screen, scene: &Scene<Briscas>, layout: &Layout, ui: &mut Ui) {
    let top = layout.rail;
    let whole = rect(152, top, 336, RAIL_HEIGHT);
    if let Some(mut pen) = ui.ground(whole) {
        pen.fill(whole, Ink::Brown);
        pen.canvas().frame(whole, Ink::Black);
    }
    for place in 0..3 {
        let spot = Spot::Hand(screen.script.near, place);
        let card = screen.script.at(spot);
        let x = layout.place(spot).x;
        let is_offered = screen.may_play(scene) && card != Shown::Nothing;
        let is_hinted = matches!((card, screen.hint), (Shown::Face(card), Some(Advice { step, .. })) if step == Step::Play(card));
        ui.hotspot(rect(x, layout.near, CARD_WIDTH, top - layout.near + RAIL_HEIGHT), Input::Pick(place));
        let area = rect(x + 16, top + 1, 64, RAIL_HEIGHT - 2);
        if let Some(mut pen) =
            ui.part(area, Ink::Brown, look(&(is_offered, is_hinted))).filter(|_| is_offered)
        {
            key(place, area, &mut pen);
            if is_hinted {
                pen.text("→", area, Style::of(Ink::White));
                pen.text("←", area, Style::of(Ink::White).right());
            }
        }
    }
}

/// In the middle of `area`.
pub fn key(place: u8, area: Rectangle, pen: &mut Pen) {
    let cap = rect(area.center().x - 13, area.top_left.y, 28, area.size.height as i32);
    pen.tag(["1", "2", "3"][usize::from(place)], cap, Ink::Gold, Ink::Black);
}

pub fn draw(script: &Script, layout: &Layout, ui: &mut Ui) {
    let circle = layout.circle;
    for spot in hand(script.near) {
        lay(script.at(spot), layout.place(spot), layout.rail - layout.near, false, ui);
    }
    // Of two, the lead's place comes first.
    let first = if circle == Circle::Two { script.face_up.trick.leader } else { script.near };
    for seat in circle.seats_from(first) {
        let spot = Spot::Trick(seat);
        let is_marked = circle != Circle::Two && seat == script.face_up.trick.leader;
        lay(script.at(spot), layout.place(spot), layout.trick_height, is_marked, ui);
    }
    for seat in circle.seats_from(script.near).skip(1) {
        hidden_hand(script, seat, layout, ui);
    }
    stock(script, layout, ui);
    last_trick(script, layout, ui);
}

/// So many rows of a card, from its top.
fn lay(card: Shown, at: Point, height: i32, is_marked_as_lead: bool, ui: &mut Ui) {
    let is_marked = is_marked_as_lead && card != Shown::Nothing;
    if let Some(mut pen) = ui.part(rect(at.x, at.y, CARD_WIDTH, height), Ink::Felt, look(&(card, is_marked)))
    {
        paint(&mut pen.canvas(), at, card);
        if is_marked {
            pen.tag(&Msg::BriscasLed.spell(pen.words), rect(at.x + 48, at.y, 48, 10), Ink::Black, Ink::White);
        }
    }
}

/// What does not show is tucked under the seat's name.
fn hidden_hand(script: &Script, seat: Seat, layout: &Layout, ui: &mut Ui) {
    let held = [0, 1, 2].map(|place| script.at(Spot::Hand(seat, place)) != Shown::Nothing);
    let at = layout.place(Spot::Hand(seat, 0));
    let height = layout.far_height(seat);
    let area = rect(at.x, at.y, 2 * layout.far_pitch() + 48, height);
    let Some(mut pen) = ui.part(area, Ink::Felt, look(&held)) else { return };
    for (spot, _) in hand(seat).zip(held).filter(|&(_, is_held)| is_held) {
        pen.sprite(&art::HALF_BACK, layout.place(spot).x, at.y + height - 36);
    }
}

#[inline(never)]
pub fn paint(canvas: &mut Canvas, at: Point, card: Shown) {
    match card {
        Shown::Nothing => {}
        Shown::Back => art::back(canvas, at),
        Shown::Face(card) => art::face(canvas, at, card.suit() as u8, card.number()),
    }
}

#[inline(never)]
pub fn paint_small(pen: &mut Pen, x: i32, y: i32, card: Card) {
    art::small_face(&mut pen.canvas(), Point::new(x, y), card.suit() as u8, card.number());
}

fn stock(script: &Script, layout: &Layout, ui: &mut Ui) {
    let face_up = &script.face_up;
    let life = script.at(Spot::Life);
    let Point { x: left, y: top } = layout.place(Spot::Stock);
    let width = layout.place(Spot::Life).x + CARD_WIDTH - left;
    let is_turned =
        life != Shown::Nothing || face_up.gone != Default::default() || face_up.trick.lead().is_some();
    let has_stock = face_up.stock > 0;
    if let Some(mut pen) = ui.part(rect(left, top, width, CARD_HEIGHT), Ink::Felt, look(&(life, has_stock))) {
        let mut canvas = pen.canvas();
        if has_stock {
            art::back(&mut canvas, Point::new(left, top));
        } else {
            canvas.frame(rect(left + 16, top, CARD_WIDTH, CARD_HEIGHT), Ink::Leaf);
            canvas.centred(art::emblem(face_up.trump as u8), Point::new(left + 64, top + CARD_HEIGHT / 2));
        }
        paint(&mut canvas, layout.place(Spot::Life), life);
    }
    let lines = [Msg::BriscasTrumps.with(face_up.trump.name()), Msg::BriscasLeft.with(face_up.stock)];
    for (line, (y, ink)) in lines.iter().zip([(CARD_HEIGHT + 2, Ink::Gold), (CARD_HEIGHT + 13, Ink::White)]) {
        let line = if is_turned { line } else { &Phrase::plain("") };
        ui.label(rect(left, top + y, 136, 11), Ink::Felt, line, Style::of(ink).centred());
    }
}

fn last_trick(script: &Script, layout: &Layout, ui: &mut Ui) {
    let (area, mut x, pitch) = match layout.circle {
        Circle::Two => (rect(8, layout.buttons - 4, 136, 32), 26, 52),
        _ if layout.is_low => return,
        circle => (rect(4, 1, 48 * i32::from(circle.players()), 32), 4, 48),
    };
    let trick = script.face_up.last_trick;
    let Some((mut pen, trick)) = ui.part(area, Ink::Felt, look(&trick)).zip(trick) else { return };
    let Point { x: left, y: top } = area.top_left;
    let caption = rect(left, top, area.size.width as i32, 11);
    pen.say(&Msg::BriscasLastTrick.into(), caption, Style::of(Ink::White).centred());
    for card in trick.cards() {
        paint_small(&mut pen, x, top + 12, card);
        x += pitch;
    }
}

pub fn fly(script: &Script, scene: &Scene<Briscas>, layout: &Layout, ui: &mut Ui) {
    let Some(Act::Fly { card, from, to }) = script.act() else { return };
    let on_screen =
        |spot| layout.place(spot).component_min(Point::new(WIDTH - CARD_WIDTH, ui.height - CARD_HEIGHT));
    let start = on_screen(from);
    let steps = i32::from(script.frames(scene)) + 1;
    let at = start + (on_screen(to) - start) * i32::from(script.frame) / steps;
    ui.fly(Rectangle::new(at, art::CARD), look(&card), &|canvas| paint(canvas, Point::zero(), card));
}
