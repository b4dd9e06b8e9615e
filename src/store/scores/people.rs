//! Who has played here, and how they have done against each kind of opponent.

use crate::base::text::Msg;
use crate::rules::Level;
use crate::table::{Name, is_same_name};
use core::cmp::Ordering;
use heapless::Vec;

/// They fill a page on NTSC.
pub const MOST_PEOPLE: usize = 20;
/// Eight people who have played every game against every kind of opponent, or more who have not.
const MOST_RESULTS: usize = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    pub won: u16,
    pub lost: u16,
    pub tied: u16,
}

impl Tally {
    /// Of one game, by how the person has done.
    pub fn of(outcome: Ordering) -> Self {
        Self { won: outcome.is_gt().into(), lost: outcome.is_lt().into(), tied: outcome.is_eq().into() }
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline(never)]
    fn add(&mut self, more: Self) {
        self.won = self.won.saturating_add(more.won);
        self.lost = self.lost.saturating_add(more.lost);
        self.tied = self.tied.saturating_add(more.tied);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Amiga(Level),
    /// At the same screen.
    People,
    Callers,
}

impl Opponent {
    pub const ALL: [Self; 5] = [
        Self::Amiga(Level::Easy),
        Self::Amiga(Level::Normal),
        Self::Amiga(Level::Expert),
        Self::People,
        Self::Callers,
    ];

    /// In the file.
    pub fn word(self) -> &'static str {
        match self {
            Self::Amiga(level) => level.word(),
            Self::People => "people",
            Self::Callers => "callers",
        }
    }

    pub fn name(self) -> Msg {
        match self {
            Self::Amiga(level) => level.name(),
            Self::People => Msg::PeopleHere,
            Self::Callers => Msg::PeopleCallers,
        }
    }
}

/// What a tally is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    /// Its place in the list of games.
    pub game: u8,
    pub opponent: Opponent,
}

/// Whose a tally is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// By the place in [`People::names`].
    Person(u8),
    /// Parlour 1.0 kept no names with its wins and losses.
    EarlierGames,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub owner: Owner,
    pub contest: Contest,
    pub tally: Tally,
    /// The share that the file lacks.
    unsaved: Tally,
}

#[derive(Clone, Debug)]
pub struct People {
    /// In the order in which they have come.
    names: Vec<Name, MOST_PEOPLE>,
    /// The file has so many of them.
    saved_names: usize,
    pub(super) results: Vec<Line, MOST_RESULTS>,
}

impl People {
    #[inline(always)]
    pub(super) fn nobody() -> Self {
        Self { names: Vec::new(), saved_names: 0, results: Vec::new() }
    }

    pub fn names(&self) -> &[Name] {
        &self.names
    }

    #[inline(never)]
    pub fn find(&self, name: &str) -> Option<Owner> {
        self.names.iter().position(|known| is_same_name(known, name)).map(|place| Owner::Person(place as u8))
    }

    pub fn name_of(&self, owner: Owner) -> Option<&Name> {
        if let Owner::Person(place) = owner { self.names.get(usize::from(place)) } else { None }
    }

    /// Adds a newcomer, if there is room.
    #[inline(never)]
    pub fn meet(&mut self, name: &Name) -> Option<Owner> {
        if self.find(name).is_none() && !name.is_empty() {
            self.names.push(name.clone()).ok();
        }
        self.find(name)
    }

    /// The same, if need be in place of somebody without results.
    pub fn admit(&mut self, name: &Name) -> Option<Owner> {
        self.meet(name).or_else(|| {
            let mut people = (0..self.names.len() as u8).map(Owner::Person);
            let idle = people.find(|&person| !self.has_results(person)).filter(|_| !name.is_empty())?;
            self.remove(idle);
            self.meet(name)
        })
    }

    pub fn has_results(&self, owner: Owner) -> bool {
        self.results.iter().any(|result| result.owner == owner)
    }

    /// Without an owner, that of everybody together.
    pub fn tally(&self, owner: Option<Owner>, contest: Contest) -> Tally {
        let mut sum = Tally::default();
        for result in &self.results {
            if result.contest == contest && owner.is_none_or(|owner| owner == result.owner) {
                sum.add(result.tally);
            }
        }
        sum
    }

    /// Says whether there was room.
    #[inline(never)]
    pub fn add(&mut self, owner: Owner, contest: Contest, more: Tally) -> bool {
        match self.results.iter_mut().find(|result| result.owner == owner && result.contest == contest) {
            Some(result) => {
                result.tally.add(more);
                result.unsaved.add(more);
                true
            }
            None => {
                more.is_empty()
                    || self.results.push(Line { owner, contest, tally: more, unsaved: more }).is_ok()
            }
        }
    }

    /// Takes in what `ours` has and the file, from which this has just been read, lacks.
    pub(super) fn add_unsaved(&mut self, ours: &Self) {
        for name in &ours.names[ours.saved_names..] {
            self.meet(name);
        }
        for result in ours.results.iter().filter(|result| !result.unsaved.is_empty()) {
            if let Some(owner) = ours.name_of(result.owner).and_then(|name| self.admit(name)) {
                self.add(owner, result.contest, result.unsaved);
            }
        }
    }

    pub(super) fn clear(&mut self) {
        self.names.clear();
        self.results.clear();
    }

    pub(super) fn mark_saved(&mut self) {
        self.saved_names = self.names.len();
        self.results.iter_mut().for_each(|result| result.unsaved = Tally::default());
    }

    pub(super) fn rename(&mut self, person: Owner, name: &Name) {
        if let Owner::Person(place) = person {
            self.names[usize::from(place)].clone_from(name);
        }
    }

    /// Gives all of one owner's results to another, and removes the first.
    pub(super) fn merge(&mut self, from: Owner, into: Owner) {
        while let Some(place) = self.results.iter().position(|result| result.owner == from) {
            let Line { contest, tally, .. } = self.results.swap_remove(place);
            self.add(into, contest, tally);
        }
        self.remove(from);
    }

    #[inline(never)]
    pub(super) fn remove(&mut self, owner: Owner) {
        self.remove_results(&|result| result.owner == owner);
        let Owner::Person(gone) = owner else { return };
        self.names.remove(gone.into());
        self.saved_names -= usize::from(usize::from(gone) < self.saved_names);
        for result in &mut self.results {
            if let Owner::Person(place) = &mut result.owner {
                *place -= u8::from(*place > gone);
            }
        }
    }

    #[inline(never)]
    pub(super) fn remove_results(&mut self, is_unwanted: &dyn Fn(&Line) -> bool) {
        while let Some(place) = self.results.iter().position(is_unwanted) {
            self.results.remove(place);
        }
    }
}
