//! What the program needs from the computer that it runs on: an Amiga, or its twin in the tests.

use crate::link::Port;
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

pub trait Machine: Display + Storage {
    fn port(&mut self) -> &mut dyn Port;

    /// Asks for one [`Event::Tick`](crate::app::Event::Tick), in place of any that is still to come.
    fn set_timer(&mut self, milliseconds: u16);

    fn sound(&mut self, sound: Sound);

    /// `None` without a clock.
    fn today(&mut self) -> Option<Date>;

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
