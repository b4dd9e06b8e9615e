//! What the program keeps of its calls.

mod chat;
mod languages;

use crate::games::GameKind;
use crate::link::{Status, Switchboard, Timer};
pub use chat::Chat;
use core::mem::MaybeUninit;
use languages::CallersLanguages;

/// All that calls need. It is large, so the machine makes room for it only when the first is asked for.
#[derive(Default)]
pub struct Call {
    /// What callers are offered, from the moment that a call is asked for until the player turns to something else.
    /// The line may drop and come back meanwhile.
    pub(super) game: Option<GameKind>,
    pub(super) board: Switchboard,
    pub(super) chat: Chat,
    pub(super) languages: CallersLanguages,
}

impl Call {
    /// Not inlined, so that it is loaded with the line's code, and its stack is free again afterwards.
    #[inline(never)]
    pub fn new_in(room: &mut MaybeUninit<Self>) -> &mut Self {
        room.write(Self::default())
    }

    pub(super) fn end(&mut self, timer: &mut dyn Timer) {
        self.game = None;
        self.chat = Chat::default();
        if self.board.status() != Status::Closed {
            self.board.wake(timer);
        }
        self.board.close();
    }

    /// Lets the callers know that something has happened at the table.
    pub(super) fn wake_if_playing(&mut self, timer: &mut dyn Timer) {
        if self.board.status() == Status::Playing {
            self.board.wake(timer);
        }
    }
}
