//! The paper sheet.

use super::grid::{Band, CELLS_WIDTH, Grid, MARGIN};
use super::tile::{Content, Tile};
use super::{Screen, settings};
use crate::base::text::Msg;
use crate::base::text::Paragraph;
use crate::games::yamb::sheet::BONUS;
use crate::games::yamb::{Announcement, Cell, Column, Mark, Options, Rows, Sheet, Yamb};
use crate::screen::Scene;
use crate::screen::gfx::art::row;
use crate::screen::gfx::{Ink, Sprite, font, rect, tile};
use crate::screen::ui::{Pen, Style, Ui, look};

const SUMS_LEFT: i32 = MARGIN + CELLS_WIDTH;
/// Of the lines of sums, which are printed.
const BAND: Ink = tile::RULE;

/// `marked` is the column that decided the game.
pub fn draw(screen: &Screen, scene: &Scene<Yamb>, grid: &Grid, marked: Option<Column>, ui: &mut Ui) {
    let game = scene.view;
    let sheet = game.sheet(screen.shown);
    let is_in_play = scene.turn.seat() == Some(screen.shown) && screen.choices.open != [Rows::NONE; _];
    let has_preview = is_in_play && settings(scene).shows_preview;
    let sheet_look = look(&(screen.shown, sheet.last_written, sheet.total()));
    let turn_look =
        if is_in_play { look(&(game.dice(), game.throws(), game.announced(), has_preview)) } else { 0 };
    if let Some(mut pen) = ui.ground(rect(0, grid.top, SUMS_LEFT + MARGIN + 6, grid.height + 1)) {
        paper(grid, marked, &mut pen);
    }
    let mut area = rect(MARGIN, 0, grid.column_width, grid.line_height);
    for &column in grid.options.columns() {
        let cursor = Some(screen.cursor).filter(|cell| is_in_play && cell.column == column);
        let open = if is_in_play { screen.choices.open[column as usize] } else { Rows::NONE };
        let offers_look = if open.is_empty() { 0 } else { turn_look };
        let column_look = look(&(sheet_look, offers_look, cursor.map(|cell| cell.row)));
        if ui.group(grid.line_count() - 1, column_look) {
            let sums = sheet.sections(column);
            grid.lines(&mut |line, y| {
                let tile = match line {
                    Band::Heading => return,
                    Band::Row(row) if open.contains(row) => {
                        open_cell(screen, game, Cell { column, row }, has_preview)
                    }
                    Band::Row(row) => shut_cell(sheet, Cell { column, row }),
                    Band::Sum(section) => {
                        let paper = if marked == Some(column) { Ink::Red } else { BAND };
                        sum(sheet, column, section, sums[usize::from(section)], paper)
                    }
                };
                area.top_left.y = y;
                tile.draw(area, ui);
            });
        }
        area.top_left.x += grid.column_width;
    }
    if grid.has_sums && ui.group(grid.line_count() - 1, sheet_look) {
        grid.lines(&mut |line, y| {
            let (paper, ink) = match line {
                Band::Heading => return,
                Band::Row(_) => (Ink::White, Ink::Blue),
                Band::Sum(_) => (BAND, Ink::White),
            };
            let area = rect(SUMS_LEFT, y, MARGIN, grid.line_height);
            Tile::new(paper, ink, sum_across(sheet, line, grid.options)).draw(area, ui);
        });
    }
}

/// All that is printed on the sheet, and its shadow.
#[inline(never)]
fn paper(grid: &Grid, marked: Option<Column>, pen: &mut Pen) {
    static FACES: [&Sprite; 6] = [&row::ONE, &row::TWO, &row::THREE, &row::FOUR, &row::FIVE, &row::SIX];
    let &Grid { top, height, column_width, line_height, .. } = grid;
    let right = SUMS_LEFT + if grid.has_sums { MARGIN } else { 0 };
    let mut canvas = pen.canvas();
    canvas.fill(rect(right, top + 2, 4, height - 1), Ink::Black);
    canvas.fill(rect(4, top + height, right, 1), Ink::Black);
    canvas.tile(rect(0, top, MARGIN, height), Ink::White, Some(Ink::Felt));
    canvas.tile(
        rect(SUMS_LEFT, top, right - SUMS_LEFT, height * i32::from(grid.has_sums)),
        Ink::White,
        Some(Ink::Felt),
    );
    let mut x = MARGIN;
    for &column in grid.options.columns() {
        pen.canvas().tile(rect(x, top, column_width, height), Ink::White, Some(Ink::Felt));
        let place = rect(x, top, column_width - tile::RULE_WIDTH, line_height);
        let is_marked = marked == Some(column);
        if is_marked {
            pen.fill(place, Ink::Red);
        }
        let [name_room, sign_room] = [&mut Paragraph::new(), &mut Paragraph::new()];

        let sign = pen.words.look_up(column.sign(), sign_room);
        let style = Style::of(if is_marked { Ink::White } else { Ink::Red }).centred();
        // The arrows say most, and a letter says nothing to a newcomer.
        let has_arrow = matches!(column, Column::Down | Column::Free | Column::Up);
        let name =
            (!grid.options.big_sheet && !has_arrow).then(|| pen.words.look_up(column.name(), name_room));
        match name.filter(|name| font::width(name) < column_width) {
            Some(name) => pen.text(name, place, style),
            None => pen.text(sign, place, style.bold()),
        };
        x += column_width;
    }
    if grid.has_sums {
        pen.text("=", rect(SUMS_LEFT, top, MARGIN, line_height), Style::of(Ink::Red).bold().centred());
    }
    let mut rule = i32::MAX;
    grid.lines(&mut |line, y| {
        let place = rect(3, y, MARGIN - 5, line_height);
        match line {
            Band::Heading => {}
            Band::Row(row) => {
                if rule < y {
                    pen.fill(rect(0, rule, right, 1), tile::RULE);
                }
                if let Some(face) = FACES.get(row as usize) {
                    pen.sprite(face, 16, y + ((line_height - font::HEIGHT) >> 1));
                }
                pen.word(row.name(), place, Style::of(Ink::Brown).right());
            }
            Band::Sum(section) => {
                pen.fill(rect(0, y, MARGIN, line_height), BAND);
                let name = if section == 1 { Msg::YambSpread } else { Msg::YambSum };
                pen.word(name, place, Style::of(Ink::White).right());
            }
        }
        rule = y + line_height;
    });
}

fn shut_cell(sheet: &Sheet, cell: Cell) -> Tile {
    let tile = match sheet.mark(cell) {
        Mark::Value(value) => Tile::written(value),
        Mark::Crossed => Tile::written(0),
        Mark::Empty => return Tile::new(Ink::White, Ink::Black, Content::Blank),
    };
    if sheet.last_written == Some(cell) { tile.ringed() } else { tile }
}

fn open_cell(screen: &Screen, game: &Yamb, cell: Cell, has_preview: bool) -> Tile {
    let offer = Tile::offer(screen.choices.value(cell).unwrap_or(0));
    let tile = if has_preview { offer } else { offer.without_value() };
    let is_loosely_announced =
        cell.column == Column::Announce && game.announced() == Some(Announcement::Loose);
    match screen.cursor == cell {
        _ if game.bound_cell().is_some() => tile.bound(cell.column),
        true => tile.under_cursor(),
        false if is_loosely_announced => tile.bound(cell.column),
        false => tile,
    }
}

/// The first shows the way to the bonus, for as long as there is one.
fn sum(sheet: &Sheet, column: Column, section: u8, points: u16, paper: Ink) -> Tile {
    let cells = sheet.cells(column);
    let within_reach = cells.faces_sum + 5 * (cells.empty & Rows::FACES).faces_sum();
    let (ink, content) = match section {
        0 if points >= u16::from(sheet.bonus_from + BONUS) => (Ink::Gold, Content::Number(points)),
        0 if within_reach >= sheet.bonus_from => {
            (Ink::White, Content::SoFar(cells.faces_sum, sheet.bonus_from))
        }
        _ => (Ink::White, Content::Number(points)),
    };
    Tile::new(paper, ink, content)
}

fn sum_across(sheet: &Sheet, line: Band, options: Options) -> Content {
    let mut sum = 0;
    for &column in options.columns() {
        sum += match line {
            Band::Heading => 0,
            Band::Row(row) => sheet.cells(column).value(row).into(),
            Band::Sum(section) => sheet.sections(column)[usize::from(section)],
        };
    }
    if sum == 0 && matches!(line, Band::Row(_)) { Content::Blank } else { Content::Number(sum) }
}
