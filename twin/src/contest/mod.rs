//! Seeded games between computer players, without a screen.

pub mod briscas;
pub mod calibration;
mod monte_carlo;

use parlour::base::notation::Words;
use parlour::base::random::Rng;
use parlour::games::{GameKind, Visitor};
use parlour::link::terminal::Terminal;
use parlour::rules::{Level, Referee, Seat, Seats, TableRules, Thinker, Turn};

/// Who sits in a seat: a computer player, or `None` for random play.
pub type Contestant = Option<Level>;

pub fn legal_steps<G: TableRules>(game: &G, seat: Seat) -> Vec<G::Step> {
    let mut steps = Vec::new();
    G::legal_steps(&game.view(Some(seat)), &mut |step| steps.push(step));
    steps
}

/// The next step of chance or of the player to move; `None` when the game is over.
pub fn next_step<G: TableRules>(
    game: &G,
    players: &[Contestant],
    seed: u32,
    rng: &mut Rng,
) -> Option<G::Step> {
    Some(match game.turn() {
        Turn::Over { .. } => return None,
        Turn::Deal | Turn::Throw(_) => game.chance(rng),
        Turn::Move(seat) => match players[seat.index()] {
            Some(level) => G::Thinker::decide(&game.view(Some(seat)), level, seed).step,
            None => {
                let steps = legal_steps(game, seat);
                steps[rng.index(steps.len())]
            }
        },
    })
}

pub fn play_out<G: TableRules>(options: G::Options, players: &[Contestant], seed: u32) -> G {
    play_on(G::new(options).expect("options that go together"), players, seed)
}

pub fn play_on<G: TableRules>(mut game: G, players: &[Contestant], seed: u32) -> G {
    let mut rng = Rng::new(seed);
    while let Some(step) = next_step(&game, players, seed, &mut rng) {
        game.apply(step).expect("a legal step");
    }
    game
}

/// Wins plus half of the draws, in percent, with each deal played from both seats.
pub fn score<G: TableRules>(
    options: G::Options,
    player: Contestant,
    opponent: Contestant,
    deals: u32,
) -> f64 {
    let [first, second] = score_by_seat::<G>(options, player, opponent, 0..deals);
    first.midpoint(second)
}

/// The same for each of the player's two seats.
pub fn score_by_seat<G: TableRules>(
    options: G::Options,
    player: Contestant,
    opponent: Contestant,
    seeds: impl Iterator<Item = u32>,
) -> [f64; 2] {
    let mut halves = [0; 2];
    let mut deals = 0;
    for seed in seeds {
        for (seat, players) in [(Seat(0), [player, opponent]), (Seat(1), [opponent, player])] {
            let Turn::Over { winners } = play_out::<G>(options, &players, seed).turn() else {
                unreachable!()
            };
            halves[seat.index()] +=
                if winners == Seats::NONE { 1 } else { 2 * u32::from(winners.contains(seat)) };
        }
        deals += 1;
    }
    halves.map(|halves| f64::from(halves) * 50.0 / f64::from(deals))
}

/// The record of a whole game. `game` is what follows that word in its first line.
pub fn record(game: &str, players: &[Contestant], seed: u32) -> String {
    let lines: String = steps(game, players, seed).into_iter().map(|(line, _)| line).collect();
    format!("game {game} seed={seed}\n{lines}")
}

/// The line of each step of that record, and the turn that follows it.
pub fn steps(game: &str, players: &[Contestant], seed: u32) -> Vec<(String, Turn)> {
    let mut options = Words::new(game);
    let kind = GameKind::read(&mut options).expect("a game");
    kind.visit(Steps { options, players, seed })
}

struct Steps<'a> {
    options: Words<'a>,
    players: &'a [Contestant],
    seed: u32,
}

impl Visitor for Steps<'_> {
    type Output = Vec<(String, Turn)>;

    fn visit<G: Terminal + 'static>(self) -> Self::Output {
        let Referee { mut game, .. } = Referee::<G>::new(self.options).expect("good options");
        let mut rng = Rng::new(self.seed);
        let mut steps = Vec::new();
        while let Some(step) = next_step(&game, self.players, self.seed, &mut rng) {
            game.apply(step).expect("a legal step");
            steps.push((format!("{step}\n"), game.turn()));
        }
        steps
    }
}
