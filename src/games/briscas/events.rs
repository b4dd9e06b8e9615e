//! How a seat follows a game of Briscas without its hidden cards.

use super::guest;
use super::rules::{Briscas, Options, Step};
use super::seen::{Event, Seen};
use super::view::View;
use crate::base::notation::{Parsed, Words};
use crate::base::text::Msg;
use crate::rules::{Events, Game, Refusal, Seat, Turn};
use core::fmt::{self, Display, Formatter};

impl Display for Event {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        guest::write(self, out)
    }
}

impl Events for Briscas {
    type Event = Event;

    fn event(&self, step: Step, seat: Option<Seat>) -> Event {
        let seen = match step {
            Step::Deck(_) => {
                Seen::Deal { hand: self.view(seat).hand, life: self.face_up.life.expect("just turned up") }
            }
            Step::Play(card) => Seen::Play { card, drawn: seat.and_then(|seat| self.just_drawn(seat)) },
            Step::Swap(swap) => Seen::Swap(swap),
        };
        Event { seen, partner: self.known_of_partner(seat) }
    }

    fn read_event(options: Options, words: Words<'_>) -> Parsed<'_, Event> {
        guest::read(options, words)
    }

    fn follow(view: &mut View, seat: Seat, event: Event) -> Result<(), Refusal> {
        guest::follow(view, seat, event)
    }

    fn turn_in(view: &View) -> Turn {
        view.turn()
    }

    fn check_step(view: &View, step: Step) -> Result<(), Refusal> {
        let card = match (view.turn(), step) {
            (Turn::Over { .. }, _) => return Err(Msg::RecordOver.into()),
            (Turn::Deal, _) => return Err(Msg::RecordNotDealt.into()),
            (_, Step::Deck(_)) => return Err(Msg::RecordDealt.into()),
            (_, Step::Play(card)) => card,
            (_, Step::Swap(swap)) => {
                view.face_up.swap_prize(swap)?;
                swap.card(view.face_up.trump)
            }
        };
        view.hand.check_holds(card)
    }
}
