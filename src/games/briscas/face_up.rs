//! What lies face up, and all else that every player knows.

use super::card::{Card, CardSet, Suit};
use super::circle::{Circle, HAND_SIZE, Points};
use super::trick::Trick;
use crate::base::text::Msg;
use crate::rules::{MOST_SEATS, Refusal, Seat, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SwapRule {
    #[default]
    Always,
    /// Only for a side that has won a trick.
    AfterTrick,
    Off,
}

/// The Life-suit card that is given for the face-up card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap {
    Seven,
    Two,
}

impl Swap {
    pub fn card(self, trump: Suit) -> Card {
        Card::of_strength(if self == Self::Seven { 4 } else { 0 }, trump)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FaceUp {
    pub circle: Circle,
    pub swap_rule: SwapRule,
    pub has_signals: bool,
    pub trump: Suit,
    /// The face-up card, until it is drawn.
    pub life: Option<Card>,
    /// Cards still to draw, the Life card included.
    pub stock: u8,
    /// The one under way.
    pub trick: Trick,
    pub last_trick: Option<Trick>,
    pub points: Points,
    pub tricks: [u8; MOST_SEATS],
    /// The cards of finished tricks.
    pub gone: CardSet,
    /// The same, by the seat that has won them.
    pub piles: [CardSet; MOST_SEATS],
    /// Cards that went face up into each hand and are still there.
    pub shown: [CardSet; MOST_SEATS],
}

impl FaceUp {
    /// Until [`FaceUp::turn_up`], any card stands for the Life card.
    pub(super) fn new(circle: Circle, leader: Seat, swap_rule: SwapRule, has_signals: bool) -> Self {
        let trump = Suit::Coins;
        Self {
            circle,
            swap_rule,
            has_signals,
            trump,
            life: Some(Swap::Two.card(trump)),
            stock: circle.pack_size() - HAND_SIZE * circle.players(),
            trick: Trick::new(leader, circle, trump),
            last_trick: None,
            points: [0; _],
            tricks: [0; _],
            gone: CardSet::default(),
            piles: Default::default(),
            shown: Default::default(),
        }
    }

    /// The dealer turns the Life card up.
    pub(super) fn turn_up(&mut self, life: Card) {
        self.trump = life.suit();
        self.life = Some(life);
        self.trick = Trick::new(self.trick.leader, self.circle, self.trump);
    }

    pub fn to_move(&self) -> Seat {
        self.trick.next
    }

    pub fn turn(&self) -> Turn {
        if self.tricks_played() < self.circle.tricks() {
            return Turn::Move(self.to_move());
        }
        Turn::Over { winners: self.circle.settled_winners(&self.points).expect("all points are taken") }
    }

    /// Whether the points that are left can no longer change who wins.
    pub fn is_settled(&self) -> bool {
        self.circle.settled_winners(&self.points).is_some()
    }

    /// With those of the seat's partner.
    pub fn side_points(&self, seat: Seat) -> u8 {
        self.circle.total(&self.points, seat)
    }

    pub fn tricks_played(&self) -> u8 {
        self.tricks.iter().sum()
    }

    /// Whether the stock runs out with this trick.
    pub fn is_last_draw(&self) -> bool {
        self.stock == self.circle.players()
    }

    pub fn cards_held(&self, seat: Seat) -> u8 {
        let tricks_left = self.circle.tricks() - self.tricks_played();
        tricks_left.min(HAND_SIZE) - u8::from(self.trick.card_of(seat).is_some())
    }

    /// The card that the player to move would get, or the rule that forbids the swap.
    pub(super) fn swap_prize(&self, swap: Swap) -> Result<Card, Msg> {
        match (self.swap_rule, self.life, swap) {
            (SwapRule::Off, ..) => Err(Msg::BriscasSwapsOff),
            (_, None, _) => Err(Msg::BriscasLifeDrawn),
            (SwapRule::AfterTrick, ..) if self.circle.total(&self.tricks, self.to_move()) == 0 => {
                Err(Msg::BriscasSwapNeedsTrick)
            }
            (_, Some(life), Swap::Seven) if life.points() == 0 => Err(Msg::BriscasSevenNeedsPoints),
            (_, Some(life), Swap::Two) if life.number() != 7 => Err(Msg::BriscasTwoNeedsSeven),
            (_, Some(life), _) => Ok(life),
        }
    }

    /// Returns the card that the player to move takes.
    pub(super) fn swap(&mut self, swap: Swap) -> Result<Card, Refusal> {
        let given = swap.card(self.trump);
        let taken = self.swap_prize(swap)?;
        self.life = Some(given);
        let shown = &mut self.shown[self.trick.next.index()];
        shown.remove(given);
        shown.insert(taken);
        Ok(taken)
    }

    /// Returns the trick, if the card finishes one.
    pub(super) fn play(&mut self, card: Card) -> Option<Trick> {
        self.shown[self.trick.next.index()].remove(card);
        let trick = self.trick.with(card);
        if !trick.is_finished() {
            self.trick = trick;
            return None;
        }
        let winner = trick.winner.index();
        for card in trick.cards() {
            self.gone.insert(card);
            self.piles[winner].insert(card);
        }
        self.points[winner] += trick.points;
        self.tricks[winner] += 1;
        self.trick = trick.following();
        self.last_trick = Some(trick);
        self.stock = self.stock.saturating_sub(self.circle.players());
        if let Some(life) = self.life.take_if(|_| self.stock == 0) {
            self.shown[self.circle.previous(trick.winner).index()].insert(life);
        }
        Some(trick)
    }
}
