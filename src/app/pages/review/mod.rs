//! The review of a game: a summary, and the game's past on its real table.

mod graph;
mod strip;
mod summary;

use super::turn_ring;
use crate::app::command::Command;
use crate::rules::Seat;
use crate::screen::ui::{Input, Key, Ui};
use crate::table::{AnyTable, MOST_MISTAKES, Position, Report};
use core::ops::Range;

/// The graph is at its highest on a PAL screen. On a lower one, the list takes the clicks that are its own.
const PAL_SPARE: i32 = 56;

#[derive(Clone, Copy)]
pub struct Review {
    /// Whose moves it is about.
    pub seat: Seat,
    /// The rank of the mistake that is explained.
    selected: u8,
    /// While the table is shown in place of the summary.
    pub glance: Option<Glance>,
    /// The game is not there to be played on.
    pub is_all_there_is: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Glance {
    pub position: Position,
    /// Whose cards are shown.
    pub viewer: Seat,
}

impl Review {
    pub fn new(table: &dyn AnyTable, is_all_there_is: bool) -> Self {
        let players = table.players();
        let seat = players.people().next().or(players.seats().find(|&seat| players.is_judged(seat)));
        Self { seat: seat.unwrap_or(Seat(0)), selected: 0, glance: None, is_all_there_is }
    }

    /// How many steps lie before the mistake that is explained or shown.
    pub fn steps_to_try_again(&self, table: &dyn AnyTable) -> Option<u16> {
        let rank = self.glance.map_or(Some(self.selected), |glance| self.rank_at(glance.position, table))?;
        table.mistake(self.seat, rank).map(|mistake| mistake.steps)
    }

    pub fn input(&mut self, input: Input, table: &mut dyn AnyTable) -> Option<Command> {
        match (input, self.glance) {
            (Input::Key(Key::Char('t')), _) => return Some(Command::TryAgain),
            (Input::Key(Key::Escape), None) => return Some(Command::EndReview),
            (_, None) => self.summary_input(input, table),
            (_, Some(glance)) => self.table_input(input, glance, table),
        }
        None
    }

    /// The table, if it is shown, has been drawn.
    pub fn draw(&self, table: &dyn AnyTable, ui: &mut Ui) {
        let report = Report { table, seat: self.seat, words: ui.words };
        match self.glance {
            None => summary::draw(report, self.selected, ui),
            Some(Glance { position, .. }) => strip::draw(report, position, self.rank_at(position, table), ui),
        }
    }

    fn summary_input(&mut self, input: Input, table: &mut dyn AnyTable) {
        let mistakes = ranks().filter_map(|rank| table.mistake(self.seat, rank)).count() as u8;
        match input {
            Input::Key(key @ (Key::Up | Key::Down)) => {
                self.selected = turn_ring(self.selected, mistakes, key == Key::Down);
            }
            Input::Pick(rank) if rank != self.selected => self.selected = rank,
            Input::Key(Key::Enter | Key::SPACE | Key::Right) | Input::Pick(_) => {
                self.look_at(self.steps_to_try_again(table).unwrap_or(0), self.seat, table);
            }
            Input::Click(point) => {
                if let Some(steps) =
                    graph::steps_at(point, summary::graph_area(PAL_SPARE), table.step_count())
                {
                    self.look_at(steps, self.seat, table);
                }
            }
            Input::Key(Key::Tab) => {
                self.seat = next_judged(self.seat, table);
                self.selected = 0;
            }
            Input::Key(_) => {}
        }
    }

    fn table_input(&mut self, input: Input, Glance { position, viewer }: Glance, table: &mut dyn AnyTable) {
        let mistakes = ranks().filter_map(|rank| table.mistake(self.seat, rank)).map(|mistake| mistake.steps);
        let steps = match input {
            Input::Key(Key::Left | Key::Backspace) => Some(position.previous),
            Input::Key(Key::Right | Key::SPACE) => Some(position.steps + 1),
            Input::Key(Key::Up) => mistakes.filter(|&steps| steps < position.steps).max(),
            Input::Key(Key::Down) => mistakes.filter(|&steps| steps > position.steps).min(),
            // While the game may go on, the other hands stay hidden.
            Input::Key(Key::Tab) if table.turn().winners().is_some() => {
                let viewer = Seat(turn_ring(viewer.0, table.players().count(), true));
                self.glance = Some(Glance { position, viewer });
                None
            }
            Input::Key(Key::Escape | Key::Enter) => {
                self.selected = self.rank_at(position, table).unwrap_or(self.selected);
                self.glance = None;
                None
            }
            _ => None,
        };
        if let Some(steps) = steps {
            self.look_at(steps, viewer, table);
        }
    }

    fn look_at(&mut self, steps: u16, viewer: Seat, table: &mut dyn AnyTable) {
        let position = table.look_at(steps, self.glance.map(|glance| glance.position));
        self.glance = position.map(|position| Glance { position, viewer });
    }

    /// Of the mistake that was made in this position.
    #[inline(never)]
    fn rank_at(&self, position: Position, table: &dyn AnyTable) -> Option<u8> {
        ranks().find(|&rank| table.mistake(self.seat, rank).is_some_and(|it| it.steps == position.steps))
    }
}

fn ranks() -> Range<u8> {
    0..MOST_MISTAKES as u8
}

/// It may be the same seat.
fn next_judged(mut seat: Seat, table: &dyn AnyTable) -> Seat {
    loop {
        seat.0 = turn_ring(seat.0, table.players().count(), true);
        if table.players().is_judged(seat) {
            return seat;
        }
    }
}
