//! The whole game: what lies face up, and the cards that are hidden.

use super::card::Card;
use super::circle::{Circle, HAND_SIZE};
use super::deck::Deck;
use super::face_up::{FaceUp, Swap, SwapRule};
use super::hand::Hand;
use super::partner::{Partner, Signals};
use super::view::View;
use crate::base::random::Rng;
use crate::base::text::Msg;
use crate::rules::{Game, MOST_SEATS, Refusal, Seat, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub circle: Circle,
    /// The player after the dealer.
    pub lead: Seat,
    pub swap: SwapRule,
    /// Only four may say. Unless they do, they have signals.
    pub signals: Option<bool>,
}

impl Default for Options {
    fn default() -> Self {
        Self { circle: Circle::Two, lead: Seat(0), swap: SwapRule::Always, signals: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Deck(Deck),
    Play(Card),
    Swap(Swap),
}

#[derive(Clone, Debug)]
pub struct Briscas {
    options: Options,
    is_dealt: bool,
    pub(super) face_up: FaceUp,
    hands: [Hand; MOST_SEATS],
    deck: Deck,
}

impl Briscas {
    /// The place of the Life card in the deck. The hands lie before it, and the stock after it.
    fn life_place(&self) -> u8 {
        HAND_SIZE * self.options.circle.players()
    }

    /// What the seat has drawn from the stock, if the last card has finished a trick.
    pub(super) fn just_drawn(&self, seat: Seat) -> Option<Card> {
        let FaceUp { circle, trick, .. } = self.face_up;
        if trick.lead().is_some() {
            return None;
        }
        let drawn_before = circle.players() * self.face_up.tricks_played().checked_sub(1)?;
        let place = self.life_place() + 1 + drawn_before + circle.places_from(trick.leader, seat);
        self.deck.cards().get(usize::from(place)).copied()
    }

    pub(super) fn known_of_partner(&self, seat: Option<Seat>) -> Partner {
        let partner = seat.and_then(|seat| self.options.circle.partner(seat)).filter(|_| self.is_dealt);
        let Some(partner) = partner else { return Partner::Unknown };
        let cards = self.hands[partner.index()].cards().collect();
        match self.face_up.stock {
            0 => Partner::Hand(cards),
            _ if self.face_up.has_signals => Partner::Signals(Signals::of(cards, self.face_up.trump)),
            _ => Partner::Unknown,
        }
    }

    fn deal(&mut self, deck: Deck) -> Result<(), Refusal> {
        let Options { circle, lead, .. } = self.options;
        deck.check(circle)?;
        let (dealt, rest) = deck.cards().split_at(self.life_place().into());
        let mut seat = lead;
        for &card in dealt {
            self.hands[seat.index()].replace(None, Some(card));
            seat = circle.next(seat);
        }
        self.face_up.turn_up(rest[0]);
        self.deck = deck;
        self.is_dealt = true;
        Ok(())
    }

    fn play(&mut self, card: Card) -> Result<(), Refusal> {
        let hand = &mut self.hands[self.face_up.to_move().index()];
        hand.check_holds(card)?;
        hand.replace(Some(card), None);
        let life = self.face_up.life;
        let Some((trick, life)) = self.face_up.play(card).zip(life) else { return Ok(()) };
        for seat in self.options.circle.seats_from(trick.winner) {
            let drawn = self.just_drawn(seat).unwrap_or(life);
            self.hands[seat.index()].replace(None, Some(drawn));
        }
        Ok(())
    }

    fn swap(&mut self, swap: Swap) -> Result<(), Refusal> {
        let given = swap.card(self.face_up.trump);
        let taken = self.face_up.swap_prize(swap)?;
        let hand = &mut self.hands[self.face_up.to_move().index()];
        hand.check_holds(given)?;
        hand.replace(Some(given), Some(taken));
        self.face_up.swap(swap).map(drop)
    }
}

impl Game for Briscas {
    type Options = Options;
    type Step = Step;
    type View = View;

    fn new(options: Options) -> Result<Self, Refusal> {
        let Options { circle, lead, swap, signals } = options;
        if lead.0 >= circle.players() {
            return Err(Msg::RecordBadValue.with("lead").with(lead.0 + 1));
        }
        if signals.is_some() && circle != Circle::Four {
            return Err(Msg::BriscasSignalsNeedFour.into());
        }
        let face_up = FaceUp::new(circle, lead, swap, signals.unwrap_or(circle == Circle::Four));
        Ok(Self {
            options,
            is_dealt: false,
            face_up,
            hands: Default::default(),
            deck: Deck::in_order(circle),
        })
    }

    fn options(&self) -> Options {
        self.options
    }

    fn seat_count(&self) -> u8 {
        self.options.circle.players()
    }

    fn turn(&self) -> Turn {
        if self.is_dealt { self.face_up.turn() } else { Turn::Deal }
    }

    fn chance(&self, rng: &mut Rng) -> Step {
        Step::Deck(Deck::shuffled(self.options.circle, rng))
    }
    fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        match (self.turn(), step) {
            (Turn::Over { .. }, _) => Err(Msg::RecordOver.into()),
            (Turn::Deal, Step::Deck(deck)) => self.deal(deck),
            (Turn::Deal, _) => Err(Msg::RecordNotDealt.into()),
            (_, Step::Deck(_)) => Err(Msg::RecordDealt.into()),
            (_, Step::Play(card)) => self.play(card),
            (_, Step::Swap(swap)) => self.swap(swap),
        }
    }

    fn view(&self, seat: Option<Seat>) -> View {
        View {
            face_up: self.face_up.clone(),
            hand: seat.map(|seat| self.hands[seat.index()]).unwrap_or_default(),
            partner: self.known_of_partner(seat),
            is_dealt: self.is_dealt,
        }
    }

    fn legal_steps(view: &View, visit: &mut dyn FnMut(Step)) {
        view.hand.cards().map(Step::Play).chain(view.swap().map(Step::Swap)).for_each(visit);
    }
}
