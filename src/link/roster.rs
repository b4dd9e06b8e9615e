//! Who has a seat here, and who gets one. It outlasts a dropped call, so that its caller can come back.

use super::Clock;
use super::clock::SECOND;
use crate::base::random::Rng;
use crate::rules::MOST_SEATS;
use crate::table::{CallerNumber, Name};

/// One seat is always this end's.
pub const MOST_CALLERS: usize = MOST_SEATS - 1;
/// Wrong passwords or codes in one call.
pub(super) const MOST_GUESSES: u8 = 3;
/// After a wrong one, nobody's is heard for so long, on any call. So calling again gains a guesser nothing.
const AFTER_A_GUESS: u32 = 2 * SECOND;

#[derive(Default)]
pub struct Roster {
    /// By the caller's number.
    places: [Option<Place>; MOST_CALLERS],
    /// Until then the callers are in the waiting room, where no seat is kept.
    pub(super) has_begun: bool,
    door_shut_until: Option<u32>,
    /// Where this end has last been a guest.
    pub(super) ticket: Option<Ticket>,
}

struct Place {
    name: Name,
    /// 0 until it has been drawn.
    code: u16,
    /// Until it has reached the caller, their name has to do.
    is_code_known: bool,
    absent_since: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Ticket {
    pub code: u16,
    /// The mirror on the table is of the series that the code is for.
    pub has_game: bool,
}

/// What a caller finds who has no code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Vacancy {
    Free,
    /// Every caller of a game without people here has gone, so a newcomer may have another in its place.
    Deserted,
    Kept,
    Full,
}

impl Roster {
    /// Those who have a seat, here or not.
    pub fn callers(&self) -> impl Iterator<Item = CallerNumber> {
        CallerNumber::all().filter(|&number| self.place(number).is_some())
    }

    #[inline(never)]
    pub fn count(&self) -> u8 {
        self.places.iter().flatten().count() as u8
    }

    pub fn name(&self, number: CallerNumber) -> Name {
        self.place(number).map(|place| place.name.clone()).unwrap_or_default()
    }

    /// With which this caller gets their seat back, or at a guest this end.
    #[inline(never)]
    pub fn code(&self, number: CallerNumber) -> Option<u16> {
        self.place(number).map(|place| place.code).or(self.ticket.map(|ticket| ticket.code))
    }

    /// The first whose seat is kept.
    #[inline(never)]
    pub fn absentee(&self) -> Option<CallerNumber> {
        CallerNumber::all().find(|&number| self.absent_since(number).is_some())
    }

    /// Whether nobody who has a seat is here.
    #[inline(never)]
    pub fn is_deserted(&self) -> bool {
        self.places.iter().flatten().all(|place| place.absent_since.is_some())
    }

    /// For a caller who has just joined.
    pub fn draw_code(&mut self, number: CallerNumber, rng: &mut Rng) {
        let mut code = 1000 + rng.below(9000);
        while self.owner_of(code).is_some() {
            code = 1000 + rng.below(9000);
        }
        if let Some(place) = self.place_mut(number) {
            place.code = code;
        }
    }

    pub(super) fn vacancy(&self, wanted: u8, is_unattended: bool) -> Vacancy {
        match self.has_begun {
            false if self.count() < wanted => Vacancy::Free,
            true if is_unattended && self.is_deserted() => Vacancy::Deserted,
            true if self.absentee().is_some() => Vacancy::Kept,
            _ => Vacancy::Full,
        }
    }

    /// Where there is a vacancy for a newcomer.
    pub(super) fn add(&mut self, name: &Name) -> Option<CallerNumber> {
        if self.has_begun {
            self.clear();
        }
        self.ticket = None;
        let number = CallerNumber::all().find(|&number| self.place(number).is_none())?;
        let place = Place { name: name.clone(), code: 0, is_code_known: false, absent_since: None };
        *self.places.get_mut(number.index())? = Some(place);
        Some(number)
    }

    pub(super) fn remove(&mut self, number: CallerNumber) {
        if let Some(place) = self.places.get_mut(number.index()) {
            *place = None;
        }
    }

    pub(super) fn clear(&mut self) {
        self.places = Default::default();
        self.has_begun = false;
    }

    #[inline(never)]
    pub(super) fn owner_of(&self, code: u16) -> Option<CallerNumber> {
        self.find(&|place| place.code == code && code != 0)
    }

    /// One who dropped out before their code had reached them: of that name, or without one of any.
    #[inline(never)]
    pub(super) fn absentee_without_code(&self, name: Option<&Name>) -> Option<CallerNumber> {
        self.find(&|place| {
            place.absent_since.is_some()
                && !place.is_code_known
                && name.is_none_or(|name| *name == place.name)
        })
    }

    pub(super) fn note_code_known(&mut self, number: CallerNumber) {
        if let Some(place) = self.place_mut(number) {
            place.is_code_known = true;
        }
    }

    pub(super) fn absent_since(&self, number: CallerNumber) -> Option<u32> {
        self.place(number)?.absent_since
    }

    pub(super) fn set_absent_since(&mut self, number: CallerNumber, moment: Option<u32>) {
        if let Some(place) = self.place_mut(number) {
            place.absent_since = moment;
        }
    }

    pub(super) fn note_wrong_guess(&mut self, now: u32) {
        self.door_shut_until = Some(now.wrapping_add(AFTER_A_GUESS));
    }

    /// Whether callers without a seat are heard.
    pub(super) fn is_door_open(&mut self, clock: &mut Clock) -> bool {
        self.door_shut_until.take_if(|until| clock.has_passed(*until));
        self.door_shut_until.is_none()
    }

    #[inline(never)]
    fn find(&self, is_wanted: &dyn Fn(&Place) -> bool) -> Option<CallerNumber> {
        CallerNumber::all().find(|&number| self.place(number).is_some_and(is_wanted))
    }

    #[inline(never)]
    fn place(&self, number: CallerNumber) -> Option<&Place> {
        self.places.get(number.index())?.as_ref()
    }

    #[inline(never)]
    fn place_mut(&mut self, number: CallerNumber) -> Option<&mut Place> {
        self.places.get_mut(number.index())?.as_mut()
    }
}
