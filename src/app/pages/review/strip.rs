//! What stands in place of the status bar while the past is on the table.

use super::graph;
use crate::base::text::Msg;
use crate::screen::gfx::{Ink, WIDTH, font, rect};
use crate::screen::ui::{Input, Key, Pen, STATUS_HEIGHT, Ui, look};
use crate::table::{Position, Report};

const KEY_WIDTH: i32 = 30;
const KEY_HEIGHT: i32 = STATUS_HEIGHT / 2;
const GRAPH_LEFT: i32 = 3 * KEY_WIDTH + 2;
const GRAPH_WIDTH: i32 = 84;
const TEXT_LEFT: i32 = GRAPH_LEFT + GRAPH_WIDTH + 2;
const KEYS: [[Key; 3]; 2] = [[Key::Left, Key::Up, Key::Right], [Key::Escape, Key::Down, Key::Tab]];

/// `rank` is that of the mistake that was made in this position.
pub fn draw(report: Report, position: Position, rank: Option<u8>, ui: &mut Ui) {
    let top = ui.height - STATUS_HEIGHT;
    let area = rect(TEXT_LEFT, top, WIDTH - TEXT_LEFT, STATUS_HEIGHT);
    if let Some(mut pen) = ui.slow_part(area, Ink::Black, look(&(position, rank))) {
        paint_words(report, position, rank, top, &mut pen);
    }
    let area = rect(GRAPH_LEFT - 2, top, GRAPH_WIDTH + 4, STATUS_HEIGHT);
    if let Some(mut pen) = ui.part(area, Ink::Black, look(&(position, graph::reached(report)))) {
        let area = rect(GRAPH_LEFT, top + 1, GRAPH_WIDTH, STATUS_HEIGHT - 2);
        graph::paint(report, area, &mut pen);
        let x = graph::x_of(position.steps, area, report.table.step_count());
        pen.fill(rect(x, top, 2, STATUS_HEIGHT), Ink::Gold);
    }
    for (row, keys) in (0..).zip(KEYS) {
        for (column, key) in (0..).zip(keys) {
            draw_key(key, column * KEY_WIDTH, top + row * KEY_HEIGHT, ui);
        }
    }
}

#[inline(never)]
fn draw_key(key: Key, x: i32, y: i32, ui: &mut Ui) {
    let area = rect(x, y, KEY_WIDTH, KEY_HEIGHT);
    ui.hotspot(area, Input::Key(key));
    if let Some(mut pen) = ui.part(area, Ink::Black, 0) {
        let cap = key.cap(&mut [0; 4]).spell(pen.words);
        pen.tag(&cap, rect(x + 1, y + 1, KEY_WIDTH - 1, KEY_HEIGHT - 1), Ink::Brown, Ink::White);
    }
}

fn paint_words(report: Report, position: Position, rank: Option<u8>, top: i32, pen: &mut Pen) {
    let Report { table, seat, words } = report;
    let next = position.turn.seat().zip(table.tell_next_move(words));
    let news = match &next {
        Some((mover, told)) => Msg::ReviewNext.with(table.players().name(*mover)).with(&**told),
        None => Msg::ReviewLast.into(),
    };
    let mistake = rank.and_then(|rank| table.mistake(seat, rank).zip(table.tell_mistake(seat, rank, words)));
    let remark = match &mistake {
        Some((mistake, told)) => {
            Msg::ReviewCost.with(&*report.amount(mistake.price.into())).with(&*told.better).spell(words)
        }
        None => Msg::ReviewKeys.spell(words),
    };
    let line = |number| rect(TEXT_LEFT + 4, top + 1 + number * font::LINE, WIDTH - TEXT_LEFT - 6, font::LINE);
    pen.name(&news.spell(words), line(0), Ink::White);
    pen.name(&remark, line(1), Ink::Gold);
}
