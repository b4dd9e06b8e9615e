//! The budgets of docs/performance.md that need a whole Amiga.

use anyhow::Result;
use xtask::bench::{Figure, card, floppy, memory, network, opening, report, response, review, saves};

type Measure = fn(&dyn Fn(&str)) -> Result<Vec<Figure>>;

fn waits_hold(measure: Measure) -> Result<()> {
    if crate::is_left_out("the budgets are set for the AROS ROM") {
        return Ok(());
    }
    report(&measure(&|_| ())?)
}

#[test]
fn the_a500_answers_in_time() -> Result<()> {
    waits_hold(response::measure)
}

#[test]
fn the_floppy_is_read_in_time() -> Result<()> {
    waits_hold(floppy::measure)
}

#[test]
fn a_long_game_opens_in_time() -> Result<()> {
    waits_hold(opening::measure)
}

#[test]
fn two_hundred_saved_games_are_listed_in_time() -> Result<()> {
    waits_hold(saves::measure)
}

#[test]
fn a_graphics_card_keeps_up() -> Result<()> {
    waits_hold(card::measure)
}

#[test]
fn a_move_crosses_the_network_in_time() -> Result<()> {
    waits_hold(network::measure)
}

#[test]
fn a_review_opens_in_time() -> Result<()> {
    waits_hold(review::measure)
}

#[test]
fn memory_and_stack_suffice() -> Result<()> {
    report(&memory::measure(&|_| ())?)
}
