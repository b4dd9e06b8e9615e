//! `rate`, and whether its values come true. `cargo xtask bench calibration` has larger samples.

use parlour::app::replay::Replay;
use parlour::games::briscas::{self, Briscas, Circle};
use parlour::games::englishman::{self, Englishman};
use parlour::games::yamb;
use parlour::rules::Level;
use parlour_twin::contest::calibration::{self, Forecasts};
use parlour_twin::contest::record;

const GAMES: [&str; 7] = [
    "briscas",
    "briscas players=3",
    "briscas players=4",
    "yamb players=2",
    "yamb dice=6 announce=loose",
    "yamb sheet=big players=2",
    "englishman",
];

fn replay(text: &str) -> Result<String, String> {
    let (mut out, mut errors) = (String::new(), String::new());
    Replay::default().feed(text.as_bytes(), &mut out, &mut errors).map(|()| out).map_err(|_| errors)
}

#[test]
fn rate_lists_the_experts_step_first_and_agrees_with_the_rating_of_each() {
    for game in GAMES {
        let record = record(game, &[Some(Level::Easy); 4], 5);
        let lines: Vec<_> = record.lines().collect();
        for length in (6..lines.len().min(90)).step_by(5) {
            let so_far = lines[..length].join("\n");
            let answers = replay(&format!("{so_far}\nhint expert\nrate\n")).unwrap();
            let (hint, list) = answers.trim_end().split_once('\n').unwrap();
            let rated: Vec<_> = list.split(", ").map(|entry| entry.split_once('=').unwrap()).collect();
            let values: Vec<u16> = rated.iter().map(|(_, value)| value.parse().unwrap()).collect();
            assert_eq!(rated[0].0, hint, "{so_far}");
            assert!(rated.len() <= 5 && values.iter().rev().is_sorted(), "{list}");
            for (step, value) in rated {
                assert_eq!(
                    replay(&format!("{so_far}\nrate {step}\n")).unwrap().trim_end(),
                    value,
                    "{so_far}"
                );
            }
        }
        assert_eq!(replay(&format!("{record}rate\n")).unwrap(), "\n");
    }
}

#[test]
fn a_value_does_not_depend_on_cards_that_the_seat_has_not_seen() {
    let cards: Vec<_> = briscas::Card::pack().iter().map(ToString::to_string).collect();
    let rate = |cards: &[String]| replay(&format!("game briscas\ndeck {}\nrate\n", cards.join(" "))).unwrap();
    let mut other = cards.clone();
    other[7..].reverse();
    other.swap(1, 20);
    assert_eq!(rate(&cards), rate(&other));
    other.swap(0, 8);
    assert_ne!(rate(&cards), rate(&other));
}

#[test]
fn an_announcement_is_worth_about_what_the_best_step_after_it_is() {
    for throw in ["1 1 1 1 1", "1 2 3 5 6", "6 6 5 5 2"] {
        let best = |steps: &str| {
            let list = replay(&format!("game yamb\nthrow {throw}\n{steps}rate\n")).unwrap();
            list.split([',', '=', '\n']).nth(1).unwrap().parse::<f64>().unwrap()
        };
        for row in ["1", "6", "max", "min", "kenta", "full", "poker", "yamb"] {
            let rated = replay(&format!("game yamb\nthrow {throw}\nrate announce {row}\n")).unwrap();
            let loss = best("") - rated.trim().parse::<f64>().unwrap();
            // Of a large loss, only two thirds come true.
            let drop = best("") - best(&format!("announce {row}\n"));
            assert!((0.6 * drop - 2.0..=drop + 2.0).contains(&loss), "{throw}, {row}: {loss} of {drop}");
        }
    }
}

#[test]
fn only_a_legal_move_is_rated() {
    let refusal = |line| replay(&format!("game yamb\nthrow 1 2 3 4 5\n{line}\n")).unwrap_err();
    assert!(refusal("rate write down 6").starts_with("line 3: "));
    assert_eq!(refusal("rate write down 6"), refusal("write down 6"));
    assert_eq!(refusal("rate pass"), "line 3: unknown word `pass`\n");
    assert!(refusal("rate throw").starts_with("line 3: "));
}

fn assert_come_true(forecasts: &Forecasts) {
    assert!(forecasts.widest_miss() < 0.05, "{:?}", forecasts.fifths());
    assert!(forecasts.skill() > 15.0, "{}", forecasts.skill());
}

#[test]
fn the_chances_of_briscas_come_true() {
    for circle in Circle::ALL {
        assert_come_true(&Forecasts::of::<Briscas>(
            briscas::Options { circle, ..Default::default() },
            0..1000,
        ));
    }
}

#[test]
fn the_chances_in_the_castle_come_true() {
    assert_come_true(&Forecasts::of::<Englishman>(englishman::Options, 0..1000));
}

#[test]
fn the_first_value_of_yamb_less_the_losses_is_the_total() {
    for level in Level::ALL {
        let (promised, total) = calibration::yamb(yamb::Options::default(), level, 0..1000);
        assert!((promised - total).abs() < 20.0, "{level:?}: {promised} and {total}");
    }
}
