//! The review's first page: the graph, luck against skill, and the costliest moves.

use super::{graph, next_judged, ranks};
use crate::base::text::{Msg, Phrase};
use crate::rules::Measure;
use crate::screen::gfx::{Ink, Rectangle, font, rect};
use crate::screen::ui::{Input, Key, Pen, Style, Ui, look};
use crate::table::{MOST_MISTAKES, Report};

const LEAST_HEIGHT: i32 = 186;
const LEFT: i32 = 12;
const WIDTH: i32 = 616;

const CAPTION: Rectangle = rect(LEFT, 18, 328, font::LINE);
const BALANCE: Rectangle = rect(348, 18, 288, 60);
const ROW: i32 = 11;

/// `spare` is how many rows the screen has beyond the fewest.
pub fn graph_area(spare: i32) -> Rectangle {
    rect(LEFT, 29, 328, 46 + spare / 2)
}

pub fn draw(report: Report, selected: u8, ui: &mut Ui) {
    let Report { table, seat, .. } = report;
    let spare = ui.height - LEAST_HEIGHT;
    let pitch = ROW + spare / 28;
    let top = 79 + spare / 2 + spare / 16;
    let found = |rank| table.mistake(seat, rank);
    let is_done = table.judged_steps() == table.step_count();
    for rank in ranks() {
        let area = rect(LEFT, top + pitch * i32::from(rank), WIDTH, ROW);
        let is_selected = rank == selected && found(rank).is_some();
        let paper = if is_selected { Ink::White } else { Ink::Felt };
        if found(rank).is_some() {
            ui.hotspot(area, Input::Pick(rank));
        }
        if let Some(mut pen) = ui.part(area, paper, look(&(seat, found(rank), is_selected))) {
            paint_mistake(report, rank, is_selected, area, &mut pen);
        }
    }
    let area = rect(LEFT, top + pitch * MOST_MISTAKES as i32 + spare / 16, WIDTH, 3 * font::LINE + 2);
    if let Some(mut pen) = ui.part(area, Ink::Black, look(&(seat, found(selected), is_done))) {
        let mistake = report.mistake(selected);
        let advice = match &mistake {
            Some([_, better]) => Phrase::plain(better),
            None if is_done => report.all_clear().into(),
            None => Msg::ReviewWorking.into(),
        };
        let place = rect(LEFT + 8, area.top_left.y + 2, WIDTH - 16, 3 * font::LINE);
        pen.paragraph(&advice, place, Style::of(Ink::Gold));
    }
    ui.heading(&report.title());
    draw_course(report, is_done, ui);
    ui.footer(&[
        (Key::Enter, Msg::ReviewOnTheTable),
        (Key::Char('t'), if found(selected).is_some() { Msg::ReviewTryAgain } else { Msg::Plain }),
        (Key::Tab, if next_judged(seat, table) == seat { Msg::Plain } else { Msg::AppOtherPlayer }),
        (Key::Escape, Msg::AppClose),
    ]);
}

fn paint_mistake(report: Report, rank: u8, is_selected: bool, area: Rectangle, pen: &mut Pen) {
    let Some([played, _]) = &report.mistake(rank) else { return };
    let y = area.top_left.y;
    pen.fill(rect(LEFT, y, 16, ROW), Ink::Red);
    pen.number(u16::from(rank) + 1, rect(LEFT, y, 16, ROW), Style::of(Ink::White).centred());
    let ink = if is_selected { Ink::Black } else { Ink::White };
    pen.text(played, rect(LEFT + 22, y, WIDTH - 22, ROW), Style::of(ink));
}

/// The graph, with a progress bar for as long as it fills in, and what it comes to.
fn draw_course(report: Report, is_done: bool, ui: &mut Ui) {
    let Report { table, seat, .. } = report;
    let account = table.account(seat);
    let look = look(&(seat, graph::reached(report)));
    if let Some(mut pen) = ui.part(CAPTION, Ink::Felt, look) {
        let caption = match (table.measure(), account.map(|account| graph::scale(report, account))) {
            (Measure::Chance, _) => Msg::ReviewChances.into(),
            (Measure::Total, scale) => {
                let (least, most) = scale.unwrap_or_default();
                Msg::ReviewTotal.with(least / 10).with(most / 10)
            }
        };
        if is_done {
            pen.say(&caption, CAPTION, Style::of(Ink::Gold));
        } else {
            let done = graph::x_of(graph::reached(report), CAPTION, table.step_count()) - LEFT;
            pen.canvas().frame(rect(LEFT, 20, 328, 6), Ink::Gold);
            pen.fill(rect(LEFT, 20, done, 6), Ink::Gold);
        }
    }
    let area = graph_area(ui.height - LEAST_HEIGHT);
    if let Some(mut pen) = ui.opaque_part(area, look) {
        graph::paint(report, area, &mut pen);
    }
    let Some((mut pen, account)) = ui.part(BALANCE, Ink::Felt, look).zip(account) else { return };
    let mut y = BALANCE.top_left.y + 1;
    let unfinished = Msg::ReviewUnfinished.spell(pen.words);
    let remark = Some(&unfinished).filter(|_| table.turn().winners().is_none());
    for (line, ink) in
        report.balance(account).iter().chain(remark).zip([Ink::White, Ink::White, Ink::White, Ink::Gold])
    {
        let place = rect(BALANCE.top_left.x, y, BALANCE.size.width as i32, 2 * font::LINE);
        y = pen.paragraph(&Phrase::plain(line), place, Style::of(ink)) + 1;
    }
}
