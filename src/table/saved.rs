//! A game that is being read from its record, away from the table. So a damaged file disturbs no game under way.

use super::course::{Copies, Course};
use super::{Favour, Favours, Opening, Players, Table};
use crate::base::lines::Skimmed;
use crate::base::notation::{Parsed, Words};
use crate::rules::{Bookmark, Record, Refusal, Seat, TableRules, is_back, read_step};

/// The table takes so many itself, to be able to take them back.
const LAST_STEPS: u16 = 4;
const ALLOWED_BEFORE: &str = "a step that the rules have allowed before";

pub struct SavedGame<G> {
    players: Players,
    seed: u32,
    favours: Favours,
    is_lesson: bool,
    course: Course<G>,
}

/// A [`SavedGame`] of any game.
pub trait AnySavedGame {
    fn take_step<'a>(&mut self, line: Words<'a>) -> Parsed<'a, ()>;

    /// Takes whole lines for as long as the game [recognises](crate::rules::Notation::recognise_step) and allows them.
    fn skim(&mut self, text: &[u8]) -> Skimmed;

    fn players_mut(&mut self) -> &mut Players;

    fn grant(&mut self, favour: Favour, seat: Seat);

    fn mark_as_lesson(&mut self);

    fn is_lesson(&self) -> bool;
}

impl<G: TableRules> SavedGame<G> {
    /// Inlined, so that it is built where it will stay.
    #[inline(always)]
    pub fn new(Opening { players, game, seed }: Opening<G>) -> Self {
        let copies = Copies::of_start(&game);
        Self {
            players,
            seed,
            favours: Favours::NONE,
            is_lesson: false,
            course: Course { copies, game, record: Record::default(), before_last_step: Bookmark::default() },
        }
    }

    /// For a table, which [`SavedGame::play_out`] then brings up to date.
    #[inline(never)]
    pub fn opening(&self) -> Opening<G> {
        let mut opening = Opening {
            players: self.players.clone(),
            game: self.course.copies.older().game.clone(),
            seed: self.seed,
        };
        self.go_to_last_steps(&mut |step| opening.game.apply(step).expect(ALLOWED_BEFORE));
        opening
    }

    /// From the older copy.
    fn go_to_last_steps(&self, pass: &mut dyn FnMut(G::Step)) -> Bookmark {
        let mut at = self.course.copies.older().at;
        while at.steps() + LAST_STEPS < self.course.record.end().steps() {
            self.course.record.next(&mut at).map(&mut *pass);
        }
        at
    }

    pub fn play_out(&self, table: &mut Table<G>) {
        let mut at = self.go_to_last_steps(&mut drop);
        table.favours = self.favours;
        let dealing = table.dealing_mut().expect("a new table deals");
        dealing.record.copy_from(&self.course.record, at);
        while let Some(step) = self.course.record.next(&mut at) {
            dealing.take(step).expect(ALLOWED_BEFORE);
        }
    }

    #[inline(never)]
    fn go_back(&mut self) -> Result<(), Refusal> {
        self.course.record.go_back(&mut self.course.game, &mut |game, at| {
            self.course.before_last_step = at;
            if at.steps() == 0 {
                self.course.copies = Copies::of_start(game);
            }
            self.course.copies.pass(game, at);
        })
    }
}

impl<G: TableRules> AnySavedGame for SavedGame<G> {
    fn take_step<'a>(&mut self, line: Words<'a>) -> Parsed<'a, ()> {
        if is_back(line.clone())? {
            return self.go_back();
        }
        let step = read_step::<G>(self.course.game.options(), line)?;
        if Some(step) == G::UNDO {
            self.course.game.apply(step)?;
            self.course.record.cut_at(self.course.before_last_step);
            return Ok(());
        }
        self.course.take(step)
    }

    fn skim(&mut self, text: &[u8]) -> Skimmed {
        self.course.skim(text)
    }

    fn players_mut(&mut self) -> &mut Players {
        &mut self.players
    }

    fn grant(&mut self, favour: Favour, seat: Seat) {
        self.favours.add(favour, seat);
    }

    fn mark_as_lesson(&mut self) {
        self.is_lesson = true;
    }

    fn is_lesson(&self) -> bool {
        self.is_lesson
    }
}
