use crate::Twin;
use parlour::screen::ui::Key;

pub const JACK_SEED: u32 = 396;
pub const GIANT_SEED: u32 = 0;

/// By keys, against a person who only moves a card to and fro. It ends with the result on the screen.
pub fn jack_wins(twin: &mut Twin) {
    twin.keys("3").key(Key::Down).key(Key::Left).key(Key::Left).keys("\ne");
    let turns = ["1b4b5b", "2b4b11b", "2b1b1b", "44b33b2b", "2b4b1b", "5b22b33b", "2b2b4b"];
    for key in turns.join("1221").chars() {
        // The Giant does not mind that he is about to lose.
        if twin.key(Key::Char(key)).app.is_asking() {
            twin.expect("can win in his").keys("y");
        }
    }
    twin.expect("Jack has the goose, the harp and the gold");
    twin.expect("Player 1 wins!");
}

/// By mouse, against a person who walks into a run. It ends with the result on the screen.
pub fn giant_wins(twin: &mut Twin) {
    twin.click_on("The Blood of an Englishman")
        .click_on("Amiga, normal")
        .click_on("Amiga, expert")
        .click_on("Caller");
    twin.click_on("Start");
    // From a stack's card to a stack's front: the set-up, Jack's three moves, the Giant's four cards, and two more.
    for (from, place, to) in [(2, 6, 1), (5, 1, 5), (5, 10, 1), (4, 1, 4), (2, 6, 3), (4, 1, 4), (4, 1, 4)] {
        click_card(twin, from, place);
        click_card(twin, to, 16);
    }
    twin.expect("the Giant can win in his next turn").click_on("End");
    twin.expect("the Giant can win in his").click_on("Yes");
    for place in [10, 9] {
        click_card(twin, 4, place);
        click_card(twin, 1, 16);
    }
    twin.expect("one unbroken run").expect("Player 2 wins!");
}

/// Both count from 1, as in a record. The stack has at most 12 cards, but for place 16, which is its number, and
/// so stands for the place beyond its front.
pub fn click_card(twin: &mut Twin, stack: u8, place: u8) {
    twin.text();
    let tag =
        twin.machine.written.iter().find(|(text, _)| *text == stack.to_string()).expect("a stack").1.center();
    twin.click(if place == 16 { tag.x } else { 32 * i32::from(place) }, tag.y);
}
