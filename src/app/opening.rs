//! Brings a game from its file to the table.

use super::pages::{Cover, Page, Title};
use super::{App, Machine, reviewing, teaching};
use crate::base::text::English;
use crate::games::{GameKind, ReadGame};
use crate::store::lesson::LESSONS;
use crate::store::save::Destination;
use crate::store::{self, Extent, FileMessage, safely, save};
use crate::table::PlayerKind;

/// What a file is picked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Open,
    Review,
    Save,
}

/// How much of a file has to be in order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Demand {
    All,
    /// Half a line is what a power cut leaves of an append.
    WholeLines,
    /// The game is read as far as it goes.
    GameLine,
}

impl App {
    /// Save is not to suggest the file of another game. Its drawer stays.
    pub(super) fn forget_file_name(&mut self) {
        self.path.truncate(store::parent(&self.path).len());
    }

    #[inline(never)]
    pub(super) fn open_file(&mut self, machine: &mut dyn Machine) {
        self.show_waiting(machine);
        let path = self.latest_copy(machine);
        self.open_path(&path, self.errand, machine);
    }

    #[inline(never)]
    fn latest_copy(&self, machine: &mut dyn Machine) -> store::Path {
        safely::latest(machine.files(), &self.path).unwrap_or_else(|| self.path.clone())
    }

    #[inline(never)]
    pub(super) fn open_lesson(&mut self, game: GameKind, machine: &mut dyn Machine) {
        self.show_waiting(machine);
        self.open_path(&store::join(LESSONS, game.word()), Errand::Open, machine);
    }

    #[inline(never)]
    fn open_path(&mut self, path: &str, errand: Errand, machine: &mut dyn Machine) {
        let demand = if errand == Errand::Review { Demand::GameLine } else { Demand::All };
        let is_lesson = match &self.bring_to_table(path, demand, machine) {
            &Ok(is_lesson) => is_lesson,
            Err(message) => {
                if let Some(Cover::Files(list)) = &mut self.cover {
                    list.note_damage();
                }
                return self.dialogs.tell(message);
            }
        };
        let Some(page) = self.page.table_mut() else { return };
        // A game that was saved when over has had its day.
        page.game.table_mut().mark_counted();
        if errand == Errand::Review {
            self.resume(machine);
            return reviewing::open_alone(self);
        } else if is_lesson {
            self.resume(machine);
            return teaching::begin(self, path, machine);
        }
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
        if let Err(message) = self.bring_to_table(&path, Demand::WholeLines, machine) {
            return self.offer_to_set_autosave_aside(Some(game), &message);
        }
        self.forget_file_name();
        // Somebody may have put another game's file in its place.
        if self.page.game() == Some(game) {
            self.go_on_with_autosave(machine.files());
        }
        self.resume(machine);
    }

    /// Says whether it is a lesson. After a failure the page is as it was.
    #[inline(never)]
    fn bring_to_table(
        &mut self,
        path: &str,
        demand: Demand,
        machine: &mut dyn Machine,
    ) -> Result<bool, FileMessage> {
        let extent = if demand == Demand::WholeLines { Extent::WholeLines } else { Extent::All };
        let mut read: Option<ReadGame> = None;
        match &save::read(machine.files(), path, extent, &self.languages.words, &mut read) {
            Ok(None) => {}
            Ok(Some(remark)) => self.dialogs.tell(remark),
            Err(damage) if demand == Demand::GameLine && read.is_some() => self.dialogs.tell(damage),
            Err(damage) => return Err(damage.clone()),
        }
        let is_lesson = read.game().is_some_and(|game| game.is_lesson());
        let Some(read) = &read else { return Ok(false) };
        self.leave_for(machine, &|page| read.open(page));
        if let Some(page) = self.page.table_mut() {
            read.play_out(&mut page.game);
        }
        Ok(is_lesson)
    }

    fn resume(&mut self, machine: &mut dyn Machine) {
        let Some(page) = self.page.table_mut() else { return };
        let players = page.game.table_mut().players_mut();
        for player in players.by_seat.iter_mut().filter(|player| player.kind.is_caller()) {
            player.kind = PlayerKind::Person;
        }
        players.name_by_numbers(players.numbers_for_names(&English), &self.languages.words);
        players.name_the_unnamed(&self.languages.words);
        self.sit_down(machine);
        if let Some(page) = self.page.table_mut() {
            page.is_from_a_file = true;
        }
    }
}
