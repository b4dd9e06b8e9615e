use crate::Twin;
use parlour::screen::gfx::Point;
use parlour::screen::ui::Key;

pub const YAMB_SEED: u32 = 7;
pub const BIG_YAMB_SEED: u32 = 3;

/// A whole Normal game alone, which enters the top ten. It ends with the ranking on the screen.
pub fn yamb_by_keys(twin: &mut Twin) {
    twin.keys("2").key(Key::Left).keys("1Ana\n\n");
    twin.keys("\n12\n3\n").key(Key::Down).key(Key::Right).keys(" u").expect("throw 3 of 3").keys(" ");
    for _ in 1..60 {
        yamb_turn(twin);
    }
    twin.expect("Every sheet is full").keys("\n").expect("1. Ana").expect("Ana enters the top ten!");
}

/// Throws once, and writes where the cursor starts. A cell of Announce takes a second press.
pub fn yamb_turn(twin: &mut Twin) {
    twin.keys("\n ").text();
    // In any language, the hint's key shows for as long as the turn lasts.
    if twin.written().any(|text| text == "H") {
        twin.keys(" ");
    }
}

/// The first turns of a Big game against the computer, with an announcement that directs it.
pub fn big_yamb_by_mouse(twin: &mut Twin) {
    twin.click_on("Yamb")
        .click_on("Amiga, normal")
        .click_on("Amiga, expert")
        .click_on("Caller")
        .click_on("Person");
    twin.click_on("Normal").click_on("Start").click_on("Throw");
    let max = yamb_cell(twin, "N", "max");
    twin.click(max.x, max.y).expect("Announced: this turn goes into row max");
    let die = |twin: &mut Twin, place: &str| {
        twin.text();
        let tag = twin.machine.written.iter().find(|(text, _)| text == place).expect("a die's number").1;
        twin.click(tag.center().x + 30, tag.center().y);
    };
    die(twin, "2");
    die(twin, "4");
    twin.click_on("Throw").expect("throw 2 of 3").click_on("Throw").expect("in Announce, row max");
    twin.expect("Amiga is next, and is directed to row max").click_on("Go on").expect("in Direct, row max");
    twin.click_on("Throw");
    let [middle, free] = [yamb_cell(twin, "OS", "min"), yamb_cell(twin, "↕", "min")];
    twin.click(middle.x, middle.y).expect("in From middle, row min").click_on("Undo");
    twin.click(free.x, free.y).expect("in Free, row min").click_on("Go on").expect("Player 1 is next");
}

/// The middle of a cell, by its column's sign and its row's.
pub fn yamb_cell(twin: &mut Twin, column: &str, row: &str) -> Point {
    twin.text();
    let written = &twin.machine.written;
    let is_heading =
        |text: &str| text == column || [("N", "Announce"), ("R", "Hand")].contains(&(column, text));
    let heading =
        written.iter().find(|(text, place)| is_heading(text) && place.top_left.x < 416).expect("a column").1;
    let label = written.iter().find(|(text, place)| text == row && place.top_left.x < 48).expect("a row").1;
    Point::new(heading.center().x, label.center().y)
}
