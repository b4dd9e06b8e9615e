//! A message or a question that lies over the page. The program goes on running beneath it.

use super::command::{Command, OwnFile};
use crate::base::text::{Catalog, English, Msg, Paragraph, Phrase};
use crate::screen::gfx::{Ink, WIDTH, font, rect};
use crate::screen::ui::{BUTTON_HEIGHT, Input, Key, Style, Ui};
use heapless::{Deque, Vec};

const LEFT: i32 = 80;
const MARGIN: i32 = 16;

const TITLE_HEIGHT: i32 = 13;

pub struct Dialog {
    title: Msg,
    pub text: Paragraph,
    /// Three fill its width. Esc stands for the last.
    buttons: Vec<(Key, Msg, Command), 3>,
    /// It lies along the top of the screen, and hides less of the table that it speaks of.
    pub is_banner: bool,
}

impl Dialog {
    #[inline(never)]
    pub fn new(title: Msg, text: &str) -> Self {
        let mut dialog =
            Self { title, text: text.try_into().unwrap_or_default(), buttons: Vec::new(), is_banner: false };
        dialog.offer(&[(Key::Enter, Msg::AppOk, Command::Nothing)]);
        dialog
    }

    pub fn question(title: Msg, text: &str, yes: Command) -> Self {
        let mut dialog = Self::new(title, text);
        dialog.offer(&[(Key::Enter, Msg::AppYes, yes), (Key::Escape, Msg::AppNo, Command::Nothing)]);
        dialog
    }

    /// A question to which Enter says no.
    pub fn warning(text: &str, yes: Command) -> Self {
        let mut dialog = Self::new(Msg::AppSure, text);
        dialog.offer(&[(Key::Char('y'), Msg::AppYes, yes), (Key::Enter, Msg::AppNo, Command::Nothing)]);
        dialog
    }

    /// For a file that cannot be read, as `message` says.
    pub fn offer_to_set_aside(file: OwnFile, message: &str, words: &dyn Catalog) -> Self {
        let mut dialog = Self::new(Msg::AppName, message);
        dialog.add_line(&Msg::AppSetAsideQuestion.into(), words);
        dialog.offer(&[
            (Key::Char('a'), Msg::AppSetAside, Command::SetAside(file)),
            (Key::Escape, Msg::AppLeaveIt, Command::Nothing),
        ]);
        dialog
    }

    #[inline(never)]
    pub fn offer(&mut self, buttons: &[(Key, Msg, Command)]) {
        self.buttons = buttons.iter().copied().collect();
    }

    #[inline(never)]
    pub fn add_line(&mut self, line: &Phrase, words: &dyn Catalog) {
        if self.text.bytes().next_back().is_some_and(|last| last != b'\n') {
            self.text.push('\n').ok();
        }
        line.append(words, &mut self.text);
    }

    /// Yes and No also answer to their first letters, in this language and in English.
    pub fn answer(&self, input: Input, words: &dyn Catalog) -> Option<Command> {
        let Input::Key(key) = input else { return None };
        let closes = key == Key::Escape || key == Key::SPACE && self.buttons.len() == 1;
        let is_initial = |label: Msg| {
            let initial = |words: &dyn Catalog| label.spell(words).chars().next().unwrap_or_default();
            let initials = [initial(words), initial(&English)].map(|it| Key::Char(it.to_ascii_lowercase()));
            matches!(label, Msg::AppYes | Msg::AppNo) && initials.contains(&key)
        };
        self.buttons
            .iter()
            .find(|button| button.0 == key || is_initial(button.1))
            .or(self.buttons.last().filter(|_| closes))
            .map(|it| it.2)
    }

    pub fn draw(&self, ui: &mut Ui) {
        let left = if self.is_banner { 0 } else { LEFT };
        let width = WIDTH - 2 * left;
        let text_width = width - 2 * MARGIN;
        let lines = font::wrap(&self.text, text_width).count() as i32;
        let height = TITLE_HEIGHT + 6 + lines * font::LINE + 6 + BUTTON_HEIGHT + 5;
        let top = if self.is_banner { 0 } else { (ui.height - height) * 3 / 8 };
        ui.cover(rect(left, top, width, height));
        let title = rect(left, top, width, TITLE_HEIGHT);
        if let Some(mut pen) = ui.slow_part(title, Ink::Blue, 0) {
            pen.canvas().frame(title, Ink::Black);
            pen.say(&self.title.into(), title, Style::of(Ink::White).bold().centred());
        }
        let mut y = top + TITLE_HEIGHT + 6;
        if let Some(mut pen) =
            ui.part(rect(left, top + TITLE_HEIGHT, width, height - TITLE_HEIGHT), Ink::White, 0)
        {
            pen.canvas().frame(rect(left, top, width, height), Ink::Black);
            for line in font::wrap(&self.text, text_width) {
                let place = rect(left + MARGIN, y, text_width, font::HEIGHT);
                pen.text(line, place, Style::of(Ink::Black).centred());
                y += font::LINE;
            }
        }
        let buttons: Vec<_, 3> = self.buttons.iter().map(|&(key, label, _)| (key, label)).collect();
        ui.buttons(top + height - BUTTON_HEIGHT - 5, &buttons);
    }
}

/// The first is shown. At the start the screen, settings, languages, scores, an autosave and a saved game may
/// each have one.
#[derive(Default)]
pub struct Dialogs {
    waiting: Deque<Dialog, 6>,
    /// Tells each from the one before.
    pub closed: u8,
}

impl Dialogs {
    pub fn front(&self) -> Option<&Dialog> {
        self.waiting.front()
    }

    #[inline(never)]
    pub fn push(&mut self, dialog: Dialog) {
        self.waiting.push_back(dialog).ok();
    }

    #[inline(never)]
    pub fn tell(&mut self, text: &str) {
        self.push(Dialog::new(Msg::AppName, text));
    }

    pub fn pop(&mut self) {
        self.waiting.pop_front();
        self.closed = self.closed.wrapping_add(1);
    }
}
