//! The menu strip. GadTools could lay it out, but takes 76 KB for that on the AROS ROM.

use crate::display::Display;
use crate::os::{Latin1, Memory, Owned, intuition};
use amiga_sys::*;
use heapless::Vec;
use parlour::app::{App, Command, LONGEST_MENU_LABEL, MOST_MENU_ENTRIES, MenuEntry};

const BAR_HEIGHT: i16 = 6;
const TITLE_MARGIN: i16 = 16;

/// How the screen draws its menus.
#[derive(Clone, Copy)]
struct Style {
    font: *mut TextAttr,
    font_height: i16,
    item_height: i16,
    /// Beside the label: a check mark, or the Amiga key and a letter.
    item_margin: i16,
    check_width: i16,
    pen: u8,
}

/// What Intuition needs for one entry, whichever kind it is.
#[repr(C)]
struct Entry {
    menu: Menu,
    item: MenuItem,
    text: IntuiText,
    bar: Image,
    label: [u8; LONGEST_MENU_LABEL + 2],
}

pub struct Menus {
    window: Owned<Window>,
    entries: Memory,
    items: Vec<Item, MOST_MENU_ENTRIES>,
}

struct Item {
    /// Intuition's number for it.
    number: u16,
    command: Command,
    is_on: bool,
}

/// They must be dropped before the display.
#[inline(never)]
pub fn attach(app: &App, display: &Display) -> Option<Menus> {
    let memory = Memory::any(MOST_MENU_ENTRIES * size_of::<Entry>())?;
    // SAFETY: the memory is that large, and all zeroes are a valid entry.
    let entries = unsafe { core::slice::from_raw_parts_mut(memory.as_ptr::<Entry>(), MOST_MENU_ENTRIES) };
    let mut items = Vec::new();
    let mut count = 0;
    let mut title = 0;
    let mut menus = 0;
    let style = Style::of(display)?;
    app.menus(&mut |entry| {
        match entry {
            MenuEntry::Title(label) => {
                add_title(&mut entries[title..=count], label, style);
                title = count;
                menus += 1;
            }
            MenuEntry::Bar => add_item(&mut entries[title..=count], entry, false, style),
            MenuEntry::Item { command, .. } | MenuEntry::Option { command, .. } => {
                let number = (menus - 1) | ((count - title - 1) as u16) << 5 | (NOSUB as u16) << 11;
                add_item(&mut entries[title..=count], entry, app.allows(command), style);
                items.push(Item { number, command, is_on: app.allows(command) }).ok();
            }
        }
        count += 1;
    });
    // SAFETY: the strip is taken off the window before its memory is freed.
    let window = unsafe {
        SetMenuStrip(intuition(), display.window(), memory.as_ptr());
        Owned::new(display.window(), |window| ClearMenuStrip(intuition(), window))?
    };
    Some(Menus { window, entries: memory, items })
}

impl Menus {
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
            let item = unsafe { &mut *ItemAddress(intuition(), self.entries.as_ptr(), number.into()) };
            number = core::mem::replace(&mut item.NextSelect, MENUNULL as u16);
        }
    }
}

impl Entry {
    /// Returns its width.
    fn set_label(&mut self, label: &str, style: Style) -> i16 {
        let label = Latin1::new(label);
        let length = label.bytes().len().min(LONGEST_MENU_LABEL);
        self.label[..length].copy_from_slice(&label.bytes()[..length]);
        self.text.IText = self.label.as_mut_ptr();
        self.text.ITextFont = style.font;
        // SAFETY: the label ends in a NUL, and the font is the screen's.
        unsafe { IntuiTextLength(intuition(), &raw const self.text) as i16 }
    }
}

impl Style {
    fn of(display: &Display) -> Option<Self> {
        // SAFETY: the screen is open, and its DrawInfo is given back once it has been read.
        unsafe {
            let info = GetScreenDrawInfo(intuition(), display.screen()).as_mut()?;
            let font_height = (*info.dri_Font).tf_YSize as i16;
            let letter_width = (*info.dri_Font).tf_XSize as i16;
            let key = info.dri_AmigaKey.as_ref();
            let style = Self {
                font: (*display.screen()).Font,
                font_height,
                // The longest menu must still fit an NTSC screen.
                item_height: key.map_or(0, |key| key.Height).min(14).max(font_height + 2),
                item_margin: key.map_or(COMMWIDTH as i16, |key| key.Width) + 3 * letter_width,
                check_width: info.dri_CheckMark.as_ref().map_or(CHECKWIDTH as i16, |mark| mark.Width + 2),
                pen: info.dri_Pens.add(BARDETAILPEN as usize).read() as u8,
            };
            FreeScreenDrawInfo(intuition(), display.screen(), info);
            Some(style)
        }
    }
}

/// `menu` is the whole menu before it, if any, and then the new entry.
fn add_title(menu: &mut [Entry], label: &str, style: Style) {
    let Some((new, earlier)) = menu.split_last_mut() else { return };
    new.menu.Width = new.set_label(label, style) + TITLE_MARGIN;
    new.menu.Height = style.font_height + 2;
    new.menu.MenuName = new.label.as_ptr();
    new.menu.Flags = MENUENABLED as u16;
    if let Some(Entry { menu: before, .. }) = earlier.first_mut() {
        new.menu.LeftEdge = before.LeftEdge + before.Width;
        before.NextMenu = &raw mut new.menu;
    }
}

/// `menu` is a title, its items so far, and then the new entry.
fn add_item(menu: &mut [Entry], entry: MenuEntry, is_on: bool, style: Style) {
    let [title, earlier @ .., new] = menu else { return };
    let (label, key, mut flags) = match entry {
        MenuEntry::Item { label, key, .. } => (label, key, if key.is_some() { COMMSEQ } else { 0 }),
        MenuEntry::Option { label, is_checked, .. } => {
            new.item.MutualExclude = !(1 << earlier.len());
            new.text.LeftEdge = style.check_width;
            (label, None, CHECKIT | if is_checked { CHECKED } else { 0 })
        }
        _ => ("", None, 0),
    };
    let mut width = new.set_label(label, style) + style.item_margin;
    if entry == MenuEntry::Bar {
        new.bar.TopEdge = 2;
        new.bar.Height = 2;
        new.bar.PlaneOnOff = style.pen;
        new.item.ItemFill = (&raw mut new.bar).cast();
        new.item.Height = BAR_HEIGHT;
        flags = HIGHNONE;
    } else {
        new.text.FrontPen = style.pen;
        new.text.TopEdge = (style.item_height - style.font_height) / 2;
        new.item.ItemFill = (&raw mut new.text).cast();
        new.item.Height = style.item_height;
        new.text.LeftEdge += 2;
        flags |= ITEMTEXT | HIGHCOMP | if is_on { ITEMENABLED } else { 0 };
    }
    new.item.Flags = flags as u16;
    new.item.Command = key.unwrap_or(0) as i8;
    match earlier.last_mut() {
        Some(Entry { item: above, .. }) => {
            new.item.TopEdge = above.TopEdge + above.Height;
            width = width.max(above.Width);
            above.NextItem = &raw mut new.item;
        }
        None => title.menu.FirstItem = &raw mut new.item,
    }
    for entry in &mut menu[1..] {
        entry.item.Width = width;
        entry.bar.Width = width;
    }
}
