//! The state of a game, and the steps that change it.

use super::cell::{Cell, Column, Row, Rows};
use super::dice::{Dice, MOST_DICE, MOST_THROWS, Places};
use super::options::Options;
use super::sheet::Sheet;
use crate::base::random::Rng;
use crate::base::text::Msg;
use crate::rules::{Game, MOST_SEATS, Refusal, Seat, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Every die after the throw.
    Throw(Dice),
    Keep(Places),
    Announce(Announcement),
    Write(Cell),
    /// Allowed whenever [`Yamb::can_undo`], even before a throw or after the end, but never a listed step.
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Announcement {
    Certain(Row),
    Loose,
}

/// A written cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub seat: Seat,
    pub cell: Cell,
    /// 0 if crossed.
    pub value: u8,
}

/// Everything but the sheets: what an undo puts back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TurnState {
    pub seat: Seat,
    pub dice: Dice,
    pub throws: u8,
    pub throw_due: bool,
    pub kept: Places,
    /// No die was kept for any throw of this turn.
    pub by_hand: bool,
    pub announced: Option<Announcement>,
    pub directed: Option<Row>,
    pub last: Option<Entry>,
    pub over: bool,
}

impl TurnState {
    fn new(seat: Seat) -> Self {
        Self {
            seat,
            dice: Dice::default(),
            throws: 0,
            throw_due: true,
            kept: Places::NONE,
            by_hand: true,
            announced: None,
            directed: None,
            last: None,
            over: false,
        }
    }
}

/// What the latest step left to take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Undo {
    Nothing,
    Announcement,
    /// With the cell that the player had written last.
    Write {
        before: TurnState,
        entry: Entry,
        earlier: Option<Cell>,
    },
    Used,
}

/// A game of Yamb. Nothing is hidden, so it is also every seat's view.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Yamb {
    pub(super) options: Options,
    pub(super) now: TurnState,
    pub(super) undo: Undo,
    pub(super) sheets: [Sheet; MOST_SEATS],
}

impl Yamb {
    fn throw(&mut self, dice: Dice) -> Result<(), Refusal> {
        let now = &mut self.now;
        if !now.throw_due {
            return Err(
                if now.throws == MOST_THROWS { Msg::YambThreeThrows } else { Msg::YambKeepFirst }.into()
            );
        }
        if !dice.are(self.options.dice) {
            return Err(Msg::YambDiceCount.with(self.options.dice));
        }
        if let Some(place) = now.kept.among(dice.differences(now.dice)).first() {
            return Err(Msg::YambKeptChanged.with(place + 1).with(now.dice.face(place)));
        }
        now.dice = dice;
        now.throws += 1;
        now.throw_due = false;
        self.undo = Undo::Nothing;
        Ok(())
    }

    fn keep(&mut self, places: Places) -> Result<(), Msg> {
        self.check_may_keep()?;
        let all = Places::all(self.options.dice);
        if places.0 >= all.0 {
            return Err(if places == all { Msg::YambKeptAll } else { Msg::YambNoSuchDie });
        }
        let now = &mut self.now;
        now.kept = places;
        now.throw_due = true;
        now.by_hand &= places == Places::NONE;
        self.undo = Undo::Nothing;
        Ok(())
    }

    fn check_has_thrown(&self) -> Result<(), Msg> {
        match self.now {
            TurnState { over: true, .. } => Err(Msg::YambOver),
            TurnState { throws: 0, .. } => Err(Msg::YambThrowFirst),
            TurnState { throw_due: true, .. } => Err(Msg::YambThrowAfterKeep),
            _ => Ok(()),
        }
    }

    /// Whether the player may throw again, or why not.
    pub fn check_may_keep(&self) -> Result<(), Msg> {
        self.check_has_thrown()?;
        if self.now.throws == MOST_THROWS {
            return Err(Msg::YambThreeThrows);
        }
        let only_announce = || self.own_sheet().has_only_left(bit(Column::Announce) | LATE_COLUMNS);
        if self.options.certain && only_announce() && self.check_may_announce().is_ok() {
            return Err(Msg::YambMustAnnounce);
        }
        Ok(())
    }

    /// Whether the player may announce, or why not.
    pub fn check_may_announce(&self) -> Result<(), Msg> {
        self.check_has_thrown()?;
        match self.now {
            TurnState { directed: Some(_), .. } => Err(Msg::YambAnnounceDirected),
            TurnState { announced: Some(_), .. } => Err(Msg::YambAnnounceTwice),
            TurnState { throws: 2.., .. } => Err(Msg::YambAnnounceLate),
            _ if self.own_sheet().empty(Column::Announce).is_empty() => Err(Msg::YambAnnounceFull),
            _ => Ok(()),
        }
    }

    fn announce(&mut self, announcement: Announcement) -> Result<(), Msg> {
        self.check_may_announce()?;
        match (announcement, self.options.certain) {
            (Announcement::Certain(row), true) => self.check_empty(Cell { column: Column::Announce, row })?,
            (Announcement::Certain(_), false) => return Err(Msg::YambAnnounceNoRow),
            (Announcement::Loose, true) => return Err(Msg::YambAnnounceRow),
            (Announcement::Loose, false) => {}
        }
        self.now.announced = Some(announcement);
        self.undo = Undo::Announcement;
        Ok(())
    }

    fn check_empty(&self, cell: Cell) -> Result<(), Msg> {
        if cell.column as usize >= self.options.columns().len() || !self.options.rows().contains(cell.row) {
            return Err(Msg::YambBigOnly);
        }
        if self.own_sheet().empty(cell.column).contains(cell.row) { Ok(()) } else { Err(Msg::YambFilled) }
    }

    /// The cells of each column that may be written after throw number `throw` of this turn.
    pub(super) fn open_cells(&self, throw: u8) -> [Rows; Column::COUNT] {
        let mut open = [Rows::NONE; Column::COUNT];
        for &column in self.options.columns() {
            open[column as usize] = self.open_rows(column, throw);
        }
        open
    }

    fn open_rows(&self, column: Column, throw: u8) -> Rows {
        if let Some(cell) = self.bound_cell() {
            return if cell.column == column { Rows::only(cell.row) } else { Rows::NONE };
        }
        let sheet = self.own_sheet();
        let allowed = match column {
            Column::Announce => throw == 1 || !self.options.certain,
            Column::Direct => sheet.has_only_left(LATE_COLUMNS),
            Column::Obligation => sheet.has_only_left(bit(Column::Obligation)),
            _ => true,
        };
        if allowed { sheet.reached(column) } else { Rows::NONE }
    }

    /// What the dice score in an open cell.
    fn value_in(&self, Cell { column, row }: Cell) -> u8 {
        let value = self.now.dice.value(row, self.now.throws);
        if self.condition_holds(column) && column.accepts(row, value) { value } else { 0 }
    }

    /// Whether the turn so far meets the column's condition; if not, its cells are crossed.
    pub(super) fn condition_holds(&self, column: Column) -> bool {
        match (column, self.now.announced) {
            (Column::Announce, announced) => announced.is_some() || self.now.throws == 1,
            (_, Some(_)) => false,
            (Column::Hand, None) => self.now.by_hand,
            (_, None) => true,
        }
    }

    /// The rule that keeps an empty cell closed.
    fn why_closed(&self, column: Column) -> Refusal {
        match (self.bound_cell(), column) {
            (Some(Cell { column: Column::Direct, row }), _) => return Msg::YambDirected.with(row.name()),
            (Some(Cell { row, .. }), _) => return Msg::YambAnnounced.with(row.name()),
            (None, Column::Down) => Msg::YambOrderDown,
            (None, Column::Up) => Msg::YambOrderUp,
            (None, Column::FromMiddle) => Msg::YambOrderFromMiddle,
            (None, Column::ToMiddle) => Msg::YambOrderToMiddle,
            (None, Column::Direct) => Msg::YambNotDirected,
            (None, Column::Obligation) => Msg::YambOrderObligation,
            (None, _) => Msg::YambNotAnnounced,
        }
        .into()
    }

    #[inline(never)]
    fn write(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_has_thrown()?;
        self.check_empty(cell)?;
        if !self.open_rows(cell.column, self.now.throws).contains(cell.row) {
            return Err(self.why_closed(cell.column));
        }
        let value = self.value_in(cell);
        let before = self.now;
        let entry = Entry { seat: before.seat, cell, value };
        let sheet = &mut self.sheets[entry.seat.index()];
        sheet.set(cell, Some(value));
        let earlier = sheet.last_written.replace(cell);

        let next = Seat(if entry.seat.0 + 1 == self.options.players { 0 } else { entry.seat.0 + 1 });
        let sheet = self.sheet(next);
        let directs = cell.column == Column::Announce && sheet.empty(Column::Direct).contains(cell.row);
        self.now = TurnState {
            dice: before.dice,
            directed: directs.then_some(cell.row),
            last: Some(entry),
            over: sheet.is_full(),
            ..TurnState::new(next)
        };
        self.undo = Undo::Write { before, entry, earlier };
        Ok(())
    }

    fn take_back(&mut self) -> Result<(), Msg> {
        match self.undo {
            Undo::Nothing => return Err(Msg::YambNothingToUndo),
            Undo::Used => return Err(Msg::YambUndoTwice),
            Undo::Announcement => self.now.announced = None,
            Undo::Write { before, entry, earlier } => {
                let sheet = &mut self.sheets[entry.seat.index()];
                sheet.set(entry.cell, None);
                sheet.last_written = earlier;
                self.now = before;
            }
        }
        self.undo = Undo::Used;
        Ok(())
    }
}

const fn bit(column: Column) -> u16 {
    1 << column as u16
}

/// The columns that a player cannot choose while any other has an empty cell.
const LATE_COLUMNS: u16 = bit(Column::Direct) | bit(Column::Obligation);

impl Game for Yamb {
    type Options = Options;
    type Step = Step;
    type View = Self;

    const UNDO: Option<Step> = Some(Step::Undo);

    fn new(options: Options) -> Result<Self, Refusal> {
        if !matches!(options, Options { players: 1..=4, dice: 5..=6, bonus_from: 60..=61, .. }) {
            return Err(Msg::YambBadOptions.into());
        }
        if options.pairs && options.players != 4 {
            return Err(Msg::YambPairsNeedFour.into());
        }
        let sheets = [Sheet::new(options); MOST_SEATS];
        Ok(Self { options, now: TurnState::new(Seat(0)), undo: Undo::Nothing, sheets })
    }

    fn options(&self) -> Options {
        self.options
    }

    fn seat_count(&self) -> u8 {
        self.options.players
    }

    fn turn(&self) -> Turn {
        match self.now {
            TurnState { over: true, .. } => Turn::Over { winners: self.leaders() },
            TurnState { throw_due: true, seat, .. } => Turn::Throw(seat),
            TurnState { seat, .. } => Turn::Move(seat),
        }
    }

    fn chance(&self, rng: &mut Rng) -> Step {
        let mut faces = [0; MOST_DICE];
        let faces = &mut faces[..self.options.dice.into()];
        for (face, place) in faces.iter_mut().zip(0..) {
            let kept = self.now.kept.contains(place);
            *face = if kept { self.now.dice.face(place) } else { rng.below(6) as u8 + 1 };
        }
        Step::Throw(Dice::new(faces).unwrap_or_default())
    }

    fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        match step {
            Step::Undo => self.take_back()?,
            _ if self.now.over => return Err(Msg::YambOver.into()),
            Step::Throw(dice) => self.throw(dice)?,
            Step::Keep(places) => self.keep(places)?,
            Step::Announce(announcement) => self.announce(announcement)?,
            Step::Write(cell) => self.write(cell)?,
        }
        Ok(())
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn legal_steps(game: &Self, visit: &mut dyn FnMut(Step)) {
        game.choices().cells().for_each(|cell| visit(Step::Write(cell)));
        match game.check_may_announce() {
            Ok(()) if game.options.certain => (game.own_sheet().empty(Column::Announce).iter())
                .for_each(|row| visit(Step::Announce(Announcement::Certain(row)))),
            Ok(()) => visit(Step::Announce(Announcement::Loose)),
            Err(_) => {}
        }
        if game.check_may_keep().is_ok() {
            (0..Places::all(game.options.dice).0).for_each(|places| visit(Step::Keep(Places(places))));
        }
    }
}
