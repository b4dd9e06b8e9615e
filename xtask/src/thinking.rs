//! How long `expert` thinks, in cycles of a 68000.

use std::fmt;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::ProgressBar;
use parlour::game::{Game, Level, Thinker, Turn};
use parlour::games::{GameKind, Visitor};
use parlour::notation::{Words, split};
use parlour::random::Rng;

use crate::m68k::{self, Cpu, GUESTS, Machine, Profile};

/// Every game type, as the words after `game` in a record.
pub const GAME_TYPES: [&str; 6] =
    ["briscas", "yamb", "yamb dice=6", "yamb sheet=big", "yamb sheet=big dice=6", "englishman"];

/// No slice comes near this many cycles unless it hangs.
const PATIENCE: u64 = 100_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Cycles {
    pub median: u64,
    pub slowest: u64,
}

impl Cycles {
    fn of(mut all: Vec<u64>) -> Result<Self> {
        all.sort_unstable();
        let slowest = *all.last().context("no game was played")?;
        Ok(Self { median: all[all.len() / 2], slowest })
    }
}

#[derive(Clone, Debug)]
pub struct Thinking {
    /// One call of `Thinker::think`; the first includes `Thinker::new`.
    pub slice: Cycles,
    pub decision: Cycles,
    /// The decisions that one player makes in a row, or a set-up move.
    pub turn: Cycles,
    pub stack_peak: u32,
    pub profile: Profile,
}

impl fmt::Display for Thinking {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (name, cycles) in [("decision", self.decision), ("turn", self.turn), ("slice", self.slice)] {
            write!(f, "{name} {} (slowest {}), ", cycles.median, cycles.slowest)?;
        }
        write!(f, "{} bytes of stack", self.stack_peak)
    }
}

/// Lets `expert` play every seat of so many whole games, and checks that each ends as it does on the host.
pub fn measure(game_type: &str, games: u32) -> Result<Thinking> {
    let mut words = Words::new(game_type);
    let kind =
        words.next().and_then(GameKind::from_word).with_context(|| format!("`{game_type}` is no game"))?;
    let mut machine = Machine::load(&std::fs::read(m68k::build(GUESTS, "thinking")?.elf)?, Cpu::M68000)?;
    let address = machine.store(game_type.as_bytes())?;
    let (mut slices, mut decisions, mut turns, mut stack_peak) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for seed in ProgressBar::new(games.into()).wrap_iter(0..games) {
        let expected = kind.visit(Ending { words: words.clone(), seed })?;
        let run = machine.call(&[address, game_type.len() as u32, seed], PATIENCE)?;
        run.result.map_err(|place| anyhow!("game {seed} panicked at {place}"))?;
        let output = String::from_utf8(run.output)?;
        ensure!(output.lines().last() == Some(&expected), "game {seed} does not end as on the host");
        let (mut decision, mut turn) = (0, 0);
        for (line, cycles) in output.lines().zip(run.line_cycles) {
            if let "." | "!" = line {
                slices.push(cycles);
                (decision, turn) = (decision + cycles, turn + cycles);
            }
            match line {
                "!" => decisions.push(std::mem::take(&mut decision)),
                "=" => turns.push(std::mem::take(&mut turn)),
                _ => {}
            }
        }
        stack_peak = run.stack_peak.max(stack_peak);
    }
    let (slice, decision, turn) = (Cycles::of(slices)?, Cycles::of(decisions)?, Cycles::of(turns)?);
    Ok(Thinking { slice, decision, turn, stack_peak, profile: machine.profile() })
}

/// Plays the same game on the host, and answers `show` at its end.
struct Ending<'a> {
    words: Words<'a>,
    seed: u32,
}

impl Visitor for Ending<'_> {
    type Output = Result<String>;

    fn visit<G: Game>(self) -> Result<String> {
        let mut options = G::Options::default();
        for word in self.words {
            let set = split(word, b'=').and_then(|(key, value)| G::set_option(&mut options, key, value).ok());
            set.with_context(|| format!("`{word}` is no option of {}", G::NAME))?;
        }
        let mut game = G::new(options).ok().context("these options do not go together")?;
        let (mut rng, mut shown) = (Rng::new(self.seed), String::new());
        loop {
            let step = match game.turn() {
                Turn::Over { .. } => return Ok(game.show(&mut shown).map(|()| shown)?),
                Turn::Deal | Turn::Throw(_) => game.chance(&mut rng),
                Turn::Move(seat) => G::Thinker::decide(&game.view(Some(seat)), Level::Expert, self.seed).step,
            };
            ensure!(game.apply(step).is_ok(), "`{step}` was refused");
        }
    }
}
