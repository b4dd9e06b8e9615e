//! Lays a cover over the page, and carries out what has been set on it.
//!
//! What sets the cover is not inlined, or a cover's room would stay on the stack under every other command.

use super::opening::Errand;
use super::pages::{Cover, Form, Reader, ScoresPage};
use super::{App, Machine, family, picking};
use crate::base::text::Msg;
use crate::games::GAMES;
use crate::rules::Seat;
use crate::store::Topic;

impl App {
    #[inline(never)]
    pub(super) fn show_scores(&mut self, machine: &mut dyn Machine) {
        self.show_one_moment(machine);
        let score = self.page.table().and_then(|page| page.game.table().score(Seat(0)));
        let top_ten = score.map(|score| score.top_ten);
        self.cover =
            Some(Cover::Scores(ScoresPage::new(self.page.game(), top_ten, &self.documents.settings)));
    }

    #[inline(never)]
    pub(super) fn show_settings(&mut self, topic: Topic, machine: &mut dyn Machine) {
        self.show_one_moment(machine);
        self.cover = Some(Cover::Settings(Form::new(topic, &self.documents.settings)));
    }

    #[inline(never)]
    pub(super) fn close_cover(&mut self) {
        self.cover = None;
    }

    pub(super) fn pick_file(&mut self, errand: Errand, machine: &mut dyn Machine) {
        self.errand = errand;
        self.show_waiting(machine);
        picking::show_list(self, machine);
    }

    #[inline(never)]
    pub(super) fn amend(&mut self, machine: &mut dyn Machine) {
        let Some(amendment) = self.documents.amendment.take() else { return };
        self.show_waiting(machine);
        match self.documents.amend(&|scores| amendment.apply(scores), machine, &self.languages.words) {
            Ok(()) => family::follow(self, &amendment),
            Err(message) => self.dialogs.tell(&message),
        }
    }

    pub(super) fn choose_words(&mut self) {
        self.languages.words.as_originals =
            if self.documents.settings.general().original_words { GAMES } else { &[] };
    }

    #[inline(never)]
    pub(super) fn show_languages(&mut self) {
        self.cover = Some(Cover::Languages);
    }

    /// How to Play, at the page on this topic or else at the first.
    #[inline(never)]
    pub(super) fn read_rules(&mut self, topic: &str) {
        self.cover = Some(Cover::Reader(match self.page.game() {
            Some(game) => Reader::on_game(game, topic, &self.languages.words),
            None => Reader::new(Msg::AppHelpTitle, Msg::AppHelp),
        }));
    }

    #[inline(never)]
    pub(super) fn read(&mut self, title: Msg, text: Msg) {
        self.cover = Some(Cover::Reader(Reader::new(title, text)));
    }
}

pub fn use_settings(app: &mut App, save: bool) {
    if let Some(Cover::Settings(form)) = &app.cover {
        if form.topic == Topic::Line {
            form.touched_rows().for_each(|row| app.documents.given.forget_row(row));
        }
        app.documents.change(save, &|settings| form.apply(settings));
    }
    app.choose_words();
    app.close_cover();
}
