//! Turns the window's messages into events.

use crate::display::Display;
use crate::menus::Menus;
use crate::os::{self, exec, intuition};
use amiga_sys::*;
use heapless::Deque;
use parlour::app::{Command, Event};
use parlour::screen::ui::Key;

#[derive(Default)]
pub struct Input {
    /// Several menu items can be picked at once.
    picked: Deque<Command, 4>,
    /// Of the last key or click, by the clock of [`Input::now`].
    pub time_of_last: u32,
}

impl Input {
    pub fn signal(display: &Display) -> u32 {
        // SAFETY: the window is open.
        1 << unsafe { (*(*display.window()).UserPort).mp_SigBit }
    }

    /// In milliseconds, by the clock with which Intuition stamps its messages. It moves on ten times a second.
    pub fn now() -> u32 {
        let [mut seconds, mut micros] = [0; 2];
        // SAFETY: it only writes those two.
        unsafe { CurrentTime(intuition(), &mut seconds, &mut micros) };
        milliseconds(seconds, micros)
    }

    pub fn next(&mut self, display: &mut Display, menus: Option<&Menus>) -> Option<Event> {
        // Only the pointer's latest place matters, and only if nothing has come after it.
        let mut pointer = None;
        loop {
            if let Some(command) = self.picked.pop_front() {
                return Some(Event::Command(command));
            }
            // SAFETY: the message is copied before it is replied to.
            let message = unsafe {
                let message = GetMsg(exec(), (*display.window()).UserPort);
                let Some(&copy) = message.cast::<IntuiMessage>().as_ref() else { return pointer };
                ReplyMsg(exec(), message);
                copy
            };
            let IntuiMessage { Class: class, Code: code, Qualifier: qualifier, MouseX: x, MouseY: y, .. } =
                message;
            self.time_of_last = milliseconds(message.Seconds, message.Micros);
            match class {
                IDCMP_MOUSEMOVE => pointer = Some(Event::Point(display.on_canvas(x, y))),
                IDCMP_MOUSEBUTTONS if u32::from(code) == SELECTDOWN => {
                    return Some(Event::Click(display.on_canvas(x, y)));
                }
                IDCMP_VANILLAKEY | IDCMP_RAWKEY => {
                    if let Some(key) = key(class, code, qualifier.into()) {
                        return Some(match (key, digit_on_key(key, qualifier.into())) {
                            (Key::Char(character), Some(digit)) => Event::DigitKey { digit, character },
                            _ => Event::Key(key),
                        });
                    }
                }
                IDCMP_MENUHELP => return Some(Event::Key(Key::Help)),
                IDCMP_MENUPICK => menus
                    .into_iter()
                    .for_each(|menus| menus.picked(code, &mut |command| _ = self.picked.push_back(command))),
                IDCMP_CLOSEWINDOW => return Some(Event::Command(Command::Quit)),
                IDCMP_CHANGEWINDOW if let Some(place) = display.place() => return Some(Event::Moved(place)),
                IDCMP_NEWSIZE | IDCMP_REFRESHWINDOW => {
                    if class == IDCMP_NEWSIZE {
                        display.resized()
                    } else {
                        display.refresh()
                    }
                    if display.is_tall() {
                        return Some(Event::Exposed);
                    }
                }
                _ => {}
            }
        }
    }
}

/// A thousandth of a second is 1,024 microseconds here, which spares a division.
fn milliseconds(seconds: u32, micros: u32) -> u32 {
    seconds.wrapping_mul(1000).wrapping_add(micros >> 10)
}

/// The digit that is printed on a key of the top row, if the keymap has another character there without Shift.
#[inline(never)]
fn digit_on_key(key: Key, qualifier: u32) -> Option<u8> {
    let Key::Char(character) = key else { return None };
    if character.is_ascii_alphanumeric() || key == Key::SPACE || qualifier & IEQUALIFIER_NUMERICPAD != 0 {
        return None;
    }
    let keymap = os::open_library(c"keymap.library", 0)?;
    let byte = character as u8;
    let mut stroke = [0u8; 2];
    // SAFETY: the library is open, and the buffer holds one key's code and qualifier.
    let count = unsafe {
        MapANSI(keymap.get(), &raw const byte, 1, stroke.as_mut_ptr().cast(), 1, core::ptr::null())
    };
    match (count, stroke) {
        (1, [code @ 1..=9, 0]) => Some(code),
        (1, [10, 0]) => Some(0),
        _ => None,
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
        (IDCMP_RAWKEY, 0x51) => Key::Accent,
        (IDCMP_RAWKEY, 0x52) => Key::F3,
        (IDCMP_RAWKEY, 0x53) => Key::F4,
        (IDCMP_RAWKEY, 0x54) => Key::F5,
        (IDCMP_RAWKEY, _) => return None,
        (_, 8) => Key::Backspace,
        (_, 127) => Key::Delete,
        (_, 9) => Key::Tab,
        (_, 13) => Key::Enter,
        (_, 27) => Key::Escape,
        _ => Key::Char(u8::try_from(code).ok()?.into()),
    };
    // A key that is held a moment too long must not play the next card.
    let may_repeat =
        matches!(key, Key::Up | Key::Down | Key::Left | Key::Right | Key::Backspace | Key::Delete);
    let unwanted =
        IEQUALIFIER_LCOMMAND | IEQUALIFIER_RCOMMAND | if may_repeat { 0 } else { IEQUALIFIER_REPEAT };
    (qualifier & unwanted == 0).then_some(key)
}
