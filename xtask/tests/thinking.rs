//! The experts keep to their budgets of cycles, and play on the 68000 as on the host.

use xtask::thinking::{Thinking, measure};

/// A key must be answered within 100 ms, or 709,000 cycles, on a machine whose display takes its share.
const SLOWEST_SLICE: u64 = 450_000;

fn measured(game_type: &str) -> Thinking {
    let thinking = measure(game_type, 1).unwrap();
    assert!(
        thinking.slice.median < 200_000 && thinking.slice.slowest < SLOWEST_SLICE,
        "{game_type}: {thinking}"
    );
    thinking
}

#[test]
fn decisions_in_briscas_and_yamb_are_quick() {
    for game_type in ["briscas", "yamb", "yamb sheet=big dice=6"] {
        let thinking = measured(game_type);
        let decision = thinking.decision;
        assert!(decision.median < 3_500_000 && decision.slowest < 14_000_000, "{game_type}: {thinking}");
    }
}

#[test]
fn whole_turns_in_the_blood_of_an_englishman_are_quick() {
    let thinking = measured("englishman");
    assert!(thinking.turn.median < 28_000_000, "{thinking}");
}

#[test]
fn a_game_type_that_does_not_exist_is_named() {
    for (game_type, cause) in
        [("chess", "`chess` is no game"), ("yamb dice=7", "`dice=7` is no option of yamb")]
    {
        assert_eq!(measure(game_type, 1).unwrap_err().to_string(), cause);
    }
}
