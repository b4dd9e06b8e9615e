//! Finds the best way to play the rest of a turn, a few positions at a time.

use super::finish::Finish;
use super::judge::{Glance, Worth};
use super::position::{MOST_STEPS, Made, Position};
use super::skill::{MOST_FINALISTS, Skill};
use crate::base::random::Rng;
use crate::games::englishman::rules::{GIANT_MOVES, JACK_MOVES, Phase};
use crate::games::englishman::{Englishman, Place, STACKS, STALL_TURNS, Step};
use crate::rules::{Game, Slice};
use core::task::{Poll, ready};
use heapless::Vec;

const MOST_MOVES: usize = JACK_MOVES as usize;

/// To set a search up, which may have been done in the same slice.
const START_CYCLES: u16 = 40_000;
const JUDGING_CYCLES: u16 = 5_000;
/// To list the steps of a fork.
const FORK_CYCLES: u16 = 20_000;
/// To find the best step of a fork, and to see whether it is futile.
const FOLLOW_CYCLES: u16 = 12_000;
/// To find out whether the Giant could win.
const THREAT_CYCLES: u16 = 16_000;

// Worths here are for the player to move. No judge goes beyond ±5,000.
pub const WON: Worth = 30_000;
/// Added when the opponent could win in the next turn.
const EXPOSED: Worth = -15_000;
const CLOSED: Worth = Worth::MIN;

pub fn is_safe(worth: Worth) -> bool {
    worth > EXPOSED / 2
}

/// A way to play the rest of the turn.
#[derive(Clone)]
pub struct Variation {
    pub steps: Vec<Step, MOST_MOVES>,
    pub worth: Worth,
}

impl Variation {
    /// The game at the end of the turn.
    #[inline(never)]
    pub fn played_on(&self, before: &Englishman) -> Englishman {
        let mut game = before.clone();
        for &step in &self.steps {
            assert!(game.apply(step).is_ok(), "a search takes legal steps");
        }
        if game.turn() == before.turn() {
            assert!(game.apply(Step::EndTurn).is_ok(), "only Jack can stop early");
        }
        game
    }
}

/// The steps from one position, each with its worth once it is judged.
struct Fork {
    steps: Vec<(Step, Worth), MOST_STEPS>,
    judged: u8,
    to_follow: u8,
}

/// A card that is wanted goes to an end of a stack or next to it, and so can one that is in the way.
#[derive(Clone, Copy, PartialEq)]
struct SetupMove {
    from: Place,
    stack: u8,
    /// Which of those four places.
    place: u8,
}

#[derive(PartialEq)]
enum Stage {
    Start,
    Setup(SetupMove),
    /// Looks for Jack's win.
    Finishing,
    Choosing,
    /// Searches more widely, until some variation is safe.
    Escaping,
    /// Tries everything, for a win that is known to be there.
    Winning,
    Done,
}

pub struct Search<'a> {
    skill: Skill<'a>,
    rng: Rng,
    phase: Phase,
    moves: u8,
    /// The quiet turns that there will be, unless a card now leaves the castle.
    quiet_turns: u8,
    stage: Stage,
    finish: Finish,
    /// A step that would end the turn with this worth. It stands until it is known whether Jack could then win.
    doubtful: Option<(Made, Worth)>,
    pub position: Position,
    /// The steps that lead to the latest fork.
    path: Vec<Made, MOST_MOVES>,
    forks: Vec<Fork, MOST_MOVES>,
    /// The best first. Variations with equal worths mostly lead to the same position, so only one is kept.
    pub best: Vec<Variation, MOST_FINALISTS>,
    /// What a variation must beat to be among them.
    to_beat: Worth,
}

impl<'a> Search<'a> {
    pub fn new(game: &Englishman, skill: Skill<'a>, seed: u32) -> Self {
        let mut rng = Rng::new(seed);
        let discards: u8 = game.discards.iter().sum();
        rng.stir(u32::from_be_bytes([game.taken.len() as u8, discards, game.quiet_turns, game.moves_left()]));
        Self {
            skill,
            rng,
            phase: game.phase,
            moves: game.moves_left(),
            quiet_turns: if game.card_left { 0 } else { game.quiet_turns + 1 },
            stage: Stage::Start,
            finish: Finish::default(),
            doubtful: None,
            position: Position::of(game),
            path: Vec::new(),
            forks: Vec::new(),
            best: Vec::new(),
            to_beat: CLOSED,
        }
    }

    /// Once it returns `true`, the search is finished and the position is as it began.
    pub fn advance(&mut self, slice: &mut Slice) -> bool {
        if let Some((made, worth)) = self.doubtful.take() {
            if self.consider_ending(&made, worth, slice).is_pending() {
                self.doubtful = Some((made, worth));
                return false;
            }
            self.position.unmake(&made);
        }
        while !slice.is_over() {
            match self.stage {
                Stage::Start => self.start(slice),
                Stage::Setup(setup) => self.try_setup(setup, slice),
                Stage::Finishing => self.try_finishing(slice),
                Stage::Choosing | Stage::Escaping | Stage::Winning => self.explore(slice),
                Stage::Done => return true,
            }
        }
        false
    }

    pub fn best_worth(&self) -> Worth {
        self.best.first().map_or(CLOSED, |variation| variation.worth)
    }

    pub fn is_jack(&self) -> bool {
        !matches!(self.phase, Phase::Giant { .. })
    }

    fn start(&mut self, slice: &mut Slice) {
        slice.spend(START_CYCLES);
        if self.phase == Phase::Setup {
            self.try_step(Step::NoSetup, slice);
            self.stage = Stage::Setup(SetupMove { from: Place { stack: 0, index: 0 }, stack: 0, place: 0 });
        } else if self.is_jack() && self.skill.careful {
            self.stage = Stage::Finishing;
        } else {
            self.start_choosing(slice);
        }
    }

    fn try_finishing(&mut self, slice: &mut Slice) {
        match self.finish.winning_step(&mut self.position, self.moves, slice) {
            Poll::Ready(Some(step)) => {
                self.consider(step, WON);
                self.stage = Stage::Done;
            }
            Poll::Ready(None) => self.start_choosing(slice),
            Poll::Pending => {}
        }
    }

    fn start_choosing(&mut self, slice: &mut Slice) {
        if self.is_jack() && self.moves < JACK_MOVES {
            self.try_step(Step::EndTurn, slice);
        }
        let must_find_win = !self.is_jack() && self.skill.careful && self.giant_could_win(slice);
        self.stage = if must_find_win { Stage::Winning } else { Stage::Choosing };
        self.fork(slice);
    }

    fn try_setup(&mut self, setup: SetupMove, slice: &mut Slice) {
        let SetupMove { from, stack, place } = setup;
        let last = self.position.castle.height(stack) - u8::from(stack == from.stack);
        let to = Place { stack, index: [0, last, 1, last - 1][usize::from(place)] };
        if from != to {
            self.try_step(Step::Setup { from, to }, slice);
        }
        self.stage = self.setup_after(setup).map_or(Stage::Done, Stage::Setup);
    }

    fn setup_after(&self, SetupMove { from, stack, place }: SetupMove) -> Option<SetupMove> {
        if self.skill.careful && place < 3 {
            return Some(SetupMove { from, stack, place: place + 1 });
        }
        if stack + 1 < STACKS {
            return Some(SetupMove { from, stack: stack + 1, place: 0 });
        }
        let from = if from.index + 1 < self.position.castle.height(from.stack) {
            Place { index: from.index + 1, ..from }
        } else {
            Place { stack: from.stack + 1, index: 0 }
        };
        (from.stack < STACKS).then_some(SetupMove { from, stack: 0, place: 0 })
    }

    fn moves_left(&self) -> u8 {
        self.moves - self.path.len() as u8
    }

    fn fork(&mut self, slice: &mut Slice) {
        let jack = self.is_jack();
        let first = self.moves_left() == GIANT_MOVES;
        let (to_follow, targets) = match self.stage {
            Stage::Choosing => (*self.skill.widths.get(self.path.len()).unwrap_or(&0), self.skill.targets),
            Stage::Escaping => (self.skill.escape_width, STACKS),
            _ => (u8::MAX, STACKS),
        };
        self.forks.extend(Some(Fork { steps: Vec::new(), judged: 0, to_follow }));
        let steps = &mut self.forks[self.path.len()].steps;
        self.position.steps(jack, first, targets, &mut |step| steps.extend(Some((step, CLOSED))));
        slice.spend(FORK_CYCLES);
    }

    /// Judges one more step of the latest fork, or follows its best one, or goes back.
    fn explore(&mut self, slice: &mut Slice) {
        let is_settled =
            self.best_worth() == WON || self.stage == Stage::Escaping && is_safe(self.best_worth());
        let depth = self.path.len();
        let fork = &mut self.forks[depth];
        let judged = usize::from(fork.judged);
        if is_settled {
            self.go_back(slice);
        } else if let Some(&(step, _)) = fork.steps.get(judged) {
            fork.judged += 1;
            self.forks[depth].steps[judged].1 = self.try_step(step, slice);
        } else if fork.to_follow > 0 && !slice.admits(FOLLOW_CYCLES) {
            // The next slice follows it.
        } else if fork.to_follow > 0
            && let Some((step, worth)) = fork.steps.iter_mut().max_by_key(|(_, worth)| *worth)
            && *worth != CLOSED
        {
            *worth = CLOSED;
            let made = self.position.make(*step);
            slice.spend(made.cycles());
            self.path.extend(Some(made));
            if self.is_futile(slice) {
                self.take_back();
            } else {
                self.forks[depth].to_follow -= 1;
                self.fork(slice);
            }
        } else {
            self.go_back(slice);
        }
    }

    fn is_futile(&self, slice: &mut Slice) -> bool {
        self.is_jack() && self.skill.careful && self.position.is_beyond_rescue(self.moves_left(), slice)
    }

    fn go_back(&mut self, slice: &mut Slice) {
        self.forks.truncate(self.path.len());
        if !self.path.is_empty() {
            return self.take_back();
        }
        let is_cornered = self.skill.careful && !is_safe(self.best_worth());
        if is_cornered
            && self.stage == Stage::Choosing
            && (self.best_worth() == -WON || !self.is_futile(slice))
        {
            self.stage = Stage::Escaping;
            self.fork(slice);
        } else {
            self.stage = Stage::Done;
        }
    }

    fn take_back(&mut self) {
        if let Some(made) = self.path.pop() {
            self.position.unmake(&made);
        }
    }

    /// Considers ending the turn with this step. Returns how promising it is to go on instead.
    fn try_step(&mut self, step: Step, slice: &mut Slice) -> Worth {
        let made = self.position.make(step);
        slice.spend(made.cycles());
        let jack = self.is_jack();
        let jack_has_won = self.position.needs.cards_to_win == 0;
        if jack_has_won || self.position.giant_has_won() {
            self.consider(step, if jack == jack_has_won { WON } else { -WON });
            self.position.unmake(&made);
            return CLOSED;
        }
        let may_go_on = self.moves_left() > 1 && (jack || matches!(step, Step::Move { .. }));
        let glance = Glance::at(&self.position);
        slice.spend(JUDGING_CYCLES);
        if jack || !may_go_on {
            let jack_is_next = !matches!(self.phase, Phase::Jack { .. });
            let worth = self.as_seen(self.skill.judge.worth(&self.position, &glance, jack_is_next));
            if self.consider_ending(&made, worth, slice).is_pending() {
                // Only the Giant has to wait for an answer, and he cannot go on here.
                self.doubtful = Some((made, worth));
                return CLOSED;
            }
        }
        // The learned tables know whole turns only.
        let promise = if may_go_on { self.as_seen(glance.by_thumb) } else { CLOSED };
        self.position.unmake(&made);
        promise
    }

    /// Turns a worth for Jack into what the player to move makes of it.
    fn as_seen(&mut self, for_jack: Worth) -> Worth {
        self.blur() + if self.is_jack() { for_jack } else { -for_jack }
    }

    fn blur(&mut self) -> Worth {
        if self.skill.blur == 0 {
            0
        } else {
            (tinyrand::Rand::next_u16(&mut self.rng) & self.skill.blur) as Worth
        }
    }

    fn consider_ending(&mut self, made: &Made, worth: Worth, slice: &mut Slice) -> Poll<()> {
        let is_quiet = made.removed.is_none() && self.path.iter().all(|made| made.removed.is_none());
        let quiet_turns = if is_quiet { self.quiet_turns } else { 0 };
        // Growing impatience keeps a game from going round in circles.
        let worth = worth - Worth::from(quiet_turns);
        if quiet_turns == STALL_TURNS {
            self.consider(made.step, 0);
        } else if worth > self.to_beat {
            let is_exposed = self.skill.careful && ready!(self.opponent_could_win(slice));
            self.consider(made.step, if is_exposed { worth + EXPOSED } else { worth });
        }
        Poll::Ready(())
    }

    /// It is pending only when the slice is over.
    pub fn opponent_could_win(&mut self, slice: &mut Slice) -> Poll<bool> {
        if self.is_jack() {
            Poll::Ready(self.phase != Phase::Setup && self.giant_could_win(slice))
        } else {
            self.finish.winning_step(&mut self.position, JACK_MOVES, slice).map(|step| step.is_some())
        }
    }

    fn giant_could_win(&self, slice: &mut Slice) -> bool {
        slice.spend(THREAT_CYCLES);
        self.position.giant_could_win()
    }

    fn consider(&mut self, last: Step, worth: Worth) {
        if worth <= self.to_beat || self.best.iter().any(|variation| variation.worth == worth) {
            return;
        }
        let wanted = usize::from(self.skill.finalists[usize::from(!self.is_jack())]);
        let steps = self.path.iter().map(|made| made.step).chain([last]).collect();
        self.best.truncate(wanted - 1);
        let place = self.best.iter().take_while(|variation| variation.worth > worth).count();
        assert!(self.best.insert(place, Variation { steps, worth }).is_ok(), "no skill has more finalists");
        self.to_beat = self.best.get(wanted - 1).map_or(CLOSED, |variation| variation.worth);
    }
}
