//! The parts that many pages have.

use super::{Editor, Input, Key, Pen, STATUS_HEIGHT, Style, Ui, look};
use crate::base::text::{Msg, Phrase};
use crate::screen::gfx::{Ink, Point, Rectangle, WIDTH, font, rect};

pub const BUTTON_HEIGHT: i32 = 14;
pub const HEADING_HEIGHT: i32 = 15;

impl Pen<'_> {
    /// White paper under a blue head of 13 rows.
    #[inline(never)]
    pub fn sheet(&mut self, area: Rectangle, title: &Phrase) {
        let head = rect(area.top_left.x, area.top_left.y, area.size.width as i32, 13);
        let mut canvas = self.canvas();
        canvas.fill(area, Ink::White);
        canvas.fill(head, Ink::Blue);
        canvas.frame(area, Ink::Black);
        self.say(title, head, Style::of(Ink::White).bold().centred());
    }

    /// On gold paper.
    #[inline(never)]
    pub fn button(&mut self, area: Rectangle, key: Key, label: &Phrase) {
        let Point { x, y } = area.top_left;
        let width = area.size.width as i32;
        let height = area.size.height as i32;
        let cap = key.cap(&mut [0; 4]).spell(self.words);
        let cap_width = font::width(&cap) + 11;
        let mut canvas = self.canvas();
        canvas.fill(rect(x, y, cap_width, height), Ink::Brown);
        canvas.frame(area, Ink::Black);
        self.text(&cap, rect(x + 2, y, cap_width - 2, height), Style::of(Ink::White).centred());
        self.say(
            label,
            rect(x + cap_width, y, width - cap_width - 2, height),
            Style::of(Ink::Black).centred(),
        );
    }
}

impl Ui<'_> {
    pub const STATUS_WIDTH: i32 = WIDTH - 16;

    #[inline(never)]
    pub fn label(&mut self, area: Rectangle, paper: Ink, phrase: &Phrase, style: Style) {
        if let Some(mut pen) = self.part(area, paper, look(&(phrase, paper, style))) {
            pen.say(phrase, area, style);
        }
    }

    /// A page's title.
    pub fn heading(&mut self, title: &Phrase) {
        self.label(
            rect(0, 0, WIDTH, HEADING_HEIGHT),
            Ink::Black,
            title,
            Style::of(Ink::Gold).bold().centred(),
        );
    }

    /// A button that shows its key and acts as that key. Without a label it is bare felt.
    #[inline(never)]
    pub fn button(&mut self, area: Rectangle, key: Key, label: Option<&Phrase>) {
        let label = label.filter(|_| !self.is_muted);
        if label.is_some() {
            self.hotspot(area, Input::Key(key));
        }
        let paper = if label.is_some() { Ink::Gold } else { Ink::Felt };
        if let Some((mut pen, label)) = self.part(area, paper, look(&(key, label))).zip(label) {
            pen.button(area, key, label);
        }
    }

    /// Buttons side by side, around the middle of the screen. [`Msg::Plain`] leaves a button's place bare.
    #[inline(never)]
    pub fn buttons(&mut self, y: i32, buttons: &[(Key, Msg)]) {
        let pitch = if buttons.len() > 4 { 125 } else { 156 };
        let gap = if buttons.len() > 4 { 1 } else { 4 };
        let mut x = (WIDTH - pitch * buttons.len() as i32) / 2;
        for &(key, label) in buttons {
            self.button(
                rect(x + gap, y, pitch - 2 * gap, BUTTON_HEIGHT),
                key,
                Some(&label.into()).filter(|_| label != Msg::Plain),
            );
            x += pitch;
        }
    }

    /// The buttons at the foot of a page that has no status bar.
    pub fn footer(&mut self, buttons: &[(Key, Msg)]) {
        self.buttons(self.height - BUTTON_HEIGHT - 4, buttons);
    }

    /// What is happening, in white, and a remark on it, in gold. Alone, the first may take both lines.
    #[inline(never)]
    pub fn status(&mut self, news: &Phrase, remark: Option<&Phrase>) {
        if self.is_muted {
            return self.no_part();
        }
        let top = self.height - STATUS_HEIGHT;
        let area = rect(0, top, WIDTH, STATUS_HEIGHT);
        let Some(mut pen) = self.slow_part(area, Ink::Black, look(&(news, remark))) else { return };
        let lines =
            |first, count| rect(8, top + 1 + first * font::LINE, Self::STATUS_WIDTH, count * font::LINE);
        if let Some(remark) = remark {
            pen.say(news, lines(0, 1), Style::of(Ink::White));
            pen.say(remark, lines(1, 1), Style::of(Ink::Gold));
        } else {
            pen.paragraph(news, lines(0, 2), Style::of(Ink::White));
        }
    }

    /// A box with a value in it: one of a list to step through, or a text.
    #[inline(never)]
    pub fn field(&mut self, area: Rectangle, value: &Phrase, selected: bool, input: Input) {
        self.hotspot(area, input);
        let (paper, ink) = if selected { (Ink::White, Ink::Black) } else { (Ink::Black, Ink::White) };
        let Some(mut pen) = self.part(area, paper, look(&(value, selected))) else { return };
        let text = value.spell(pen.words);
        let place = inside_field(area);
        let shown = if value.is_plain() { font::tail(&text, place.size.width as i32) } else { &text };
        pen.text(shown, place, Style::of(ink));
    }

    /// Takes the place of a field while its text is being typed.
    #[inline(never)]
    pub fn text_field(&mut self, area: Rectangle, editor: &Editor, input: Input) {
        self.hotspot(area, input);
        if let Some(mut pen) = self.part(area, Ink::White, look(&editor.halves())) {
            pen.typing(editor, inside_field(area), Ink::Black, Ink::Red);
        }
    }
}

fn inside_field(area: Rectangle) -> Rectangle {
    rect(area.top_left.x + 6, area.top_left.y, area.size.width as i32 - 8, area.size.height as i32)
}
