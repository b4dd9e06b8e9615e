//! Save, Open and Continue.

use super::command::{Command, OwnFile};
use super::dialog::Dialog;
use super::pages::{Cover, FileList, Page, SAVES, Title};
use super::{App, Machine, Picked};
use crate::base::text::{Catalog, Msg};
use crate::games::{GameKind, ReadGame};
use crate::link::Status;
use crate::store::{self, Extent, FileError, FileMessage, safely, save};
use crate::table::PlayerKind;

impl App {
    pub(super) fn pick_file(&mut self, saving: bool, machine: &mut dyn Machine) {
        self.show_waiting(machine);
        if saving && !machine.files().exists(SAVES) {
            // If this fails, so will the save, with a message.
            machine.files().make_drawer(SAVES).ok();
        }
        let title = if saving { Msg::AppSaveTitle } else { Msg::AppOpenTitle };
        let drawer = if self.path.is_empty() { SAVES } else { store::parent(&self.path) };
        let name = match (store::file_name(&self.path), self.page.table()) {
            ("", Some(page)) if saving => page.game.kind().word(),
            (name, _) => name,
        };
        let suggestion = &store::join(drawer, name);
        // The system's requester holds everything up, and a call would time out behind it.
        let picked = match self.line_status() {
            Status::Closed => machine.pick_file(self.languages.words.text(title), suggestion, saving),
            _ => Picked::NoRequester,
        };
        match picked {
            Picked::Cancelled => {}
            Picked::File(path) => self.use_file(path, saving, machine),
            Picked::NoRequester => {
                self.cover = Some(Cover::Files(FileList::new(title, name, saving, machine.files())));
            }
        }
    }

    /// Save is not to suggest the file of another game. Its drawer stays.
    pub(super) fn forget_file_name(&mut self) {
        self.path.truncate(store::parent(&self.path).len());
    }

    pub(super) fn file_picked(&mut self, machine: &mut dyn Machine) {
        let Some(Cover::Files(list)) = &self.cover else { return };
        // A name with a colon is a whole path, so that a save can go to another disk.
        let name = list.name().trim_ascii();
        let is_whole_path = name.bytes().any(|byte| byte == b':');
        // To AmigaDOS, a slash that follows no name leads out of the drawer.
        let leads_out = name.as_bytes().split(|&byte| byte == b'/').any(<[u8]>::is_empty) && !name.is_empty();
        if leads_out && !is_whole_path {
            return self.tell(&Msg::AppOutsideSaves.into());
        }
        self.use_file(store::join(if is_whole_path { "" } else { SAVES }, name), list.is_saving, machine);
    }

    fn use_file(&mut self, path: store::Path, saving: bool, machine: &mut dyn Machine) {
        self.path = path;
        let files = machine.files();
        let is_there = safely::latest(files, &self.path).is_some() && !files.is_drawer(&self.path);
        if !saving && !is_there {
            // A slip of the finger is no reason to leave the game.
            self.dialogs.tell(&FileError::Missing.spell(
                Msg::StoreUnreadable,
                &self.path,
                &self.languages.words,
            ));
        } else if !saving {
            self.command(Command::ReadFile, machine);
        } else if is_there {
            let question = Msg::AppReplace.with(store::file_name(&self.path)).spell(&self.languages.words);
            self.dialogs.push(Dialog::question(Msg::AppSure, &question, Command::WriteFile));
        } else {
            self.write_file(machine);
        }
    }

    pub(super) fn write_file(&mut self, machine: &mut dyn Machine) {
        self.show_waiting(machine);
        let Some(page) = self.page.table() else { return };
        match safely::write(machine.files(), &self.path, &|out| save::write(page.game.table(), out)) {
            Ok(()) => {
                machine.add_icon(&self.path);
                self.cover = None;
                self.dialogs
                    .tell(&Msg::AppSaved.with(store::file_name(&self.path)).spell(&self.languages.words));
            }
            Err(error) => {
                self.dialogs.tell(&error.spell(Msg::StoreUnwritable, &self.path, &self.languages.words))
            }
        }
    }

    pub(super) fn open_file(&mut self, machine: &mut dyn Machine) {
        self.show_waiting(machine);
        let path = safely::latest(machine.files(), &self.path).unwrap_or_else(|| self.path.clone());
        if let Err(message) = self.bring_to_table(&path, Extent::All, machine) {
            return self.dialogs.tell(&message);
        }
        let Some(page) = self.page.table_mut() else { return };
        // A game that was saved when over has had its day.
        page.game.table_mut().mark_counted();
        let game = page.game.kind();
        let keeping = self.reserve_autosave(game, machine);
        self.keep_as(keeping);
        self.resume(machine);
        self.ask_about_earlier_game(machine);
    }

    pub(super) fn continue_game(&mut self, game: GameKind, machine: &mut dyn Machine) {
        self.show_waiting(machine);
        // Nothing is lost with a game that is still on the table: it has just been begun, read or written.
        self.leave_for(machine, &|page| *page = Page::Title(Title::at(Some(game))));
        let path = match self.claim_autosave(game, machine.files()) {
            Ok(path) => path,
            Err(message) => return self.dialogs.tell(&message),
        };
        // Half a line is what a power cut leaves of an append.
        if let Err(message) = self.bring_to_table(&path, Extent::WholeLines, machine) {
            return self.offer_to_set_autosave_aside(Some(game), &message);
        }
        self.forget_file_name();
        // Somebody may have put another game's file in its place.
        if self.page.game() == Some(game) {
            self.go_on_with_autosave(machine.files());
        }
        self.resume(machine);
    }

    /// After a failure the page is as it was.
    #[inline(never)]
    fn bring_to_table(
        &mut self,
        path: &str,
        extent: Extent,
        machine: &mut dyn Machine,
    ) -> Result<(), FileMessage> {
        let mut read: Option<ReadGame> = None;
        if let Some(remark) = save::read(machine.files(), path, extent, &self.languages.words, &mut read)? {
            self.dialogs.tell(&remark);
        }
        let Some(read) = &read else { return Ok(()) };
        self.leave_for(machine, &|page| read.open(page));
        if let Some(page) = self.page.table_mut() {
            read.play_out(&mut page.game);
        }
        Ok(())
    }

    fn resume(&mut self, machine: &mut dyn Machine) {
        let Some(page) = self.page.table_mut() else { return };
        let players = page.game.table_mut().players_mut();
        for player in players.by_seat.iter_mut().filter(|player| player.kind.is_caller()) {
            player.kind = PlayerKind::Person;
        }
        players.name_the_unnamed(&self.languages.words);
        self.sit_down(machine);
        if let Some(page) = self.page.table_mut() {
            page.is_from_a_file = true;
        }
    }

    pub(super) fn set_aside(&mut self, which: OwnFile, machine: &mut dyn Machine) {
        let aside = match which {
            OwnFile::Autosave(game) => self.set_autosave_aside(game, machine),
            _ => self.documents.set_aside(which, machine.files(), &self.languages.words),
        };
        let said = aside
            .as_ref()
            .map(|path| Msg::AppSetAsideDone.with(store::file_name(path)).spell(&self.languages.words));
        self.dialogs.tell(said.as_ref().unwrap_or_else(|message| message));
        if !matches!(which, OwnFile::Autosave(_)) && aside.is_ok() {
            // It may have hidden another copy, which must not be written over unread.
            self.documents.load(which, machine, &self.languages.words, &mut self.dialogs);
        }
    }
}
