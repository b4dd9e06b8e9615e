//! Picks a saved game's file, and writes or deletes it. It also sets a file aside that cannot be read.

use super::command::{Command, OwnFile};
use super::dialog::Dialog;
use super::opening::Errand;
use super::pages::{Cover, Drawer, FileList, SAVES};
use super::{App, Machine, Picked};
use crate::base::text::Msg;
use crate::link::Status;
use crate::store::{self, FileError, Glance, Path, safely, suffixed};

pub fn show_list(app: &mut App, machine: &mut dyn Machine) {
    let game = app.page.game().filter(|_| app.errand == Errand::Save);
    if game.is_some() && !machine.files().exists(SAVES) {
        // If this fails, so will the save, with a message.
        machine.files().make_drawer(SAVES).ok();
    }
    // Save goes back to where the game has come from.
    let name = match store::file_name(&app.path) {
        name if store::join(SAVES, name).eq_ignore_ascii_case(&app.path) => name,
        name if game.is_none() || name.is_empty() => "",
        _ => &app.path,
    };
    let list = FileList::new(name, game.map(|game| game.word()), machine.files(), &app.languages.words);
    app.cover = Some(Cover::Files(list));
}

/// Takes the name that the list has. Returns what is left to do.
pub fn take_name(app: &mut App, machine: &mut dyn Machine) -> Option<Command> {
    match listed_path(app)? {
        Ok(path) => use_file(app, path, machine),
        Err(fault) => Some(Command::Tell(fault)),
    }
}

/// Asks with the system's requester. Returns what is left to do.
pub fn ask_system(app: &mut App, machine: &mut dyn Machine) -> Option<Command> {
    let is_saving = app.errand == Errand::Save;
    let title = if is_saving { Msg::AppSaveTitle } else { Msg::AppOpenTitle };
    let listed = listed_path(app)?.unwrap_or_default();
    let drawer = if app.path.is_empty() { SAVES } else { store::parent(&app.path) };
    let suggestion = store::join(drawer, store::file_name(&listed));
    // The requester holds everything up, and a call would time out behind it.
    let picked = match app.line_status() {
        Status::Closed => machine.pick_file(&title.spell(&app.languages.words), &suggestion, is_saving),
        _ => Picked::NoRequester,
    };
    match picked {
        Picked::Cancelled => None,
        Picked::File(path) => use_file(app, path, machine),
        Picked::NoRequester => Some(Command::Tell(Msg::SavesNoRequester)),
    }
}

pub fn write_file(app: &mut App, machine: &mut dyn Machine) {
    app.show_waiting(machine);
    let Some(page) = app.page.table() else { return };
    let words = &app.languages.words;
    match safely::write(machine.files(), &app.path, &|out| Glance::write_game(page.game.table(), out)) {
        Ok(()) => {
            machine.add_icon(&app.path);
            Drawer::note_change(store::file_name(&app.path), machine.files(), words);
            app.cover = None;
            app.dialogs.tell(&Msg::AppSaved.with(store::file_name(&app.path)).spell(words));
        }
        Err(error) => app.dialogs.tell(&error.spell(Msg::StoreUnwritable, &app.path, words)),
    }
}

/// The one that the list has, with its icon.
pub fn delete_file(app: &mut App, machine: &mut dyn Machine) {
    let Some(Ok(path)) = listed_path(app) else { return };
    app.show_waiting(machine);
    let files = machine.files();
    let words = &app.languages.words;
    for suffix in ["", safely::WHOLE, ".info"] {
        if let Some(error) =
            files.delete(&suffixed(&path, suffix)).err().filter(|&error| error != FileError::Missing)
        {
            app.dialogs.tell(&error.spell(Msg::SavesNotDeleted, &suffixed(&path, suffix), words));
            break;
        }
    }
    Drawer::note_change(store::file_name(&path), files, words);
    if let Some(Cover::Files(list)) = &mut app.cover {
        list.read_again(files, words);
    }
    if app.path.eq_ignore_ascii_case(&path) {
        app.forget_file_name();
    }
}

/// Says whether it could.
pub fn set_aside(app: &mut App, which: OwnFile, machine: &mut dyn Machine) -> bool {
    let aside = match which {
        OwnFile::Autosave(game) => app.set_autosave_aside(game, machine),
        _ => app.documents.set_aside(which, machine.files(), &app.languages.words),
    };
    let said = aside
        .as_ref()
        .map(|path| Msg::AppSetAsideDone.with(store::file_name(path)).spell(&app.languages.words));
    app.dialogs.tell(said.as_ref().unwrap_or_else(|message| message));
    aside.is_ok()
}

/// `None` without a list.
fn listed_path(app: &App) -> Option<Result<Path, Msg>> {
    let Some(Cover::Files(list)) = &app.cover else { return None };
    // A name with a colon is a whole path, so that a save can go to another disk.
    let name = list.name();
    let is_whole_path = name.bytes().any(|byte| byte == b':');
    // To AmigaDOS, a slash that follows no name leads out of the drawer.
    let leads_out = name.as_bytes().split(|&byte| byte == b'/').any(<[u8]>::is_empty) && !name.is_empty();
    Some(match is_whole_path {
        true => Ok(suffixed(name, "")),
        false if leads_out => Err(Msg::AppOutsideSaves),
        false => Ok(store::join(SAVES, name)),
    })
}

fn use_file(app: &mut App, path: Path, machine: &mut dyn Machine) -> Option<Command> {
    app.path = path;
    let files = machine.files();
    let words = &app.languages.words;
    let is_there = safely::latest(files, &app.path).is_some() && !files.is_drawer(&app.path);
    match (app.errand, is_there) {
        (Errand::Save, false) => return Some(Command::WriteFile),
        (Errand::Save, true) => {
            let question = Msg::AppReplace.with(store::file_name(&app.path)).spell(words);
            app.dialogs.push(Dialog::question(Msg::AppSure, &question, Command::WriteFile));
        }
        (_, true) => return Some(Command::ReadFile),
        // A slip of the finger is no reason to leave the game.
        (_, false) => app.dialogs.tell(&FileError::Missing.spell(Msg::StoreUnreadable, &app.path, words)),
    }
    None
}
