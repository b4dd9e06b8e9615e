//! The pages on those who play: who they are, where they sit, and how the evening stands.

mod name_list;
mod name_picker;
mod people;
mod seats;
mod tonight;

pub use name_picker::NamePicker;
pub use people::PeoplePage;
pub use seats::SeatsPage;

use super::Surroundings;
use crate::app::command::Command;
use crate::screen::ui::{Input, Ui};
use crate::store::Scores;
use name_picker::Picking;

pub enum FamilyPage {
    People(PeoplePage),
    /// For a seat of the start page.
    Name(NamePicker),
    Seats(SeatsPage),
    Tonight {
        /// A finished game lies under it.
        offers_again: bool,
    },
}

impl FamilyPage {
    pub fn identity(&self) -> u32 {
        match self {
            Self::People(page) => 4 + page.identity(),
            Self::Name(_) | Self::Seats(SeatsPage { picker: Some(_), .. }) => 0,
            Self::Seats(_) => 1,
            Self::Tonight { .. } => 2,
        }
    }

    pub fn is_typing(&self) -> bool {
        match self {
            Self::People(page) => page.is_typing(),
            Self::Name(_) | Self::Seats(SeatsPage { picker: Some(_), .. }) => true,
            Self::Seats(_) | Self::Tonight { .. } => false,
        }
    }

    pub fn input(&mut self, input: Input, around: &mut Surroundings) -> Option<Command> {
        match self {
            Self::People(page) => page.input(input, around),
            Self::Name(picker) => match picker.input(input, &around.documents.scores.people) {
                Picking::GoesOn => None,
                Picking::Refused(fault) => Some(Command::Tell(fault)),
                Picking::Cancelled => Some(Command::Close),
                Picking::Done => Some(Command::UseSeats),
            },
            Self::Seats(page) => page.input(input, &around.documents.scores.people),
            Self::Tonight { offers_again } => tonight::input(input, *offers_again, around),
        }
    }

    pub fn draw(&self, scores: &Scores, ui: &mut Ui) {
        match self {
            Self::People(page) => page.draw(&scores.people, ui),
            Self::Name(picker) | Self::Seats(SeatsPage { picker: Some(picker), .. }) => {
                picker.draw(&scores.people, ui)
            }
            Self::Seats(page) => page.draw(ui),
            Self::Tonight { offers_again } => tonight::draw(&scores.evening, *offers_again, ui),
        }
    }
}
