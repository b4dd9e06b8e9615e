//! The menu strip, through gadtools.library.

use crate::display::Display;
use crate::os::{DONE, Latin1, Memory, Owned, gadtools, intuition, tag};
use amiga_sys::*;
use core::ffi::c_void;
use core::ptr::{null, null_mut, without_provenance};
use heapless::Vec;
use parlour::app::{App, Command, MOST_MENU_ENTRIES, MenuEntry};

/// A label is cut to this, which keeps the widest menu on the screen.
const LONGEST_LABEL: usize = 28;
/// A label, its NUL, a key and its NUL.
const TEXT_BYTES: usize = LONGEST_LABEL + 3;

pub struct Menus {
    window: Owned<Window>,
    strip: Owned<Menu>,
    _look: Owned<c_void>,
    _texts: Memory,
    items: Vec<Item, MOST_MENU_ENTRIES>,
}

struct Item {
    /// Intuition's number for it.
    number: u16,
    command: Command,
    is_on: bool,
}

impl Menus {
    /// They must be dropped before the display.
    #[inline(never)]
    pub fn attach(app: &App, display: &Display) -> Option<Self> {
        let mut texts = Memory::any(MOST_MENU_ENTRIES * TEXT_BYTES)?;
        let (mut places, mut items) = (texts.bytes().chunks_exact_mut(TEXT_BYTES), Vec::new());
        let mut list = Vec::<NewMenu, { MOST_MENU_ENTRIES + 1 }>::new();
        let (mut menus, mut in_menu) = (0u16, 0u16);
        app.menus(&mut |entry| {
            let Some(place) = places.next() else { return };
            let mut new = describe(entry, place, in_menu);
            (menus, in_menu) =
                if matches!(entry, MenuEntry::Title(_)) { (menus + 1, 0) } else { (menus, in_menu + 1) };
            if let MenuEntry::Item { command, .. } | MenuEntry::Option { command, .. } = entry {
                let (number, is_on) =
                    ((menus - 1) | (in_menu - 1) << 5 | (NOSUB as u16) << 11, app.allows(command));
                new.nm_Flags |= if is_on { 0 } else { NM_ITEMDISABLED as u16 };
                items.push(Item { number, command, is_on }).ok();
            }
            list.push(new).ok();
        });
        list.push(NewMenu { nm_Type: NM_END as u8, ..list[0] }).ok();
        // SAFETY: the lists end, and the strip is taken off the window before anything that it uses is freed.
        unsafe {
            let look = Owned::new(GetVisualInfoA(gadtools(), display.screen(), null()), |look| {
                FreeVisualInfo(gadtools(), look)
            })?;
            let strip = Owned::new(CreateMenusA(gadtools(), list.as_ptr(), null_mut()), |strip| {
                FreeMenus(gadtools(), strip)
            })?;
            if LayoutMenusA(gadtools(), strip.get(), look.get(), [tag(GTMN_NewLookMenus, 1), DONE].as_ptr())
                == 0
            {
                return None;
            }
            SetMenuStrip(intuition(), display.window(), strip.get());
            let window = Owned::new(display.window(), |window| ClearMenuStrip(intuition(), window))?;
            Some(Self { window, strip, _look: look, _texts: texts, items })
        }
    }

    /// Ghosts what is not available.
    pub fn follow(&mut self, app: &App) {
        for item in self.items.iter_mut().filter(|item| item.is_on != app.allows(item.command)) {
            item.is_on = !item.is_on;
            // SAFETY: the item is in the window's strip.
            unsafe {
                (if item.is_on { OnMenu } else { OffMenu })(
                    intuition(),
                    self.window.get(),
                    item.number.into(),
                )
            };
        }
    }

    /// Visits the command of each item in a chain of picks.
    pub fn picked(&self, mut number: u16, visit: &mut dyn FnMut(Command)) {
        while let Some(item) = self.items.iter().find(|item| item.number == number) {
            visit(item.command);
            // SAFETY: the item is in the strip.
            number = unsafe {
                core::mem::replace(
                    &mut (*ItemAddress(intuition(), self.strip.get(), number.into())).NextSelect,
                    MENUNULL as u16,
                )
            };
        }
    }
}

/// `place` is cleared memory for the texts, and `position` counts the items before this one.
fn describe(entry: MenuEntry, place: &mut [u8], position: u16) -> NewMenu {
    let (kind, label, key, flags, excludes) = match entry {
        MenuEntry::Title(label) => (NM_TITLE, label, None, 0, 0),
        MenuEntry::Item { label, key, .. } => (NM_ITEM, label, key, 0, 0),
        MenuEntry::Bar => (NM_ITEM, "", None, 0, 0),
        MenuEntry::Option { label, is_checked, .. } => {
            (NM_ITEM, label, None, CHECKIT | if is_checked { CHECKED } else { 0 }, !(1 << position))
        }
    };
    let label = Latin1::new(label);
    let length = label.bytes().len().min(LONGEST_LABEL);
    place[..length].copy_from_slice(&label.bytes()[..length]);
    place[LONGEST_LABEL + 1] = key.unwrap_or(0);
    NewMenu {
        nm_Type: kind as u8,
        nm_Label: if entry == MenuEntry::Bar { without_provenance(usize::MAX) } else { place.as_ptr() },
        nm_CommKey: if key.is_some() { place[LONGEST_LABEL + 1..].as_ptr() } else { null() },
        nm_Flags: flags as u16,
        nm_MutualExclude: excludes,
        nm_UserData: null_mut(),
    }
}
