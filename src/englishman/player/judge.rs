//! How good a position is for Jack.

use super::board::Board;
use super::needs::FAR;
use super::sketch::{DEPTHS, Kinds, VALUE_KINDS, WIDE_GAP, count};
use crate::englishman::Englishman;
use crate::englishman::beanstalk::HEIGHT;

/// The logarithm of Jack's odds of winning, in parts of a [`UNIT`].
pub type Score = i16;
pub const UNIT: Score = 32;

#[derive(Clone, Copy)]
pub enum Judge<'a> {
    Thumb,
    /// Signed bytes: a table for the Giant to move, then one for Jack.
    Learned(&'a [[u8; TABLE]; 2]),
}

impl Judge<'_> {
    /// Of a game that is not over.
    pub(super) fn score(self, board: &Board, jack_is_next: bool) -> Score {
        match self {
            Self::Thumb => by_thumb(board),
            Self::Learned(tables) => {
                let (table, mut sum) = (&tables[usize::from(jack_is_next)], 0);
                visit_features(board, |place| sum = Score::wrapping_add(sum, (table[place] as i8).into()));
                sum
            }
        }
    }
}

/// The cards that lie on the nearest of these kinds; `DEPTHS` if none is in sight.
fn depth(near: &[Kinds; DEPTHS], kinds: Kinds) -> u8 {
    near.iter().take_while(|&&near| near & kinds == 0).count() as u8
}

fn narrowest_gap(board: &Board) -> u8 {
    board.sketches.iter().fold(WIDE_GAP, |gap, sketch| gap.min(sketch.gap))
}

/// Counts cards to take, cards to dig away, and the discards that Jack can stand.
fn by_thumb(board: &Board) -> Score {
    let (needs, near) = (&board.needs, board.near());
    let lacking = HEIGHT - needs.progress.height;
    let digging: u8 = near.iter().map(|near| lacking.saturating_sub(count(near & needs.higher))).sum();
    let treasure = if lacking <= 2 { depth(&near, needs.treasures) } else { 0 };
    let digging = digging + treasure + depth(&near, needs.next);
    let safety = 3 * needs.to_starve.min(8) + needs.spare_in_all + narrowest_gap(board);
    4 * Score::from(safety) - 6 * Score::from(digging) - 32 * Score::from(needs.cards_to_win()) + 200
}

/// The learned judge adds one entry from each of these tables. Each is indexed by two small numbers.
const SHAPES: [[u8; 2]; 18] = {
    let (heights, depths, thirds, discards) = (HEIGHT + 1, DEPTHS as u8 + 1, 7, FAR + 1);
    [
        [3, heights],
        [thirds, discards],
        [heights, discards],
        [heights, 4],
        [3, 10],
        [heights, 8],
        [heights, 8],
        [heights, 8],
        [heights, 8],
        [heights, depths],
        [depths, depths],
        [depths, depths],
        [heights, depths],
        [heights, depths],
        [heights, 5],
        [thirds, WIDE_GAP + 1],
        [4, 5],
        [depths, 3],
    ]
};

pub const TABLE: usize = {
    let (mut size, mut shape) = (0, 0);
    while shape < SHAPES.len() {
        size += SHAPES[shape][0] as usize * SHAPES[shape][1] as usize;
        shape += 1;
    }
    size
};

/// The entries of a learned table that count for a game that is not over.
pub fn features(game: &Englishman, visit: &mut dyn FnMut(usize)) {
    visit_features(&Board::of(game), visit);
}

#[inline(always)]
fn visit_features(board: &Board, mut visit: impl FnMut(usize)) {
    static THIRDS: [u8; 22] = [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6];
    let (needs, near) = (&board.needs, board.near());
    let (height, later) = (needs.progress.height, needs.progress.unfinished - 1);
    let third = THIRDS[usize::from(needs.cards_to_win())];
    let in_reach = |depth: usize| count(near[depth] & needs.higher).min(7);
    let lowest = |kinds: Kinds| kinds & kinds.wrapping_neg();
    let (first, rest) = (lowest(needs.higher), needs.higher ^ lowest(needs.higher));
    let [first, second, third_lowest] = [first, lowest(rest), lowest(rest ^ lowest(rest))];
    let (first, second, third_lowest) =
        (depth(&near, first), depth(&near, second), depth(&near, third_lowest));
    let (next, treasure) = (depth(&near, needs.next), depth(&near, needs.treasures));
    let (fronts, seconds) =
        board.sketches.iter().fold((0, 0), |(a, b), stack| (a | stack.front, b | stack.second));
    let indices: [[u8; 2]; SHAPES.len()] = [
        [later, height],
        [third, needs.to_starve],
        [height, needs.to_stop_now],
        [height, needs.spare_now.min(3)],
        [later, needs.spare_in_all.min(9)],
        [height, in_reach(0)],
        [height, in_reach(1)],
        [height, in_reach(2)],
        [height, in_reach(3)],
        [height, next],
        [first, second],
        [second, third_lowest],
        [height, treasure],
        if later == 0 { [height, treasure] } else { [0, 0] },
        [height, if later > 0 { count(near[1] & VALUE_KINDS >> 5) } else { 0 }],
        [third, narrowest_gap(board)],
        [count(fronts.into()), count((fronts | seconds).into())],
        [next, needs.to_starve.clamp(2, 4) - 2],
    ];
    let mut start = 0u16;
    for ([rows, columns], [row, column]) in SHAPES.iter().zip(&indices) {
        debug_assert!(row < rows && column < columns);
        visit(
            start.wrapping_add(u16::from(*row) * u16::from(*columns)).wrapping_add((*column).into()).into(),
        );
        start = start.wrapping_add(u16::from(*rows) * u16::from(*columns));
    }
}
