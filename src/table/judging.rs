//! The coach follows the record at its own pace, and weighs the people's moves.

use super::account::{Account, MOST_MISTAKES, Mistake, Sample};
use super::weighing::{Weighed, weigh};
use super::{Players, Role, Table};
use crate::base::text::Msg;
use crate::rules::{Bookmark, Coaching, Game, MOST_SEATS, Measure, Seat, TableRules, Turn};
use heapless::Vec;

/// A move, with what it takes to tell of it later.
pub type Deed<G> = (<G as Game>::Step, <G as Coaching>::Aside);

pub struct Findings<G: TableRules> {
    game: G,
    pub at: Bookmark,
    pub accounts: [Account; MOST_SEATS],
    /// By seat, the costliest first.
    pub mistakes: [Vec<Found<G>, MOST_MISTAKES>; MOST_SEATS],
}

pub struct Found<G: TableRules> {
    pub mistake: Mistake,
    pub played: Deed<G>,
    pub better: Deed<G>,
}

/// The share of [`AnyTable`](super::AnyTable) that the coach works on. A guest has no record for it to judge.
pub trait Judged {
    /// Does one slice of work on the step after the [judged](super::AnyTable::judged_steps) ones.
    fn judge(&mut self);

    /// `None` until a move of the seat has been judged.
    fn account(&self, seat: Seat) -> Option<&Account>;

    fn measure(&self) -> Measure;

    /// See [`Coaching::LUCK`].
    fn luck(&self) -> Msg;
}

impl Players {
    /// The Amiga's moves are judged only in a game without people.
    pub fn is_judged(&self, seat: Seat) -> bool {
        let is_amiga = |seat| self.kind(seat).level().is_some();
        !is_amiga(seat) || self.seats().all(is_amiga)
    }
}

impl<G: TableRules> Judged for Table<G> {
    fn judge(&mut self) {
        // Somebody is waiting for that, and neither would get done if they took turns.
        if self.thinking.is_under_way() {
            return self.thinking.go_on();
        }
        let Role::Dealer(dealing) = &self.role else { return };
        let Some(findings) = &mut self.findings else { return begin(self) };
        let mut after = findings.at;
        let Some(step) = dealing.record.next(&mut after) else { return };
        if let Turn::Move(seat) = findings.game.turn()
            && self.players.is_judged(seat)
        {
            let view = &|| findings.game.view(Some(seat));
            let Some(weighed) = weigh(&mut self.thinking, view, step, self.seed) else { return };
            findings.add(seat, step, &weighed);
        }
        findings.game.apply(step).ok();
        findings.at = after;
        if findings.game.turn().winners().is_some() {
            for seat in self.players.seats() {
                findings.accounts[seat.index()].latest = findings.game.outcome(seat);
            }
        }
    }

    fn account(&self, seat: Seat) -> Option<&Account> {
        self.findings.as_ref()?.accounts.get(seat.index()).filter(|account| account.moves > 0)
    }

    fn measure(&self) -> Measure {
        G::MEASURE
    }

    fn luck(&self) -> Msg {
        G::LUCK
    }
}

#[inline(never)]
fn begin<G: TableRules>(table: &mut Table<G>) {
    let Ok(game) = G::new(table.options()) else { return };
    table.thinking.weighing = None;
    table.findings = Some(Findings {
        game,
        at: Bookmark::default(),
        accounts: Default::default(),
        mistakes: [const { Vec::new() }; _],
    });
}

impl<G: TableRules> Findings<G> {
    #[inline(never)]
    fn add(&mut self, seat: Seat, step: G::Step, weighed: &Weighed<G::Step>) {
        let steps = self.at.steps();
        let account = &mut self.accounts[seat.index()];
        account.add_move(Sample { steps, value: weighed.value }, weighed.best);
        let price = weighed.price();
        let mistakes = &mut self.mistakes[seat.index()];
        let rank = mistakes.iter().take_while(|other| other.mistake.price >= price).count();
        if price < G::COSTLY || rank == MOST_MISTAKES {
            return;
        }
        let view = &self.game.view(Some(seat));
        let found = Found {
            mistake: Mistake { steps, number: account.moves, price, reason: weighed.advice.reason },
            played: (step, G::aside(view, step)),
            better: (weighed.advice.step, G::aside(view, weighed.advice.step)),
        };
        mistakes.truncate(MOST_MISTAKES - 1);
        mistakes.insert(rank, found).ok();
    }
}

/// Does one slice of weighing a step that the seat to move is about to take. In the end it says whether that is costly.
pub fn is_costly<G: TableRules>(table: &mut Table<G>, step: G::Step) -> Option<bool> {
    let Role::Dealer(dealing) = &table.role else { return Some(false) };
    let view = &|| dealing.game.view(dealing.game.turn().seat());
    weigh(&mut table.thinking, view, step, table.seed).map(|weighed| weighed.price() >= G::COSTLY)
}
