//! Records give the same bytes on the host and as m68k code, on both processors.

use std::fmt::Write;

use parlour::app::replay::Replay;
use parlour::games::GameKind;
use parlour::rules::Level::{self, Easy, Expert, Normal};
use parlour::rules::Turn;
use parlour_twin::contest::{self, Contestant};
use xtask::m68k::{self, Cpu};

/// Experts think for millions of cycles, so hints are asked for at only so many points of a game.
const HINTS: usize = 5;

/// The steps of a whole game, with queries after each.
fn steps_with_queries(game: &str, players: &[Contestant], seed: u32) -> String {
    let mut steps = Vec::new();
    let mut decisions = Vec::new();
    for (line, turn) in contest::steps(game, players, seed) {
        decisions.extend(matches!(turn, Turn::Move(_)).then_some(steps.len()));
        steps.push(line + if turn == Turn::Deal { "" } else { "show\nmoves\n" });
    }
    // The opening and the endgame are reckoned in ways of their own.
    let last = decisions.len() - 4;
    let spread = (0..HINTS).map(|hint| hint * last / (HINTS - 1));
    for step in spread.chain([last - 4, last + 2]).map(|decision| decisions[decision]) {
        Level::ALL.iter().for_each(|level| writeln!(steps[step], "hint {}", level.word()).unwrap());
    }
    // In the castle, rating a position takes as long as thirty hints.
    for step in [last / 2, last - 2].map(|decision| decisions[decision]) {
        steps[step] += "rate\n";
    }
    steps.concat()
}

/// Returns what the host printed, and why it stopped.
fn replay_everywhere(record: &str) -> (String, String) {
    let mut output = String::new();
    let mut errors = String::new();
    _ = Replay::default().feed(record.as_bytes(), &mut output, &mut errors);
    for cpu in Cpu::ALL {
        let replayed = m68k::replay(record.as_bytes(), cpu).unwrap();
        assert_eq!(String::from_utf8(replayed.output).unwrap(), output, "{cpu:?} on\n{record}");
        assert_eq!(replayed.errors, errors, "{cpu:?} on\n{record}");
    }
    (output, errors)
}

fn whole_games_replay_alike(kind: GameKind, games: &[(&str, &[Contestant])]) {
    for (seed, &(options, players)) in (1..).zip(games) {
        let game = format!("{} {options}", kind.word());
        let steps = steps_with_queries(&game, players, seed);
        let (output, errors) = replay_everywhere(&format!("game {game} seed={seed}\n{steps}"));
        assert_eq!(errors, "");
        assert_eq!(
            output.lines().count(),
            2 * steps.matches("show").count() + steps.matches("hint").count() + 2
        );
        assert!(output.contains("turn=none"), "the game is not over:\n{output}");
    }
}

#[test]
fn briscas_replays_alike() {
    whole_games_replay_alike(
        GameKind::Briscas,
        &[
            ("players=3", &[Some(Normal), None, Some(Expert)]),
            ("players=4 lead=3", &[Some(Easy), Some(Normal), None, Some(Expert)]),
        ],
    );
    let games: [(_, &[_]); _] =
        [("", &[Some(Expert), None]), ("lead=2 swap=off", &[Some(Easy), Some(Normal)])];
    whole_games_replay_alike(GameKind::Briscas, &games);
}

#[test]
fn yamb_replays_alike() {
    let games: [(_, &[_]); _] = [
        ("players=2", &[Some(Expert), None]),
        ("dice=6 announce=loose bonus=60", &[Some(Easy)]),
        ("sheet=big", &[None]),
        ("sheet=big dice=6", &[Some(Normal)]),
    ];
    whole_games_replay_alike(GameKind::Yamb, &games);
}

#[test]
fn the_blood_of_an_englishman_replays_alike() {
    let games: [(_, &[_]); _] = [("", &[Some(Expert), Some(Easy)]), ("", &[Some(Easy), Some(Normal)])];
    whole_games_replay_alike(GameKind::Englishman, &games);
}

#[test]
fn a_bad_line_is_refused_in_the_same_words() {
    for kind in GameKind::ALL {
        let (_, errors) = replay_everywhere(&format!("game {}\nañejo 1\n", kind.word()));
        assert!(errors.starts_with("line 2: "), "{errors}");
    }
}
