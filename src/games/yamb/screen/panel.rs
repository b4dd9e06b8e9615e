//! Above and below the tray: the players, what they play for, and the buttons.

use super::tray::{self, LEFT, WIDTH};
use super::{NAMES, Screen, Stage, is_amigas_turn, rolls_on, settings};
use crate::base::text::{Msg, Phrase};
use crate::games::yamb::descriptor::{self, DESCRIPTOR};
use crate::games::yamb::dice::MOST_THROWS;
use crate::games::yamb::{Announcement, Yamb};
use crate::rules::Seat;
use crate::screen::gfx::{Ink, Rectangle, font, rect};
use crate::screen::ui::{BUTTON_HEIGHT, Input, Key, Pen, STATUS_HEIGHT, Style, Ui, look};
use crate::screen::{Board, Scene};
use crate::table::Favour;

const AIMS_HEIGHT: i32 = 10;

fn has_totals(scene: &Scene<Yamb>) -> bool {
    settings(scene).shows_total || scene.turn.seat().is_none()
}

/// Each with their last entry and their total. The one to move is lit, and an arrow says whose sheet is up.
pub fn players(screen: &Screen, scene: &Scene<Yamb>, ui: &mut Ui) {
    let has_totals = has_totals(scene);
    let room = (tray::top(ui.height) - AIMS_HEIGHT - 2) as u16;
    let pitch = i32::from((room / u16::from(scene.players.count())).min(22));
    let mut y = 1;
    for seat in scene.players.seats() {
        let sheet = scene.view.sheet(seat);
        let is_to_move = scene.turn.seat() == Some(seat);
        let is_shown = screen.shown == seat;
        let total = has_totals.then(|| sheet.total());
        let (paper, ink) = if is_to_move { (Ink::Gold, Ink::Black) } else { (Ink::Black, Ink::White) };
        let area = rect(LEFT, y, WIDTH, (pitch - 1).max(font::HEIGHT));
        ui.hotspot(area, Input::Pick(NAMES + seat.0));
        if let Some(mut pen) = ui.part(area, paper, look(&(total, sheet.last_written, is_to_move, is_shown)))
        {
            let has_two_lines = pitch > 2 * font::HEIGHT;
            let line = |x, width| {
                rect(LEFT + x, y, width, if has_two_lines { pitch / 2 } else { area.size.height as i32 })
            };
            if is_shown {
                pen.text("←", line(2, 12), Style::of(ink));
            }
            let is_in_pair = scene.view.options().pairs;
            if is_in_pair {
                pair_mark(seat, line(14, 11), &mut pen);
            }
            let name_left = if is_in_pair { 27 } else { 15 };
            pen.name(
                scene.players.name(seat),
                line(name_left, if has_two_lines { 170 } else { 96 } - name_left),
                ink,
            );
            if let Some(total) = total {
                pen.number(total, line(WIDTH - 36, 33), Style::of(ink).right());
            }
            last_entry(scene.view, seat, y, pitch, if is_to_move { Ink::Brown } else { Ink::Leaf }, &mut pen);
        }
        y += pitch;
    }
}

/// In a line of its own if there is room, or else cut short.
fn last_entry(game: &Yamb, seat: Seat, y: i32, pitch: i32, ink: Ink, pen: &mut Pen) {
    let sheet = game.sheet(seat);
    let Some(cell) = sheet.last_written else { return };
    let (entry, place) = if pitch > 2 * font::HEIGHT {
        (Msg::YambEntry.with(cell.column.name()), rect(LEFT + 15, y + pitch / 2 - 1, WIDTH - 16, font::LINE))
    } else {
        (Msg::YambShortEntry.with(cell.column.sign()), rect(LEFT + 96, y, 86, (pitch - 1).max(font::HEIGHT)))
    };
    let value = sheet.cells(cell.column).value(cell.row);
    let entry = entry.with(cell.row.name());
    pen.say(&if value == 0 { entry.with("×") } else { entry.with(value) }, place, Style::of(ink));
}

/// The score to beat, and the totals of pairs.
pub fn aims(screen: &Screen, scene: &Scene<Yamb>, ui: &mut Ui) {
    let game = scene.view;
    let total = has_totals(scene).then(|| game.sheet(screen.shown).total());
    let aim = match settings(scene).shows_top_ten && scene.turn.seat().is_some() {
        _ if scene.favours.who_had(Favour::Hint).contains(screen.shown) => Some(Msg::YambHinted.into()),
        _ if scene.favours.mark(screen.shown) => Some(Msg::YambNoTopTen.into()),
        true => score_to_beat(scene, total).map(|score| Msg::YambToBeat.with(score)),
        false => None,
    };
    let pairs =
        (game.options().pairs && total.is_some()).then(|| [0, 1].map(|seat| game.score_of_side(Seat(seat))));
    let top = tray::top(ui.height) - AIMS_HEIGHT - 1;
    let Some(mut pen) = ui.part(rect(LEFT, top, WIDTH, AIMS_HEIGHT), Ink::Felt, look(&(aim, pairs))) else {
        return;
    };
    if let Some(aim) = &aim {
        pen.say(aim, rect(LEFT + 2, top, 118, AIMS_HEIGHT), Style::of(Ink::Gold));
    }
    for (seat, x) in [(Seat(0), LEFT + 120), (Seat(1), LEFT + 168)] {
        let Some(scores) = pairs else { return };
        pair_mark(seat, rect(x, top, 11, AIMS_HEIGHT), &mut pen);
        pen.number(scores[seat.index()], rect(x + 13, top, 34, AIMS_HEIGHT), Style::of(Ink::White));
    }
}

#[inline(never)]
fn pair_mark(seat: Seat, place: Rectangle, pen: &mut Pen) {
    let (letter, paper) = [("A", Ink::Red), ("B", Ink::Blue)][seat.index() & 1];
    pen.tag(letter, place, paper, Ink::White);
}

/// The next in the top ten that is above this total, or else the best.
fn score_to_beat(scene: &Scene<Yamb>, total: Option<u16>) -> Option<u16> {
    let top_ten = scene.settings.scores.top_ten(&DESCRIPTOR, descriptor::top_ten(scene.view.options()));
    let is_ahead = |score: u16| total.is_some_and(|total| score >= total);
    top_ten.map(|best| best.score).reduce(|higher, lower| if is_ahead(lower) { lower } else { higher })
}

pub fn buttons(screen: &Screen, scene: &Scene<Yamb>, ui: &mut Ui) {
    let game = scene.view;
    let top = ui.height - STATUS_HEIGHT - 2 * (BUTTON_HEIGHT + 1);
    let is_person = scene.person_to_move().is_some();
    let enter = match screen.stage {
        Stage::Held if !is_person => Some(Msg::AppGoOn),
        Stage::Rolling(_) if rolls_on(scene) => Some(Msg::YambStop),
        _ if is_amigas_turn(scene) && !screen.skips(scene) => Some(Msg::YambHurry),
        _ => (is_person && game.throws() < MOST_THROWS).then_some(Msg::YambThrow),
    };
    let (key, label): (_, Option<Phrase>) = if screen.can_undo(scene) {
        ('u', Some(Msg::MenuUndo.into()))
    } else if screen.may_play(scene) && game.check_may_announce().is_ok() {
        let label = match screen.announcement(game) {
            Announcement::Certain(row) => Msg::YambAnnounceThis.with(row.name()),
            Announcement::Loose => Msg::YambAnnounce.into(),
        };
        ('a', Some(label))
    } else {
        ('a', None)
    };
    let hint = (is_person && game.throws() > 0).then(|| Msg::MenuHint.into());
    ui.button(rect(LEFT, top, 128, BUTTON_HEIGHT), Key::Enter, enter.map(Into::into).as_ref());
    ui.button(rect(LEFT + 130, top, WIDTH - 130, BUTTON_HEIGHT), Key::Char('h'), hint.as_ref());
    ui.button(rect(LEFT, top + BUTTON_HEIGHT + 1, WIDTH, BUTTON_HEIGHT), Key::Char(key), label.as_ref());
}
