use super::{Album, unseen};
use crate::Twin;
use crate::scripts::yamb_turn;
use parlour::app::Event;
use parlour::screen::gfx::Point;
use parlour::screen::ui::Key;

const SCORES: (&str, &str) =
    ("PROGDIR:Parlour.scores", "yamb.normal-5 = 1402 1994-05-30 Željko;yamb.big-6 = 3810 1994-05-30 Željko");
const BIG_IN_PAIRS: (&str, &str) =
    ("PROGDIR:Parlour.settings", "yamb.sheet = big;yamb.dice = 6;yamb.pairs = on");

/// The person's turns, and the Amiga's after each.
fn rounds(twin: &mut Twin, count: usize) -> &mut Twin {
    unseen(twin, |twin| {
        for _ in 0..count {
            yamb_turn(twin);
            twin.key(Key::Enter);
        }
    })
}

pub fn play(album: &mut Album) {
    let twin = &mut album.start(&[SCORES], "SEED=3 GAME=yamb");
    album.add("Empty sheets", twin.key(Key::Enter));
    album.add_in_motion("The dice tumble", twin, Key::Enter, 1);
    album.add("Two dice kept", twin.keys("24"));
    rounds(twin.keys("\n \n"), 24).keys("\n");
    album.add("The cursor explains", twin.key(Key::Down));
    let bonus = Point::new(140, twin.machine.screen.height * 2 / 5);
    album.add("The pointer explains", twin.send(Event::Point(bonus)));
    album.add("Announced", twin.keys("a"));
    twin.keys(" ");
    album.add_in_motion("The Amiga's turn", twin, Key::Enter, 3);
    album.add("The Amiga's sheet", twin.key(Key::Tab));
    album.add("Full sheets", rounds(twin, 34));
    album.add("The end", twin.key(Key::Enter));

    let twin = &mut album.start(&[SCORES, BIG_IN_PAIRS], "SEED=4 GAME=yamb SEATS=person,easy,easy,easy");
    album.add("The Big sheet, in pairs", rounds(twin.keys("\n"), 70).keys("\n16"));
    album.add("A hint", twin.hint());
    twin.keys(" ");
    unseen(twin, |twin| {
        while twin.app.is_in_game() {
            twin.keys("\n ");
        }
    });
    album.add("The end, in pairs", twin);
}
