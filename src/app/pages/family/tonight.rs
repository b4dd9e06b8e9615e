//! The evening's standing.

use crate::app::command::Command;
use crate::app::pages::Surroundings;
use crate::base::text::Msg;
use crate::games::GAMES;
use crate::screen::gfx::{Ink, art::prize, rect};
use crate::screen::ui::{HEADING_HEIGHT, Input, Key, Pen, Style, Ui, look};
use crate::store::{Amendment, Evening, Played, Standing};

const LEFT: i32 = 32;
const WIDTH: i32 = 576;
const GAMES_LEFT: i32 = LEFT + 164;
const GAME_WIDTH: i32 = 330 / GAMES.len() as i32;
const TOTAL_LEFT: i32 = GAMES_LEFT + 330;
const HEAD_HEIGHT: i32 = 38;
const ROW: i32 = 16;

pub fn input(input: Input, offers_again: bool, around: &mut Surroundings) -> Option<Command> {
    let Input::Key(key) = input else { return None };
    match key {
        Key::Enter if offers_again => Some(Command::Rematch),
        Key::Enter | Key::Escape | Key::Char('t') => Some(Command::Close),
        Key::Char('p') => Some(Command::People),
        Key::Char('h') => Some(Command::Scores),
        Key::Char('n') => {
            around.propose(Amendment::EndEvening, &Msg::PeopleEndEvening.into());
            None
        }
        _ => None,
    }
}

pub fn draw(evening: &Evening, offers_again: bool, ui: &mut Ui) {
    let standings = evening.standings();
    let room = rect(LEFT, HEADING_HEIGHT + 2, WIDTH, ui.height - HEADING_HEIGHT - 22);
    if let Some(mut pen) = ui.part(room, Ink::Felt, look(&standings.len())) {
        let height = HEAD_HEIGHT + ROW * standings.len().max(2) as i32 + 4;
        let top = room.top_left.y + (room.size.height as i32 - height) / 2;
        pen.sheet(rect(LEFT, top, WIDTH, height), &Msg::PeopleStanding.into());
        if standings.is_empty() {
            pen.paragraph(
                &Msg::PeopleNoEvening.into(),
                rect(LEFT + 96, top + 32, WIDTH - 192, 30),
                Style::of(Ink::Brown).centred(),
            );
        } else {
            paint_standings(standings, top, &mut pen);
        }
    }
    ui.heading(&Msg::AppTonight.into());
    let again = (Key::Enter, Msg::PeopleAgain);
    let buttons = [
        again,
        (Key::Char('n'), Msg::PeopleNewEvening),
        (Key::Char('p'), Msg::AppPeople),
        (Key::Char('h'), Msg::AppScores),
        (Key::Escape, Msg::AppClose),
    ];
    ui.footer(&buttons[usize::from(!offers_again)..]);
}

fn paint_standings(standings: &[Standing], top: i32, pen: &mut Pen) {
    let heading = Style::of(Ink::Brown).centred();
    for (game, x) in GAMES.iter().zip(game_columns()) {
        pen.paragraph(&game.title().into(), rect(x, top + 16, GAME_WIDTH, 20), heading);
    }
    pen.paragraph(&Msg::PeopleInAll.into(), rect(TOTAL_LEFT, top + 16, 76, 20), heading);
    for (arrival, standing) in standings.iter().enumerate() {
        let won = standing.in_all().won;
        let better = standings.iter().filter(|other| other.in_all().won > won).count();
        let equal_before = standings[..arrival].iter().filter(|other| other.in_all().won == won).count();
        paint_row(standing, better as u8 + 1, top + HEAD_HEIGHT + ROW * (better + equal_before) as i32, pen);
    }
}

fn paint_row(standing: &Standing, place: u8, y: i32, pen: &mut Pen) {
    let in_all = standing.in_all();
    if place == 1 && in_all.won > 0 {
        pen.fill(rect(LEFT + 2, y, WIDTH - 4, ROW), Ink::Gold);
        pen.fill(rect(LEFT + 4, y + 2, 18, ROW - 4), Ink::Black);
        pen.sprite(&prize::WIN, LEFT + 7, y + 4);
    }
    pen.fill(rect(LEFT + 2, y, WIDTH - 4, 1), Ink::Brown);
    pen.say(&Msg::AppPlace.with(place), rect(LEFT + 26, y, 16, ROW), Style::of(Ink::Black));
    pen.name(&standing.name, rect(LEFT + 44, y, 120, ROW), Ink::Black);
    let style = Style::of(Ink::Black).centred();
    let share = |Played { won, games }| Msg::PeopleShare.with(won).with(games);
    for (&played, x) in standing.by_game.iter().zip(game_columns()).filter(|(played, _)| played.games > 0) {
        pen.say(&share(played), rect(x, y, GAME_WIDTH, ROW), style);
    }
    pen.say(&share(in_all), rect(TOTAL_LEFT, y, 76, ROW), style.bold());
}

fn game_columns() -> impl Iterator<Item = i32> {
    (GAMES_LEFT..).step_by(GAME_WIDTH as usize)
}
