//! The one trait that a game's text implements.

use super::{Keys, Printout};
use crate::base::text::{Catalog, Msg};
use crate::rules::{Seat, TableRules};
use crate::table::Players;
use core::fmt::{self, Write};

/// What is to be shown of a game.
#[derive(Clone, Copy)]
pub struct Excerpt {
    /// Everything, on request, rather than what a turn needs.
    pub is_whole: bool,
    /// Whose side of the table.
    pub seat: Seat,
    /// Counts up from 0. A part is a line or two, so that none takes long.
    pub part: u8,
}

pub trait Terminal: TableRules {
    /// Its share of `help`.
    const COMMANDS: Msg;

    /// Tells of a step in the turn of `mover`, as an onlooker has seen it.
    fn tell(before: &Self::View, mover: Seat, event: Self::Event, after: &Self::View, out: &mut Printout);

    /// Shows one part, and says whether another follows.
    fn show(view: &Self::View, excerpt: Excerpt, out: &mut Printout) -> bool;

    /// Reads a short command. What it does not know is read as a line of a record.
    fn command(view: &Self::View, keys: &mut Keys) -> Option<Self::Step>;

    /// Writes the short command for a legal step, in the words that the table shows.
    fn write_command(
        view: &Self::View,
        step: Self::Step,
        words: &dyn Catalog,
        out: &mut dyn Write,
    ) -> fmt::Result;

    /// A few lines on how the game ended.
    fn summary(view: &Self::View, players: &Players, words: &dyn Catalog, out: &mut dyn Write)
    -> fmt::Result;

    /// What to ask before this legal step is taken.
    fn doubt(_view: &Self::View, _step: Self::Step) -> Option<Msg> {
        None
    }
}
