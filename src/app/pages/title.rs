//! The title page, where a game is chosen.

use super::turn_ring;
use crate::app::command::Command;
use crate::base::text::{Msg, Phrase};
use crate::games::GameKind;
use crate::screen::gfx::{Ink, Point, WIDTH, art, rect};
use crate::screen::ui::{BUTTON_HEIGHT, Input, Key, Style, Ui, look};
use crate::store::Topic;

const PITCH: i32 = 208;
/// More games than this scroll.
const SHOWN: u8 = 3;
/// The multiple of 16, where drawing is twice as fast, that comes nearest to centring it.
const LOGO_LEFT: i32 = 144;
/// Of the buttons beside it.
const CORNER_WIDTH: i32 = 104;
const PANEL_WIDTH: i32 = 192;
const PANEL_HEIGHT: i32 = 120;
const NAME_HEIGHT: i32 = 13;
/// Of the blurb, or the button that takes its place.
const FOOT_HEIGHT: i32 = 26;
/// Of the games that can be continued, in their order.
const CONTINUE_KEYS: &str = "cdefgi";

#[derive(Clone, Copy, Default)]
pub struct Title {
    selected: u8,
}

impl Title {
    pub fn at(game: Option<GameKind>) -> Self {
        Self { selected: game.map_or(0, |game| game as u8) }
    }

    pub fn selected_game(self) -> GameKind {
        GameKind::ALL[usize::from(self.selected)]
    }

    /// `kept` are the games that can be continued.
    pub fn input(&mut self, input: Input, kept: &[GameKind]) -> Option<Command> {
        let chosen = match input {
            Input::Key(Key::Enter | Key::SPACE) => self.selected,
            Input::Pick(game) => game,
            Input::Key(Key::Char('l')) => return Some(Command::Languages),
            Input::Key(Key::Char('s')) => return Some(Command::Settings(Topic::General)),
            Input::Key(Key::Char('t')) => return Some(Command::Tonight),
            Input::Key(Key::Char('p')) => return Some(Command::People),
            Input::Key(Key::Char('o')) => return Some(Command::Open),
            Input::Key(Key::Char('q')) => return Some(Command::Quit),
            Input::Key(Key::Char(letter @ 'a'..='z')) => {
                let (_, game) = continue_keys(kept).find(|&(key, _)| key == letter)?;
                return Some(Command::ContinueGame(game));
            }
            Input::Key(key @ (Key::Left | Key::Right | Key::Tab)) => {
                self.selected = turn_ring(self.selected, GameKind::ALL.len() as u8, key != Key::Left);
                return None;
            }
            Input::Key(key) => key.digit()?.checked_sub(1)?,
            Input::Click(_) => return None,
        };
        GameKind::ALL.get(usize::from(chosen)).copied().map(Command::Choose)
    }

    pub fn draw(self, kept: &[GameKind], ui: &mut Ui) {
        let spare = (ui.height - 186) / 4;
        let top = 45 + 2 * spare;
        let first = self.selected.saturating_sub(SHOWN - 1);
        let corners = (16..).step_by(PITCH as usize).map(|x| Point::new(x, top));
        let games = GameKind::ALL[first.into()..].iter().copied().zip(corners).take(SHOWN.into());
        for (game, corner) in games.clone() {
            draw_name(game, corner, game == self.selected_game(), ui);
        }
        for (game, corner) in games {
            draw_picture(game, corner, ui);
            let key = continue_keys(kept).find(|&(_, other)| other == game).map(|(key, _)| key);
            draw_foot(game, corner, key, ui);
            ui.hotspot(rect(corner.x, top, PANEL_WIDTH, PANEL_HEIGHT), Input::Pick(game as u8));
        }
        if let Some(mut pen) = ui.part(rect(LOGO_LEFT, 2 + spare, WIDTH - 2 * LOGO_LEFT, 42), Ink::Felt, 0) {
            pen.canvas().sprite(&art::title::LOGO, Point::new(LOGO_LEFT, 3 + spare));
        }
        for (x, key, label) in [(16, 't', Msg::AppTonight), (WIDTH - 16 - CORNER_WIDTH, 'p', Msg::AppPeople)]
        {
            ui.button(rect(x, 16 + spare, CORNER_WIDTH, BUTTON_HEIGHT), Key::Char(key), Some(&label.into()));
        }
        let buttons = [
            (Key::Char('o'), Msg::MenuOpen),
            (Key::Char('s'), Msg::MenuSettings),
            (Key::Char('l'), Msg::AppOtherLanguages),
            (Key::Help, Msg::MenuHelp),
            (Key::Char('q'), Msg::MenuQuit),
        ];
        ui.buttons(top + PANEL_HEIGHT + 4 + spare, &buttons);
    }
}

fn continue_keys(kept: &[GameKind]) -> impl Iterator<Item = (char, GameKind)> {
    CONTINUE_KEYS.chars().zip(kept.iter().copied())
}

fn draw_name(game: GameKind, Point { x, y }: Point, is_selected: bool, ui: &mut Ui) {
    let (paper, ink) = if is_selected { (Ink::Gold, Ink::Black) } else { (Ink::Black, Ink::White) };
    if let Some(mut pen) = ui.part(rect(x, y, PANEL_WIDTH, NAME_HEIGHT), paper, look(&(game, is_selected))) {
        let number = rect(x, y, 14, NAME_HEIGHT);
        pen.canvas().fill(number, Ink::Brown);
        pen.say(&Msg::Plain.with(game as u8 + 1), number, Style::of(Ink::White).centred());
        pen.say(
            &game.descriptor().title().into(),
            rect(x + 14, y, 178, NAME_HEIGHT),
            Style::of(ink).centred(),
        );
    }
}

fn draw_picture(game: GameKind, Point { x, y }: Point, ui: &mut Ui) {
    let area = rect(x, y + NAME_HEIGHT, PANEL_WIDTH, PANEL_HEIGHT - NAME_HEIGHT - FOOT_HEIGHT);
    if let Some(mut pen) = ui.part(area, Ink::Felt, look(&game)) {
        let mut canvas = pen.canvas();
        canvas.frame(rect(x, y, PANEL_WIDTH, PANEL_HEIGHT), Ink::Black);
        canvas.sprite(game.emblem(), Point::new(x + 16, y + 17));
    }
}

/// With the key that continues the game, if it can be continued.
fn draw_foot(game: GameKind, Point { x, y }: Point, key: Option<char>, ui: &mut Ui) {
    let top = y + PANEL_HEIGHT - FOOT_HEIGHT;
    let button = rect(x + 6, top + 5, PANEL_WIDTH - 12, BUTTON_HEIGHT);
    if let Some(key) = key {
        ui.hotspot(button, Input::Key(Key::Char(key)));
    }
    let Some(mut pen) = ui.part(rect(x, top, PANEL_WIDTH, FOOT_HEIGHT), Ink::Felt, look(&(game, key))) else {
        return;
    };
    pen.canvas().frame(rect(x, y, PANEL_WIDTH, PANEL_HEIGHT), Ink::Black);
    match key {
        Some(key) => {
            pen.canvas().fill(button, Ink::Gold);
            pen.button(button, Key::Char(key), &game.descriptor().continue_label.into());
        }
        None => {
            let blurb = Phrase::from(game.descriptor().blurb);
            pen.paragraph(
                &blurb,
                rect(x + 6, top + 1, PANEL_WIDTH - 12, 20),
                Style::of(Ink::White).centred(),
            );
        }
    }
}
