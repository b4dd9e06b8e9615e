//! The name and a progress bar, in a small window. Without a Workbench it has a bare screen of its own.

use amiga_sys::*;
use core::ptr::{null, null_mut};
use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use parlour_launcher::program::{OS_VERSION, Start, exec};

const WIDTH: i32 = 224;
const HEIGHT: i32 = 44;
const BAR_LEFT: i32 = 12;
const BAR_WIDTH: i32 = WIDTH - 2 * BAR_LEFT;
const BAR_TOP: i32 = 26;
const BAR_BOTTOM: i32 = 35;

static INTUITION: AtomicPtr<Library> = AtomicPtr::new(null_mut());
static GRAPHICS: AtomicPtr<Library> = AtomicPtr::new(null_mut());
static SCREEN: AtomicPtr<Screen> = AtomicPtr::new(null_mut());
static WINDOW: AtomicPtr<Window> = AtomicPtr::new(null_mut());

const fn tag(tag: u32, data: u32) -> TagItem {
    TagItem { ti_Tag: tag, ti_Data: data }
}

/// Whatever is lacking, the program is still started.
pub fn open(start: Start) {
    INTUITION.store(start.intuition, Relaxed);
    // SAFETY: the lists end, and `close` gives all of it back.
    unsafe {
        let graphics = OpenLibrary(exec(), c"graphics.library".as_ptr().cast(), OS_VERSION);
        GRAPHICS.store(graphics, Relaxed);
        if graphics.is_null() {
            return;
        }
        let has_own_screen = !start.has_public_screen();
        let screen = if has_own_screen { open_screen(start) } else { null_mut() };
        SCREEN.store(screen, Relaxed);
        if has_own_screen && screen.is_null() {
            return;
        }
        let border = if has_own_screen { WFLG_BORDERLESS } else { 0 };
        let tags = [
            tag(if has_own_screen { WA_CustomScreen } else { TAG_IGNORE }, screen.expose_provenance() as u32),
            tag(WA_Left, 48),
            tag(WA_Top, 78),
            tag(WA_Width, WIDTH as u32),
            tag(WA_Height, HEIGHT as u32),
            tag(WA_Flags, border | WFLG_ACTIVATE | WFLG_RMBTRAP | WFLG_NOCAREREFRESH),
            tag(WA_BusyPointer, 1),
            tag(TAG_DONE, 0),
        ];
        let Some(window) = OpenWindowTagList(start.intuition, null(), tags.as_ptr()).as_mut() else { return };
        WINDOW.store(window, Relaxed);
        SetAPen(graphics, window.RPort, 1);
        RectFill(graphics, window.RPort, BAR_LEFT, BAR_BOTTOM, BAR_LEFT + BAR_WIDTH, BAR_BOTTOM);
        Move(graphics, window.RPort, BAR_LEFT, BAR_TOP - 8);
        Text(graphics, window.RPort, c"Parlour".as_ptr().cast(), 7);
    }
}

/// # Safety
/// The screen has to be closed.
unsafe fn open_screen(start: Start) -> *mut Screen {
    static GOLD_ON_FELT: [[i16; 4]; 3] = [[0, 0, 5, 3], [1, 15, 11, 2], [-1; 4]];
    let tags = [
        tag(SA_DisplayID, LORES_KEY),
        tag(SA_Depth, 1),
        tag(SA_Quiet, 1),
        tag(SA_ShowTitle, 0),
        // The AROS ROM draws the bar all the same.
        tag(SA_BlockPen, 0),
        tag(SA_Colors, GOLD_ON_FELT.as_ptr().expose_provenance() as u32),
        tag(TAG_DONE, 0),
    ];
    // SAFETY: both lists end.
    unsafe { OpenScreenTagList(start.intuition, null(), tags.as_ptr()) }
}

pub extern "C" fn show_progress(done: u32, total: u32) {
    // SAFETY: the window is open, and so is the library.
    unsafe {
        let Some(window) = WINDOW.load(Relaxed).as_ref() else { return };
        let filled = done.wrapping_mul(BAR_WIDTH as u32).checked_div(total).unwrap_or(0) as i32;
        RectFill(
            GRAPHICS.load(Relaxed),
            window.RPort,
            BAR_LEFT,
            BAR_TOP,
            BAR_LEFT.wrapping_add(filled),
            BAR_BOTTOM,
        );
    }
}

pub extern "C" fn close() {
    // SAFETY: each is given back once, since it is forgotten first.
    unsafe {
        if let Some(window) = take(&WINDOW) {
            CloseWindow(INTUITION.load(Relaxed), window);
        }
        if let Some(screen) = take(&SCREEN) {
            CloseScreen(INTUITION.load(Relaxed), screen);
        }
        if let Some(graphics) = take(&GRAPHICS) {
            CloseLibrary(exec(), graphics);
        }
    }
}

fn take<T>(place: &AtomicPtr<T>) -> Option<*mut T> {
    let pointer = place.load(Relaxed);
    place.store(null_mut(), Relaxed);
    (!pointer.is_null()).then_some(pointer)
}
