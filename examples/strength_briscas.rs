//! Plays the Briscas levels against each other: `cargo run --release --example strength_briscas`.

#[path = "../tests/common/mod.rs"]
mod common;

use parlour::briscas::{Briscas, Options, SwapRule};
use parlour::game::Level;

const DEALS: u32 = 10_000;

fn main() {
    println!("Wins and half of the ties in {} games, each deal from both seats", 2 * DEALS);
    println!("{:<24}{:>10}{:>10}", "", "swaps", "no swaps");
    let players = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Expert)];
    let name = |player: common::Player| player.map_or("random", Level::word);
    for (rank, &player) in players.iter().enumerate() {
        for &opponent in &players[..rank] {
            let [with, without] = [SwapRule::Always, SwapRule::Off].map(|swap| {
                common::score::<Briscas>(Options { swap, ..Options::default() }, player, opponent, DEALS)
            });
            println!(
                "{:<24}{with:>9.1}%{without:>9.1}%",
                format!("{} against {}", name(player), name(opponent))
            );
        }
    }
}
