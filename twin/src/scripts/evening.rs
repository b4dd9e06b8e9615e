//! A family's evening, by mouse alone once the names are typed.

use super::yamb_cell;
use crate::Twin;
use parlour::app::Command;

pub const EVENING_SEED: u32 = 4;

const ROWS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "max", "min", "kenta", "full", "poker", "yamb"];
const COLUMNS: [&str; 5] = ["↓", "↑", "↕", "R", "N"];
const ROUNDS_WITH_BO: usize = 2;

/// Ana, Bo and Cy begin a game of Yamb. Bo leaves it to the Amiga, and it is saved and played to its end.
pub fn three_play_yamb(twin: &mut Twin) {
    twin.click_on("Yamb").keys("1Ana\n2Bo\n3Cy\n").click_on("Start");
    for round in 0..ROWS.len() * COLUMNS.len() {
        if round == ROUNDS_WITH_BO {
            twin.command(Command::Seats);
            click_beside(twin, "Bo");
            twin.expect("Amiga, normal").click_on("OK");
            save(twin, "yamb");
        }
        for _ in 0..if round < ROUNDS_WITH_BO { 3 } else { 2 } {
            fill_cell(twin, round);
        }
    }
    twin.expect("Every sheet is full").click_on("Go on").expect("Bo's seat changed.");
}

/// From the end of that game, Ana and Cy sit down to Briscas. A card is taken back, and the game is saved.
pub fn two_go_on_to_briscas(twin: &mut Twin) {
    twin.click_on("Title page").click_on("Briscas").click_on("Amiga").click_on("Cy").click_on("Start");
    twin.click_on("Show cards").click_on("1");
    twin.command(Command::TakeBack)
        .expect("Does everybody agree")
        .click_on("Yes")
        .expect("The move is taken back.");
    twin.click_on("Show cards").click_on("2");
    save(twin, "briscas");
}

/// After a reset.
pub fn all_is_still_there(twin: &mut Twin) {
    twin.click_on("Tonight").text();
    let games = twin.written().filter(|text| text.ends_with(" of 1")).count();
    assert!(games == 6 && twin.shows("Ana") && twin.shows("Bo") && twin.shows("Cy"), "{}", twin.text());
    twin.click_on("Close").click_on("Open...").expect("Ana, Cy").expect("Cards played: 1 of 40");
    twin.expect("Ana, Bo, Cy").expect("Cells filled: 6 of 180").click_on("yamb").click_on("Open");
    twin.expect("Ana is next");
}

/// After the first throw, in an order that is always allowed.
fn fill_cell(twin: &mut Twin, round: usize) {
    while !has_button(twin, "Throw") {
        twin.click_on("Go on");
    }
    let column = COLUMNS[round / ROWS.len()];
    let place = round % ROWS.len();
    let row = ROWS[if column == "↑" { ROWS.len() - 1 - place } else { place }];
    let cell = yamb_cell(twin.click_on("Throw"), column, row);
    for _ in 0..if column == "N" { 2 } else { 1 } {
        twin.click(cell.x, cell.y);
    }
}

fn has_button(twin: &mut Twin, label: &str) -> bool {
    twin.text();
    twin.written().any(|text| text == label)
}

/// On the box to the right of a name.
fn click_beside(twin: &mut Twin, name: &str) {
    twin.text();
    let (_, place) = twin.machine.written.iter().find(|(text, _)| text == name).expect("a seat");
    twin.click(place.center().x + place.size.width as i32, place.center().y);
}

/// Under the name that is offered.
fn save(twin: &mut Twin, offered: &str) {
    twin.command(Command::Save).click_on("Save").expect(&format!("saved as {offered}.")).click_on("OK");
}
