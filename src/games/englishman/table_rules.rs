//! How a series between Jack and the Giant goes, and what may be taken back.

use super::castle::STACKS;
use super::descriptor::{DESCRIPTOR, Settings};
use super::player::ComputerPlayer;
use super::rules::{Englishman, GIANT_MOVES, JACK_MOVES, Options, Phase};
use super::step::Step;
use crate::base::random::Rng;
use crate::rules::{Descriptor, NothingHidden, Picks, Seats, Stage, TableRules, Terms};

impl NothingHidden for Englishman {}

impl TableRules for Englishman {
    const DESCRIPTOR: &Descriptor = &DESCRIPTOR;

    type Thinker = ComputerPlayer<'static>;

    fn first_game(picks: Picks, _: u8, _: &mut Rng) -> Terms<Options> {
        Terms { options: Options, moves_round: Settings::of(picks).first_player_is_giant }
    }

    /// The players change sides.
    fn next_game(_: Options, _: Seats, _: Picks) -> Terms<Options> {
        Terms { options: Options, moves_round: true }
    }

    /// Each stack is dealt in a step.
    fn stage(&self, steps: u16) -> Stage {
        Stage::After(steps.saturating_sub(STACKS.into()))
    }

    /// The moves of the turn under way may be taken back, and so may the set-up before Jack's first.
    fn may_undo(&self, step: Step) -> bool {
        match self.phase {
            Phase::Jack { left } => left < JACK_MOVES || matches!(step, Step::Setup { .. } | Step::NoSetup),
            Phase::Giant { left } => left < GIANT_MOVES,
            Phase::Deal { .. } | Phase::Setup | Phase::Over(_) => false,
        }
    }
}
