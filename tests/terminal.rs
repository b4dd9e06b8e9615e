//! What a caller with a terminal meets.

use parlour_twin::line::Call;

#[test]
fn a_caller_plays_a_whole_game_of_each_kind_and_the_amiga_waits_again() {
    for game in ["briscas", "yamb", "englishman"] {
        let mut call = Call::new(&format!("GAME={game} OPPONENT=easy SEED=1"));
        call.call().play_out(&[]).wait(10).twin.expect("Waiting for a call");
        assert_eq!(call.modem().commands, ["ATZ", "ATA", "ATH", "ATZ"]);
    }
}
