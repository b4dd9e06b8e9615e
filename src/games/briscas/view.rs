//! What one seat knows, and how a guest keeps that up to date without trusting it to be possible.

use super::card::{Card, CardSet};
use super::face_up::{FaceUp, Swap};
use super::hand::Hand;
use super::partner::Partner;
use crate::base::text::Msg;
use crate::rules::{Refusal, Seat, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub face_up: FaceUp,
    /// Empty for an onlooker.
    pub hand: Hand,
    pub partner: Partner,
    pub is_dealt: bool,
}

impl View {
    pub fn turn(&self) -> Turn {
        if self.is_dealt { self.face_up.turn() } else { Turn::Deal }
    }

    /// The swap that this hand could make in its turn. There is never more than one.
    pub fn swap(&self) -> Option<Swap> {
        [Swap::Seven, Swap::Two].into_iter().find(|&swap| {
            self.hand.holds(swap.card(self.face_up.trump)) && self.face_up.swap_prize(swap).is_ok()
        })
    }

    /// The cards that another seat is known to hold. `own` is the seat whose view this is.
    pub fn known_cards(&self, own: Seat, seat: Seat) -> CardSet {
        let shown = self.face_up.shown[seat.index()];
        let is_partner = self.face_up.circle.partner(own) == Some(seat);
        if is_partner { shown.union(self.partner.cards(self.face_up.trump)) } else { shown }
    }

    /// The same for the partner, in the view of the seat to move.
    pub fn partners_cards(&self) -> CardSet {
        let own = self.face_up.to_move();
        self.face_up.circle.partner(own).map(|partner| self.known_cards(own, partner)).unwrap_or_default()
    }

    pub(super) fn see_deal(&mut self, hand: Hand, life: Card) -> Result<(), Refusal> {
        self.face_up.life = None;
        self.check_is_new(life)?;
        self.face_up.turn_up(life);
        self.is_dealt = true;
        hand.cards().try_for_each(|card| self.draw(card))
    }

    pub(super) fn see_play(&mut self, seat: Seat, card: Card, drawn: Option<Card>) -> Result<(), Refusal> {
        self.check_mover_may_hold(seat, card)?;
        self.hand.replace(Some(card), None);
        let life = self.face_up.life;
        let Some((trick, life)) = self.face_up.play(card).zip(life) else { return Ok(()) };
        if self.face_up.life.is_none() && seat == self.face_up.circle.previous(trick.winner) {
            self.hand.replace(None, Some(life));
            return Ok(());
        }
        self.draw(drawn.ok_or(Msg::RecordMissing.with(Msg::BriscasACard))?)
    }

    pub(super) fn see_swap(&mut self, seat: Seat, swap: Swap) -> Result<(), Refusal> {
        let given = swap.card(self.face_up.trump);
        self.check_mover_may_hold(seat, given)?;
        let taken = self.face_up.swap(swap)?;
        self.hand.replace(Some(given), Some(taken));
        Ok(())
    }

    pub(super) fn see_partner(&mut self, seat: Seat, news: Partner) -> Result<(), Refusal> {
        let face_up = &self.face_up;
        let partner = face_up.circle.partner(seat);
        let fits = match (news, partner) {
            (Partner::Unknown, _) => partner.is_none() || face_up.stock > 0 && !face_up.has_signals,
            (Partner::Signals(_), _) => face_up.stock > 0 && face_up.has_signals,
            (Partner::Hand(cards), Some(partner)) => {
                face_up.stock == 0 && cards.count() == face_up.cards_held(partner)
            }
            (Partner::Hand(_), None) => false,
        };
        if !fits {
            return Err(Msg::RecordMissing.with(Msg::BriscasSignals));
        }
        let shown = partner.map(|partner| face_up.shown[partner.index()]).unwrap_or_default();
        self.partner = Partner::Unknown;
        for card in news.cards(self.face_up.trump).iter().filter(|&card| !shown.contains(card)) {
            self.check_is_new(card)?;
        }
        self.partner = news;
        Ok(())
    }

    fn draw(&mut self, card: Card) -> Result<(), Refusal> {
        self.check_is_new(card)?;
        self.hand.replace(None, Some(card));
        Ok(())
    }

    fn check_mover_may_hold(&self, seat: Seat, card: Card) -> Result<(), Refusal> {
        let mover = self.face_up.to_move();
        if mover == seat {
            return self.hand.check_holds(card);
        }
        let known = self.known_cards(seat, mover);
        let has_hidden_cards = known.count() < self.face_up.cards_held(mover);
        let may_hold = known.contains(card) || has_hidden_cards && self.check_is_new(card).is_ok();
        if may_hold { Ok(()) } else { Err(card.not_held()) }
    }

    /// Refuses a card that is known to be elsewhere.
    fn check_is_new(&self, card: Card) -> Result<(), Refusal> {
        let face_up = &self.face_up;
        let is_elsewhere = !face_up.circle.uses(card)
            || self.hand.holds(card)
            || self.partner.cards(face_up.trump).contains(card)
            || face_up.gone.contains(card)
            || face_up.shown.iter().any(|shown| shown.contains(card))
            || face_up.trick.holds(card)
            || face_up.life == Some(card);
        if is_elsewhere { Err(card.dealt_twice()) } else { Ok(()) }
    }
}
