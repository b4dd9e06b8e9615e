//! Which seats the callers get.

use super::Roster;
use crate::rules::{Level, MOST_SEATS};
use crate::table::{Name, PlayerKind, Seating};

/// Finds a caller a seat, unless one is theirs already, and leaves one for this end. An `opponent` takes all of this end's.
#[inline(never)]
pub fn with_caller(chosen: &Seating, opponent: Option<Level>) -> Seating {
    let mut seating = chosen.clone();
    if seating.len() == 1 {
        seating.push(PlayerKind::CALLER).ok();
    }
    if !seating.contains(&PlayerKind::CALLER) {
        let place = seating.iter().position(|kind| kind.level().is_some()).unwrap_or(seating.len() - 1);
        seating[place] = PlayerKind::CALLER;
    }
    if seating.iter().all(|kind| kind.is_caller()) {
        seating[0] = PlayerKind::Person;
    }
    for kind in seating.iter_mut().filter(|kind| !kind.is_caller()) {
        *kind = opponent.map_or(*kind, PlayerKind::Computer);
    }
    seating
}

impl Roster {
    /// Ends the waiting. Each caller's seat goes to one of those who have come, in their order, or else to the
    /// computer. Returns the names of those, by seat.
    pub(super) fn fill(&mut self, seating: &mut Seating, is_one_for_all: bool) -> [Name; MOST_SEATS] {
        self.has_begun = true;
        let mut names = <[Name; _]>::default();
        let mut callers = self.callers();
        for (kind, name) in seating.iter_mut().zip(&mut names).filter(|(kind, _)| kind.is_caller()) {
            match callers.next() {
                Some(number) => {
                    *kind = PlayerKind::Caller(number);
                    *name = self.name(number);
                }
                None if is_one_for_all => {}
                None => *kind = PlayerKind::Computer(Level::Normal),
            }
        }
        names
    }
}
