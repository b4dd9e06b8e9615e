//! Input, and drawing that touches only what has changed.

mod edges;
mod editor;
mod frame;
mod input;
mod look;
mod pen;
mod widgets;

pub use editor::{Edit, Editor};
pub use frame::{LastPass, STATUS_HEIGHT, Ui};
pub use input::{Input, Key};
pub use look::look;
pub use pen::{Align, Pen, Style};
pub use widgets::{BUTTON_HEIGHT, HEADING_HEIGHT};
