//! Each player's name and points, and who is winning the trick.

use super::layout::{
    CARD_WIDTH, Layout, NAME_HEIGHT, PLATE_HEIGHT, PLATE_WIDTH, RIGHT_SEAT, SEAT_WIDTH, TAG_HEIGHT,
};
use super::script::{Act, Script, Shown, Spot};
use crate::base::text::{Msg, Phrase};
use crate::games::briscas::{Briscas, Circle};
use crate::rules::Seat;
use crate::screen::Scene;
use crate::screen::gfx::art::prize;
use crate::screen::gfx::{Ink, Point, Rectangle, rect};
use crate::screen::ui::{Pen, Style, Ui, look};

/// A bar is full with these.
const WINNING_POINTS: u8 = 61;

pub fn draw(script: &Script, scene: &Scene<Briscas>, layout: &Layout, ui: &mut Ui) {
    let circle = layout.circle;
    if circle == Circle::Two {
        for seat in circle.seats_from(script.face_up.trick.leader) {
            winners_arrow(script, layout, seat, ui);
        }
        for seat in circle.seats_from(script.near) {
            name(script, scene, layout.plate(seat), PLATE_WIDTH, seat, ui);
            plate(script, scene, layout.plate(seat), seat, ui);
        }
        return;
    }
    for seat in circle.seats_from(script.near) {
        name(script, scene, layout.plate(seat), SEAT_WIDTH, seat, ui);
        tag(script, scene, layout, seat, ui);
    }
    let mut bottom = layout.plate(script.near).y - 2;
    for seat in circle.sides_from(script.near) {
        bottom = side_score(script, scene, bottom, seat, ui) - 1;
    }
}

/// Partners share a colour.
fn colour(script: &Script, seat: Seat) -> Ink {
    let circle = script.face_up.circle;
    if circle == Circle::Four && circle.side(script.near).contains(seat) { Ink::Blue } else { Ink::Brown }
}

/// It is lit in the player's turn, and for a trick won.
fn name(script: &Script, scene: &Scene<Briscas>, at: Point, width: i32, seat: Seat, ui: &mut Ui) {
    let lit = match (script.act(), script.trick_just_won()) {
        (Some(Act::Fly { to: Spot::Trick(mover), .. }), _) => Some(mover),
        (_, Some(trick)) => Some(trick.winner),
        _ => scene.turn.seat(),
    };
    let (paper, ink) =
        if lit == Some(seat) { (Ink::Gold, Ink::Black) } else { (colour(script, seat), Ink::White) };
    let name = Phrase::plain(scene.players.name(seat));
    ui.label(rect(at.x, at.y, width, NAME_HEIGHT), paper, &name, Style::of(ink).centred());
}

/// With as much of a trick as has been counted.
fn points_so_far(script: &Script, scene: &Scene<Briscas>, seat: Seat) -> u8 {
    let face_up = &script.face_up;
    let is_counting =
        script.act() == Some(Act::Count) && face_up.circle.side(seat).contains(face_up.trick.winner);
    let coming = if is_counting { u16::from(face_up.trick.points) * u16::from(script.frame) } else { 0 };
    face_up.side_points(seat) + (coming / u16::from(script.frames(scene) + 1)) as u8
}

/// How far it is to the win. `bar` is the place of so many points.
fn progress(points: u8, bar: &dyn Fn(i32) -> Rectangle, pen: &mut Pen) {
    pen.fill(bar(WINNING_POINTS.into()), Ink::Felt);
    pen.fill(bar(points.min(WINNING_POINTS).into()), Ink::Gold);
}

/// Under the name of one of two.
fn plate(script: &Script, scene: &Scene<Briscas>, Point { x, y }: Point, seat: Seat, ui: &mut Ui) {
    let points = points_so_far(script, scene, seat);
    let tricks = script.face_up.tricks[seat.index()];
    let area = rect(x, y + NAME_HEIGHT, PLATE_WIDTH, PLATE_HEIGHT - NAME_HEIGHT);
    let Some(mut pen) = ui.part(area, Ink::Black, look(&(points, tricks))) else { return };
    let line = rect(x + 3, y + 14, PLATE_WIDTH - 5, 10);
    pen.say(&Msg::BriscasPoints.with(points), line, Style::of(Ink::Gold));
    pen.say(&Msg::BriscasTricks.with(tricks), line, Style::of(Ink::White).right());
    progress(points, &|points| rect(x + 9, y + 26, 2 * points, 5), &mut pen);
}

/// Beside the card that has won a trick of two, with the points.
fn winners_arrow(script: &Script, layout: &Layout, seat: Seat, ui: &mut Ui) {
    let points = script.trick_just_won().filter(|trick| trick.winner == seat).map(|trick| trick.points);
    let at = layout.place(Spot::Trick(seat));
    let (x, arrow) =
        if seat == script.face_up.trick.leader { (at.x - 40, "→") } else { (at.x + CARD_WIDTH + 4, "←") };
    let paper = if points.is_some() { Ink::Gold } else { Ink::Felt };
    if let Some((mut pen, points)) = ui.part(rect(x, at.y + 24, 36, 22), paper, look(&points)).zip(points) {
        let style = Style::of(Ink::Black).bold().centred();
        pen.text(arrow, rect(x, at.y + 25, 36, 10), style);
        pen.say(&Msg::BriscasGain.with(points), rect(x, at.y + 35, 36, 10), style);
    }
}

/// Under a card of the trick: whose it is, with a cup while it is winning.
fn tag(script: &Script, scene: &Scene<Briscas>, layout: &Layout, seat: Seat, ui: &mut Ui) {
    let spot = Spot::Trick(seat);
    let Point { x, y } = layout.place(spot) + Point::new(1, layout.trick_height);
    let paper = match script.at(spot) {
        Shown::Nothing => Ink::Felt,
        _ if seat == script.face_up.trick.winner => Ink::Gold,
        _ => colour(script, seat),
    };
    let name = scene.players.name(seat);
    let area = rect(x, y, CARD_WIDTH - 2, TAG_HEIGHT);
    let Some(mut pen) = ui.part(area, paper, look(&(paper, name))).filter(|_| paper != Ink::Felt) else {
        return;
    };
    if paper == Ink::Gold {
        pen.canvas().stencil(&prize::WIN, Point::new(x + 2, y + 2), Ink::Black);
    }
    let ink = if paper == Ink::Gold { Ink::Black } else { Ink::White };
    pen.name(name, rect(x + 17, y, CARD_WIDTH - 19, TAG_HEIGHT), ink);
}

/// The names of one side with their points. Returns its top.
fn side_score(script: &Script, scene: &Scene<Briscas>, bottom: i32, seat: Seat, ui: &mut Ui) -> i32 {
    const NAMES_WIDTH: i32 = SEAT_WIDTH - 28;
    let partner = script.face_up.circle.partner(seat);
    let names = [Some(seat), partner].map(|seat| seat.map(|seat| scene.players.name(seat)));
    let height = if partner.is_some() { 21 } else { 11 };
    let top = bottom - height - 4;
    if let Some(mut pen) = ui.part(rect(RIGHT_SEAT, top, NAMES_WIDTH, height), Ink::Black, look(&names)) {
        pen.fill(rect(RIGHT_SEAT, top, 4, height), colour(script, seat));
        for (name, y) in names.into_iter().flatten().zip([top + 1, top + 11]) {
            pen.name(name, rect(RIGHT_SEAT + 7, y, NAMES_WIDTH - 7, 10), Ink::White);
        }
    }
    let points = points_so_far(script, scene, seat);
    let left = RIGHT_SEAT + NAMES_WIDTH;
    if let Some(mut pen) = ui.part(rect(left, top, 28, height), Ink::Black, points.into()) {
        pen.number(points.into(), rect(left, top + 1, 27, height - 1), Style::of(Ink::Gold).bold().right());
    }
    // The bar moves only once the points are in, which spares a blit in each picture.
    let settled = script.face_up.side_points(seat);
    if let Some(mut pen) = ui.part(rect(RIGHT_SEAT, top + height, SEAT_WIDTH, 4), Ink::Black, settled.into())
    {
        progress(settled, &|points| rect(RIGHT_SEAT + 5, top + height + 1, points * 7 / 4, 2), &mut pen);
    }
    top
}
