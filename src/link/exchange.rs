//! All that a call can reach while it does one piece of work.

use super::roster::Vacancy;
use super::{Caller, LinkedTable, News, Roster, saying};
use crate::base::text::{Catalog, Msg};
use crate::rules::{Descriptor, Seat, Turn};
use crate::store::Evening;
use crate::table::{CallerNumber, CallerProgress, Name, PlayerKind, Players};

/// How callers are greeted, and the languages that they can choose from.
pub trait Offer {
    /// Its gap is the game.
    fn greeting(&self) -> Msg;

    /// The name of the one at this place.
    fn language(&self, place: u8) -> Option<&str>;

    /// Without a place, this end's own.
    fn words(&self, place: Option<u8>) -> &dyn Catalog;
}

/// What the program lends its calls.
pub struct ThisEnd<'a> {
    /// What a caller is offered.
    pub game: &'static Descriptor,
    pub table: Option<&'a mut (dyn LinkedTable + 'static)>,
    /// Of the player here.
    pub name: &'a Name,
    /// Nobody sits here.
    pub is_unattended: bool,
    /// So many have to come before a game begins.
    pub callers_wanted: u8,
    /// What callers must give, and what this end gives as a guest. It is empty for none.
    pub password: &'a str,
    pub offer: &'a dyn Offer,
    /// Where one is kept.
    pub evening: Option<&'a Evening>,
}

pub struct Exchange<'a> {
    pub(super) here: ThisEnd<'a>,
    /// In the caller's language.
    pub(super) words: &'a dyn Catalog,
    pub(super) caller: &'a mut Caller,
    pub(super) roster: &'a mut Roster,
    /// This end will be nobody's guest.
    pub(super) must_deal: bool,
    pub(super) now: u32,
    pub(super) news: Option<News>,
}

impl<'a> Exchange<'a> {
    #[inline(never)]
    pub fn new(here: &'a mut ThisEnd, caller: &'a mut Caller, roster: &'a mut Roster, now: u32) -> Self {
        let here = ThisEnd { table: here.table.as_deref_mut(), ..*here };
        let words = here.offer.words(caller.language);
        let must_deal = here.is_unattended || roster.has_begun || roster.count() > 0;
        Self { here, words, caller, roster, must_deal, now, news: None }
    }

    /// What the work has brought, which is one piece at most.
    pub fn into_news(self) -> Option<News> {
        self.news
    }

    pub(super) fn report(&mut self, news: News) {
        self.news = Some(news);
    }

    pub(super) fn has_ended_the_call(&self) -> bool {
        matches!(self.news, Some(News::Left | News::Dropped(_)))
    }

    pub(super) fn language_count(&self) -> u8 {
        (0..).map_while(|place| self.here.offer.language(place)).count() as u8
    }

    pub(super) fn vacancy(&self) -> Vacancy {
        self.roster.vacancy(self.here.callers_wanted, self.here.is_unattended)
    }

    /// Says whether it is the password.
    #[inline(never)]
    pub(super) fn try_password(&mut self, guess: &str) -> bool {
        let is_right = saying(guess) == saying(self.here.password);
        if !is_right {
            self.roster.note_wrong_guess(self.now);
        }
        is_right
    }

    /// Gives the caller the seat that has this code, and says whether there is one.
    #[inline(never)]
    pub(super) fn try_code(&mut self, guess: Option<u32>) -> bool {
        let owner = guess.and_then(|code| self.roster.owner_of(code.try_into().ok()?));
        match owner {
            Some(number) => self.sit_down(number, News::Returned),
            None => self.roster.note_wrong_guess(self.now),
        }
        owner.is_some()
    }

    /// Seats a caller who has given nothing but a name, and says whether there is a seat for them.
    #[inline(never)]
    pub(super) fn try_name(&mut self, name: &Name) -> bool {
        if let Some(number) = self.roster.absentee_without_code(Some(name)) {
            self.sit_down(number, News::Returned);
        } else if matches!(self.vacancy(), Vacancy::Free | Vacancy::Deserted)
            && let Some(number) = self.roster.add(name)
        {
            self.sit_down(number, News::Joined);
        }
        self.caller.is_seated
    }

    fn sit_down(&mut self, number: CallerNumber, news: News) {
        self.caller.number = number;
        self.caller.name = self.roster.name(number);
        self.caller.is_seated = true;
        self.report(news);
    }

    pub(super) fn table(&self) -> Option<&dyn LinkedTable> {
        self.here.table.as_deref()
    }

    pub(super) fn table_mut(&mut self) -> Option<&mut (dyn LinkedTable + 'static)> {
        self.here.table.as_deref_mut()
    }

    /// A copy, so that the table can move on while names are written.
    pub(super) fn players(&self) -> Players {
        self.table().map(|table| table.players().clone()).unwrap_or_default()
    }

    /// `None` until the caller has been told that a game begins.
    pub(super) fn progress(&self) -> Option<CallerProgress> {
        self.table()?.progress(self.caller.seat()?)
    }

    /// Whether the caller has yet to be told of the game, or of one of its steps.
    pub(super) fn is_behind(&self) -> bool {
        self.table().is_some() && self.progress().is_none_or(|progress| progress.is_behind)
    }

    /// Whether the caller has yet to be told that a move has been taken back.
    pub(super) fn is_outdated(&self) -> bool {
        self.progress().is_some_and(|progress| progress.is_outdated)
    }

    /// Whether a step of the caller's waits for the table to go on.
    pub(super) fn has_offer(&self) -> bool {
        self.progress().is_some_and(|progress| progress.has_offer)
    }

    /// Whose turn it is, once the caller has heard every step and has none under way.
    pub(super) fn turn(&self) -> Option<Turn> {
        self.progress().filter(|progress| progress.is_up_to_date).map(|progress| progress.turn)
    }

    /// The seat for which the caller is to move now.
    pub(super) fn callers_move(&self) -> Option<Seat> {
        let Turn::Move(seat) = self.turn()? else { return None };
        let kind = self.table()?.players().kind(seat);
        (kind == PlayerKind::Caller(self.caller.number)).then_some(seat)
    }

    /// The seat from which the caller looks at the table.
    pub(super) fn callers_seat(&self) -> Option<Seat> {
        self.callers_move().or(self.table()?.players().seats_of(self.caller.number).next())
    }

    /// Whether the caller has yet to say if they want another game.
    pub(super) fn offers_again(&self) -> bool {
        let has_asked = self.table().is_some_and(|table| table.wants_rematch(self.caller.number));
        matches!(self.turn(), Some(Turn::Over { .. })) && !has_asked
    }

    pub(super) fn ask_for_rematch(&mut self) {
        let caller = self.caller.number;
        if let Some(table) = self.table_mut() {
            table.ask_for_rematch(caller);
        }
        self.report(News::Again);
    }
}
