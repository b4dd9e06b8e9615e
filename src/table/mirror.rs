//! What a guest has in place of the game: its seat's view, kept up to date by the dealer's events.

use super::CallerNumber;
use super::cursor::Happening;
use crate::base::text::Msg;
use crate::rules::{Refusal, Seat, TableRules, Turn};
use heapless::Deque;

/// When a move is taken back, the dealer goes on from a kept view, and need not tell the whole game again.
const EVENTS_BETWEEN_VIEWS: u16 = 16;

pub struct Mirror<G: TableRules> {
    pub options: G::Options,
    seat: Seat,
    pub view: G::View,
    /// The next event, until the table is told to go on.
    pub arrived: Option<Arrival<G>>,
    /// How many events have arrived.
    pub events: u16,
    last: Option<(Turn, G::Event)>,
    /// The guest's step, until the dealer has answered.
    pub proposal: Option<G::Step>,
    pub wants_rematch: bool,
    /// The terminal that is told of the game, where there is no screen.
    pub reader: Option<CallerNumber>,
    /// A move has been taken back, which that terminal has yet to hear.
    pub is_reader_outdated: bool,
    /// Each after so many events.
    kept_views: Deque<(u16, G::View), 4>,
}

pub struct Arrival<G: TableRules> {
    event: G::Event,
    /// It happened before this call, and is not worth showing.
    pub is_past: bool,
}

impl<G: TableRules> Mirror<G> {
    /// `game` has not been dealt, so it hides nothing yet.
    pub fn new(game: &G, seat: Seat) -> Self {
        Self {
            options: game.options(),
            seat,
            view: game.view(Some(seat)),
            arrived: None,
            events: 0,
            last: None,
            proposal: None,
            wants_rematch: false,
            reader: None,
            is_reader_outdated: false,
            kept_views: Deque::new(),
        }
    }

    pub fn propose(&mut self, step: G::Step) -> Result<(), Refusal> {
        G::check_step(&self.view, step)?;
        if self.arrived.is_none() {
            self.proposal.get_or_insert(step);
        }
        Ok(())
    }

    /// Refuses an event that cannot happen, and any while the last is still waiting.
    pub fn receive(&mut self, event: G::Event, is_past: bool) -> Result<(), Refusal> {
        if self.arrived.is_some() {
            return Err(Msg::TerminalNotNow.into());
        }
        G::follow(&mut self.view.clone(), self.seat, event)?;
        self.arrived = Some(Arrival { event, is_past });
        self.events = self.events.wrapping_add(1);
        self.proposal = None;
        Ok(())
    }

    pub fn advance(&mut self) {
        let Some(Arrival { event, .. }) = self.arrived.take() else { return };
        self.last = Some((G::turn_in(&self.view), event));
        G::follow(&mut self.view, self.seat, event).expect("an event that was checked when it arrived");
        if self.events.is_multiple_of(EVENTS_BETWEEN_VIEWS) {
            if self.kept_views.is_full() {
                self.kept_views.pop_front();
            }
            self.kept_views.push_back((self.events, self.view.clone())).ok();
        }
    }

    /// Goes back to a view after so many events at most, and says whether it has one.
    pub fn go_back(&mut self, most_events: u16) -> bool {
        self.proposal = None;
        while self.kept_views.back().is_some_and(|&(events, _)| events > most_events) {
            self.kept_views.pop_back();
        }
        let Some((events, view)) = self.kept_views.back() else { return false };
        self.events = *events;
        self.view.clone_from(view);
        self.arrived = None;
        self.last = None;
        self.is_reader_outdated = self.reader.is_some();
        true
    }

    pub fn last_happening(&self) -> Option<Happening<G>> {
        self.last.map(|(before, event)| Happening { before, event })
    }
}
