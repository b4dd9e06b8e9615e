//! The m68k code gives the host's results, and what the repairs do not understand stops the build.

use std::collections::HashMap;
use std::fmt::Write;

use parlour::game::{Game, Level, Turn};
use parlour::games::{GameKind, Visitor};
use parlour::random::Rng;
use parlour::replay::Replay;
use xtask::m68k::sample::Sample;
use xtask::m68k::{self, Cpu, Kernels, Options, asm, fuzz};
use xtask::setup;

/// Writes the record of a game of random steps, with queries among them.
struct RandomRecord {
    seed: u32,
}

impl Visitor for RandomRecord {
    type Output = String;

    fn visit<G: Game>(self) -> String {
        const MOST_STEPS: usize = 150;
        /// Experts think for millions of cycles, so they are asked only this often.
        const HINTS: usize = 5;
        let (mut game, mut rng) = (G::new(G::Options::default()).unwrap(), Rng::new(self.seed));
        let (mut lines, mut decisions) = (vec![format!("game {} seed={}\n", G::NAME, self.seed)], Vec::new());
        while lines.len() < MOST_STEPS {
            let step = match game.turn() {
                Turn::Over { .. } => break,
                Turn::Deal | Turn::Throw(_) => game.chance(&mut rng),
                Turn::Move(seat) => {
                    decisions.push(lines.len() - 1);
                    let mut steps = Vec::new();
                    G::legal_steps(&game.view(Some(seat)), &mut |step| steps.push(step));
                    steps[rng.index(steps.len())]
                }
            };
            game.apply(step).unwrap();
            lines.push(format!("{step}\n{}", if game.turn() == Turn::Deal { "" } else { "show\nmoves\n" }));
        }
        for &line in decisions.iter().rev().skip(2).step_by(decisions.len().div_ceil(HINTS)) {
            Level::ALL.iter().for_each(|level| writeln!(lines[line], "hint {}", level.word()).unwrap());
        }
        lines.concat()
    }
}

/// Returns what the host printed, and why it stopped.
fn replay_everywhere(record: &str) -> (String, String) {
    let (mut output, mut errors) = (String::new(), String::new());
    _ = Replay::default().feed(record.as_bytes(), &mut output, &mut errors);
    for cpu in Cpu::ALL {
        let replayed = m68k::replay(record.as_bytes(), cpu).unwrap();
        assert_eq!(String::from_utf8_lossy(&replayed.output), output, "{cpu:?} on\n{record}");
        assert_eq!(replayed.errors, errors, "{cpu:?} on\n{record}");
        assert_eq!(replayed.line_cycles.len(), output.lines().count());
    }
    (output, errors)
}

#[test]
fn every_game_replays_alike_on_the_host_and_both_processors() {
    for kind in GameKind::ALL {
        for seed in 1..=2 {
            let record = kind.visit(RandomRecord { seed });
            assert!(record.contains("hint expert"));
            assert_eq!(replay_everywhere(&record).1, "");
        }
    }
}

#[test]
fn a_bad_line_is_refused_in_the_same_words() {
    for kind in GameKind::ALL {
        let (_, errors) = replay_everywhere(&format!("game {}\nañejo 1\n", kind.word()));
        assert!(errors.starts_with("line 2: "), "{errors}");
    }
}

#[test]
fn random_programs_give_the_same_results() {
    fuzz::compare(0..60, |_| {}).unwrap();
}

#[test]
fn the_runtime_is_right_at_its_edges() {
    let sample = Sample::new("runtime", include_str!("backend/runtime.rs"), "s").unwrap();
    sample.check(Options::default()).unwrap();
}

#[test]
fn the_hot_loops_are_as_fast_as_gccs() {
    let kernels = Kernels::measure().unwrap();
    assert!(kernels.mean_ratio() <= 1.0, "{kernels}");
}

fn refusal(code: &str) -> String {
    let file = format!("\t.type\tf,@function\nf:\n{code}\n\trts\n.Lfunc_end0:\n");
    format!("{:#}", asm::repair(&file, &HashMap::new(), Options::default()).unwrap_err())
}

#[test]
fn an_unknown_instruction_is_an_error() {
    assert_eq!(
        refusal("\tbfextu\t%d0, %d1"),
        "in the function f: the repairs do not know the instruction `bfextu\t%d0, %d1`"
    );
}

#[test]
fn an_instruction_of_a_later_processor_is_an_error() {
    assert_eq!(
        refusal("\tmuls.l\t%d0, %d1"),
        "in the function f: a 68000 has no instruction `muls.l %d0,%d1`"
    );
}

#[test]
fn flags_from_an_unexpected_place_are_an_error() {
    let after_a_load = refusal("\tcmp.l\t%d0, %d1\n\tmove.l\t(%a0), %d0\n\tseq\t%d1");
    assert!(after_a_load.contains("`seq %d1` reads the flags of `move.l (%a0),%d0`"), "{after_a_load}");
    assert!(refusal("\tseq\t%d1").contains("reads flags that nothing has set"));
}

#[test]
fn another_version_of_a_tool_is_an_error() {
    let error = setup::check_version("llc-22", "LLVM version 23.1.0\n", "LLVM version 22.1.").unwrap_err();
    assert!(error.to_string().contains("but it says: LLVM version 23.1.0"), "{error}");
}
