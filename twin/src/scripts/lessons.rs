//! What a pupil does who follows the lessons' texts to the letter.

use crate::Twin;
use parlour::games::yamb::{Column, Options, Row};

/// To one text, beginning with the Enter that closes it.
#[derive(Clone, Copy)]
pub enum Answer {
    Keys(&'static str),
    /// A click on a column and a row of Yamb, and then keys.
    Cell(Column, Row, &'static str),
}

use Answer::{Cell, Keys};

pub const LESSON_KEYS: [(&str, &[Answer]); 3] = [
    (
        "briscas",
        &[
            Keys(""),
            Keys("1 "),
            Keys("2 "),
            Keys("2 "),
            Keys("1 "),
            Keys("s"),
            Keys("s"),
            Keys("1 "),
            Keys("3 "),
            Keys(""),
        ],
    ),
    (
        "yamb",
        &[
            Keys("\n"),
            Keys("135\n"),
            Cell(Column::Free, Row::Sixes, "\n"),
            Cell(Column::Down, Row::Ones, "\n"),
            Cell(Column::Free, Row::Max, "\n"),
            Cell(Column::Hand, Row::Kenta, "\n"),
            Cell(Column::Announce, Row::Full, ""),
            Cell(Column::Announce, Row::Full, "\n"),
            Cell(Column::Up, Row::Yamb, "\n"),
            Keys(""),
        ],
    ),
    (
        "englishman",
        &[
            Keys("e"),
            Keys("1b"),
            Keys("1b"),
            Keys("22b"),
            Keys("3b4b5b"),
            Keys("5b"),
            Keys("21"),
            Keys("333"),
            Keys(""),
        ],
    ),
];

impl Answer {
    pub fn type_at(self, twin: &mut Twin) {
        assert!(twin.app.is_asking(), "the lesson has not come to its next text: {}", twin.text());
        twin.keys("\n");
        match self {
            Keys(keys) => twin.keys(keys),
            Cell(column, row, keys) => click_cell(twin, column, row).keys(keys),
        };
    }
}

/// On the Normal sheet, in any language.
fn click_cell(twin: &mut Twin, column: Column, row: Row) -> &mut Twin {
    let name = row.name().spell(twin.app.words());
    twin.text();
    let label = twin.machine.written.iter().find(|(text, place)| *text == *name && place.top_left.x < 48);
    let y = label.expect("a row").1.center().y;
    let place = Options::default().columns().iter().position(|&known| known == column).expect("a column");
    twin.click(80 + 64 * place as i32, y)
}
