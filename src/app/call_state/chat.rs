//! Chat, and news of the line, in a strip that lies over the foot of any page.

use crate::base::text::{Msg, Phrase};
use crate::link::{Clock, LONGEST_SAYING, Saying, saying};
use crate::screen::gfx::{Ink, WIDTH, font, rect};
use crate::screen::ui::{Edit, Editor, Key, Style, Ui, look};
use heapless::String;

/// No key that was meant for the game takes a line away before it has stood so long.
const READING_TIME: u32 = 3000;
const TEXT_WIDTH: i32 = WIDTH - 16;

/// A name and a saying.
type Said = String<168>;

#[derive(Default)]
pub struct Chat {
    last: Said,
    /// The line before it, if that may not have been read yet.
    earlier: Said,
    /// From when a key takes the strip away; `None` while it is away.
    is_read_at: Option<u32>,
    editor: Option<Editor>,
}

impl Chat {
    pub fn open(&mut self) {
        self.editor.get_or_insert_with(|| Editor::new("", LONGEST_SAYING));
    }

    pub fn is_shown(&self) -> bool {
        self.is_read_at.is_some() || self.editor.is_some()
    }

    /// `waiting` says what the line is doing, if it is not playing.
    pub fn draw(&self, waiting: Option<&Phrase>, ui: &mut Ui) {
        let typed = self.editor.as_ref();
        let look = look(&(&*self.last, &*self.earlier, typed.map(Editor::halves), waiting));
        ui.strip(look, &|pen, top| {
            let place = |line| rect(8, top + 1 + line * font::LINE, TEXT_WIDTH, font::LINE);
            let mut lines = font::wrap(&self.last, TEXT_WIDTH);
            let first = lines.next().unwrap_or_default();
            let second = lines.next();
            let white = Style::of(Ink::White);
            let gold = Style::of(Ink::Gold);
            let has_earlier =
                !self.earlier.is_empty() && typed.is_none() && second.is_none() && waiting.is_none();
            pen.text(first, place(has_earlier.into()), white);
            match (typed, second, waiting) {
                (Some(typed), ..) => pen.typing(typed, place(1), Ink::Gold, Ink::White),
                (_, Some(second), _) => _ = pen.text(second, place(1), white),
                (.., Some(waiting)) => _ = pen.say(waiting, place(1), gold),
                _ if has_earlier => {
                    pen.text(
                        font::wrap(&self.earlier, TEXT_WIDTH).next().unwrap_or_default(),
                        place(0),
                        white,
                    );
                }
                _ => _ = pen.say(&Msg::LinkChatKey.into(), place(1), gold),
            }
        });
    }

    pub fn is_typing(&self) -> bool {
        self.editor.is_some()
    }

    /// Takes a key for the line that is being typed, and returns that line at Enter.
    pub fn type_key(&mut self, key: Key) -> Option<Saying> {
        let editor = self.editor.as_mut()?;
        let said = match editor.key(key) {
            Edit::Typing => return None,
            Edit::Done if key != Key::Enter => return None,
            Edit::Done => Some(editor.text()).filter(|text| !text.trim_ascii().is_empty()).map(saying),
            Edit::Cancelled => None,
        };
        self.editor = None;
        if said.is_none() {
            self.is_read_at = None;
        }
        said
    }

    /// The player has turned to the game.
    pub fn take_away_if_read(&mut self, now: u32) {
        self.is_read_at.take_if(|at| Clock::at(now).has_passed(*at));
    }

    pub fn add_to_last(&mut self, sentence: &str) {
        self.last.push(' ').and_then(|()| self.last.push_str(sentence)).ok();
    }

    pub fn add(&mut self, line: &str, now: u32) {
        self.earlier = if self.is_read_at.is_some() { self.last.clone() } else { Said::new() };
        self.last = line.try_into().unwrap_or_default();
        self.is_read_at = Some(now.wrapping_add(READING_TIME));
    }
}
