//! Paints one part of the screen.

use super::Editor;
use crate::base::text::{Catalog, Msg, Paragraph, Phrase};
use crate::screen::Display;
use crate::screen::gfx::{Canvas, Ink, Point, Rectangle, Sprite, font, rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style {
    pub ink: Ink,
    pub bold: bool,
    pub align: Align,
}

impl Style {
    pub const fn of(ink: Ink) -> Self {
        Self { ink, bold: false, align: Align::Left }
    }

    #[must_use]
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    #[must_use]
    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    #[must_use]
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    fn width(self, text: &str) -> i32 {
        if self.bold { font::bold_width(text) } else { font::width(text) }
    }
}

pub struct Pen<'a> {
    display: &'a mut dyn Display,
    pub words: &'a dyn Catalog,
    area: Rectangle,
    /// The part lies on new felt or a new ground, and was given no paper.
    pub is_bare: bool,
}

impl<'a> Pen<'a> {
    pub(super) fn new(
        display: &'a mut dyn Display,
        words: &'a dyn Catalog,
        area: Rectangle,
        is_bare: bool,
    ) -> Self {
        Self { display, words, area, is_bare }
    }

    /// The canvas, clipped to the part.
    #[inline(never)]
    pub fn canvas(&mut self) -> Canvas<'_> {
        let mut canvas = self.display.canvas();
        canvas.clip(self.area);
        canvas
    }

    /// Quicker than [`Pen::canvas`], for a painter that keeps to the part by itself.
    #[inline(always)]
    pub fn unclipped_canvas(&mut self) -> Canvas<'_> {
        self.display.canvas()
    }

    /// Writes one line, halfway down `place`, and returns the x after it.
    #[inline(never)]
    pub fn text(&mut self, text: &str, place: Rectangle, style: Style) -> i32 {
        let room = place.size.width as i32;
        let height = place.size.height as i32;
        let indent = match style.align {
            Align::Left => 0,
            Align::Centre => (room - style.width(text) + 1) >> 1,
            Align::Right => room - style.width(text),
        };
        let at = place.top_left + Point::new(indent.max(0), (height - font::HEIGHT) >> 1);
        let mut canvas = self.canvas();
        let end =
            if style.bold { canvas.bold_text(text, at, style.ink) } else { canvas.text(text, at, style.ink) };
        // A glyph's last column is blank.
        self.display.wrote(text, place, end - 1 <= place.top_left.x + room);
        end
    }

    #[inline(never)]
    pub fn say(&mut self, phrase: &Phrase, place: Rectangle, style: Style) -> i32 {
        let text = &mut Paragraph::new();
        phrase.append(self.words, text);
        self.text(text, place, style)
    }

    /// Quicker than [`Pen::say`], for a message without gaps.
    #[inline(never)]
    pub fn word(&mut self, word: Msg, place: Rectangle, style: Style) {
        self.text(self.words.look_up(word, &mut Paragraph::new()), place, style);
    }

    /// One line on paper of its own, in the middle of it.
    #[inline(never)]
    pub fn tag(&mut self, text: &str, place: Rectangle, paper: Ink, ink: Ink) {
        self.fill(place, paper);
        self.text(text, place, Style::of(ink).centred());
    }

    /// Writes as much of a name as its place has room for.
    #[inline(never)]
    pub fn name(&mut self, name: &str, place: Rectangle, ink: Ink) {
        let fitting = font::wrap(name, place.size.width as i32).next().unwrap_or_default();
        self.text(fitting, place, Style::of(ink));
    }

    /// Writes what is being typed, as far as it lies around the cursor.
    #[inline(never)]
    pub fn typing(&mut self, editor: &Editor, place: Rectangle, ink: Ink, cursor: Ink) {
        const CURSOR_WIDTH: i32 = 3;
        /// For a letter after the cursor.
        const LEAST_REST: i32 = 16;
        let Point { x: left, y } = place.top_left;
        let width = place.size.width as i32;
        let height = place.size.height as i32;
        let (before, after) = editor.halves();
        let x = self.text(font::tail(before, width - LEAST_REST), place, Style::of(ink));
        self.fill(rect(x, y + 1, CURSOR_WIDTH - 1, height - 2), cursor);
        if !after.is_empty() {
            self.name(after, rect(x + CURSOR_WIDTH, y, left + width - x - CURSOR_WIDTH, height), ink);
        }
    }

    #[inline(never)]
    pub fn number(&mut self, number: u16, place: Rectangle, style: Style) {
        self.say(&Msg::Plain.with(number), place, style);
    }

    #[inline(never)]
    pub fn fill(&mut self, area: Rectangle, ink: Ink) {
        self.canvas().fill(area, ink);
    }

    #[inline(never)]
    pub fn sprite(&mut self, sprite: &Sprite, x: i32, y: i32) {
        self.canvas().sprite(sprite, Point::new(x, y));
    }

    /// Writes as many lines as it takes, from the top of `place`, and returns the y after them.
    #[inline(never)]
    pub fn paragraph(&mut self, phrase: &Phrase, place: Rectangle, style: Style) -> i32 {
        let Point { x, mut y } = place.top_left;
        let width = place.size.width as i32;
        for line in font::wrap(&phrase.spell(self.words), width) {
            if y + font::HEIGHT > place.top_left.y + place.size.height as i32 {
                self.display.wrote(line, place, false);
                break;
            }
            self.text(line, rect(x, y, width, font::HEIGHT), style);
            y += font::LINE;
        }
        y
    }
}
