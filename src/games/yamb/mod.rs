//! Yamb: up to three throws a turn, and a sheet whose columns each have an order or a condition.

pub mod art;
mod cell;
mod coaching;
mod descriptor;
mod dice;
mod notation;
mod options;
mod packing;
pub mod player;
mod rules;
mod screen;
mod sheet;
mod short_cut;
mod table_rules;
mod terminal;
mod view;

pub use cell::{Cell, Column, Row, Rows};
pub use dice::{Dice, Places};
pub use options::Options;
pub use player::ComputerPlayer;
pub use rules::{Announcement, Entry, Step, Yamb};
pub use screen::Screen;
pub use sheet::{ColumnCells, Mark, Sheet};
pub use view::{Choices, Standing};
