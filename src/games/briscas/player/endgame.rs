//! Exact search of the last four tricks of two players.
//!
//! In the first of them one card of the stock is face down, and it may be any unseen card. After that the
//! stock is empty, and a player who has counted knows the other hand.

use super::unseen::Unseen;
use crate::games::briscas::{ALL_POINTS, Card, Suit, Swap, SwapRule, View, kills};

/// The size of the stock when the search takes over.
pub const LAST_DRAW: u8 = 2;

/// Large, so that points only choose between equal chances of winning.
const HALF_WIN: i32 = 2048;

/// Whose cards or points: the seat that thinks is 0, and its opponent 1.
type Side = usize;

/// What one card leads to, over the arrangements that were tried so far.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub worth: i32,
    /// The points at the end if the cards lie badly, against the best defence.
    pub least: u8,
    /// The same if they lie well.
    pub most: u8,
    /// Over all arrangements, each counted by its odds.
    pub half_wins: u16,
    pub games: u16,
}

/// The search for one card. A slice of work is one reply in one arrangement.
pub struct Search {
    card: Card,
    // The opponent's three cards and the one face down.
    unseen: heapless::Vec<Card, 4>,
    /// Which of them lies face down in the arrangement that is being tried.
    face_down: u8,
    reply: u8,
    /// The points after the opponent's best reply so far, in this arrangement.
    points: u8,
    prospect: Prospect,
}

impl Search {
    pub fn new(view: &View, card: Card) -> Self {
        let unseen = Unseen::new(view).cards().collect();
        let prospect = Prospect { worth: 0, least: ALL_POINTS, most: 0, half_wins: 0, games: 0 };
        Self { card, unseen, face_down: 0, reply: 0, points: ALL_POINTS, prospect }
    }

    pub fn advance(&mut self, view: &View) -> Option<Prospect> {
        let face_up = &view.face_up;
        if let Some((mut arrangement, odds)) = self.arrange(view) {
            let leader = Side::from(face_up.trick.lead().is_some());
            let gained = arrangement.after_trick(leader, 0, self.reply.into());
            self.points = self.points.min(face_up.points[face_up.to_move().index()] + gained);
            self.reply += 1;
            if leader == 0 && usize::from(self.reply) < arrangement.held {
                return None;
            }
            self.record(self.points, odds);
        }
        self.face_down += 1;
        self.reply = 0;
        self.points = ALL_POINTS;
        (face_up.life.is_none() || usize::from(self.face_down) == self.unseen.len()).then_some(self.prospect)
    }

    /// The arrangement to try and its odds, unless what the opponent has shown rules it out.
    fn arrange(&self, view: &View) -> Option<(Arrangement, i32)> {
        let face_up = &view.face_up;
        let mut theirs = self.unseen.clone();
        let Some(life) = face_up.life else {
            return Some((Arrangement::new(view, self.card, &theirs, None), 1));
        };
        let face_down = theirs.swap_remove(self.face_down.into());
        if face_up.shown[face_up.to_move().other().index()].contains(face_down) {
            return None;
        }
        let stock = [face_down, let_opponent_swap(view, &mut theirs, life)];
        let arrangement = Arrangement::new(view, self.card, &theirs, Some(stock));
        Some((arrangement, odds_of_lying_face_down(face_down, face_up.trump)))
    }

    fn record(&mut self, points: u8, odds: i32) {
        let half_wins = i32::from(points >= 60) + i32::from(points > 60);
        self.prospect.half_wins += (odds * half_wins) as u16;
        self.prospect.games += odds as u16;
        let Prospect { worth, least, most, .. } = &mut self.prospect;
        *worth += odds * (half_wins * HALF_WIN + i32::from(points));
        *least = points.min(*least);
        *most = points.max(*most);
    }
}

/// Players hoard trumps, aces and threes, so an unseen one is more likely to be in the hand. The odds
/// are about those seen in self-play.
fn odds_of_lying_face_down(card: Card, trump: Suit) -> i32 {
    match (card.suit() == trump, card.points() >= 10) {
        (_, true) => 3,
        (true, false) => 4,
        (false, false) => 6,
    }
}

/// An opponent who has yet to play takes what swaps there are. Returns the Life card that is left.
fn let_opponent_swap(view: &View, theirs: &mut [Card], mut life: Card) -> Card {
    let mut face_up = view.face_up.clone();
    face_up.trick.next = face_up.to_move().other();
    if face_up.trick.lead().is_none() && face_up.swap_rule != SwapRule::Off {
        for swap in [Swap::Seven, Swap::Two] {
            if let Some(card) = theirs.iter_mut().find(|card| **card == swap.card(face_up.trump))
                && face_up.swap(swap).is_ok()
            {
                core::mem::swap(card, &mut life);
            }
        }
    }
    life
}

/// One arrangement, with every card open. A side's unplayed cards are at the front of its hand.
struct Arrangement {
    trump: Suit,
    hands: [[Card; 3]; 2],
    /// The cards in each hand when a trick begins.
    held: usize,
    /// What the winner and the loser of the trick draw.
    stock: Option<[Card; 2]>,
}

impl Arrangement {
    /// `card`, and the opponent's lead if there is one, come first in their hands.
    fn new(view: &View, card: Card, theirs: &[Card], stock: Option<[Card; 2]>) -> Self {
        let mut hands = [[card; 3]; 2];
        let mut held = 1;
        for other in view.hand.cards().filter(|&other| other != card) {
            hands[0][held] = other;
            held += 1;
        }
        for (place, &card) in hands[1].iter_mut().zip(view.face_up.trick.lead().iter().chain(theirs)) {
            *place = card;
        }
        Self { trump: view.face_up.trump, hands, held, stock }
    }

    /// The points that side 0 has still to gain, when both play their best.
    fn best_lead(&mut self, leader: Side) -> u8 {
        let mut best = if leader == 0 { 0 } else { u8::MAX };
        for lead in 0..self.held {
            let gained = self.after_lead(leader, lead, best);
            best = if leader == 0 { best.max(gained) } else { best.min(gained) };
        }
        best
    }

    /// Stops at a reply that makes this lead no better for the leader than `rival`.
    fn after_lead(&mut self, leader: Side, lead: usize, rival: u8) -> u8 {
        let mut best = if leader == 0 { u8::MAX } else { 0 };
        for reply in 0..self.held {
            let gained = self.after_trick(leader, lead, reply);
            let is_refuted = if leader == 0 { gained <= rival } else { gained >= rival };
            if is_refuted {
                return gained;
            }
            best = if leader == 0 { best.min(gained) } else { best.max(gained) };
        }
        best
    }

    fn after_trick(&mut self, leader: Side, lead_place: usize, reply_place: usize) -> u8 {
        let replier = leader ^ 1;
        let lead = self.hands[leader][lead_place];
        let reply = self.hands[replier][reply_place];
        let winner = if kills(reply, lead, self.trump) { replier } else { leader };
        let gained = if winner == 0 { lead.points() + reply.points() } else { 0 };
        if self.held == 1 {
            return gained;
        }
        let held = self.held;
        let stock = self.stock.take();
        let [for_leader, for_replier] = if let Some([first, second]) = stock {
            if winner == leader { [first, second] } else { [second, first] }
        } else {
            self.held -= 1;
            [self.hands[leader][self.held], self.hands[replier][self.held]]
        };
        self.hands[leader][lead_place] = for_leader;
        self.hands[replier][reply_place] = for_replier;
        let later = self.best_lead(winner);
        self.hands[leader][lead_place] = lead;
        self.hands[replier][reply_place] = reply;
        self.held = held;
        self.stock = stock;
        gained + later
    }
}
