//! The games that Continue brings back, one of each kind: which there are, and whether the game on the table may
//! become one.

use super::command::{Command, OwnFile};
use super::dialog::Dialog;
use super::pages::Keeping;
use super::{App, Machine};
use crate::base::text::Msg;
use crate::games::GameKind;
use crate::screen::ui::Key;
use crate::store::{
    DRAWER, FileError, FileMessage, Files, Journal, OLD_AUTOSAVE, Path, autosave_of, safely, save,
};

#[derive(Default)]
pub struct Autosaves {
    by_game: [Autosave; GameKind::ALL.len()],
    /// The game that is in [`OLD_AUTOSAVE`].
    in_old_file: Option<GameKind>,
    is_disk_writable: bool,
    pub is_on_floppy: bool,
    pub has_complained: bool,
    /// The file that other copies of Parlour have been told to leave alone.
    claimed: Option<Path>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Autosave {
    #[default]
    Missing,
    There,
    /// It could not be read, and so is never written over.
    Guarded,
}

impl Autosaves {
    pub fn has(&self, game: GameKind) -> bool {
        self.by_game[game as usize] != Autosave::Missing
    }

    pub fn path(&self, game: GameKind) -> Path {
        if self.in_old_file == Some(game) {
            OLD_AUTOSAVE.try_into().unwrap_or_default()
        } else {
            autosave_of(game.descriptor())
        }
    }

    pub fn note_written(&mut self, game: GameKind) {
        self.by_game[game as usize] = Autosave::There;
    }

    pub fn note_gone(&mut self, game: GameKind) {
        self.by_game[game as usize] = Autosave::Missing;
        self.in_old_file.take_if(|old| *old == game);
    }

    /// Says whether no other Parlour is using the game's file.
    fn claim(&mut self, game: GameKind, files: &mut dyn Files) -> bool {
        let path = self.path(game);
        if self.claimed.as_ref() != Some(&path) {
            self.give_up_claim(files);
            self.claimed = files.claim(&path, 0).then_some(path);
        }
        self.claimed.is_some()
    }

    pub fn give_up_claim(&mut self, files: &mut dyn Files) {
        if let Some(path) = self.claimed.take() {
            files.give_up_claim(&path);
        }
    }
}

impl App {
    pub(super) fn find_autosaves(&mut self, machine: &mut dyn Machine) {
        let files = machine.files();
        self.autosaves.is_disk_writable = files.is_writable(DRAWER);
        self.autosaves.is_on_floppy = files.is_on_floppy(DRAWER);
        for &game in GameKind::ALL {
            if safely::latest(files, &self.autosaves.path(game)).is_some() {
                self.autosaves.note_written(game);
            }
        }
        let Some(path) = safely::latest(files, OLD_AUTOSAVE) else { return };
        let mut found = None;
        let outcome = save::read_head(files, &path, &self.languages.words, &mut |mut words| {
            GameKind::read(&mut words).map(|game| found = Some(game))
        });
        if let Err(message) = outcome {
            self.offer_to_set_autosave_aside(None, &message);
        } else if let Some(game) = found.filter(|&game| !self.autosaves.has(game)) {
            self.autosaves.in_old_file = Some(game);
            self.autosaves.note_written(game);
        }
    }

    /// Without a game, it is the old file.
    pub(super) fn offer_to_set_autosave_aside(&mut self, game: Option<GameKind>, message: &str) {
        if let Some(game) = game {
            self.autosaves.by_game[game as usize] = Autosave::Guarded;
        }
        self.dialogs.push(Dialog::offer_to_set_aside(
            OwnFile::Autosave(game),
            message,
            &self.languages.words,
        ));
    }

    /// Returns the file's new name.
    pub(super) fn set_autosave_aside(
        &mut self,
        game: Option<GameKind>,
        machine: &mut dyn Machine,
    ) -> Result<Path, FileMessage> {
        let path = game.map(|game| self.autosaves.path(game));
        let path = path.as_deref().unwrap_or(OLD_AUTOSAVE);
        let aside =
            safely::finish(machine.files(), path).and_then(|()| safely::set_aside(machine.files(), path));
        let aside = aside.map_err(|error| error.spell(Msg::StoreUnwritable, path, &self.languages.words))?;
        game.into_iter().for_each(|game| self.autosaves.note_gone(game));
        if let Some(game) = self.page.table().map(|page| page.game.kind()) {
            let keeping = self.reserve_autosave(game, machine);
            self.keep_as(keeping);
        }
        Ok(aside)
    }

    /// Finds out whether a game that is about to begin can be kept. Another Parlour may have changed the file.
    pub(super) fn reserve_autosave(&mut self, game: GameKind, machine: &mut dyn Machine) -> Keeping {
        let files = machine.files();
        let is_guarded = self.autosaves.by_game[game as usize] == Autosave::Guarded;
        if !self.autosaves.is_disk_writable || is_guarded || self.is_unattended() {
            return Keeping::Impossible;
        }
        if !self.autosaves.claim(game, files) {
            return Keeping::FileInUse;
        }
        let path = self.autosaves.path(game);
        safely::finish(files, &path).ok();
        if !files.exists(&path) {
            self.autosaves.by_game[game as usize] = Autosave::Missing;
            return Keeping::On;
        }
        self.autosaves.note_written(game);
        Keeping::NotOverEarlierGame
    }

    /// For the game that has just come to the table.
    pub(super) fn keep_as(&mut self, keeping: Keeping) {
        if let Some(page) = self.page.table_mut() {
            page.keeping = keeping;
            page.journal = Journal::new(self.autosaves.path(page.game.kind()));
        }
    }

    /// Asks whether the game on the table may take the place of an earlier one, if there is one.
    pub(super) fn ask_about_earlier_game(&mut self, machine: &mut dyn Machine) {
        let is_in_the_way = |keeping| keeping == Keeping::NotOverEarlierGame;
        let Some(page) = self.page.table().filter(|page| is_in_the_way(page.keeping) && !page.is_scored)
        else {
            return;
        };
        let game = page.game.kind();
        let words = &self.languages.words;
        if let Err(message) = save::read_head(machine.files(), page.journal.path(), words, &mut |_| Ok(())) {
            self.keep_as(Keeping::Impossible);
            return self.offer_to_set_autosave_aside(Some(game), &message);
        }
        let mut dialog =
            Dialog::new(Msg::AppSure, &Msg::AppEarlierGame.with(game.descriptor().title()).spell(words));
        dialog.offer(&[
            (Key::Char('r'), Msg::AppReplaceIt, Command::ReplaceEarlierGame),
            (Key::Char('c'), Msg::AppContinueIt, Command::ContinueGame(game)),
            (Key::Escape, Msg::AppKeepIt, Command::Nothing),
        ]);
        self.dialogs.push(dialog);
    }

    /// The file from which to continue, unless another Parlour is playing that game.
    pub(super) fn claim_autosave(
        &mut self,
        game: GameKind,
        files: &mut dyn Files,
    ) -> Result<Path, FileMessage> {
        let path = self.autosaves.path(game);
        let error = match self.autosaves.claim(game, files).then(|| safely::latest(files, &path)) {
            Some(Some(latest)) => return Ok(latest),
            Some(None) => {
                self.autosaves.note_gone(game);
                FileError::Missing
            }
            None => FileError::InUse,
        };
        Err(error.spell(Msg::StoreUnreadable, &path, &self.languages.words))
    }

    /// The game on the table has just been read from its autosave.
    pub(super) fn go_on_with_autosave(&mut self, files: &mut dyn Files) {
        self.keep_as(if self.autosaves.is_disk_writable { Keeping::On } else { Keeping::Impossible });
        if let Some(page) = self.page.table_mut().filter(|page| page.keeping == Keeping::On) {
            safely::finish(files, page.journal.path()).ok();
            page.journal.adopt(page.game.table());
        }
    }

    /// The one for the menu's Continue: that of the game at hand, or else the first.
    pub(super) fn game_to_continue(&self) -> Option<GameKind> {
        let at_hand = self.page.game().or(self.page.title().map(|title| title.selected_game()));
        at_hand.into_iter().chain(GameKind::ALL.iter().copied()).find(|&game| self.can_continue(game))
    }

    pub(super) fn can_continue(&self, game: GameKind) -> bool {
        self.autosaves.has(game) || self.page.left_game() == Some(game)
    }
}
