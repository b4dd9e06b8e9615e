//! How good a position is for Jack.

use super::needs::FAR;
use super::position::Position;
use super::sketch::{DEPTHS, Kinds, VALUE_KINDS, WIDE_GAP, count};
use crate::games::englishman::Englishman;
use crate::games::englishman::beanstalk::HEIGHT;

/// A learned table gives the logarithm of Jack's odds of winning, in parts of a [`UNIT`].
pub type Worth = i16;
pub const UNIT: Worth = 32;

#[derive(Clone, Copy)]
pub enum Judge<'a> {
    Thumb,
    /// Signed bytes: a table for the Giant to move, then one for Jack.
    Learned(&'a [[u8; TABLE]; 2]),
    /// The learned tables that come with Parlour. A reference to them would keep them in the Amiga's memory during
    /// the other games too.
    Shipped,
}

/// Written by `examples/train_englishman.rs`.
static SHIPPED: [[u8; TABLE]; 2] = [
    *include_bytes!("../../../../assets/tables/englishman-giant.bin"),
    *include_bytes!("../../../../assets/tables/englishman-jack.bin"),
];

/// What both judges need to know of a game that is not over.
pub(super) struct Glance {
    near: [Kinds; DEPTHS],
    pub by_thumb: Worth,
}

impl Glance {
    pub fn at(position: &Position) -> Self {
        let near = position.near();
        Self { by_thumb: by_thumb(position, &near), near }
    }
}

impl Judge<'_> {
    pub(super) fn worth(self, position: &Position, glance: &Glance, jack_is_next: bool) -> Worth {
        let [for_giant, for_jack] = match self {
            Self::Thumb => return glance.by_thumb,
            Self::Learned(tables) => tables,
            Self::Shipped => &SHIPPED,
        };
        let table = if jack_is_next { for_jack } else { for_giant };
        // The tables alone would put off taking cards, so the rule of thumb keeps a say.
        let mut sum = glance.by_thumb >> 1;
        visit_features(position, &glance.near, |place| sum = sum.wrapping_add((table[place] as i8).into()));
        sum
    }
}

/// The cards that lie on the nearest of these kinds; `DEPTHS` if none is in sight.
fn depth(near: &[Kinds; DEPTHS], kinds: Kinds) -> u8 {
    let mut depth = 0;
    while depth < DEPTHS && near[depth] & kinds == 0 {
        depth += 1;
    }
    depth as u8
}

/// Counts cards to take, cards to dig away, and the discards that Jack can stand.
fn by_thumb(position: &Position, near: &[Kinds; DEPTHS]) -> Worth {
    let needs = &position.needs;
    let lacking = HEIGHT - needs.progress.height;
    let digging: u8 = near.iter().map(|near| lacking.saturating_sub(count(near & needs.higher))).sum();
    let treasure = if lacking <= 2 { depth(near, needs.treasures) } else { 0 };
    let digging = digging + treasure + depth(near, needs.next);
    let safety = 3 * needs.to_starve.min(8) + needs.spare_in_all + position.narrowest_gap();
    4 * Worth::from(safety) - 6 * Worth::from(digging) - 32 * Worth::from(needs.cards_to_win) + 200
}

/// The shipped tables' log-odds alone, in parts of a [`UNIT`], for a game that is not over.
pub fn learned_odds(game: &Englishman, jack_is_next: bool) -> Worth {
    let position = Position::of(game);
    let glance = Glance { by_thumb: 0, ..Glance::at(&position) };
    Judge::Shipped.worth(&position, &glance, jack_is_next)
}

/// The length of a learned table.
pub const TABLE: usize = 834;

/// The entries of a learned table that count for a game that is not over.
pub fn features(game: &Englishman, visit: &mut dyn FnMut(usize)) {
    let position = Position::of(game);
    let end = visit_features(&position, &position.near(), visit);
    assert_eq!(end, TABLE);
}

/// A table is a row of grids, and one entry of each grid counts. Returns the end of the last grid.
#[inline(always)]
fn visit_features(position: &Position, near: &[Kinds; DEPTHS], mut visit: impl FnMut(usize)) -> usize {
    const HEIGHTS: u8 = HEIGHT + 1;
    const STAGES: u8 = 7;
    const SIGHT: u8 = DEPTHS as u8 + 1;
    static STAGE: [u8; 22] = [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6];
    let mut start = 0;
    // A macro keeps every size a constant, which spares the 68000 its slow multiplication.
    macro_rules! grid {
        ($row:expr, $rows:expr, $column:expr, $columns:expr) => {
            debug_assert!($row < $rows && $column < $columns);
            visit(start + usize::from(u8::wrapping_mul($row, $columns).wrapping_add($column)));
            start += $rows as usize * $columns as usize;
        };
    }
    let needs = &position.needs;
    let height = needs.progress.height;
    let later = needs.progress.unfinished - 1;
    let stage = STAGE[usize::from(needs.cards_to_win)];
    grid!(later, 3, height, HEIGHTS);
    grid!(stage, STAGES, needs.to_starve, FAR + 1);
    grid!(height, HEIGHTS, needs.to_stop_now, FAR + 1);
    grid!(height, HEIGHTS, needs.spare_now.min(3), 4);
    grid!(later, 3, needs.spare_in_all.min(9), 10);

    let in_reach = |depth: usize| count(near[depth] & needs.higher).min(7);
    grid!(height, HEIGHTS, in_reach(0), 8);
    grid!(height, HEIGHTS, in_reach(1), 8);
    grid!(height, HEIGHTS, in_reach(2), 8);
    grid!(height, HEIGHTS, in_reach(3), 8);
    let starters = if later > 0 { count(near[1] & VALUE_KINDS >> 5) } else { 0 };
    grid!(height, HEIGHTS, starters, 5);

    let mut rest = needs.higher;
    let mut lowest = || {
        let lowest = rest & rest.wrapping_neg();
        rest ^= lowest;
        depth(near, lowest)
    };
    let first = lowest();
    let second = lowest();
    let third = lowest();
    let next = depth(near, needs.next);
    let treasure = depth(near, needs.treasures);
    grid!(first, SIGHT, second, SIGHT);
    grid!(second, SIGHT, third, SIGHT);
    grid!(height, HEIGHTS, next, SIGHT);
    grid!(next, SIGHT, needs.to_starve.clamp(2, 4) - 2, 3);
    grid!(height + if later == 0 { HEIGHTS } else { 0 }, 2 * HEIGHTS, treasure, SIGHT);

    let words = position.words();
    grid!(stage, STAGES, position.narrowest_gap(), WIDE_GAP + 1);
    grid!(count((words & 15).into()), 4, count((words >> 4).into()), 5);
    start
}
