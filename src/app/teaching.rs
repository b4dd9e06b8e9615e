//! Leads through a lesson: a record whose steps the player has to find, with a text before each idea.

use super::command::Command;
use super::dialog::Dialog;
use super::pages::Practice;
use super::{App, Machine, practising};
use crate::base::text::Msg;
use crate::screen::Pace;
use crate::store::lesson;

/// The lesson in this file has just come to the table, whole.
pub fn begin(app: &mut App, path: &str, machine: &mut dyn Machine) {
    if !practising::clear_table(app, 0, machine) {
        return app.obey(Command::Leave, machine);
    }
    practising::begin(app, Practice::Lesson { told: 0 }, machine);
    let Some(workbook) = &mut app.workbook else { return };
    if let Err(message) = lesson::read_cues(&mut workbook.cues, machine.files(), path, &app.languages.words) {
        app.obey(Command::Leave, machine);
        app.dialogs.tell(&message);
    }
}

/// Before each step: names the one that is to follow, and shows the next text if its time has come.
pub fn go_on(app: &mut App, machine: &mut dyn Machine) {
    let Some((page, workbook)) = app.page.table_mut().zip(app.workbook.as_ref()) else { return };
    page.game.table_mut().keep_to(&workbook.shelf);
    let is_at_rest = page.update_state(&app.documents).readiness.pace == Pace::Go;
    let steps = page.game.table().step_count();
    let Some(Practice::Lesson { told }) = &mut page.practice else { return };
    let Some(cue) = workbook.cues.get(usize::from(*told)) else { return };
    let is_due = cue.steps <= steps && (is_at_rest || steps == 0);
    if is_due && app.dialogs.front().is_none() && app.cover.is_none() {
        *told += 1;
        let language = app.languages.file(app.languages.current).map_or("", |name| name);
        let text = cue.text(language, machine.files(), &app.languages.words);
        let mut dialog = Dialog::new(Msg::AppLesson, &text);
        dialog.is_banner = true;
        app.dialogs.push(dialog);
    }
}
