use super::Album;
use crate::Twin;
use parlour::screen::ui::Key;

const DEAL: &str = "game englishman;seat 1 person 0 Ana;seat 2 person 0 Bo;stack 2 4 gold 2 5 goose 7 1 harp 1;\
    stack 8 fee 9 9 3 fo 1 4 5 8;stack 2 gold 3 7 6 9 fi 1 6 6;stack 7 fee fum 4 3 2 4 5 goose 5;\
    stack fi harp 6 9 fum 7 fo 3 8 8;";

fn follow_hints(twin: &mut Twin, most: usize) -> &mut Twin {
    for _ in 0..most {
        if twin.app.is_in_game() && twin.hint().keys(" ").app.is_asking() {
            twin.keys("y");
        }
    }
    twin
}

pub fn play(album: &mut Album) {
    let twin = &mut album.start(&[], "SEED=2 GAME=englishman SEATS=person,easy");
    album.add("The set-up", twin.key(Key::Enter));
    album.add("A hint for the set-up", twin.hint());
    album.add("After the Giant's turn", follow_hints(twin.keys(" "), 12));
    album.add_in_motion("A card glides", twin.hint(), Key::SPACE, 3);
    album.add("Later", follow_hints(twin, 16).keys("1"));
    album.add("The end", follow_hints(twin.key(Key::Escape), 200));

    let twin = &mut album.start(&[], "SEED=2 GAME=englishman SEATS=normal,person");
    album.add("As the Giant, after Jack's turn", twin.key(Key::Enter));
    album.add("Four cards chosen", twin.keys("22"));

    let twin =
        &mut album.open(&format!("{DEAL}setup 2.6 1.11;cycle 5;move 5 1;cycle 4;four 2 3;cycle 4;cycle 4"));
    album.add("The Giant is near", twin);
    album.add("The Giant has won", twin.keys("ey4141"));
    let twin = &mut album.open(&format!("{DEAL}setup none"));
    album.add("Before a losing move", twin.keys("4b"));
    album.add("Jack has starved", twin.keys("y"));
    for (caption, cards) in [("A crowded stack", 9), ("A stack on two ledges", 28)] {
        let heap: String = (0..cards).map(|card| format!("move {} 1;", 2 + card / 10)).collect();
        album.add(caption, album.open(&format!("{DEAL}setup none;{heap}")).keys("5"));
    }
}
