//! A yardstick for Briscas: flat Monte Carlo. Its deals agree with all that its seat knows, signals included.

use parlour::base::random::Rng;
use parlour::games::briscas::{Card, Partner, Signals, Step, View};
use parlour::rules::{MOST_SEATS, Seats};

const SAMPLES: u32 = 200;

#[derive(Clone)]
struct Deal {
    hands: [heapless::Vec<Card, 3>; MOST_SEATS],
    /// It is drawn from its end.
    stock: heapless::Vec<Card, 40>,
}

pub fn step(view: &View, rng: &mut Rng) -> Step {
    if let Some(swap) = view.swap() {
        return Step::Swap(swap);
    }
    let face_up = &view.face_up;
    let mut tried: Vec<(Card, u32)> = view.hand.cards().map(|card| (card, 0)).collect();
    for _ in 0..SAMPLES {
        let deal =
            std::iter::repeat_with(|| imagine(view, rng)).flatten().next().expect("the true deal fits");
        for (card, half_wins) in &mut tried {
            let winners = play_out(view, deal.clone(), *card, rng);
            *half_wins += u32::from(face_up.circle.share_of_the_win(winners, face_up.to_move()));
        }
    }
    let best = tried.into_iter().max_by_key(|&(card, half_wins)| (half_wins, u8::MAX - card.points()));
    Step::Play(best.expect("the player to move holds a card").0)
}

/// `None` if the partner would have made other signs.
fn imagine(view: &View, rng: &mut Rng) -> Option<Deal> {
    let face_up = &view.face_up;
    let own = face_up.to_move();
    let mut deal = Deal { hands: Default::default(), stock: face_up.life.into_iter().collect() };
    let mut placed = face_up.trick.cards().chain(face_up.life).collect();
    for seat in face_up.circle.seats() {
        let known = if seat == own { view.hand.cards().collect() } else { view.known_cards(own, seat) };
        deal.hands[seat.index()].extend(known.iter());
        placed = known.union(placed);
    }
    let is_hidden = |&card: &Card| face_up.circle.uses(card) && !face_up.gone.union(placed).contains(card);
    let mut hidden: Vec<Card> = Card::pack().into_iter().filter(is_hidden).collect();
    rng.shuffle(&mut hidden);
    for seat in face_up.circle.seats() {
        let hand = &mut deal.hands[seat.index()];
        hand.extend(hidden.drain(..usize::from(face_up.cards_held(seat)) - hand.len()));
    }
    deal.stock.extend(hidden);
    let Partner::Signals(signals) = view.partner else { return Some(deal) };
    let partners = &deal.hands[face_up.circle.partner(own)?.index()];
    (Signals::of(partners.iter().copied().collect(), face_up.trump) == signals).then_some(deal)
}

fn play_out(view: &View, mut deal: Deal, first: Card, rng: &mut Rng) -> Seats {
    let circle = view.face_up.circle;
    let mut points = view.face_up.points;
    deal.hands[view.face_up.to_move().index()].retain(|&card| card != first);
    let mut trick = view.face_up.trick.with(first);
    loop {
        if trick.is_finished() {
            points[trick.winner.index()] += trick.points;
            if let Some(winners) = circle.settled_winners(&points) {
                return winners;
            }
            for seat in circle.seats_from(trick.winner) {
                deal.hands[seat.index()].extend(deal.stock.pop());
            }
            trick = trick.following();
        }
        let hand = &mut deal.hands[trick.next.index()];
        trick = trick.with(hand.swap_remove(rng.index(hand.len())));
    }
}
