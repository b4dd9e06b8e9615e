//! Whether the Giant can win within one turn, found by pattern.

use super::beanstalk::Progress;
use super::card::{ALL_WORDS, Card, WordSet};
use super::castle::Castle;

/// What matters of one stack to the Giant's next turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The word of the front card, and of those that lie one, two and four places behind it.
    pub front: WordSet,
    pub second: WordSet,
    pub third: WordSet,
    pub fifth: WordSet,
    /// The run of Giant cards at the front, and the one that starts behind the front card.
    pub front_run: WordSet,
    pub second_run: WordSet,
    /// The run with which the front four cards would land on another stack.
    pub four_run: WordSet,
    /// One discard would join two runs into a winning one.
    pub joinable: bool,
}

impl Outline {
    pub fn of(stack: &[Card]) -> Self {
        let behind = |depth: usize| stack.iter().nth_back(depth).map_or(0, |card| card.word_set());
        let run = |cards: &mut dyn Iterator<Item = &Card>| {
            cards.map(|card| card.word_set()).take_while(|&word| word != 0).fold(0, |run, word| run | word)
        };
        let (mut joinable, mut before_gap, mut since_gap) = (false, 0, 0);
        for card in stack {
            match card.word_set() {
                0 => (before_gap, since_gap) = (if card.is_beanstalk() { since_gap } else { 0 }, 0),
                word => since_gap |= word,
            }
            joinable |= before_gap | since_gap == ALL_WORDS;
        }
        Self {
            front: behind(0),
            second: behind(1),
            third: behind(2),
            fifth: behind(4),
            front_run: since_gap,
            second_run: run(&mut stack.iter().rev().skip(1)),
            four_run: stack.last_chunk::<4>().map_or(0, |four| run(&mut four.iter())),
            joinable,
        }
    }
}

/// For a castle in which the Giant has not won yet.
pub fn giant_could_win(castle: &Castle, progress: &Progress) -> bool {
    progress.hangs_by_one_card() || words_within_a_turn(&castle.0.each_ref().map(|stack| Outline::of(stack)))
}

fn words_within_a_turn(stacks: &[Outline; 5]) -> bool {
    can_show_all_fronts(stacks) || stacks.iter().any(|stack| stack.joinable || can_finish_run(stacks, stack))
}

/// A move covers one front and uncovers one card, and with five stacks there is always a front to spare.
fn can_show_all_fronts(stacks: &[Outline; 5]) -> bool {
    let fronts = stacks.iter().fold(0, |words, stack| words | stack.front);
    let completes = |uncovered: WordSet| fronts | uncovered == ALL_WORDS;
    stacks.iter().any(|stack| {
        completes(stack.second | stack.third)
            || completes(stack.fifth)
            || stacks.iter().any(|other| completes(stack.second | other.second))
    })
}

fn can_finish_run(stacks: &[Outline; 5], target: &Outline) -> bool {
    let others = || stacks.iter().filter(|&other| !core::ptr::eq(other, target));
    let completes = |added: WordSet| target.front_run | added == ALL_WORDS;
    others().any(|source| {
        completes(source.four_run)
            || completes(source.front | source.second)
            || target.second_run | source.front == ALL_WORDS
            || others().any(|other| completes(source.front | other.front))
    })
}
