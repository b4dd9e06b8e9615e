//! Winds up a finished game: the series, the scores, and the ending that tells of them.

use super::{App, Machine, results};
use crate::rules::{Finished, Seat, Seats};
use crate::screen::Ending;
use crate::screen::sound::Sound;
use crate::store::Speed;
use crate::table::{AnyTable, usual_name};

impl App {
    /// Counts a game that is over although the screen has yet to say so, before it is saved or left. Its last step can
    /// then no longer be taken back.
    pub(super) fn close_finished_game(&mut self, machine: &mut dyn Machine) {
        let Some(page) = self.page.table().filter(|_| self.is_in_game()) else { return };
        if page.state.turn.winners().is_none() {
            return;
        }
        if !page.is_scored {
            self.score();
        }
        let Some(page) = self.page.table_mut() else { return };
        page.game.table_mut().count();
        page.show_as_it_stands(&self.documents);
        page.update_state(&self.documents);
        self.follow_up(machine);
    }

    /// Notes that the game belongs in the scores. That comes with its last step, or as soon as that can no longer be
    /// undone.
    pub(super) fn score(&mut self) {
        let is_unattended = self.is_unattended();
        let Some(page) = self.page.table_mut() else { return };
        page.is_scored = true;
        page.counts_for_progress = !page.state.is_guest;
        page.postponed.finished = Finished::Round;
        page.postponed.has_result = !is_unattended;
    }

    /// It waits until the last step is on the screen, since its code has to be loaded.
    pub(super) fn enter_result(&mut self, machine: &mut dyn Machine) {
        if self.page.table_mut().is_some_and(|page| core::mem::take(&mut page.postponed.has_result)) {
            results::enter(self, machine);
        }
    }

    /// A game that has been counted before gets its ending without any ado.
    pub(super) fn wind_up(&mut self, winners: Seats, machine: &mut dyn Machine) {
        self.enter_result(machine);
        let Some(page) = self.page.table_mut() else { return };
        let is_news = !page.state.is_counted;
        page.game.table_mut().count();
        let steps_done = if is_news { 0 } else { Ending::STEPS };
        page.ending = Some(Ending {
            honoured: page.honoured,
            was_counted_before: page.was_counted_before,
            is_of_the_evening: page.is_of_the_evening,
            steps_done,
            is_animated: self.documents.settings.general().speed != Speed::None,
        });
        if is_news && winners != Seats::NONE {
            page.postponed.sound = Some(Sound::Fanfare);
        }
    }

    /// Brings the scores so many steps nearer to their end, at which a sole winner is spoken.
    pub(super) fn count_up(&mut self, steps: u8) {
        let Some(page) = self.page.table() else { return };
        let winners = page.state.turn.winners().unwrap_or(Seats::NONE);
        let sole_winner = winners.iter().next().filter(|_| winners.iter().count() == 1);
        let Some(mut ending) = page.ending.filter(|ending| !ending.is_counted_up()) else { return };
        ending.steps_done = Ending::STEPS.min(ending.steps_done + steps);
        let spoken = sole_winner.filter(|_| ending.is_counted_up());
        let number = spoken.map(|seat| self.spoken_number(seat, page.game.table()));
        let Some(page) = self.page.table_mut() else { return };
        page.ending = Some(ending);
        page.postponed.sound = number.map(|number| Sound::Winner(number, self.languages.voice()));
    }

    /// From 0. Players who have moved round keep the numbers that they had on the start page. A saved game does not
    /// say whether they have, so the names tell.
    fn spoken_number(&self, seat: Seat, table: &dyn AnyTable) -> u8 {
        let settings = &self.documents.settings;
        let seating = settings.seating(table.descriptor());
        let winner = &table.players().by_seat[seat.index()];
        let was_theirs = |first: &Seat| {
            let kind = seating[first.index()];
            let usual = usual_name(seating, *first).spell(&self.languages.words);
            let given = settings.name(kind, *first);
            kind == winner.kind && *winner.name == *if given.is_empty() { &*usual } else { given }
        };
        (0..seating.len() as u8).map(Seat).find(was_theirs).unwrap_or(seat).0
    }
}
