//! Search of the last three tricks of three or four players.
//!
//! The stock is gone and a partner's hand is open, so all that is hidden is how the unseen cards are split between two
//! opponents. Each split is played out with every card open.

use super::open_table::OpenTable;
use super::unseen::Unseen;
use crate::games::briscas::{Card, CardSet, FaceUp, Hand, View};
use crate::rules::MOST_SEATS;

/// Two full hands.
const MOST_UNSEEN: usize = 6;
/// For one card, after which it is judged by the splits that are done. It keeps a decision under two seconds on a 68000.
const MOST_EFFORT: u16 = 1650;
/// Odd, so that it leads through all splits, and in an order whose first half is a fair sample of them.
const STRIDE: u8 = 27;

/// The search for one card.
pub struct Showdown {
    card: Card,
    unseen: heapless::Vec<Card, MOST_UNSEEN>,
    /// How many numbers have been looked at for a split.
    strides: u8,
    effort: u16,
    /// Of the split that is being played out.
    table: Option<OpenTable>,
    /// In that split.
    share_against_best: u8,
    splits_tried: u8,
    half_wins: u8,
    /// Against opponents who count no cards.
    likely_half_wins: u8,
}

impl Showdown {
    pub fn new(view: &View, card: Card) -> Self {
        let unseen = Unseen::new(view).cards().take(MOST_UNSEEN).collect();
        Self {
            card,
            unseen,
            strides: 0,
            effort: 0,
            table: None,
            share_against_best: 0,
            splits_tried: 0,
            half_wins: 0,
            likely_half_wins: 0,
        }
    }

    /// In the end, the chance of winning in thousandths: against the best defence, and against the obvious one.
    pub fn advance(&mut self, view: &View) -> Option<[u16; 2]> {
        let face_up = &view.face_up;
        let may_go_on =
            |table: &&mut OpenTable| self.splits_tried == 0 || self.effort + table.effort < MOST_EFFORT;
        let Some(table) = self.table.as_mut().filter(may_go_on) else { return self.turn_to_next_split(view) };
        let own = face_up.to_move();
        let share = face_up.circle.share_of_the_win(table.go_on()?, own);
        if table.is_played_perfectly() {
            self.share_against_best = share;
            // What wins against the best defence wins against any.
            if share < 2 {
                table.begin(&face_up.trick.with(self.card), face_up.circle.side(own));
                return None;
            }
        }
        self.half_wins += self.share_against_best;
        self.likely_half_wins += share;
        self.splits_tried += 1;
        self.effort += table.effort;
        self.table = None;
        None
    }

    /// Returns the chances if there is none, or the last has been broken off.
    fn turn_to_next_split(&mut self, view: &View) -> Option<[u16; 2]> {
        let face_up = &view.face_up;
        let next_holds = face_up.cards_held(face_up.circle.next(face_up.to_move()));
        let numbers = 1 << self.unseen.len();
        let mut splits =
            (self.strides..numbers).map(|strides| (strides, strides.wrapping_mul(STRIDE) & (numbers - 1)));
        let next = splits.find(|(_, split)| split.count_ones() as u8 == next_holds);
        let Some((strides, split)) = next.filter(|_| self.table.is_none()) else {
            let chance = |half_wins| u16::from(half_wins) * 500 / u16::from(self.splits_tried.max(1));
            return Some([self.half_wins, self.likely_half_wins].map(chance));
        };
        self.strides = strides + 1;
        self.table = Some(OpenTable::new(face_up, &face_up.trick.with(self.card), self.hands(view, split)?));
        None
    }

    /// `split` has a bit for each unseen card that the next seat holds. The seat before holds the others.
    /// The hands are without the card that is tried. `None` if what the opponents have shown rules the split out.
    fn hands(&self, view: &View, split: u8) -> Option<[Hand; MOST_SEATS]> {
        let FaceUp { circle, shown, .. } = &view.face_up;
        let own = view.face_up.to_move();
        let mut hands = [Hand::default(); MOST_SEATS];
        hands[own.index()] = view.hand;
        hands[own.index()].replace(Some(self.card), None);
        if let Some(partner) = circle.partner(own) {
            hands[partner.index()] = hand_of(view.partners_cards());
        }
        let opponents = [circle.previous(own), circle.next(own)];
        for (place, &card) in self.unseen.iter().enumerate() {
            let holder = usize::from(split >> place & 1);
            if shown[opponents[holder ^ 1].index()].contains(card) {
                return None;
            }
            hands[opponents[holder].index()].replace(None, Some(card));
        }
        Some(hands)
    }
}

fn hand_of(cards: CardSet) -> Hand {
    let mut cards = cards.iter();
    Hand(core::array::from_fn(|_| cards.next()))
}
