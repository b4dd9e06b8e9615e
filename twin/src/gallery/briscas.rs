use super::{Album, unseen};
use crate::scripts;
use parlour::games::briscas::{Circle, Deck};
use parlour::screen::ui::Key;

const DOUBLE_SWAP: &str = "game briscas;seat 1 normal 0;seat 2 person 0 Ana;deck 7o 1c 2o 3c 4c 5c 1o 6c 7c 10c 11c 12c \
    2c 3o 4o 5o 6o 10o 11o 12o 1e 2e 3e 4e 5e 6e 7e 10e 11e 12e 1b 2b 3b 4b 5b 6b 7b 10b 11b 12b";

pub fn play(album: &mut Album) {
    let twin = &mut album.start(&[], "SEED=5 GAME=briscas");
    album.add_in_motion("The deal", twin, Key::Enter, 13);
    album.add("The first move", twin);
    album.add("A trick", twin.keys("1"));
    album.add_in_motion("The trick is gathered", twin, Key::SPACE, 1);
    album.add("Before a hint", twin.keys("2 3 1 2 3 h"));
    album.add("A hint", twin.key(Key::Enter));
    album.add("The last cards", twin.keys(&"1 ".repeat(11)));
    for key in "1 2 3".chars() {
        twin.key(Key::Char(key));
    }
    album.add_in_motion("The points are counted up", twin, Key::SPACE, 9);
    album.add("The end", twin);
    album.add("After a double swap", &mut album.open(DOUBLE_SWAP));
    let twin = &mut album.open(&DOUBLE_SWAP.replace("normal 0", "person 0 Bo"));
    album.add("Two people at one screen", twin);
    album.add("A swap", twin.keys(" "));
}

/// With the three cards that the partner is dealt.
fn game_of_four(partners: [&str; 3], seats: &str) -> String {
    let [first, second, third] = partners;
    let dealt = format!("4c 5c {first} 1e 4e 5e {second} 7e 1b 5b {third} 7b 6o");
    let pack = Deck::in_order(Circle::Four);
    let rest = pack
        .cards()
        .iter()
        .map(|card| card.to_string())
        .filter(|card| !dealt.split(' ').any(|it| it == card));
    format!("game briscas players=4;{seats};deck {dealt} {}", rest.collect::<Vec<_>>().join(" "))
}

pub fn company(album: &mut Album) {
    let twin = &mut album.start(&[], "SEED=2 GAME=briscas SEATS=person,normal,normal,normal");
    album.add("The start for four", twin);
    album.add_in_motion("The deal", twin, Key::Enter, 21);
    album.add("The first move", twin);
    album.add("A trick", twin.keys("1"));
    album.add("A hint", twin.keys(" 2 3 ").hint());
    album.add("The partner's cards", twin.keys("1 2 3 1 "));
    album.add("The end for four", unseen(twin, scripts::finish_briscas));
    let twin = &mut album.start(&[], "SEED=4 GAME=briscas SEATS=person,normal,normal");
    album.add("Three players", twin.keys("\n1 2 "));
    album.add("The end for three", unseen(twin, scripts::finish_briscas));
    let computers = "seat 1 person 0 Maximiliana;seat 2 easy 0;seat 3 easy 0;seat 4 easy 0";
    for hand in [
        ["1o", "3o", "11o"],
        ["12o", "10o", "2c"],
        ["10o", "2e", "2c"],
        ["2b", "2e", "2c"],
        ["2o", "2e", "2c"],
    ] {
        album.add("Signals", &mut album.open(&game_of_four(hand, computers)));
    }
    let people = game_of_four(["1o", "3o", "11o"], "seat 2 easy 0;seat 3 person 0 Cy");
    album.add("Several people at one screen", album.open(&people).keys(" 3"));
}
