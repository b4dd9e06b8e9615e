use crate::Twin;
use parlour::app::Command;

/// Plays whatever card is first, until the game is over.
pub fn finish_briscas(twin: &mut Twin) {
    for key in ["1", "2", "3"].iter().cycle().take(80) {
        if twin.app.is_in_game() && !twin.keys(key).app.allows(Command::Hint) {
            twin.keys(" ");
        }
    }
    assert!(!twin.app.is_in_game(), "the game does not end");
}
