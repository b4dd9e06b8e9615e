//! How long `expert` thinks, in cycles of a 68000.

use anyhow::{Context, Result, anyhow, ensure};

use parlour::base::notation::Words;
use parlour::base::text::English;
use parlour::games::{GameKind, Visitor};
use parlour::link::terminal::Terminal;
use parlour::rules::{Level, MOST_SEATS, Referee};
use parlour_twin::contest::play_on;

use super::{Figure, counted};
use crate::m68k::{self, Cpu, GUESTS, Machine};

/// Every game type, as the words after `game` in a record.
pub const GAME_TYPES: [&str; 8] = [
    "briscas",
    "briscas players=3",
    "briscas players=4",
    "yamb",
    "yamb dice=6",
    "yamb sheet=big",
    "yamb sheet=big dice=6",
    "englishman",
];

/// In millions: 90 ms on an A500 whose display takes its share.
const SLOWEST_SLICE: f64 = 0.45;
/// No slice comes near this many cycles unless it hangs.
const PATIENCE: u64 = 100_000_000;

struct Cycles {
    median: u64,
    slowest: u64,
}

impl Cycles {
    fn of(mut all: Vec<u64>) -> Result<Self> {
        all.sort_unstable();
        let slowest = *all.last().context("no game was played")?;
        Ok(Self { median: all[all.len() / 2], slowest })
    }
}

struct Thinking {
    /// One call of `Thinker::think`; the first includes `Thinker::new`.
    slice: Cycles,
    decision: Cycles,
    /// The decisions that one player makes in a row, or a set-up move.
    turn: Cycles,
}

pub fn measure(game_type: &str, games: u32) -> Result<Vec<Figure>> {
    let Thinking { slice, decision, turn } = time(game_type, counted(game_type, games))?;
    let figure = |what: &str, cycles: u64| {
        Figure::precise(format!("{game_type}: {what}"), cycles as f64 / 1e6, 2, "M cycles")
    };
    let mut figures = if game_type == "englishman" {
        // Here the guarantee comes before the time, so the slowest turn has no budget.
        vec![figure("median turn", turn.median).under(28.0), figure("slowest turn", turn.slowest)]
    } else {
        vec![
            figure("median decision", decision.median).under(3.5),
            figure("slowest decision", decision.slowest).under(14.0),
        ]
    };
    figures.push(figure("slowest slice", slice.slowest).under(SLOWEST_SLICE));
    Ok(figures)
}

/// Lets `expert` play every seat of a whole game for each seed, and checks that each ends as it does on the host.
fn time(game_type: &str, seeds: impl Iterator<Item = u32>) -> Result<Thinking> {
    let mut words = Words::new(game_type);
    let kind =
        words.next().and_then(GameKind::from_word).with_context(|| format!("`{game_type}` is no game"))?;
    let mut machine = Machine::load(&std::fs::read(m68k::build(GUESTS, "thinking")?.elf)?, Cpu::M68000)?;
    let address = machine.store(game_type.as_bytes())?;
    let mut slices = Vec::new();
    let mut decisions = Vec::new();
    let mut turns = Vec::new();
    for seed in seeds {
        let expected = kind.visit(Ending { words: words.clone(), seed })?;
        let run = machine.call(&[address, game_type.len() as u32, seed], PATIENCE)?;
        run.result.map_err(|place| anyhow!("game {seed} panicked at {place}"))?;
        let output = String::from_utf8(run.output)?;
        ensure!(output.lines().last() == Some(&expected), "game {seed} does not end as on the host");
        let mut decision = 0;
        let mut turn = 0;
        for (line, cycles) in output.lines().zip(run.line_cycles) {
            if let "." | "!" = line {
                slices.push(cycles);
                decision += cycles;
                turn += cycles;
            }
            match line {
                "!" => decisions.push(std::mem::take(&mut decision)),
                "=" => turns.push(std::mem::take(&mut turn)),
                _ => {}
            }
        }
    }
    Ok(Thinking { slice: Cycles::of(slices)?, decision: Cycles::of(decisions)?, turn: Cycles::of(turns)? })
}

/// Plays the same game on the host, and answers `show` at its end.
struct Ending<'a> {
    words: Words<'a>,
    seed: u32,
}

impl Visitor for Ending<'_> {
    type Output = Result<String>;

    fn visit<G: Terminal + 'static>(self) -> Result<String> {
        let Referee { game, .. } =
            Referee::<G>::new(self.words).map_err(|cause| anyhow!("{}", cause.say(&English)))?;
        let mut shown = String::new();
        play_on(game, &[Some(Level::Expert); MOST_SEATS], self.seed).show(&mut shown)?;
        Ok(shown)
    }
}
