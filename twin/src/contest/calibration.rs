//! Whether the experts' values come true.

use super::{Contestant, next_step};
use parlour::base::random::Rng;
use parlour::games::yamb::{self, Yamb};
use parlour::rules::{Coaching, Game, Level, Ratings, Seat, TableRules, Turn};

/// The chances that experts gave their own steps, each with the share that they then won. All are from 0 to 1.
pub struct Forecasts(pub Vec<(f64, f64)>);

impl Forecasts {
    pub fn of<G: TableRules>(options: G::Options, seeds: impl Iterator<Item = u32>) -> Self {
        let mut all = Vec::new();
        for seed in seeds {
            let mut game = G::new(options).expect("options that go together");
            let mut rng = Rng::new(seed);
            let mut given = Vec::new();
            while game.turn().winners().is_none() {
                let step = match game.turn() {
                    Turn::Move(seat) => {
                        let (step, value) = Ratings::<G>::new(&game.view(Some(seat)), seed).best;
                        given.push((seat, value));
                        step
                    }
                    _ => game.chance(&mut rng),
                };
                game.apply(step).expect("a legal step");
            }
            let share = |value| f64::from(value) / 1000.0;
            all.extend(given.into_iter().map(|(seat, value)| (share(value), share(game.outcome(seat)))));
        }
        Self(all)
    }

    /// For each fifth of the range, the mean chance given and the share won.
    pub fn fifths(&self) -> [(f64, f64); 5] {
        std::array::from_fn(|fifth| {
            let within =
                || self.0.iter().filter(move |(chance, _)| ((chance * 5.0) as usize).min(4) == fifth);
            (mean(within().map(|it| it.0)), mean(within().map(|it| it.1)))
        })
    }

    pub fn widest_miss(&self) -> f64 {
        self.fifths().into_iter().map(|(given, won)| (given - won).abs()).fold(0.0, f64::max)
    }

    /// By how many percent the Brier score is better than that of always saying a half.
    pub fn skill(&self) -> f64 {
        let brier =
            |say: fn(f64) -> f64| mean(self.0.iter().map(|&(chance, won)| (say(chance) - won).powi(2)));
        100.0 * (1.0 - brier(|chance| chance) / brier(|_| 0.5))
    }
}

/// In points: the mean of the first value less the losses of a player who is alone, and the mean total.
pub fn yamb(options: yamb::Options, player: Level, seeds: impl Iterator<Item = u32>) -> (f64, f64) {
    let play = |seed| {
        let mut game = Yamb::new(options).expect("options that go together");
        let mut rng = Rng::new(seed);
        let mut promised = f64::from(game.before_throw());
        let players: [Contestant; 1] = [Some(player)];
        while let Some(step) = next_step(&game, &players, seed, &mut rng) {
            if let Turn::Move(_) = game.turn() {
                let mut ratings = Ratings::<Yamb>::new(&game, seed);
                promised -= f64::from(ratings.best.1 - ratings.of(step));
            }
            game.apply(step).expect("a legal step");
        }
        (promised / 10.0, f64::from(game.outcome(Seat(0))) / 10.0)
    };
    let games: Vec<_> = seeds.map(play).collect();
    (mean(games.iter().map(|it| it.0)), mean(games.iter().map(|it| it.1)))
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
