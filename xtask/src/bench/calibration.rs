//! Whether the values of `rate` come true. These figures are the same on every machine.

use parlour::games::briscas::{self, Briscas, Circle};
use parlour::games::englishman::{self, Englishman};
use parlour::games::yamb;
use parlour::rules::Level;
use parlour_twin::contest::calibration::{self, Forecasts};

use super::{Figure, counted};

/// The values were fitted to games with lower seeds.
const FIRST_SEED: u32 = 1_000_000;

pub fn measure() -> Vec<Figure> {
    let seeds = |name: &str, games| counted(name, games).map(|number| FIRST_SEED + number);
    let mut figures = Vec::new();
    for circle in Circle::ALL {
        let name = &format!("briscas for {}", circle.players());
        let options = briscas::Options { circle, ..Default::default() };
        figures.extend(of_chances(name, &Forecasts::of::<Briscas>(options, seeds(name, 3000))));
    }
    let castle = Forecasts::of::<Englishman>(englishman::Options, seeds("englishman", 2000));
    figures.extend(of_chances("englishman", &castle));
    for (big_sheet, dice) in [(false, 5), (false, 6), (true, 5), (true, 6)] {
        for level in Level::ALL {
            let name = &format!(
                "yamb, {} sheet, {dice} dice, {}",
                if big_sheet { "Big" } else { "Normal" },
                level.word()
            );
            let options = yamb::Options { big_sheet, dice, ..Default::default() };
            let (promised, total) = calibration::yamb(options, level, seeds(name, 1000));
            figures.push(
                Figure::precise(format!("{name}: miss"), (promised - total).abs(), 1, "points").under(20.0),
            );
        }
    }
    figures
}

fn of_chances(name: &str, forecasts: &Forecasts) -> Vec<Figure> {
    let miss = |(fifth, (given, won)): (u8, (f64, f64))| {
        let name = format!("{name}, fifth {fifth}: {given:.3} given, {won:.3} won");
        Figure::precise(name, (given - won).abs(), 3, "").under(0.05)
    };
    let skill = Figure::precise(format!("{name}: Brier score bettered by"), forecasts.skill(), 1, "%");
    (1..).zip(forecasts.fifths()).map(miss).chain([skill.over(Some(15.0))]).collect()
}
