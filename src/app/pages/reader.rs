//! A long text, a page at a time, with a game's pictures if it has them.

use crate::app::command::Command;
use crate::base::text::headings::{heading, sections, topic};
use crate::base::text::{Catalog, LongText, Msg};
use crate::games::GameKind;
use crate::screen::ILLUSTRATION;
use crate::screen::gfx::{Ink, Point, Rectangle, Size, WIDTH, font, rect};
use crate::screen::ui::{HEADING_HEIGHT, Input, Key, Pen, Style, Ui, look};
use heapless::Vec;

const PAPER_TOP: i32 = HEADING_HEIGHT + 2;
const PAPER_RIGHT: i32 = WIDTH - 16;
const MARGIN: i32 = 14;
/// Between paragraphs.
const GAP: i32 = 3;
/// Of a PAL screen.
const MOST_LINES: usize = 20;

pub struct Reader {
    title: Msg,
    text: Msg,
    /// Whose pictures the topics name.
    game: Option<GameKind>,
    section: u8,
    /// Within the section. Only a long one has a second.
    page: u8,
}

impl Reader {
    pub fn new(title: Msg, text: Msg) -> Self {
        Self { title, text, game: None, section: 0, page: 0 }
    }

    /// How to Play, at the page on this topic or else at the first.
    #[inline(never)]
    pub fn on_game(game: GameKind, wanted: &str, words: &dyn Catalog) -> Self {
        let text = game.descriptor().help;
        let section = sections(words.look_up(text, &mut LongText::new()))
            .position(|section| topic(section) == Some(wanted));
        Self {
            game: Some(game),
            section: section.unwrap_or(0) as u8,
            ..Self::new(game.descriptor().title(), text)
        }
    }

    pub fn input(&mut self, input: Input, words: &dyn Catalog, height: i32) -> Option<Command> {
        match input {
            Input::Key(Key::Left | Key::Up | Key::Backspace) if self.page > 0 => self.page -= 1,
            Input::Key(Key::Left | Key::Up | Key::Backspace) => self.section = self.section.saturating_sub(1),
            Input::Key(Key::Right | Key::Down) => _ = self.turn(words, height),
            _ if input.goes_on() => return (!self.turn(words, height)).then_some(Command::Close),
            _ => {}
        }
        None
    }

    #[inline(never)]
    pub fn draw(&self, ui: &mut Ui) {
        let height = ui.height;
        let room = &mut LongText::new();
        let text = ui.words.look_up(self.text, room);
        let count = sections(text).count() as u8;
        let section = self.section(text);
        let picture = self.game.zip(topic(section));
        let paper_left = self.paper_left(section);
        ui.layout(paper_left as u32);
        ui.heading(&match (count, self.page) {
            (..=1, 0) => self.title.into(),
            (..=1, page) => Msg::AppPageOf.with(self.title).with(page + 1),
            _ => Msg::AppPageAmong.with(self.title).with(self.section + 1).with(count),
        });
        let room = rect(paper_left, PAPER_TOP, PAPER_RIGHT - paper_left, height - PAPER_TOP - 21);
        if let Some(mut pen) = ui.part(room, Ink::Felt, look(&(self.text, self.section, self.page))) {
            self.paint_text(section, room, height, &mut pen);
        }
        let back = if self.section > 0 || self.page > 0 { Msg::AppPageBack } else { Msg::Plain };
        ui.footer(&[(Key::Left, back), (Key::SPACE, Msg::AppGoOn), (Key::Escape, Msg::AppClose)]);
        if let Some((game, topic)) = picture {
            let corner = Point::new(16, PAPER_TOP + (room.size.height - ILLUSTRATION.height) as i32 / 2);
            if let Some(mut pen) = ui.part(Rectangle::new(corner, ILLUSTRATION), Ink::Felt, look(&topic)) {
                game.illustrate(topic, corner, &mut pen);
            }
        }
    }

    /// On paper that is just high enough, in the middle of the room.
    fn paint_text(&self, section: &str, room: Rectangle, height: i32, pen: &mut Pen) {
        let mut lines = Vec::<_, MOST_LINES>::new();
        self.lay_out(section, height, &mut |line, place| _ = lines.push((line, place)));
        let bottom = lines.last().map_or(0, |(_, place)| place.top_left.y + font::LINE + 3);
        let spare = (room.size.height as i32 + PAPER_TOP - bottom).max(0);
        let drop = Point::new(0, spare / 2);
        pen.fill(Rectangle::new(room.top_left + drop, room.size - Size::new(0, spare as u32)), Ink::White);
        for (line, place) in lines {
            let place = Rectangle::new(place.top_left + drop, place.size);
            match heading(line) {
                Some((words, _)) => pen.text(words, place, Style::of(Ink::Red).bold()),
                None => pen.text(line, place, Style::of(Ink::Black)),
            };
        }
    }

    /// Says whether there was another page.
    #[inline(never)]
    fn turn(&mut self, words: &dyn Catalog, height: i32) -> bool {
        let room = &mut LongText::new();
        let text = words.look_up(self.text, room);
        if self.lay_out(self.section(text), height, &mut |_, _| {}) {
            self.page += 1;
        } else if sections(text).nth(usize::from(self.section) + 1).is_some() {
            self.section += 1;
            self.page = 0;
        } else {
            return false;
        }
        true
    }

    /// The language may have changed to one with fewer.
    fn section<'a>(&self, text: &'a str) -> &'a str {
        sections(text).take(usize::from(self.section) + 1).last().unwrap_or_default()
    }

    fn paper_left(&self, section: &str) -> i32 {
        if self.game.and(topic(section)).is_some() { 16 + ILLUSTRATION.width as i32 + 8 } else { 16 }
    }

    /// Visits the lines of the page with their places, and says whether the section goes on after them.
    fn lay_out<'a>(&self, section: &'a str, height: i32, visit: &mut dyn FnMut(&'a str, Rectangle)) -> bool {
        let left = self.paper_left(section) + MARGIN;
        let width = PAPER_RIGHT - MARGIN - left;
        let top = PAPER_TOP + 4;
        let bottom = height - 22;
        let mut page = 0;
        let mut y = top;
        for paragraph in section.split_terminator('\n') {
            for line in font::wrap(paragraph, width) {
                // A heading stays with its first line.
                if y + font::LINE * (1 + i32::from(line.starts_with('*'))) > bottom {
                    page += 1;
                    y = top;
                }
                if page > self.page {
                    return true;
                }
                if page == self.page {
                    visit(line, rect(left, y, width, font::HEIGHT));
                }
                y += font::LINE;
            }
            y += GAP;
        }
        false
    }
}
