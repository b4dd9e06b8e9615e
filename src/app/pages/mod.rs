//! Everything that fills the screen.

mod family;
mod files;
mod form;
mod languages;
mod line;
mod progress;
mod reader;
mod review;
mod scores;
mod start;
mod table;
mod title;

pub use family::{FamilyPage, NamePicker, PeoplePage, SeatsPage};
pub use files::{Drawer, FileList, SAVES};
pub use form::Form;
pub use line::{LinePage, describe};
pub use reader::Reader;
pub use review::Review;
pub use scores::ScoresPage;
pub use start::Start;
pub use table::{Keeping, Postponed, Practice, TablePage, TableState};
pub use title::Title;

use super::command::Command;
use super::dialog::{Dialog, Dialogs};
use super::documents::Documents;
use super::languages::Languages;
use crate::base::text::{Catalog, Phrase};
use crate::games::{AnyGame, GameKind};
use crate::screen::ui::{Editor, Input, Key, Ui, look};
use crate::store::{Amendment, Files};
use crate::table::LONGEST_NAME;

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
    Family(FamilyPage),
    Languages,
}

/// What a cover can reach while it takes an input.
pub struct Surroundings<'a> {
    pub documents: &'a mut Documents,
    pub dialogs: &'a mut Dialogs,
    pub words: &'a dyn Catalog,
    pub files: &'a mut dyn Files,
    /// Of the screen.
    pub height: i32,
}

impl Surroundings<'_> {
    /// Has the scores changed if the player says yes to this.
    #[inline(never)]
    fn propose(&mut self, amendment: Amendment, question: &Phrase) {
        self.documents.amendment = Some(amendment);
        self.dialogs.push(Dialog::warning(&question.spell(self.words), Command::Amend));
    }
}

impl Cover {
    pub fn identity(&self) -> u32 {
        match self {
            Self::Settings(form) => look(&form.topic.section().title),
            Self::Scores(_) => 0,
            Self::Reader(_) => 1,
            Self::Files(list) => look(&(list.is_saving, list.corrections)),
            Self::Languages => 2,
            Self::Family(page) => 3 + page.identity(),
        }
    }

    pub fn is_typing(&self) -> bool {
        match self {
            Self::Settings(form) => form.is_typing(),
            Self::Files(_) => true,
            Self::Family(page) => page.is_typing(),
            Self::Scores(_) | Self::Reader(_) | Self::Languages => false,
        }
    }

    pub fn input(&mut self, input: Input, around: &mut Surroundings) -> Option<Command> {
        match self {
            Self::Settings(form) => form.input(input),
            Self::Family(page) => page.input(input, around),
            _ if input == Input::Key(Key::Escape) => Some(Command::Close),
            Self::Scores(scores) => scores.input(input, around),
            Self::Reader(reader) => reader.input(input, around.words, around.height),
            Self::Files(list) => list.input(input, around),
            Self::Languages => languages::input(input),
        }
    }

    pub fn draw(&self, documents: &Documents, languages: &Languages, ui: &mut Ui) {
        match self {
            Self::Settings(form) => form.draw(ui),
            Self::Scores(scores) => scores.draw(&documents.scores, ui),
            Self::Reader(reader) => reader.draw(ui),
            Self::Files(list) => list.draw(ui),
            Self::Family(page) => page.draw(&documents.scores, ui),
            Self::Languages => languages::draw(&languages.names(), ui),
        }
    }
}

/// It takes more than a name holds, so that one which is too long is refused and not cut.
fn name_editor(old: &str) -> Editor {
    Editor::new(old, 2 * LONGEST_NAME)
}

/// The place after or before `place` in a ring of `count`.
fn turn_ring(place: u8, count: u8, forward: bool) -> u8 {
    match forward {
        true if place + 1 >= count => 0,
        true => place + 1,
        false => place.checked_sub(1).unwrap_or(count.saturating_sub(1)),
    }
}
