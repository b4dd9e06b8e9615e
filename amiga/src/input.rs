//! Turns the window's messages into events.

use crate::display::Display;
use crate::menus::Menus;
use crate::os::exec;
use amiga_sys::*;
use heapless::Deque;
use parlour::app::{Command, Event};
use parlour::screen::ui::Key;

#[derive(Default)]
pub struct Input {
    /// Several menu items can be picked at once.
    picked: Deque<Command, 4>,
}

impl Input {
    pub fn signal(display: &Display) -> u32 {
        // SAFETY: the window is open.
        1 << unsafe { (*(*display.window()).UserPort).mp_SigBit }
    }

    pub fn next(&mut self, display: &mut Display, menus: Option<&Menus>) -> Option<Event> {
        loop {
            if let Some(command) = self.picked.pop_front() {
                return Some(Event::Command(command));
            }
            // SAFETY: the message is copied before it is replied to.
            let IntuiMessage { Class: class, Code: code, Qualifier: qualifier, MouseX: x, MouseY: y, .. } = unsafe {
                let message = GetMsg(exec(), (*display.window()).UserPort);
                let copy = *message.cast::<IntuiMessage>().as_ref()?;
                ReplyMsg(exec(), message);
                copy
            };
            match class {
                IDCMP_MOUSEBUTTONS if u32::from(code) == SELECTDOWN => {
                    return Some(Event::Click(display.on_canvas(x, y)));
                }
                IDCMP_VANILLAKEY | IDCMP_RAWKEY => {
                    if let Some(key) = key(class, code, qualifier.into()) {
                        return Some(Event::Key(key));
                    }
                }
                IDCMP_MENUHELP => return Some(Event::Key(Key::Help)),
                IDCMP_MENUPICK => menus
                    .into_iter()
                    .for_each(|menus| menus.picked(code, &mut |command| _ = self.picked.push_back(command))),
                IDCMP_CLOSEWINDOW => return Some(Event::Command(Command::Quit)),
                IDCMP_CHANGEWINDOW if let Some(place) = display.place() => return Some(Event::Moved(place)),
                IDCMP_NEWSIZE => display.resized(),
                IDCMP_REFRESHWINDOW => display.refresh(),
                _ => {}
            }
        }
    }
}

/// Characters come through the user's keymap; the keys that have none come raw.
fn key(class: u32, code: u16, qualifier: u32) -> Option<Key> {
    let key = match (class, code) {
        (IDCMP_RAWKEY, 0x4C) => Key::Up,
        (IDCMP_RAWKEY, 0x4D) => Key::Down,
        (IDCMP_RAWKEY, 0x4E) => Key::Right,
        (IDCMP_RAWKEY, 0x4F) => Key::Left,
        (IDCMP_RAWKEY, 0x50 | 0x5F) => Key::Help,
        (IDCMP_RAWKEY, _) => return None,
        (_, 8 | 127) => Key::Backspace,
        (_, 9) => Key::Tab,
        (_, 13) => Key::Enter,
        (_, 27) => Key::Escape,
        _ => Key::Char(u8::try_from(code).ok()?.into()),
    };
    // A key that is held a moment too long must not play the next card.
    let may_repeat = matches!(key, Key::Up | Key::Down | Key::Left | Key::Right | Key::Backspace);
    let unwanted =
        IEQUALIFIER_LCOMMAND | IEQUALIFIER_RCOMMAND | if may_repeat { 0 } else { IEQUALIFIER_REPEAT };
    (qualifier & unwanted == 0).then_some(key)
}
