//! The expert's weights for each number of players. The Amiga loads only the module that it needs, so each lends its
//! table for one slice of thinking and nobody keeps it.

use super::last_tricks;
use super::work::{Candidate, Work};
use crate::games::briscas::{Card, Circle, View};

macro_rules! weights {
    ($($module:ident: $method:ident with $file:literal),*) => {$(
        mod $module {
            use super::{Candidate, Card, View, Work};

            pub fn weigh(work: &mut Work, view: &View, card: Card) -> Option<Candidate> {
                work.$method(view, card, include_bytes!(concat!("../../../../assets/tables/", $file)))
            }
        }
    )*};
}

weights! {
    two: for_two with "briscas-2.bin",
    three: in_company with "briscas-3.bin",
    four: in_company with "briscas-4.bin"
}

pub fn weigh(work: &mut Work, view: &View, card: Card) -> Option<Candidate> {
    match view.face_up.circle {
        Circle::Two => two::weigh(work, view, card),
        _ if view.face_up.stock == 0 => last_tricks::weigh(work, view, card),
        Circle::Three => three::weigh(work, view, card),
        Circle::Four => four::weigh(work, view, card),
    }
}
