//! What the program needs from the computer that it runs on: an Amiga, or its twin in the tests.

use super::call_state::Call;
use super::workbook::Workbook;
use crate::link::Carriers;
use crate::screen::Display;
use crate::screen::sound::Sound;
use crate::store::{Date, Path, Storage};

/// The answer of the system's file requester.
pub enum Picked {
    /// The system has none, or it has failed.
    NoRequester,
    Cancelled,
    File(Path),
}

pub trait Machine: Display + Storage + Carriers {
    /// A new one, in memory that is the program's until it ends. It is asked for until there is one.
    fn room_for_calls(&mut self) -> Option<&'static mut Call>;

    /// The same, for practice and lessons.
    fn room_for_practice(&mut self) -> Option<&'static mut Workbook>;

    /// Asks for one [`Event::Tick`](crate::app::Event::Tick), in place of any that is still to come.
    fn set_timer(&mut self, milliseconds: u16);

    /// In milliseconds, from any start.
    fn now(&mut self) -> u32;

    /// When the player made the last key press or click that has become an event, by the same clock.
    fn time_of_input(&self) -> u32;

    fn sound(&mut self, sound: Sound);

    /// Ends a tune or a speech, which gives its memory back.
    fn hush(&mut self);

    /// `None` without a clock.
    fn today(&mut self) -> Option<Date>;

    /// The same, but yesterday until six in the morning.
    fn day_of_the_evening(&mut self) -> Option<Date>;

    /// Something follows that takes a while, and ends with the event that is being handled.
    fn expect_wait(&mut self);

    /// Somebody has called, so a window that was shrunk meanwhile is wanted again.
    fn come_forward(&mut self);

    fn pick_file(&mut self, title: &str, suggestion: &str, saving: bool) -> Picked;

    /// Gives a saved game its Workbench icon, unless it has one.
    fn add_icon(&mut self, path: &str);

    /// Shows the manual, if the system has a viewer for it.
    fn show_manual(&mut self) -> bool;
}
