//! What is done once, before the first page. On the Amiga its code then makes way for a game's.

use super::command::OwnFile;
use super::{App, Arguments, Machine};
use crate::base::random::Rng;
use crate::store::Storage;

pub fn read_settings(app: &mut App, arguments: &Arguments, storage: &mut dyn Storage) {
    app.are_settings_in_doubt = !app.documents.open_settings(arguments, storage);
}

/// Reads the rest of what is stored.
pub fn prepare(app: &mut App, arguments: &Arguments, machine: &mut dyn Machine) {
    if let Some(seed) = arguments.seed {
        app.rng = Rng::new(seed);
        app.is_seeded = true;
    }
    app.opponent = arguments.opponent;
    open_language(app, arguments, machine);
    app.choose_words();
    if arguments.wants_title_page() {
        // Looking for a file takes long, so what this page can do without comes after it.
        app.draw(machine);
    }
    app.find_autosaves(machine);
    app.languages.list_unless_listed(machine.files(), &mut app.dialogs);
    app.are_scores_unread = true;
    if !arguments.wants_title_page() {
        app.read_scores(machine);
    }
}

fn open_language(app: &mut App, arguments: &Arguments, machine: &mut dyn Machine) {
    let wanted = arguments.language.as_ref().unwrap_or(&app.documents.settings.language);
    app.languages.open(wanted, &arguments.system_language, machine, &mut app.dialogs);
    if app.are_settings_in_doubt {
        app.documents.load(OwnFile::Settings, machine, &app.languages.words, &mut app.dialogs);
        app.documents.use_stored_settings(arguments);
    }
}
