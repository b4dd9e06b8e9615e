//! Contests of Briscas for three and for four.

use super::{legal_steps, monte_carlo};
use parlour::base::random::Rng;
use parlour::games::briscas::player::ComputerPlayer;
use parlour::games::briscas::{Briscas, Circle, Options, Partner, Step};
use parlour::rules::{Game, Level, Seat, Thinker, Turn};

#[derive(Clone, Copy, Debug)]
pub enum Entrant {
    Random,
    Computer(Level),
    /// An expert whose partner pulls no faces.
    WithoutSignals,
    /// It tries each card in 200 random deals, and plays those out at random.
    FlatMonteCarlo,
}

impl Entrant {
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Computer(level) => level.word(),
            Self::WithoutSignals => "expert without signals",
            Self::FlatMonteCarlo => "flat Monte Carlo",
        }
    }

    fn step(self, game: &Briscas, seat: Seat, seed: u32, rng: &mut Rng) -> Step {
        let mut view = game.view(Some(seat));
        match self {
            Self::Random => {
                let steps = legal_steps(game, seat);
                steps[rng.index(steps.len())]
            }
            Self::Computer(level) => ComputerPlayer::decide(&view, level, seed).step,
            Self::WithoutSignals => {
                if let Partner::Signals(_) = view.partner {
                    view.partner = Partner::Unknown;
                }
                ComputerPlayer::decide(&view, Level::Expert, seed).step
            }
            Self::FlatMonteCarlo => monte_carlo::step(&view, rng),
        }
    }
}

/// Wins plus half of the ties, in percent. The player has each side of each deal in turn, and the opponent the others.
pub fn score(circle: Circle, player: Entrant, opponent: Entrant, seeds: impl Iterator<Item = u32>) -> f64 {
    let mut halves = 0;
    let mut games = 0;
    for seed in seeds {
        for side in circle.sides_from(Seat(0)) {
            let mut game = Briscas::new(Options { circle, ..Options::default() }).expect("sound options");
            let mut rng = Rng::new(seed);
            let winners = loop {
                let step = match game.turn() {
                    Turn::Over { winners } => break winners,
                    Turn::Move(seat) if circle.side(side).contains(seat) => {
                        player.step(&game, seat, seed, &mut rng)
                    }
                    Turn::Move(seat) => opponent.step(&game, seat, seed, &mut rng),
                    Turn::Deal | Turn::Throw(_) => game.chance(&mut rng),
                };
                game.apply(step).expect("a legal step");
            };
            halves += u32::from(circle.share_of_the_win(winners, side));
            games += 1;
        }
    }
    f64::from(halves) * 50.0 / f64::from(games)
}
