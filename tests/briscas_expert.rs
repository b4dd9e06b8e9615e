//! The Briscas expert: its strength, its arithmetic, its endgame and its reasons.

mod common;

use parlour::base::random::Rng;
use parlour::base::text::Msg;
use parlour::games::briscas::player::features::{NetInput, ONE, Position};
use parlour::games::briscas::player::{ComputerPlayer, LAST_DRAW, net};
use parlour::games::briscas::{Briscas, Card, Circle, Options, Step, SwapRule, View, kills};
use parlour::rules::{Advice, Game, Level, Seat, Thinker, Turn};
use std::collections::HashSet;

/// Visits every decision of some games under each swap rule, between the expert and players of all kinds.
fn for_each_decision(games: u32, visit: impl FnMut(&Briscas, &View)) {
    for_each_decision_of(Circle::Two, games, visit);
}

fn for_each_decision_of(circle: Circle, games: u32, mut visit: impl FnMut(&Briscas, &View)) {
    for seed in 0..games {
        let swap = [SwapRule::Always, SwapRule::AfterTrick, SwapRule::Off][seed as usize % 3];
        let opponent = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Expert)][seed as usize % 4];
        let mut game = Briscas::new(Options { circle, swap, ..Options::default() }).unwrap();
        let mut rng = Rng::new(seed);
        while let Some(step) =
            common::next_step(&game, &[Some(Level::Expert), opponent].repeat(2), seed, &mut rng)
        {
            game.apply(step).unwrap();
            if let Turn::Move(seat) = game.turn() {
                visit(&game, &game.view(Some(seat)));
            }
        }
    }
}

fn advice(view: &View) -> Advice<Step> {
    ComputerPlayer::decide(view, Level::Expert, 1)
}

/// The points with which `seat` ends after the step, by trying every sequence of steps through the rules.
fn brute_force(game: &Briscas, step: Step, seat: Seat) -> u8 {
    let mut game = game.clone();
    game.apply(step).unwrap();
    let Turn::Move(mover) = game.turn() else { return game.view(None).face_up.points[seat.index()] };
    let ends = common::legal_steps(&game, mover).into_iter().map(|step| brute_force(&game, step, seat));
    if mover == seat { ends.max() } else { ends.min() }.unwrap()
}

#[test]
fn the_three_levels_are_clearly_apart() {
    let score =
        |player, opponent| common::score::<Briscas>(Options::default(), Some(player), Some(opponent), 500);
    assert!(score(Level::Normal, Level::Easy) > 78.0);
    assert!(score(Level::Expert, Level::Normal) > 66.0);
    assert!(score(Level::Expert, Level::Easy) > 87.0);
}

#[test]
fn a_thinker_fits_in_four_kilobytes() {
    assert!(size_of::<ComputerPlayer>() <= 4096);
}

fn log_odds_in_floats(table: &net::Weights, inputs: &[NetInput]) -> f64 {
    let layer = |start: usize, units: usize, bits: u8, inputs: &[(usize, f64)]| -> Vec<(usize, f64)> {
        let weight = |row: usize, unit: usize| f64::from(table[start + row * units + unit].cast_signed());
        let sum = |unit| inputs.iter().map(|&(row, amount)| amount * weight(row, unit)).sum::<f64>();
        (0..units).map(|unit| (unit, sum(unit) / f64::from(1 << bits))).collect()
    };
    let rectify = |sums: Vec<(usize, f64)>| Vec::from_iter(sums.into_iter().filter(|&(_, sum)| sum > 0.0));
    let amounts = inputs.iter().map(|input| (input.feature.into(), f64::from(input.amount) / f64::from(ONE)));
    let first = rectify(layer(0, net::FIRST_UNITS, net::FIRST_BITS, &Vec::from_iter(amounts)));
    let second = rectify(layer(net::SECOND_START, net::SECOND_UNITS, net::LATER_BITS, &first));
    layer(net::OUTPUT_START, 1, net::LATER_BITS, &second)[0].1
}

#[test]
fn the_net_in_integers_agrees_with_floats() {
    let tables = [
        include_bytes!("../assets/tables/briscas-2.bin"),
        include_bytes!("../assets/tables/briscas-3.bin"),
        include_bytes!("../assets/tables/briscas-4.bin"),
    ];
    for (circle, table) in Circle::ALL.into_iter().zip(tables) {
        for_each_decision_of(circle, 200, |_, view| {
            let position = Position::new(view);
            let shared = position.describe();
            let mut weighing = net::Weighing::new(shared.clone());
            for card in view.hand.cards().filter(|_| view.face_up.stock > LAST_DRAW) {
                let choice = position.describe_choice(card);
                let expected = log_odds_in_floats(table, &[shared.as_slice(), choice.as_slice()].concat());
                weighing.choose(choice);
                let found = std::iter::repeat_with(|| weighing.advance(table)).flatten().next().unwrap();
                assert!(
                    (f64::from(found) / 65536.0 - expected).abs() < 0.01,
                    "{found} for {expected} in {view:?}"
                );
            }
        });
    }
}

#[test]
fn once_the_stock_is_empty_no_card_brings_more_points() {
    for_each_decision(300, |game, view| {
        if view.face_up.stock == 0 {
            let end = |step| brute_force(game, step, view.face_up.to_move());
            let best = view.hand.cards().map(|card| end(Step::Play(card))).max();
            assert_eq!(Some(end(advice(view).step)), best, "{view:?}");
        }
    });
}

#[test]
fn every_swap_is_taken() {
    let mut swaps = 0;
    for_each_decision(60, |_, view| {
        if let Some(swap) = view.swap() {
            assert_eq!(advice(view).step, Step::Swap(swap));
            swaps += 1;
        }
    });
    assert!(swaps > 10);
}

/// Whether the reason holds, judged with the hidden cards open.
fn is_true(reason: Msg, card: Card, game: &Briscas, view: &View) -> bool {
    let table = &view.face_up;
    let seat = view.face_up.to_move();
    let wins = |card| table.trick.lead().is_some_and(|lead| kills(card, lead, table.trump));
    let at_stake = table.trick.lead().map_or(0, Card::points) + card.points();
    let theirs = game.view(Some(seat.other())).hand;
    let mut killers = theirs.cards().filter(|&reply| kills(reply, card, table.trump));
    let end = |card| brute_force(game, Step::Play(card), seat);
    let leads = table.trick.lead().is_none();
    match reason {
        Msg::BriscasWhyLast => view.hand.cards().count() == 1,
        Msg::BriscasWhySixty => {
            wins(card) && (61..61 + at_stake).contains(&(table.points[seat.index()] + at_stake))
        }
        Msg::BriscasWhyCertain => end(card) > 60,
        Msg::BriscasWhyChance => table.stock == LAST_DRAW,
        Msg::BriscasWhyCounted => table.stock == 0 && view.hand.cards().all(|other| end(other) <= end(card)),
        Msg::BriscasWhyLife => table.stock == LAST_DRAW && !leads && !wins(card),
        Msg::BriscasWhyTake => wins(card) && at_stake > 0,
        Msg::BriscasWhyEmpty => wins(card),
        Msg::BriscasWhyDuck => !wins(card) && view.hand.cards().any(wins),
        Msg::BriscasWhyCannot => !leads && !view.hand.cards().any(wins),
        Msg::BriscasWhyMaster => leads && killers.next().is_none(),
        Msg::BriscasWhyLeadTrump => leads && card.suit() == table.trump,
        Msg::BriscasWhyTop => leads && killers.all(|killer| killer.suit() == table.trump),
        Msg::BriscasWhyLeadLow => leads && card.points() == 0,
        Msg::BriscasWhyRisk => leads && card.points() > 0,
        _ => false,
    }
}

#[test]
fn every_reason_is_true_and_is_given() {
    let mut given = HashSet::new();
    for_each_decision(600, |game, view| {
        if let Advice { step: Step::Play(card), reason } = advice(view) {
            assert!(is_true(reason, card, game, view), "{reason:?} for {card} in {view:?}");
            given.insert(reason);
        }
    });
    assert_eq!(given.len(), 15, "{given:?}");
}

/// As [`is_true`], for three and four.
fn is_true_in_company(reason: Msg, card: Card, game: &Briscas, view: &View) -> bool {
    let table = &view.face_up;
    let seat = table.to_move();
    let side = table.circle.side(seat);
    let trick = table.trick.with(card);
    let leads = table.trick.lead().is_none();
    let wins = |card| table.trick.is_killed_by(card);
    let is_partners = !leads && side.contains(table.trick.winner) && !wins(card);
    let killers = |is_partner: bool| -> Vec<Card> {
        let seats = trick.waiting().filter(|&seat| side.contains(seat) == is_partner);
        let hands: Vec<_> = seats.map(|seat| game.view(Some(seat)).hand).collect();
        hands.iter().flat_map(|hand| hand.cards()).filter(|&card| trick.is_killed_by(card)).collect()
    };
    match reason {
        Msg::BriscasWhyLast => view.hand.cards().count() == 1,
        Msg::BriscasWhySixty => {
            let before = table.side_points(seat);
            trick.is_finished() && side.contains(trick.winner) && before <= 60 && before + trick.points > 60
        }
        Msg::BriscasWhySignal => killers(true).iter().any(|card| card.suit() == table.trump),
        Msg::BriscasWhyAhead => wins(card) && !trick.is_finished(),
        Msg::BriscasWhyLoad => is_partners && card.points() > 0,
        Msg::BriscasWhyPartner => is_partners,
        Msg::BriscasWhyTake => wins(card) && trick.is_finished() && trick.points > 0,
        Msg::BriscasWhyEmpty => wins(card) && trick.is_finished(),
        Msg::BriscasWhyDuck => !side.contains(trick.winner) && view.hand.cards().any(wins),
        Msg::BriscasWhyCannot => !leads && !view.hand.cards().any(wins),
        Msg::BriscasWhyUnbeatable => leads && killers(false).is_empty(),
        Msg::BriscasWhyLeadTrump => leads && card.suit() == table.trump,
        Msg::BriscasWhyTop => leads && killers(false).iter().all(|killer| killer.suit() == table.trump),
        Msg::BriscasWhyLeadLow => leads && card.points() == 0,
        Msg::BriscasWhyRisk => leads && card.points() > 0,
        _ => false,
    }
}

#[test]
fn every_reason_for_three_and_four_is_true_and_is_given() {
    let mut given = HashSet::new();
    for circle in [Circle::Three, Circle::Four] {
        for_each_decision_of(circle, 300, |game, view| {
            if let Advice { step: Step::Play(card), reason } = advice(view) {
                assert!(is_true_in_company(reason, card, game, view), "{reason:?} for {card} in {view:?}");
                given.insert(reason);
            }
        });
    }
    assert_eq!(given.len(), 15, "{given:?}");
}

#[test]
fn the_hints_for_two_stay_as_they_are() {
    let mut hints = String::new();
    for_each_decision(24, |_, view| {
        for level in Level::ALL {
            let Advice { step, reason } = ComputerPlayer::decide(view, level, 1);
            hints += &format!("{step} {reason:?}\n");
        }
    });
    let checksum = hints.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(checksum, 2_931_399_376);
}
