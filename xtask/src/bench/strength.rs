//! How well the computer players play, in seeded games on the host.

use parlour::games::briscas::{self, Briscas, Circle, SwapRule};
use parlour::games::englishman::{self, Englishman, GIANT, JACK};
use parlour::games::yamb::{self, Yamb};
use parlour::rules::Level::{self, Easy, Expert, Normal};
use parlour::rules::Seat;
use parlour_twin::contest::briscas::{self as company, Entrant};
use parlour_twin::contest::{Contestant, play_out, score_by_seat};

use super::{Figure, counted};

const BRISCAS_DEALS: u32 = 10_000;
/// Each is played from both sides, or from all three seats.
const COMPANY_DEALS: u32 = 2000;
const YAMB_GAMES: u32 = 10_000;
const ENGLISHMAN_DEALS: u32 = 1000;

fn pairing(level: Level, opponent: Contestant) -> String {
    format!("{} against {}", level.word(), opponent.map_or("random", Level::word))
}

pub fn briscas() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (swap, swaps) in [(SwapRule::Always, "with"), (SwapRule::Off, "without")] {
        for (rank, level) in Level::ALL.into_iter().enumerate() {
            for &opponent in &[None, Some(Easy), Some(Normal)][..=rank] {
                let name = format!("briscas {swaps} swaps: {}", pairing(level, opponent));
                let options = briscas::Options { swap, ..Default::default() };
                let seeds = counted(&name, BRISCAS_DEALS);
                let [first, second] = score_by_seat::<Briscas>(options, Some(level), opponent, seeds);
                figures.push(Figure::precise(name, first.midpoint(second), 1, "%"));
            }
        }
    }
    figures
}

pub fn briscas_in_company() -> Vec<Figure> {
    use Entrant::{Computer, FlatMonteCarlo, Random, WithoutSignals};
    let figure = |(circle, level, opponent, target): (Circle, Level, Entrant, _)| {
        let name = format!("briscas for {}: {} against {}", circle.players(), level.word(), opponent.name());
        let score = company::score(circle, Computer(level), opponent, counted(&name, COMPANY_DEALS));
        Figure::precise(name, score, 1, "%").over(target)
    };
    let pairings = [
        (Circle::Four, Easy, Random, None),
        (Circle::Four, Normal, Random, None),
        (Circle::Four, Normal, Computer(Easy), None),
        (Circle::Four, Normal, FlatMonteCarlo, None),
        (Circle::Four, Expert, Computer(Normal), Some(65.0)),
        (Circle::Four, Expert, FlatMonteCarlo, Some(50.0)),
        (Circle::Four, Expert, WithoutSignals, Some(50.0)),
        (Circle::Three, Easy, Random, None),
        (Circle::Three, Normal, Random, None),
        (Circle::Three, Normal, Computer(Easy), None),
        (Circle::Three, Expert, Computer(Normal), Some(42.0)),
    ];
    pairings.into_iter().map(figure).collect()
}

pub fn yamb() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (big_sheet, dice, experts_target) in
        [(false, 5, 1435.0), (false, 6, 1950.0), (true, 5, 3100.0), (true, 6, 4130.0)]
    {
        let options = yamb::Options { big_sheet, dice, ..Default::default() };
        for level in Level::ALL {
            let sheet = if big_sheet { "big" } else { "normal" };
            let name = format!("yamb sheet={sheet} dice={dice}: {}", level.word());
            let total = |seed| play_out::<Yamb>(options, &[Some(level)], seed).sheet(Seat(0)).total().into();
            let (mean, error) = mean_and_error(&counted(&name, YAMB_GAMES).map(total).collect::<Vec<_>>());
            let target = match level {
                Expert => Some(experts_target),
                Normal if options == yamb::Options::default() => Some(1300.0),
                _ => None,
            };
            figures.push(Figure::precise(format!("{name} (± {error:.1})"), mean, 1, "points").over(target));
        }
    }
    figures
}

fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}

pub fn englishman() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (level, opponent, target) in [
        (Easy, None, None),
        (Normal, None, Some(95.0)),
        (Normal, Some(Easy), None),
        (Expert, Some(Normal), Some(70.0)),
    ] {
        let name = format!("englishman: {}", pairing(level, opponent));
        let seeds = counted(&name, ENGLISHMAN_DEALS);
        let scores = score_by_seat::<Englishman>(englishman::Options, Some(level), opponent, seeds);
        let [jack, giant] = [JACK, GIANT].map(|seat| scores[seat.index()]);
        figures.push(Figure::precise(name, jack.midpoint(giant), 1, "%").over(target));
        figures.push(Figure::precise("  as Jack".into(), jack, 1, "%"));
        figures.push(Figure::precise("  as the Giant".into(), giant, 1, "%"));
    }
    figures
}
