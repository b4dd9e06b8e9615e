//! Winds up a finished game: the series, the scores, and the box that tells of them.

use super::command::Command;
use super::dialog::Dialog;
use super::{App, Machine};
use crate::base::text::Msg;
use crate::rules::{Finished, Score, Seat, Seats};
use crate::screen::sound::Sound;
use crate::screen::ui::Key;
use crate::store::{Best, Tally, save};
use crate::table::{AnyTable, usual_name};

impl App {
    /// Counts a game that is over although the screen has yet to say so, before it is saved or left. Its last step can
    /// then no longer be taken back.
    pub(super) fn close_finished_game(&mut self, machine: &mut dyn Machine) {
        let Some(page) = self.page.table().filter(|_| self.is_in_game()) else { return };
        let Some(winners) = page.state.turn.winners() else { return };
        if !page.is_scored {
            self.score(winners, machine);
        }
        let Some(page) = self.page.table_mut() else { return };
        page.game.table_mut().count();
        page.show_as_it_stands(&self.documents);
        page.update_state(&self.documents);
        self.follow_up(machine);
    }

    /// Enters the game in the scores. That comes with its last step, or as soon as that can no longer be taken back.
    pub(super) fn score(&mut self, winners: Seats, machine: &mut dyn Machine) {
        let Some(page) = self.page.table_mut() else { return };
        page.is_scored = true;
        page.postponed.finished = Finished::Round;
        let table = page.game.table();
        if table.is_guest() {
            return;
        }
        let game = table.descriptor();
        let players = table.players();
        let computers = players.seats().filter_map(|seat| players.kind(seat).level());
        let strongest = computers.max_by_key(|&level| level as u8);
        if players.people().next().is_none() || strongest.is_none() && game.top_tens.is_empty() {
            return;
        }
        let scores = &mut self.documents.scores;
        let fingerprint = save::fingerprint(table);
        page.was_counted_before = page.is_from_a_file && scores.has_counted(fingerprint);
        if page.was_counted_before {
            return;
        }
        scores.note_counted(fingerprint);
        for seat in players.people() {
            if let Some(level) = strongest {
                scores.add_to_tally(game, level, Tally::of(seat, winners, players.count()));
            }
            let score = table.score(seat).filter(|_| !table.hinted().contains(seat));
            let Some(Score { top_ten, points }) = score else { continue };
            let name = players.by_seat[seat.index()].name.clone();
            if scores.enter(game, top_ten, Best { score: points, date: machine.today(), name, is_new: true })
            {
                page.honoured = page.honoured.with(seat);
            }
        }
        self.documents.scores_changed();
    }

    pub(super) fn wind_up(&mut self, winners: Seats) {
        if self.is_in_game() {
            self.add_to_series(winners);
        }
        let Some(page) = self.page.table().filter(|_| !self.is_unattended()) else { return };
        let table = page.game.table();
        let players = table.players();
        let words = &self.languages.words;
        let mut dialog = Dialog::new(Msg::AppGameOver, "");
        if players.count() > 1 {
            dialog.add_line(&players.verdict(winners), words);
            dialog.text.push('\n').ok();
        }
        table.summary(words, &mut dialog.text).ok();
        for seat in page.honoured.iter() {
            dialog.add_line(&Msg::AppTopTen.with(players.name(seat)), words);
        }
        if page.was_counted_before {
            dialog.add_line(&Msg::AppCountedBefore.into(), words);
        }
        if let Some(standing) = players.standing() {
            dialog.add_line(&standing, words);
            if players.ties > 0 {
                dialog.add_line(&Msg::AppTies.with(players.ties), words);
            }
        }
        dialog.offer(&[
            (Key::Enter, Msg::AppNextGame, Command::Rematch),
            (Key::Char('h'), Msg::AppScores, Command::Scores),
            (Key::Escape, Msg::AppTitlePage, Command::Leave),
        ]);
        self.dialogs.push(dialog);
    }

    fn add_to_series(&mut self, winners: Seats) {
        let sole_winner = winners.iter().next().filter(|_| winners.iter().count() == 1);
        let number = sole_winner
            .zip(self.page.table())
            .map(|(seat, page)| self.spoken_number(seat, page.game.table()));
        let Some(page) = self.page.table_mut() else { return };
        if let Some(number) = number {
            page.postponed.sound = Some(Sound::Winner(number, self.languages.voice()));
        }
        page.game.table_mut().count();
    }

    /// From 0. Two players who have swapped sides keep the numbers that they had on the start page. A saved game
    /// does not say whether they have, so the names tell.
    fn spoken_number(&self, seat: Seat, table: &dyn AnyTable) -> u8 {
        let [first, second] = &table.players().by_seat[..] else { return seat.0 };
        let settings = &self.documents.settings;
        let usual = usual_name(&[second.kind, first.kind], Seat(0)).spell(&self.languages.words);
        let given = settings.name(second.kind, Seat(0));
        let first_name = if given.is_empty() { &*usual } else { given };
        let first_kind = settings.seating(table.descriptor())[0];
        let have_swapped =
            second.kind == first_kind && *second.name == *first_name && first.name != second.name;
        if have_swapped { seat.other().0 } else { seat.0 }
    }
}
