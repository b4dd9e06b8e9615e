//! Tonight's standing, over all games that several people have played together.

use crate::rules::MOST_GAMES;
use crate::store::Date;
use crate::table::{Name, is_same_name};
use heapless::Vec;

/// A full table, and two who take turns with them.
const MOST_PLAYERS: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Played {
    pub won: u8,
    pub games: u8,
}

impl Played {
    fn add(&mut self, more: Self) {
        self.won = self.won.saturating_add(more.won);
        self.games = self.games.saturating_add(more.games);
    }
}

/// Of one person.
#[derive(Clone, Debug)]
pub struct Standing {
    pub name: Name,
    /// In the order of the list of games.
    pub by_game: [Played; MOST_GAMES],
    /// The share that the file lacks.
    unsaved: [Played; MOST_GAMES],
}

impl Standing {
    pub fn in_all(&self) -> Played {
        let mut sum = Played::default();
        self.by_game.iter().for_each(|&played| sum.add(played));
        sum
    }
}

#[derive(Clone, Debug, Default)]
pub struct Evening {
    /// On which it began. Without a clock it lasts until it is ended.
    pub(super) day: Option<Date>,
    standings: Vec<Standing, MOST_PLAYERS>,
}

impl Evening {
    /// In the order in which the players have come.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn of(&self, name: &str) -> Option<&Standing> {
        self.place_of(name).map(|place| &self.standings[place])
    }

    /// Begins anew if this is another day's.
    pub fn turn_to(&mut self, day: Option<Date>) {
        if self.day != day {
            self.day = day;
            self.standings.clear();
        }
    }

    /// Says whether there was room.
    #[inline(never)]
    pub fn add(&mut self, name: &Name, game: usize, more: Played) -> bool {
        if more.games > 0 && self.place_of(name).is_none() {
            let nothing = Default::default();
            self.standings.push(Standing { name: name.clone(), by_game: nothing, unsaved: nothing }).ok();
        }
        let Some(place) = self.place_of(name) else { return more.games == 0 };
        self.standings[place].by_game[game].add(more);
        self.standings[place].unsaved[game].add(more);
        true
    }

    /// Takes in what `ours` has and the file, from which this has just been read, lacks.
    pub(super) fn add_unsaved(&mut self, ours: &Self) {
        for standing in &ours.standings {
            for (game, &played) in standing.unsaved.iter().enumerate().filter(|(_, played)| played.games > 0)
            {
                self.turn_to(ours.day);
                self.add(&standing.name, game, played);
            }
        }
    }

    pub(super) fn mark_saved(&mut self) {
        self.standings.iter_mut().for_each(|standing| standing.unsaved = Default::default());
    }

    pub(super) fn end(&mut self) {
        self.standings.clear();
    }

    pub(super) fn remove(&mut self, name: &str) -> Option<Standing> {
        self.place_of(name).map(|place| self.standings.remove(place))
    }

    pub(super) fn rename(&mut self, from: &Name, to: &Name) {
        let by_game = self.remove(from).map(|standing| standing.by_game).unwrap_or_default();
        for (game, played) in by_game.into_iter().enumerate() {
            self.add(to, game, played);
        }
    }

    #[inline(never)]
    fn place_of(&self, name: &str) -> Option<usize> {
        self.standings.iter().position(|standing| is_same_name(&standing.name, name))
    }
}
