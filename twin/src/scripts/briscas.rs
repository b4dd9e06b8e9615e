use crate::Twin;
use parlour::app::{Command, Event};
use parlour::base::random::Rng;
use parlour::screen::ui::Key;

/// Plays whatever card is first, until the game is over.
pub fn finish_briscas(twin: &mut Twin) {
    for key in ["1", "2", "3"].iter().cycle().take(80) {
        if twin.app.is_in_game() && !twin.keys(key).app.allows(Command::Hint) {
            twin.keys(" ");
        }
    }
    assert!(!twin.app.is_in_game(), "the game does not end");
}

/// From the start page, at any moment of the animation. Says whether the game has come to its end.
pub fn briscas_by_random_keys(twin: &mut Twin, rng: &mut Rng) -> bool {
    twin.handle(Event::Key(Key::Enter));
    (0..3000).any(|_| {
        for _ in 0..rng.below(6) {
            twin.step();
        }
        twin.handle(Event::Key(Key::Char(b"123 shy"[rng.index(7)].into())));
        twin.shows("Game over")
    })
}
