//! One game of the net against itself, and what TD(λ) learns from it.

use crate::model::{Pass, Weights};
use parlour::base::random::Rng;
use parlour::games::briscas::player::features::{NetInputs, Position};
use parlour::games::briscas::player::net::FIRST_UNITS;
use parlour::games::briscas::player::{ComputerPlayer, LAST_DRAW, OpenTable};
use parlour::games::briscas::{Briscas, Card, Circle, Options, Partner, Step, SwapRule, View};
use parlour::rules::{Game, Level, Seat, Seats, Thinker, Turn};

/// How much of a later surprise is passed on to the decision before.
const LAMBDA: f32 = 0.5;
const SWAP_RULES: [SwapRule; 5] =
    [SwapRule::Off, SwapRule::Off, SwapRule::Always, SwapRule::Always, SwapRule::AfterTrick];

/// One pair in so many plays without signals.
const SILENT_PAIRS: u16 = 4;

struct Choice {
    card: Card,
    inputs: NetInputs,
    pass: Pass,
}

struct Decision {
    seat: Seat,
    position: NetInputs,
    choices: [Choice; 3],
    best: usize,
    taken: usize,
}

impl Decision {
    fn new(weights: &Weights, view: &View, exploration: f32, rng: &mut Rng) -> Self {
        let describer = Position::new(view);
        let position = describer.describe();
        let shared = weights.add_inputs([0.0; FIRST_UNITS], &position);
        let choices = view.hand.0.map(|place| {
            let card = place.expect("hands are full while the stock lasts");
            let inputs = describer.describe_choice(card);
            Choice { card, pass: weights.finish(weights.add_inputs(shared, &inputs)), inputs }
        });
        let worth = |place: usize| choices[place].pass.log_odds;
        let best = (1..3).fold(0, |best, place| if worth(place) > worth(best) { place } else { best });
        let taken = if f32::from(rng.below(1000)) < exploration * 1000.0 { rng.index(3) } else { best };
        Self { seat: view.face_up.to_move(), position, choices, best, taken }
    }
}

/// Plays until the result is known. Returns the net's decisions, and the winners.
fn play(weights: &Weights, circle: Circle, exploration: f32, rng: &mut Rng) -> (Vec<Decision>, Seats) {
    let swap = SWAP_RULES[rng.index(SWAP_RULES.len())];
    let is_silent = [(); 2].map(|()| circle == Circle::Four && rng.below(SILENT_PAIRS) == 0);
    let mut game = Briscas::new(Options { circle, swap, ..Options::default() }).expect("sound options");
    let mut decisions = Vec::with_capacity(32);
    let mut step = game.chance(rng);
    loop {
        game.apply(step).expect("a legal step");
        let seat = if let Turn::Move(seat) = game.turn() { Some(seat) } else { None };
        let mut view = game.view(seat);
        let face_up = &view.face_up;
        if let Some(winners) = circle.settled_winners(&face_up.points) {
            return (decisions, winners);
        }
        if circle != Circle::Two && face_up.stock == 0 {
            // One search with open cards stands in for the expert's many.
            let hands = std::array::from_fn(|seat| game.view(Some(Seat(seat as u8))).hand);
            return (decisions, OpenTable::new(face_up, &face_up.trick, hands).winners());
        }
        if is_silent[face_up.to_move().index() % 2] {
            view.partner = Partner::Unknown;
        }
        // The expert needs no net for these steps.
        step = if view.face_up.stock <= LAST_DRAW || view.swap().is_some() {
            ComputerPlayer::decide(&view, Level::Expert, 0).step
        } else {
            let decision = Decision::new(weights, &view, exploration, rng);
            let card = decision.choices[decision.taken].card;
            decisions.push(decision);
            Step::Play(card)
        };
    }
}

pub fn learn_from_a_game(
    weights: &Weights,
    circle: Circle,
    exploration: f32,
    rng: &mut Rng,
    gradient: &mut Weights,
) {
    let (decisions, winners) = play(weights, circle, exploration, rng);
    let mut targets = [0, 1, 2, 3].map(|seat| f32::from(circle.share_of_the_win(winners, Seat(seat))) / 2.0);
    for decision in decisions.iter().rev() {
        let taken = &decision.choices[decision.taken];
        let target = &mut targets[decision.seat.index()];
        let error = *target - taken.pass.chance();
        weights.learn([&decision.position, &taken.inputs], &taken.pass, error, gradient);
        // Counting from the best card keeps an exploring step from being held against the earlier ones.
        *target = decision.choices[decision.best].pass.chance() + LAMBDA * error;
    }
}
