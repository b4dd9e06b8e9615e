//! How a series of Yamb goes, what may be undone, and how a game is scored.

use super::descriptor::{DESCRIPTOR, Settings, top_ten};
use super::options::Options;
use super::player::ComputerPlayer;
use super::rules::{Step, Yamb};
use crate::base::random::Rng;
use crate::rules::{
    Descriptor, Finished, Game, NothingHidden, Picks, Score, Seat, Seats, Stage, TableRules, Terms, Turn,
};
use core::cmp::Ordering;

impl NothingHidden for Yamb {}

impl TableRules for Yamb {
    const DESCRIPTOR: &Descriptor = &DESCRIPTOR;

    type Thinker = ComputerPlayer;

    fn first_game(picks: Picks, seat_count: u8, _: &mut Rng) -> Terms<Options> {
        terms(seat_count, picks)
    }

    /// The first seat always begins, so the players move round.
    fn next_game(last: Options, _: Seats, picks: Picks) -> Terms<Options> {
        Terms { moves_round: true, ..terms(last.players, picks) }
    }

    fn stage(&self, _: u16) -> Stage {
        let options = self.options();
        let mut all = 0;
        let mut empty = 0;
        for seat in (0..options.players).map(Seat) {
            for &column in options.columns() {
                all += u16::from(options.rows().count());
                empty += u16::from(self.sheet(seat).empty(column).count());
            }
        }
        Stage::Share { done: all - empty, all }
    }

    fn forced_step(game: &Self) -> Option<Step> {
        game.self_entering_cell().map(Step::Write)
    }

    fn may_undo(&self, _: Step) -> bool {
        self.can_undo()
    }

    /// A player who is alone has the next turn too, so only a write tells that one has ended.
    fn finished(&self, _: Turn, step: Step) -> Finished {
        match (step, self.turn().seat()) {
            (Step::Write(_), None | Some(Seat(0))) => Finished::Round,
            (Step::Write(_), _) => Finished::Turn,
            _ => Finished::Nothing,
        }
    }

    fn compare(&self, seat: Seat, other: Seat) -> Option<Ordering> {
        let are_partners = self.partner(seat) == Some(other);
        (!are_partners).then(|| self.score_of_side(seat).cmp(&self.score_of_side(other)))
    }

    fn score(&self, seat: Seat) -> Option<Score> {
        Some(Score { top_ten: top_ten(self.options()), points: self.sheet(seat).total() })
    }
}

fn terms(players: u8, picks: Picks) -> Terms<Options> {
    let Settings { big_sheet, dice, pairs, certain, bonus_from, .. } = Settings::of(picks);
    let options = Options { players, dice, big_sheet, certain, bonus_from, pairs: pairs && players == 4 };
    Terms { options, moves_round: false }
}
