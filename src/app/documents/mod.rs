//! The settings and the scores: in memory, and in their files.

mod filing;
mod scores_filing;

use super::arguments::Arguments;
use super::command::OwnFile;
use super::dialog::{Dialog, Dialogs};
use super::given::GivenLine;
use crate::base::text::{Catalog, Msg};
use crate::games::GAMES;
use crate::rules::Descriptor;
use crate::store::{self, Amendment, Document, FileMessage, Files, KeyFile, Path, Scores, Settings, Storage};
use crate::table::Name;

pub struct Documents {
    /// As they are in use.
    pub settings: Settings,
    /// As the file is to have them.
    saved_settings: Settings,
    /// As the file last had them.
    stored_settings: Settings,
    pub given: GivenLine,
    pub scores: Scores,
    /// What the player has been asked about last.
    pub amendment: Option<Amendment>,
    settings_file: DocumentFile,
    scores_file: DocumentFile,
}

#[derive(Default)]
struct DocumentFile {
    file: KeyFile,
    is_unsaved: bool,
    /// It is to be written when there is an occasion, for one because the last write failed.
    is_behind: bool,
    /// Why it could not be written has been said, and is not said again unless the player asks to save.
    has_complained: bool,
}

impl Documents {
    pub fn new() -> Self {
        Self {
            settings: Settings::new(GAMES),
            saved_settings: Settings::new(GAMES),
            stored_settings: Settings::new(GAMES),
            given: GivenLine::default(),
            scores: Scores::new(GAMES),
            amendment: None,
            settings_file: DocumentFile::default(),
            scores_file: DocumentFile::default(),
        }
    }

    /// Reads the settings before the player's language is known. Says whether there is nothing to say about them.
    pub fn open_settings(&mut self, arguments: &Arguments, storage: &mut dyn Storage) -> bool {
        if let Some(path) = &arguments.settings {
            self.keep_at(path, storage.files());
        }
        let is_clean =
            !self.has_file(OwnFile::Settings, storage.files()) || filing::read_settings_first(self, storage);
        self.use_stored_settings(arguments);
        is_clean
    }

    pub fn use_stored_settings(&mut self, arguments: &Arguments) {
        self.saved_settings.clone_from(&self.stored_settings);
        self.settings.clone_from(&self.stored_settings);
        self.given.clone_from(&arguments.line);
        arguments.lay_over(&mut self.settings);
    }

    /// `path` is the settings file or its drawer. The scores lie beside it.
    fn keep_at(&mut self, path: &Path, files: &mut dyn Files) {
        let settings = match files.is_drawer(path) {
            true => store::join(path, self.settings.file_name()),
            false => path.clone(),
        };
        self.scores_file.file =
            KeyFile::at(Some(store::join(store::parent(&settings), self.scores.file_name())));
        self.settings_file.file = KeyFile::at(Some(settings));
    }

    /// Reads the settings or the scores, and offers to set a file aside that cannot be read.
    #[inline(never)]
    pub fn load(
        &mut self,
        which: OwnFile,
        storage: &mut dyn Storage,
        words: &dyn Catalog,
        dialogs: &mut Dialogs,
    ) {
        if !self.has_file(which, storage.files()) {
            return;
        }
        let outcome = match which {
            OwnFile::Scores => scores_filing::take_in(self, storage, words),
            _ => filing::take_in_settings(self, storage, words),
        };
        match outcome {
            Ok(None) => {}
            Ok(Some(remark)) => dialogs.tell(&remark),
            Err(message) => dialogs.push(Dialog::offer_to_set_aside(which, &message, words)),
        }
    }

    /// The player changes the settings, for now or for good.
    pub fn change(&mut self, save: bool, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings);
        if save {
            self.change_saved(change);
            self.settings_file.is_unsaved = true;
            self.settings_file.has_complained = false;
        }
    }

    /// Keeps something for the next start, without being asked to.
    pub fn remember(&mut self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings);
        self.settings_file.is_unsaved |= self.change_saved(change);
    }

    /// The same, for something that changes often and is not worth a write of its own.
    pub fn remember_later(&mut self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings);
        self.settings_file.is_behind |= self.change_saved(change);
    }

    pub fn scores_changed(&mut self) {
        self.scores_file.is_unsaved = true;
    }

    /// It is not worth a write of its own.
    pub fn note_loss(&mut self, game: &'static Descriptor, name: &Name, loss: u16) {
        self.scores.progress.add(game, name, loss);
        self.scores_file.is_behind = true;
    }

    /// It is not worth a write of its own either.
    pub fn meet(&mut self, name: &Name) {
        let people = &mut self.scores.people;
        self.scores_file.is_behind |= people.find(name).is_none() && people.meet(name).is_some();
    }

    /// Changes the scores and their file, or neither.
    pub fn amend(
        &mut self,
        amend: &dyn Fn(&mut Scores),
        storage: &mut dyn Storage,
        words: &dyn Catalog,
    ) -> Result<(), FileMessage> {
        scores_filing::store(self, Some(amend), storage, words)
    }

    pub fn has_unsaved(&self) -> bool {
        self.settings_file.is_unsaved || self.scores_file.is_unsaved
    }

    /// Has what is behind tried once more, since the disk may have room, be unlocked or be validated by now.
    pub fn try_again(&mut self) {
        self.settings_file.is_unsaved |= self.settings_file.is_behind;
        self.scores_file.is_unsaved |= self.scores_file.is_behind;
    }

    pub fn store_unsaved(&mut self, storage: &mut dyn Storage, words: &dyn Catalog, dialogs: &mut Dialogs) {
        if core::mem::take(&mut self.settings_file.is_unsaved) {
            let outcome = filing::store_settings(self, storage, words);
            self.settings_file.note_written(&outcome, words, dialogs);
        }
        if core::mem::take(&mut self.scores_file.is_unsaved) {
            let outcome = scores_filing::store(self, None, storage, words);
            self.scores_file.note_written(&outcome, words, dialogs);
        }
    }

    /// Renames the file of the settings or the scores, and returns its new name.
    pub fn set_aside(
        &mut self,
        which: OwnFile,
        files: &mut dyn Files,
        words: &dyn Catalog,
    ) -> Result<Path, FileMessage> {
        match which {
            OwnFile::Scores => self.scores_file.file.set_aside(files, words),
            _ => self.settings_file.file.set_aside(files, words),
        }
    }

    /// Asked first, since the code that reads a file may have to come from the disk too.
    fn has_file(&self, which: OwnFile, files: &mut dyn Files) -> bool {
        match which {
            OwnFile::Scores => self.scores_file.file.find(self.scores.file_name(), files).is_some(),
            _ => self.settings_file.file.find(self.settings.file_name(), files).is_some(),
        }
    }

    /// Says whether anything is different now.
    #[inline(never)]
    fn change_saved(&mut self, change: &dyn Fn(&mut Settings)) -> bool {
        let before = self.saved_settings.clone();
        change(&mut self.saved_settings);
        self.given.take_off(&mut self.saved_settings, &before);
        self.saved_settings != before
    }
}

impl DocumentFile {
    fn note_written(
        &mut self,
        outcome: &Result<(), FileMessage>,
        words: &dyn Catalog,
        dialogs: &mut Dialogs,
    ) {
        self.is_behind = outcome.is_err();
        if let Err(message) = outcome
            && !self.has_complained
        {
            self.has_complained = true;
            let mut dialog = Dialog::new(Msg::AppName, message);
            dialog.add_line(&Msg::AppKeptInMemory.into(), words);
            dialogs.push(dialog);
        }
    }
}
