//! How a seat's chances, or its expected total, have gone through the game.

use super::ranks;
use crate::rules::{Measure, Value};
use crate::screen::gfx::{Ink, Point, Rectangle, rect};
use crate::screen::ui::Pen;
use crate::table::{Account, Report, Sample};

/// In tenths of a point, so that a game without ups and downs looks like one.
const LEAST_SPAN: Value = 1000;

/// The values at the foot of the graph and at its top.
pub fn scale(report: Report, account: &Account) -> (Value, Value) {
    if report.table.measure() == Measure::Chance {
        return (0, 1000);
    }
    let mut least = account.first.min(account.latest);
    let mut most = account.first.max(account.latest);
    for sample in &account.graph {
        least = least.min(sample.value);
        most = most.max(sample.value);
    }
    let least = least.saturating_sub(LEAST_SPAN / 4);
    (least, most.max(least.saturating_add(LEAST_SPAN)))
}

/// Each value stands as a bar until the next. A red line marks each mistake, with its rank if there is room.
pub fn paint(report: Report, area: Rectangle, pen: &mut Pen) {
    pen.fill(area, Ink::Black);
    let Some(account) = report.table.account(report.seat) else { return };
    let top = area.top_left.y;
    let height = area.size.height as i32;
    let total = report.table.step_count();
    let (least, most) = scale(report, account);
    let rise = |value: Value| 1 + i32::from(value - least) * (height - 1) / i32::from(most - least);
    let reached = reached(report);
    let ends = [reached.saturating_sub(1), reached].map(|steps| Sample { steps, value: account.latest });
    let mut last = Sample { steps: 0, value: account.first };
    for &next in account.graph.iter().chain(&ends) {
        let left = x_of(last.steps, area, total);
        let width = x_of(next.steps, area, total) - left;
        let y = top + height - rise(last.value);
        pen.fill(rect(left, y, width, top + height - y), Ink::Blue);
        pen.fill(rect(left, y, width, 1), Ink::White);
        last = next;
    }
    pen.fill(rect(area.top_left.x, top + height - rise(account.first), area.size.width as i32, 1), Ink::Leaf);
    for rank in ranks().rev() {
        let Some(mistake) = report.table.mistake(report.seat, rank) else { continue };
        let x = x_of(mistake.steps, area, total);
        pen.fill(rect(x, top, 2, height), Ink::Red);
        if height > 30 {
            let left = (x - 5).min(area.top_left.x + area.size.width as i32 - 12).max(area.top_left.x);
            pen.tag(&"12345"[rank.into()..=rank.into()], rect(left, top, 12, 10), Ink::Red, Ink::White);
        }
    }
}

/// How many steps it has filled in. That grows only with the seat's own moves, so it is seldom drawn anew.
#[inline(never)]
pub fn reached(Report { table, seat, .. }: Report) -> u16 {
    match table.account(seat) {
        _ if table.judged_steps() == table.step_count() => table.step_count(),
        account => account.map_or(0, |account| account.reached),
    }
}

#[inline(never)]
pub fn x_of(steps: u16, area: Rectangle, total: u16) -> i32 {
    area.top_left.x + i32::from(steps) * area.size.width as i32 / i32::from(total.max(1))
}

/// How many steps lie before this point, if it is on the graph.
pub fn steps_at(point: Point, area: Rectangle, total: u16) -> Option<u16> {
    let across = point.x - area.top_left.x;
    area.contains(point).then(|| (across * i32::from(total) / area.size.width as i32) as u16)
}
