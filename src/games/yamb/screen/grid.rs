//! Where the lines and columns of a sheet lie.

use super::settings;
use crate::games::yamb::{Cell, Column, Options, Row, Yamb};
use crate::screen::Scene;
use crate::screen::gfx::Point;
use crate::screen::ui::STATUS_HEIGHT;

/// Of the rows' names, and of the column of sums.
pub const MARGIN: i32 = 48;
/// Of five columns or of ten.
pub const CELLS_WIDTH: i32 = 320;
/// A heading, the rows and three sums.
const LINES: usize = Row::COUNT + 4;

/// A line of the sheet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Band {
    Heading,
    Row(Row),
    Sum(u8),
}

static ALL_LINES: [Band; LINES] = [
    Band::Heading,
    Band::Row(Row::Ones),
    Band::Row(Row::Twos),
    Band::Row(Row::Threes),
    Band::Row(Row::Fours),
    Band::Row(Row::Fives),
    Band::Row(Row::Sixes),
    Band::Sum(0),
    Band::Row(Row::Max),
    Band::Row(Row::Min),
    Band::Sum(1),
    Band::Row(Row::Kenta),
    Band::Row(Row::Triling),
    Band::Row(Row::Full),
    Band::Row(Row::Poker),
    Band::Row(Row::Yamb),
    Band::Sum(2),
];

/// A cell, a heading, a sum, or without a column the name of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub column: Option<Column>,
    pub band: Band,
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { column: Some(cell.column), band: Band::Row(cell.row) }
    }
}

impl Spot {
    pub fn cell(self) -> Option<Cell> {
        let Band::Row(row) = self.band else { return None };
        Some(Cell { column: self.column?, row })
    }
}

pub struct Grid {
    pub options: Options,
    /// A hidden total could be read from the column of sums.
    pub has_sums: bool,
    pub top: i32,
    pub height: i32,
    pub column_width: i32,
    pub line_height: i32,
}

impl Grid {
    #[inline(never)]
    pub fn new(scene: &Scene<Yamb>) -> Self {
        let options = scene.view.options();
        let settings = settings(scene);
        let room = scene.settings.height - STATUS_HEIGHT - 1;
        // Rows have a rule between them; headings and sums need none.
        let (lines, rules) = if options.big_sheet { (LINES as i32, 10) } else { (LINES as i32 - 1, 9) };
        let mut line_height = 9;
        let mut height = 9 * lines + rules;
        while height + lines <= room {
            line_height += 1;
            height += lines;
        }
        Self {
            options,
            has_sums: settings.shows_sums && (settings.shows_total || scene.turn.seat().is_none()),
            top: (room + 2 - height) >> 1,
            height,
            column_width: if options.big_sheet { CELLS_WIDTH / 10 } else { CELLS_WIDTH / 5 },
            line_height,
        }
    }

    /// Visits every line with its top.
    #[inline(never)]
    pub fn lines(&self, visit: &mut dyn FnMut(Band, i32)) {
        let mut y = self.top;
        let mut after_row = false;
        for &line in &ALL_LINES {
            if self.options.big_sheet || !matches!(line, Band::Row(Row::Triling)) {
                let is_row = matches!(line, Band::Row(_));
                y += i32::from(is_row && after_row);
                visit(line, y);
                y += self.line_height;
                after_row = is_row;
            }
        }
    }

    pub fn line_count(&self) -> usize {
        LINES - usize::from(!self.options.big_sheet)
    }

    #[inline(never)]
    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        let column = match u16::try_from(point.x - MARGIN) {
            Ok(x) => Some(*self.options.columns().get(usize::from(x / self.column_width as u16))?),
            Err(_) => None,
        };
        let mut found = None;
        self.lines(&mut |band, y| {
            if (y..=y + self.line_height).contains(&point.y) {
                found = Some(Spot { column, band });
            }
        });
        found.filter(|spot| spot.column.is_some() || spot.band != Band::Heading)
    }
}
