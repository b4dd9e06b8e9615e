//! A full sheet, with the column that decided the game, beside the ranking.

use super::grid::Grid;
use super::{Screen, sheet};
use crate::base::text::Msg;
use crate::games::yamb::{Column, Yamb};
use crate::rules::{MOST_SEATS, Seat, Seats};
use crate::screen::gfx::art::prize;
use crate::screen::gfx::{Ink, rect};
use crate::screen::ui::{Style, Ui};
use crate::screen::{Ending, Placing, Plaque, Scene};
use heapless::Vec;

#[inline(never)]
pub fn draw(screen: &Screen, scene: &Scene<Yamb>, grid: &Grid, ending: Ending, ui: &mut Ui) {
    let game = scene.view;
    let placings: Vec<_, MOST_SEATS> = game
        .ranking()
        .map(|line| Placing { seat: line.seat, place: line.place, score: Some(line.score) })
        .collect();
    let winner = placings[0].seat;
    let rival = placings
        .iter()
        .map(|line| line.seat)
        .find(|&seat| seat != winner && Some(seat) != game.partner(winner));
    let (column, points) = best_column(game, winner, rival);
    let cause = if rival.is_some() { Msg::YambGainedMost } else { Msg::YambBestColumn };
    sheet::draw(screen, scene, grid, Some(column), ui);
    let whose = if placings.len() > 1 {
        Msg::YambSheetOf.with(scene.players.name(screen.shown))
    } else {
        Msg::Plain.with("")
    };
    ui.label(rect(424, 1, 214, 11), Ink::Felt, &whose, Style::of(Ink::White));
    Plaque {
        ending,
        players: scene.players,
        winners: scene.turn.winners().unwrap_or(Seats::NONE),
        favours: scene.favours,
        placings: &placings,
        cause: cause.with(scene.players.name(winner)).with(column.name()).with(points),
        top: 13,
    }
    .draw(&prize::CUP, ui);
}

/// The column in which the side gained most over that of `rival`, or without one scored most, and how much.
fn best_column(game: &Yamb, seat: Seat, rival: Option<Seat>) -> (Column, u16) {
    let points = |seat: Option<Seat>, column| {
        seat.map_or(0, |seat| game.sheet(seat).cells(column).total(game.options().bonus_from))
    };
    let of_side = |seat: Option<Seat>, column| {
        points(seat, column) + points(seat.and_then(|seat| game.partner(seat)), column)
    };
    let gain = |&column| (column, of_side(Some(seat), column).saturating_sub(of_side(rival, column)));
    game.options().columns().iter().map(gain).max_by_key(|&(_, gain)| gain).unwrap_or((Column::Down, 0))
}
