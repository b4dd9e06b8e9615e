//! The pictures of How to Play.

use super::tile::{Content, Tile};
use crate::base::text::Msg;
use crate::games::yamb::{Column, Dice, Row, art};
use crate::screen::gfx::{Ink, Point, rect};
use crate::screen::ui::{Pen, Style};

type Example = ([u8; 5], Row);

const FACES: &[Example] =
    &[([5, 5, 2, 5, 1], Row::Fives), ([5, 5, 2, 5, 1], Row::Twos), ([6, 6, 6, 6, 3], Row::Sixes)];
const MIDDLE: &[Example] =
    &[([6, 6, 5, 5, 4], Row::Max), ([1, 1, 2, 2, 3], Row::Min), ([1, 1, 1, 4, 6], Row::Ones)];
const FIGURES: &[Example] = &[
    ([2, 3, 4, 5, 6], Row::Kenta),
    ([4, 4, 4, 1, 2], Row::Triling),
    ([6, 6, 6, 2, 2], Row::Full),
    ([5, 5, 5, 5, 1], Row::Poker),
    ([3, 3, 3, 3, 3], Row::Yamb),
];

#[inline(never)]
pub fn paint(topic: &str, corner: Point, pen: &mut Pen) {
    match topic {
        "aim" => {
            throw(corner, 0, pen);
            strip(
                corner + Point::new(48, 84),
                Column::Free,
                &[Tile::written(15), Tile::written(68), Tile::written(0)],
                pen,
            );
            strip(corner + Point::new(128, 84), Column::Up, &[BLANK, BLANK, Tile::written(85)], pen);
        }
        "cells" => legend(corner, pen),
        "faces" => examples(FACES, corner, pen),
        "middle" => {
            examples(MIDDLE, corner, pen);
            pen.text(
                "(26 - 9) × 3 = 51",
                rect(corner.x, corner.y + 120, 240, 12),
                Style::of(Ink::Gold).bold().centred(),
            );
        }
        "figures" => examples(FIGURES, corner, pen),
        "columns" => {
            let [written, open] = [Tile::written(12), Tile::offer(18)];
            strip(corner + Point::new(16, 30), Column::Down, &[written, open, BLANK, BLANK, BLANK], pen);
            strip(corner + Point::new(80, 30), Column::Free, &[open, open, written, open, open], pen);
            strip(corner + Point::new(144, 30), Column::Up, &[BLANK, BLANK, BLANK, open, written], pen);
        }
        "announce" => {
            examples(&FIGURES[3..4], corner - Point::new(0, 40), pen);
            let announced = Tile::offer(70).bound(Column::Announce);
            strip(corner + Point::new(80, 60), Column::Announce, &[BLANK, announced, BLANK], pen);
        }
        "big" => {
            let mut y = corner.y + 12;
            for column in &Column::ALL[Column::Direct as usize..] {
                pen.tag(
                    &column.sign().spell(pen.words),
                    rect(corner.x + 48, y, 32, 14),
                    Ink::White,
                    Ink::Red,
                );
                pen.say(&column.name().into(), rect(corner.x + 90, y, 150, 14), Style::of(Ink::White));
                y += 26;
            }
        }
        _ => throw(corner + Point::new(0, 24), 3, pen),
    }
}

const BLANK: Tile = Tile::new(Ink::White, Ink::Black, Content::Blank);

/// The tray, with so many dice kept on its shelf.
#[inline(never)]
fn throw(Point { x, y }: Point, kept: u8, pen: &mut Pen) {
    let mut canvas = pen.canvas();
    canvas.fill(rect(x + 8, y + 4, 224, if kept > 0 { 82 } else { 64 }), Ink::Brown);
    canvas.fill(rect(x + 14, y + 7, 212, 58), Ink::Blue);
    for (place, (left, top, face)) in
        (0..).zip([(32, 10, 5), (96, 12, 5), (160, 9, 5), (64, 38, 2), (128, 39, 1)])
    {
        match place {
            _ if place < kept => art::GOLD.paint(&mut canvas, Point::new(x + 32 + left / 2, y + 68), face),
            _ if kept > 0 => art::tumbling(&mut canvas, Point::new(x + left, y + top - 14), place),
            _ => art::WHITE.paint(&mut canvas, Point::new(x + left, y + top), face),
        }
    }
}

/// A column's heading, and some of its cells.
#[inline(never)]
fn strip(Point { x, mut y }: Point, column: Column, tiles: &[Tile], pen: &mut Pen) {
    pen.tag(&column.sign().spell(pen.words), rect(x, y, 62, 12), Ink::White, Ink::Red);
    for tile in tiles {
        y += 13;
        tile.paint(&mut pen.canvas(), rect(x, y, 64, 12), None);
    }
}

/// Dice, and what they score in a row after the first throw.
#[inline(never)]
fn examples(examples: &[Example], Point { x, y }: Point, pen: &mut Pen) {
    let mut y = y + 74 - 14 * examples.len() as i32;
    for &(faces, row) in examples {
        for (left, face) in (x..).step_by(32).zip(faces) {
            art::GOLD.paint(&mut pen.canvas(), Point::new(left, y + 4), face);
        }
        pen.say(&row.name().into(), rect(x + 176, y, 62, 10), Style::of(Ink::White).centred());
        let value = Dice::new(&faces).unwrap_or_default().value(row, 1);
        Tile::written(value).paint(&mut pen.canvas(), rect(x + 176, y + 10, 64, 11), None);
        y += 28;
    }
}

fn legend(Point { x, mut y }: Point, pen: &mut Pen) {
    for (tile, meaning) in [
        (Tile::offer(15), Msg::YambLegendOpen),
        (Tile::offer(15).under_cursor(), Msg::YambLegendCursor),
        (Tile::written(15), Msg::YambLegendWritten),
        (Tile::written(15).ringed(), Msg::YambLegendLast),
        (Tile::written(0), Msg::YambLegendCrossed),
    ] {
        y += 22;
        tile.paint(&mut pen.canvas(), rect(x + 16, y, 64, 12), None);
        pen.say(&meaning.into(), rect(x + 90, y, 150, 12), Style::of(Ink::White));
    }
}
