//! The parts that many pages have.

use super::{Input, Key, Pen, STATUS_HEIGHT, Style, Ui, look};
use crate::base::text::{Msg, Phrase};
use crate::screen::gfx::{Ink, Point, Rectangle, WIDTH, font, rect};

pub const BUTTON_HEIGHT: i32 = 14;
pub const HEADING_HEIGHT: i32 = 15;

impl Pen<'_> {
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
        const PITCH: i32 = 156;
        let mut x = (WIDTH - PITCH * buttons.len() as i32) / 2;
        for &(key, label) in buttons {
            self.button(
                rect(x + 4, y, PITCH - 8, BUTTON_HEIGHT),
                key,
                Some(&label.into()).filter(|_| label != Msg::Plain),
            );
            x += PITCH;
        }
    }

    /// The buttons at the foot of a page that has no status bar.
    pub fn footer(&mut self, buttons: &[(Key, Msg)]) {
        self.buttons(self.height - BUTTON_HEIGHT - 4, buttons);
    }

    /// What is happening, in white, and a remark on it, in gold. Alone, the first may take both lines.
    #[inline(never)]
    pub fn status(&mut self, news: &Phrase, remark: Option<&Phrase>) {
        let top = self.height - STATUS_HEIGHT;
        let area = rect(0, top, WIDTH, STATUS_HEIGHT);
        let Some(mut pen) = self.slow_part(area, Ink::Black, look(&(news, remark))) else { return };
        let lines = |first, count| rect(8, top + 1 + first * font::LINE, WIDTH - 16, count * font::LINE);
        if let Some(remark) = remark {
            pen.say(news, lines(0, 1), Style::of(Ink::White));
            pen.say(remark, lines(1, 1), Style::of(Ink::Gold));
        } else {
            pen.paragraph(news, lines(0, 2), Style::of(Ink::White));
        }
    }

    /// A box with a value in it: one of a list to step through, a text, or a text that is being typed.
    #[inline(never)]
    pub fn field(&mut self, area: Rectangle, value: &Phrase, selected: bool, typing: bool, input: Input) {
        self.hotspot(area, input);
        let (paper, ink) = if selected { (Ink::White, Ink::Black) } else { (Ink::Black, Ink::White) };
        let Some(mut pen) = self.part(area, paper, look(&(value, selected, typing))) else { return };
        let Point { x, y } = area.top_left;
        let width = area.size.width as i32;
        let height = area.size.height as i32;
        let text = value.spell(pen.words);
        // The end of a long text is where the typing happens.
        let mut tail = text.chars();
        let mut excess = font::width(&text) - (width - 18);
        while excess > 0 && value.is_plain() {
            excess -= tail.next().map_or(excess, |first| font::width(first.encode_utf8(&mut [0; 4])));
        }
        let end = pen.text(tail.as_str(), rect(x + 6, y, width - 8, height), Style::of(ink));
        if typing {
            pen.canvas().fill(rect(end, y + 1, 6, height - 2), Ink::Red);
        }
    }
}
