//! Everything that fills the screen.

mod files;
mod form;
mod languages;
mod line;
mod reader;
mod scores;
mod start;
mod table;
mod title;

pub use files::{FileList, SAVES};
pub use form::Form;
pub use line::{LinePage, describe};
pub use reader::Reader;
pub use scores::ScoresPage;
pub use start::Start;
pub use table::{Keeping, Postponed, TablePage};
pub use title::Title;

use super::command::Command;
use super::documents::Documents;
use super::languages::Languages;
use crate::base::text::Catalog;
use crate::games::{AnyGame, GameKind};
use crate::screen::ui::{Input, Key, Ui, look};
use crate::store::Files;

pub enum Page {
    Title(Title),
    Start(Start),
    Line(LinePage),
    Table(TablePage),
}

impl From<AnyGame> for Page {
    /// Inlined, so that the game is built where it will stay and not on the stack.
    #[inline(always)]
    fn from(game: AnyGame) -> Self {
        Self::Table(TablePage::new(game))
    }
}

impl Page {
    /// The game that the page is about.
    pub fn game(&self) -> Option<GameKind> {
        match self {
            Self::Start(start) => Some(start.game),
            Self::Line(line) => Some(line.game),
            Self::Title(_) | Self::Table(_) => self.table().map(|page| page.game.kind()),
        }
    }

    pub fn title(&self) -> Option<&Title> {
        match self {
            Self::Title(title) => Some(title),
            Self::Table(page) => page.title_in_front.as_ref(),
            Self::Start(_) | Self::Line(_) => None,
        }
    }

    pub fn table(&self) -> Option<&TablePage> {
        if let Self::Table(page @ TablePage { title_in_front: None, .. }) = self { Some(page) } else { None }
    }

    pub fn table_mut(&mut self) -> Option<&mut TablePage> {
        self.any_table_mut().filter(|page| page.title_in_front.is_none())
    }

    /// Also one that has been left, and whose game is still being written.
    pub fn any_table_mut(&mut self) -> Option<&mut TablePage> {
        if let Self::Table(page) = self { Some(page) } else { None }
    }

    /// The game on such a table.
    pub fn left_game(&self) -> Option<GameKind> {
        if let Self::Table(page) = self { page.title_in_front.map(|_| page.game.kind()) } else { None }
    }

    /// Differs between pages whose parts are arranged differently.
    pub fn identity(&self) -> u8 {
        match self {
            Self::Title(_) | Self::Table(TablePage { title_in_front: Some(_), .. }) => 0,
            Self::Table(_) => 1,
            Self::Line(_) => 2,
            Self::Start(start) => 3 + start.game as u8,
        }
    }

    pub fn is_typing(&self) -> bool {
        match self {
            Self::Start(start) => start.is_typing(),
            Self::Line(line) => line.is_typing(),
            Self::Title(_) | Self::Table(_) => false,
        }
    }
}

/// Hides the page, and holds its game up, for a while.
pub enum Cover {
    Settings(Form),
    Scores(ScoresPage),
    Reader(Reader),
    Files(FileList),
    Languages,
}

impl Cover {
    pub fn identity(&self) -> u32 {
        match self {
            Self::Settings(form) => look(&form.topic.section().title),
            Self::Scores(_) => 0,
            Self::Reader(_) => 1,
            Self::Files(list) => 2 + u32::from(list.is_saving),
            Self::Languages => 4,
        }
    }

    pub fn is_typing(&self) -> bool {
        match self {
            Self::Settings(form) => form.is_typing(),
            Self::Files(_) => true,
            Self::Scores(_) | Self::Reader(_) | Self::Languages => false,
        }
    }

    pub fn input(
        &mut self,
        input: Input,
        words: &dyn Catalog,
        height: i32,
        files: &mut dyn Files,
    ) -> Option<Command> {
        match self {
            Self::Settings(form) => form.input(input),
            _ if input == Input::Key(Key::Escape) => Some(Command::Close),
            Self::Scores(scores) => scores.input(input),
            Self::Reader(reader) => reader.input(input, words, height),
            Self::Files(list) => list.input(input, files),
            Self::Languages => languages::input(input),
        }
    }

    pub fn draw(&self, documents: &Documents, languages: &Languages, ui: &mut Ui) {
        match self {
            Self::Settings(form) => form.draw(ui),
            Self::Scores(scores) => scores.draw(&documents.scores, ui),
            Self::Reader(reader) => reader.draw(ui),
            Self::Files(list) => list.draw(ui),
            Self::Languages => languages::draw(&languages.names(), ui),
        }
    }
}

/// The place after or before `place` in a ring of `count`.
fn turn_ring(place: u8, count: u8, forward: bool) -> u8 {
    match forward {
        true if place + 1 >= count => 0,
        true => place + 1,
        false => place.checked_sub(1).unwrap_or(count.saturating_sub(1)),
    }
}
