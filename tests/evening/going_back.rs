//! Taking a move back, at the table and on the screen.

use crate::{saved, steps, twin};
use parlour::base::notation::Words;
use parlour::base::random::Rng;
use parlour::games::{briscas::Briscas, englishman::Englishman, yamb::Yamb};
use parlour::rules::{Level, Seat, TableRules, Turn};
use parlour::store::save;
use parlour::table::{AnyTable, Favour, Opening, Origin, PlayerKind, Table, TakingBack};
use parlour_twin::Twin;

/// The record without its favours, and what each seat sees.
fn state<G: TableRules>(table: &Table<G>) -> (String, Vec<G::View>) {
    let mut record = String::new();
    save::write(table, &mut record).unwrap();
    let lines = record.split_inclusive('\n').filter(|line| !line.starts_with("took-back"));
    (lines.collect(), table.players().seats().map(|seat| table.view(Some(seat))).collect())
}

/// Plays at random. Each move is made, taken back and made again; now and then several are taken back in a row.
fn check<G: TableRules>(options: &str, computers: &[u8], seed: u32) {
    let mut table = Table::<G>::new(Opening::new(Origin::GameLine { options: Words::new(options) }).unwrap());
    for &seat in computers {
        table.players_mut().by_seat[usize::from(seat)].kind = PlayerKind::Computer(Level::Easy);
    }
    let mut choices = Rng::new(seed);
    table.run(&mut Rng::new(seed)).unwrap();
    let play = |table: &mut Table<G>, step, chance| {
        table.play(step).unwrap();
        table.run(&mut Rng::new(chance)).unwrap();
        while let Turn::Move(seat) = table.turn()
            && let Some(forced) = G::forced_step(&table.view(Some(seat)))
        {
            table.play(forced).unwrap();
            table.run(&mut Rng::new(chance)).unwrap();
        }
    };
    assert!(table.last_move().is_err());
    let mut history = Vec::new();
    while let Turn::Move(seat) = table.turn() {
        let mut legal = Vec::new();
        G::legal_steps(&table.view(Some(seat)), &mut |step| legal.push(step));
        let (step, chance) = (legal[choices.index(legal.len())], u32::from(choices.below(60_000)));
        history.push((state(&table), seat, step, chance));
        play(&mut table, step, chance);
        if table.turn().winners().is_some() || history.len() > 150 {
            break;
        }
        let after = state(&table);
        let undone = &history[history.len().saturating_sub(if choices.below(8) == 0 { 5 } else { 1 })..];
        for (before, seat, ..) in undone.iter().rev() {
            let last_move = table.last_move().unwrap();
            table.take_back(last_move);
            assert_eq!((last_move.seat, &state(&table)), (*seat, before), "{options} {seed}");
        }
        undone.iter().for_each(|&(_, _, step, chance)| play(&mut table, step, chance));
        assert_eq!(state(&table), after, "{options} {seed}");
    }
    assert!(!history.is_empty() && table.turn().winners().is_none() == table.last_move().is_ok());
    let is_marked = table.favours().who_had(Favour::TakeBack).contains(Seat(0));
    assert_eq!(is_marked, G::DESCRIPTOR.word() != "englishman");
}

#[test]
fn taking_back_and_playing_again_gives_the_same_state_in_every_game() {
    for seed in 0..4 {
        for computers in [&[][..], &[1]] {
            for options in ["", "players=3 lead=2", "players=4"] {
                check::<Briscas>(options, computers, seed);
            }
            for options in ["players=2", "players=4 sheet=big dice=6 announce=loose"] {
                check::<Yamb>(options, computers, seed);
            }
            check::<Englishman>("", computers, seed);
        }
    }
}

fn at_a_table(arguments: &str) -> Twin {
    let mut twin = twin(arguments);
    twin.keys("\n");
    twin
}

#[test]
fn against_the_amiga_its_replies_go_too_and_only_a_price_is_asked_about() {
    let mut twin = at_a_table("GAME=englishman");
    twin.keys("z").expect("nothing to take back").keys("e12");
    let before = steps(&mut twin);
    assert!(steps(twin.keys("e")).len() > before.len() + 1);
    assert_eq!(steps(twin.keys("z").expect("The move is taken back.")), before);
    assert!(!saved(&mut twin).contains("took-back"));

    let mut twin = at_a_table("GAME=briscas");
    let before = steps(&mut twin);
    assert_ne!(steps(twin.keys("1 z").expect("no win and no high score for Ana").keys("n")), before);
    assert_eq!(steps(twin.keys("z\n")), before);
    assert_eq!(steps(twin.keys("2 z")), before, "the price is paid once");
    assert!(saved(twin.reboot("").keys("c")).contains("\ntook-back 1\n"));
}

#[test]
fn among_people_all_are_asked_and_a_write_that_no_throw_has_followed_is_free() {
    let mut twin = at_a_table("GAME=yamb SEATS=person,person");
    let before = steps(twin.keys("\n"));
    assert!(
        !twin.keys(" z").expect("Does everybody agree to take back Ana's last move?").shows("high score")
    );
    assert_ne!(steps(twin.keys("n")), before);
    assert_eq!(steps(twin.keys("z\n")), before);
    assert!(!saved(&mut twin).contains("took-back"));
}

#[test]
fn yambs_undo_stays_as_it_is() {
    let mut twin = at_a_table("GAME=yamb SEATS=person,person");
    let before = steps(twin.keys("\n"));
    assert!(!twin.keys(" u").app.is_asking());
    assert_eq!(steps(&mut twin), before);
}
