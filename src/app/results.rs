//! Enters a finished game in the scores: each person's results, the top ten, and the evening.

use super::{App, Machine};
use crate::base::text::Msg;
use crate::games::GAMES;
use crate::rules::{Score, Seat, Seats};
use crate::store::{Best, Contest, Opponent, Played, Scores, Tally, save};
use crate::table::{AnyTable, Favour, PlayerKind, is_same_name};
use core::cmp::Ordering;

pub fn enter(app: &mut App, machine: &mut dyn Machine) {
    let Some(page) = app.page.table_mut() else { return };
    let table = page.game.table();
    let scores = &mut app.documents.scores;
    let game = FinishedGame::at(table, scores);
    if game.people == Seats::NONE {
        return;
    }
    page.is_of_the_evening = game.company().count() > 1;
    if !table.is_guest() {
        let fingerprint = save::fingerprint(table);
        page.was_counted_before = page.is_from_a_file && scores.has_counted(fingerprint);
        if page.was_counted_before {
            page.counts_for_progress = false;
            return;
        }
        scores.note_counted(fingerprint);
    }
    let mut has_room = true;
    for seat in game.people.iter() {
        has_room &= game.enter_results(seat, scores);
        let Some(Score { top_ten, points }) = table.score(seat).filter(|_| !table.favours().mark(seat))
        else {
            continue;
        };
        let name = table.players().by_seat[seat.index()].name.clone();
        if scores.enter(
            table.descriptor(),
            top_ten,
            Best { score: points, date: machine.today(), name, is_new: true },
        ) {
            page.honoured = page.honoured.with(seat);
        }
    }
    if page.is_of_the_evening {
        scores.evening.turn_to(machine.day_of_the_evening());
        has_room &= game.enter_in_evening(scores);
    }
    app.documents.scores_changed();
    if !has_room && !core::mem::replace(&mut app.has_lacked_room, true) {
        app.tell(&Msg::PeopleNoRoom.into());
    }
}

struct FinishedGame<'a> {
    table: &'a dyn AnyTable,
    winners: Seats,
    /// Those at this screen, and those who have left their seats to the Amiga.
    people: Seats,
}

impl<'a> FinishedGame<'a> {
    fn at(table: &'a dyn AnyTable, scores: &Scores) -> Self {
        let players = table.players();
        let reseated = table.favours().who_had(Favour::SeatChange);
        let has_left = |seat| reseated.contains(seat) && scores.people.find(players.name(seat)).is_some();
        let people =
            players.seats().filter(|&seat| players.kind(seat) == PlayerKind::Person || has_left(seat));
        Self {
            table,
            winners: table.turn().winners().unwrap_or_default(),
            people: people.fold(Seats::NONE, Seats::with),
        }
    }

    /// With the callers, unless their games would be taken for those of somebody here.
    fn company(&self) -> impl Iterator<Item = Seat> {
        let players = self.table.players();
        let has_namesake =
            |seat| self.people.iter().any(|person| is_same_name(players.name(person), players.name(seat)));
        players.seats().filter(move |&seat| {
            self.people.contains(seat) || players.kind(seat).is_caller() && !has_namesake(seat)
        })
    }

    fn place_in_list(&self) -> usize {
        self.table.descriptor().place_in(GAMES)
    }

    /// Says whether there was room.
    fn enter_results(&self, seat: Seat, scores: &mut Scores) -> bool {
        let Some(person) = scores.people.admit(&self.table.players().by_seat[seat.index()].name) else {
            return false;
        };
        Opponent::ALL.into_iter().all(|opponent| {
            let contest = Contest { game: self.place_in_list() as u8, opponent };
            self.outcome(seat, opponent)
                .is_none_or(|outcome| scores.people.add(person, contest, Tally::of(outcome)))
        })
    }

    /// Against the best of that kind. A win counts neither with a favour, nor against a seat that has changed.
    fn outcome(&self, seat: Seat, opponent: Opponent) -> Option<Ordering> {
        let favours = self.table.favours();
        let mut worst = None;
        let mut is_tainted = favours.mark(seat);
        for other in
            self.table.players().seats().filter(|&other| other != seat && self.opponent_in(other) == opponent)
        {
            let Some(outcome) = self.compare(seat, other) else { continue };
            worst = Some(outcome.min(worst.unwrap_or(outcome)));
            is_tainted |= opponent != Opponent::People && favours.who_had(Favour::SeatChange).contains(other);
        }
        worst.filter(|outcome| !(outcome.is_gt() && is_tainted))
    }

    fn opponent_in(&self, seat: Seat) -> Opponent {
        match self.table.players().kind(seat) {
            PlayerKind::Caller(_) => Opponent::Callers,
            PlayerKind::Computer(level) if !self.people.contains(seat) => Opponent::Amiga(level),
            _ => Opponent::People,
        }
    }

    /// A guest knows only who has won.
    fn compare(&self, seat: Seat, other: Seat) -> Option<Ordering> {
        match self.table.is_guest() {
            false => self.table.compare(seat, other),
            true if self.table.players().is_tie(self.winners) => Some(Ordering::Equal),
            true => Some(if self.winners.contains(seat) { Ordering::Greater } else { Ordering::Less }),
        }
    }

    /// Says whether there was room. What the Amiga has won for somebody is not theirs.
    fn enter_in_evening(&self, scores: &mut Scores) -> bool {
        let players = self.table.players();
        let mut has_room = true;
        for seat in self.company() {
            let player = &players.by_seat[seat.index()];
            let has_won =
                self.winners.contains(seat) && !players.is_tie(self.winners) && player.kind.level().is_none();
            has_room &= scores.evening.add(
                &player.name,
                self.place_in_list(),
                Played { won: has_won.into(), games: 1 },
            );
        }
        has_room
    }
}
