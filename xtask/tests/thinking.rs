//! The experts keep to their budgets of cycles, and play on the 68000 as on the host.

use xtask::bench::report;
use xtask::bench::thinking::{GAME_TYPES, measure};

#[test]
fn a_whole_game_of_every_type_keeps_to_the_budgets() {
    for game_type in GAME_TYPES {
        report(&measure(game_type, 1).unwrap()).unwrap();
    }
}
