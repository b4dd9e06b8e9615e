//! A top ten, and the games won and lost against each level.

use super::turn_ring;
use crate::app::command::Command;
use crate::base::text::{Msg, Phrase, Text};
use crate::games::GameKind;
use crate::rules::Level;
use crate::screen::gfx::{Ink, Rectangle, rect};
use crate::screen::ui::{HEADING_HEIGHT, Input, Key, Pen, Style, Ui, look};
use crate::store::{Scores, Settings, Tally, Topic};
use core::fmt::Write;

const ROW: i32 = 12;

pub struct ScoresPage {
    /// Of [`leaves`].
    leaf: u8,
}

/// Each game's top tens, or for a game without any, the game alone.
fn leaves() -> impl Iterator<Item = (GameKind, u8)> {
    GameKind::ALL.iter().flat_map(|&game| {
        (0..game.descriptor().top_tens.len().max(1) as u8).map(move |top_ten| (game, top_ten))
    })
}

impl ScoresPage {
    /// Opens at a new entry, or else at the top ten that the game's settings lead to.
    pub fn new(game: Option<GameKind>, scores: &Scores, settings: &Settings) -> Self {
        let mut found = 0;
        for (leaf, (game, top_ten)) in (0..).zip(leaves()).filter(|(_, (other, _))| Some(*other) == game) {
            if scores.top_ten(game.descriptor(), top_ten).any(|best| best.is_new) {
                return Self { leaf };
            }
            let picks = settings.picks(Topic::Game(game.descriptor())).0;
            if game
                .descriptor()
                .top_tens
                .get(usize::from(top_ten))
                .is_none_or(|own| picks.starts_with(own.picks))
            {
                found = leaf;
            }
        }
        Self { leaf: found }
    }

    pub fn input(&mut self, input: Input) -> Option<Command> {
        if let Input::Key(key @ (Key::Left | Key::Right | Key::Tab)) = input {
            self.leaf = turn_ring(self.leaf, leaves().count() as u8, key != Key::Left);
        }
        matches!(input, Input::Key(Key::Enter | Key::SPACE | Key::Char('h'))).then_some(Command::Close)
    }

    pub fn draw(&self, scores: &Scores, ui: &mut Ui) {
        let Some((game, top_ten)) = leaves().nth(self.leaf.into()) else { return };
        ui.heading(&Msg::AppScoresOf.with(game.descriptor().title()));
        let top = HEADING_HEIGHT + 6 + (ui.height - 186) / 2;
        if let Some(mut pen) = ui.part(rect(16, top, 608, 11 * ROW + 6), Ink::Felt, look(&self.leaf)) {
            let title = game.descriptor().top_tens.get(usize::from(top_ten)).map(|top_ten| top_ten.title);
            if let Some(title) = title {
                draw_top_ten(&mut pen, top, title, scores, (game, top_ten));
            }
            draw_tallies(&mut pen, if title.is_some() { (368, top) } else { (192, top + 30) }, scores, game);
        }
        ui.footer(&[(Key::Left, Msg::AppPrevious), (Key::Right, Msg::AppNext), (Key::Escape, Msg::AppClose)]);
    }
}

fn draw_sheet(pen: &mut Pen, sheet: Rectangle, title: Msg) {
    let head = rect(sheet.top_left.x, sheet.top_left.y, sheet.size.width as i32, ROW + 1);
    let mut canvas = pen.canvas();
    canvas.fill(sheet, Ink::White);
    canvas.fill(head, Ink::Blue);
    canvas.frame(sheet, Ink::Black);
    pen.say(&title.into(), head, Style::of(Ink::White).bold().centred());
}

fn draw_top_ten(pen: &mut Pen, top: i32, title: Msg, scores: &Scores, (game, top_ten): (GameKind, u8)) {
    draw_sheet(pen, rect(16, top, 336, 11 * ROW + 6), title);
    let mut entries = scores.top_ten(game.descriptor(), top_ten);
    let mut y = top + 3;
    let style = Style::of(Ink::Black);
    for rank in 1..=10u8 {
        y += ROW;
        let best = entries.next();
        if best.is_some_and(|best| best.is_new) {
            pen.canvas().fill(rect(18, y, 332, ROW), Ink::Gold);
        }
        pen.say(&Msg::Plain.with(rank), rect(20, y, 22, ROW), Style::of(Ink::Brown).right());
        let Some(best) = best else { continue };
        let mut date = Text::new();
        best.date.map(|day| write!(date, "{day}"));
        pen.text(&best.name, rect(52, y, 148, ROW), style);
        pen.say(&Msg::Plain.with(best.score), rect(200, y, 48, ROW), style.bold().right());
        pen.text(&date, rect(252, y, 90, ROW), style.right());
    }
}

fn draw_tallies(pen: &mut Pen, (x, top): (i32, i32), scores: &Scores, game: GameKind) {
    draw_sheet(pen, rect(x, top, 256, 5 * ROW + 6), Msg::AppAgainst);
    let mut row = |y: i32, name: Option<Msg>, cells: [Phrase; 3], ink: Ink| {
        if let Some(name) = name {
            pen.say(&name.into(), rect(x + 8, y, 62, ROW), Style::of(Ink::Brown));
        }
        for (cell, left) in cells.iter().zip([70, 130, 190]) {
            pen.say(cell, rect(x + left, y, 62, ROW), Style::of(ink).centred());
        }
    };
    let mut y = top + 3 + ROW;
    row(y, None, [Msg::AppWon, Msg::AppLost, Msg::AppTied].map(Phrase::from), Ink::Brown);
    for level in Level::ALL {
        let Tally { won, lost, tied } = scores.tally(game.descriptor(), level);
        y += ROW;
        row(y, Some(level.name()), [won, lost, tied].map(|count| Msg::Plain.with(count)), Ink::Black);
    }
}
