//! An open window, and where in it the canvas lies.

use crate::os::{DONE, Owned, intuition, tag};
use amiga_sys::*;
use parlour::screen::gfx::Point;
use parlour::screen::gfx::shades::Shades;

/// The canvas for which the pages are laid out: NTSC's, PAL's, or any between.
pub const LEAST_ROWS: i32 = 186;
pub const MOST_ROWS: i32 = 242;
/// A screen with so many lines shows each row twice.
pub const TALL: i32 = 400;

/// What was taken last comes first.
pub struct Stage {
    pub window: Owned<Window>,
    /// Those that are shared with other programs.
    pub _pens: Option<Owned<ColorMap>>,
    pub screen: Owned<Screen>,
    pub shades: Shades,
    pub is_public: bool,
    pub is_on_card: bool,
    pub is_tall: bool,
    /// Of the canvas.
    pub rows: i32,
    pub origin: Point,
    /// The pixels at each side of the canvas that make way for a window's borders, on a screen of just its width.
    pub margin: i32,
}

impl Stage {
    /// The window's line at which a row of the canvas begins.
    pub fn line_of(&self, row: i32) -> i32 {
        self.origin.y + (row << u8::from(self.is_tall))
    }

    pub fn bitmap(&self) -> *const BitMap {
        // SAFETY: the screen is open.
        unsafe { (*self.screen.get()).RastPort.BitMap }
    }
}

/// The rows of a canvas for so many lines. The first row holds nothing, so it needs no room.
pub fn rows_for(lines: i32, is_tall: bool) -> i32 {
    match (lines >> u8::from(is_tall)) + 1 {
        ..200 => LEAST_ROWS,
        rows => rows.min(MOST_ROWS),
    }
}

/// Adds what every window of Parlour's has to these flags, events and tags.
#[inline(never)]
pub fn open_window(flags: u32, events: u32, tags: &[TagItem]) -> Option<Owned<Window>> {
    /// Clearing what the canvas is about to cover only takes time, and flickers.
    const LAYERS_NOBACKFILL: u32 = 1;
    const EVENTS: u32 = IDCMP_MOUSEBUTTONS
        | IDCMP_MOUSEMOVE
        | IDCMP_VANILLAKEY
        | IDCMP_RAWKEY
        | IDCMP_MENUPICK
        | IDCMP_MENUHELP
        | IDCMP_REFRESHWINDOW;
    let common = [
        tag(WA_Flags, flags | WFLG_SIMPLE_REFRESH | WFLG_ACTIVATE | WFLG_REPORTMOUSE | WFLG_NEWLOOKMENUS),
        tag(WA_BackFill, LAYERS_NOBACKFILL),
        tag(WA_MenuHelp, 1),
        tag(WA_IDCMP, events | EVENTS),
    ];
    let all: heapless::Vec<TagItem, 20> = common.iter().chain(tags).chain([&DONE]).copied().collect();
    // SAFETY: the list ends, and the window is closed once.
    unsafe {
        Owned::new(OpenWindowTagList(intuition(), core::ptr::null(), all.as_ptr()), |window| {
            CloseWindow(intuition(), window)
        })
    }
}
