//! How one cell of a sheet looks.

use crate::games::yamb::Column;
use crate::screen::gfx::{Canvas, Ink, Point, Rectangle, font, rect, tile};
use crate::screen::ui::Ui;

/// `×` in Latin-1.
const CROSS: u8 = 0xD7;

#[derive(Clone, Copy)]
pub struct Tile {
    paper: Ink,
    ink: Ink,
    content: Content,
    trim: Trim,
}

#[derive(Clone, Copy)]
pub enum Content {
    Blank,
    Cross,
    Number(u16),
    /// What an open cell would score. Its plus tells it from what is written.
    Offer(u8),
    /// An open cell that keeps its value to itself.
    Open,
    /// Of the sum that earns the bonus.
    SoFar(u8, u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trim {
    None,
    /// Round the last entry.
    Ring,
    /// Round a cell to which the turn is bound.
    Frame,
}

impl Tile {
    pub const fn new(paper: Ink, ink: Ink, content: Content) -> Self {
        Self { paper, ink, content, trim: Trim::None }
    }

    pub fn written(value: u8) -> Self {
        match value {
            0 => Self::new(Ink::White, Ink::Red, Content::Cross),
            _ => Self::new(Ink::White, Ink::Black, Content::Number(value.into())),
        }
    }

    pub const fn offer(value: u8) -> Self {
        Self::new(Ink::Gold, Ink::Brown, Content::Offer(value))
    }

    #[must_use]
    pub const fn without_value(self) -> Self {
        Self { content: Content::Open, ..self }
    }

    #[must_use]
    pub const fn ringed(self) -> Self {
        Self { trim: Trim::Ring, ..self }
    }

    #[must_use]
    pub const fn under_cursor(self) -> Self {
        Self { paper: Ink::Black, ink: Ink::Gold, ..self }
    }

    #[must_use]
    pub const fn bound(self, column: Column) -> Self {
        let paper = if matches!(column, Column::Direct) { Ink::Blue } else { Ink::Red };
        Self { paper, ink: Ink::White, trim: Trim::Frame, ..self }
    }

    #[inline(never)]
    pub fn draw(self, area: Rectangle, ui: &mut Ui) {
        let content = match self.content {
            Content::Number(number) => number,
            Content::Offer(value) => 0x8000 | u16::from(value),
            Content::SoFar(sum, _) => 0x9000 | u16::from(sum),
            Content::Blank => 0xA000,
            Content::Cross => 0xB000,
            Content::Open => 0xC000,
        };
        let style = self.paper as u16 | (self.ink as u16) << 3 | (self.trim as u16) << 6;
        if let Some(mut pen) = ui.opaque_part(area, u32::from(style) << 16 | u32::from(content)) {
            let old_paper = pen.is_bare.then_some(Ink::White);
            if old_paper != Some(self.paper) || !matches!(self.content, Content::Blank) {
                self.paint(&mut pen.unclipped_canvas(), area, old_paper);
            }
        }
    }

    #[inline(never)]
    pub fn paint(self, canvas: &mut Canvas, area: Rectangle, old_paper: Option<Ink>) {
        let Point { x, y } = area.top_left;
        let width = area.size.width as i32;
        let height = area.size.height as i32;
        if old_paper != Some(self.paper) {
            canvas.tile(area, self.paper, old_paper);
        }
        let mut slots = [b' '; 8];
        let count = (width >> 3) as usize;
        // Two digits stand in the middle, and in the column of sums four do.
        let end = count.min(6) - 1;
        match self.content {
            Content::Number(number) => tile::spell(number, b' ', &mut slots[..end]),
            Content::Offer(value) => tile::spell(value.into(), b'+', &mut slots[..end]),
            Content::Cross => slots[end - 1] = CROSS,
            Content::Open => slots[end - 1] = b'+',
            Content::Blank => {}
            Content::SoFar(sum, wanted) => {
                if sum > 0 {
                    let filled = u16::from(sum) * (width - tile::RULE_WIDTH) as u16 / u16::from(wanted);
                    canvas.fill(rect(x, y, filled.into(), height), Ink::Felt);
                }
                let is_wide = count == slots.len();
                if is_wide {
                    tile::spell(wanted.into(), b'/', &mut slots[..7]);
                }
                tile::spell(sum.into(), b' ', &mut slots[..end - usize::from(is_wide)]);
            }
        }
        canvas.digits(Point::new(x, y + ((height - font::HEIGHT) >> 1)), &slots[..count], self.ink);
        match self.trim {
            Trim::None => {}
            Trim::Ring => canvas.frame(rect(x, y, width - tile::RULE_WIDTH, height), Ink::Red),
            Trim::Frame => canvas.frame(rect(x, y, width - tile::RULE_WIDTH, height), Ink::Black),
        }
    }
}
