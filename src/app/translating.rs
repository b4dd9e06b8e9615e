//! Turns to another language while the program runs.

use super::pages::Cover;
use super::{App, Machine};

/// `place` is that in the menu.
pub fn switch_to(app: &mut App, place: u8, machine: &mut dyn Machine) {
    let Some(file) = app.languages.file(place).cloned() else { return };
    app.cover.take_if(|cover| matches!(cover, Cover::Languages));
    let players = app.page.table_mut().map(|page| page.game.table_mut().players_mut());
    let numbers = players.as_ref().map(|players| players.numbers_for_names(&app.languages.words));
    app.languages.speak(&file, machine, &mut app.dialogs);
    if let Some((players, numbers)) = players.zip(numbers) {
        players.name_by_numbers(numbers, &app.languages.words);
    }
    if app.languages.current == place {
        app.documents.remember(&|settings| settings.language = file.clone());
    }
}
