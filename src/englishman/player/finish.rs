//! Whether Jack can win within his turn.

use super::board::{Board, jack_steps};
use super::sketch::Sketch;
use crate::englishman::Step;

/// The first step of a win in at most `moves` moves. Adds the positions that it visits to `work`.
///
/// The search is exact. It is short because every move but a few must take a card or dig for one.
pub fn winning_step(board: &mut Board, moves: u8, work: &mut u16) -> Option<Step> {
    let needs = board.needs;
    let spare_moves = moves.checked_sub(needs.cards_to_win())?;
    // A take can dig too, but only for a later card.
    let within = |sketch: &Sketch, kinds, depth: u8| sketch.near[usize::from(depth)] & kinds != 0;
    let anywhere = |kinds, depth| board.sketches.iter().any(|sketch| within(sketch, kinds, depth));
    if !anywhere(needs.treasures, moves - 1) || !anywhere(needs.next, spare_moves) {
        return None;
    }
    // A card that is only just in reach must be dug for with every move.
    let pressing = [(needs.treasures, moves - 1), (needs.next, spare_moves)]
        .map(|(kinds, depth)| (depth == 0 || !anywhere(kinds, depth - 1)).then_some((kinds, depth)));

    // Jack has at most seven moves from each of five stacks.
    let mut steps = heapless::Vec::<Step, 35>::new();
    for ((stack, sketch), from) in board.castle.0.iter().zip(&board.sketches).zip(0..) {
        if pressing.iter().flatten().all(|&(kinds, depth)| within(sketch, kinds, depth)) {
            jack_steps(stack, from, &needs.progress, &mut |step| {
                steps.extend(Some(step).filter(|step| spare_moves > 0 || matches!(step, Step::Take(..))));
            });
        }
    }
    steps.iter().copied().find(|&step| {
        *work += 1;
        let made = board.make(step);
        let wins = board.needs.cards_to_win() == 0
            || !board.giant_has_won() && winning_step(board, moves - 1, work).is_some();
        board.unmake(&made);
        wins
    })
}
