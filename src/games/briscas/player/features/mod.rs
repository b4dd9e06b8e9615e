//! What the nets are told about a position.
//!
//! No feature names a suit. A card is described by how it stands among the unseen cards of its own suit, so
//! what is learnt about one suit holds for all.

mod company;
mod inputs;
mod position;
mod two;

pub use inputs::{FEATURES, NetInput, NetInputs, ONE};
pub use position::Position;

use crate::games::briscas::{Card, Circle};

/// What one kind of net is told.
pub trait Features {
    /// What is true whichever card is played.
    fn of_position(position: &Position) -> NetInputs;

    /// What is true once `played` has left the hand.
    fn of_choice(position: &Position, played: Card) -> NetInputs;
}

macro_rules! features {
    ($($kind:ident: $module:ident),*) => {$(
        pub struct $kind;

        impl Features for $kind {
            fn of_position(position: &Position) -> NetInputs {
                let mut inputs = NetInputs::NONE;
                $module::describe(position, &mut inputs);
                inputs
            }

            fn of_choice(position: &Position, played: Card) -> NetInputs {
                let mut inputs = NetInputs::NONE;
                $module::describe_choice(position, played, &mut inputs);
                inputs
            }
        }
    )*};
}

features! { Two: two, Company: company }

/// For a trainer, which does not care which kind it is.
impl Position<'_> {
    pub fn describe(&self) -> NetInputs {
        if self.view.face_up.circle == Circle::Two {
            Two::of_position(self)
        } else {
            Company::of_position(self)
        }
    }

    pub fn describe_choice(&self, played: Card) -> NetInputs {
        match self.view.face_up.circle {
            Circle::Two => Two::of_choice(self, played),
            Circle::Three | Circle::Four => Company::of_choice(self, played),
        }
    }
}
