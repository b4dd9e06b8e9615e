//! A screen of Parlour's own, which one window fills.

use super::mode::Mode;
use super::room::has_room_for_planes;
use super::stage::{self, MOST_ROWS, Stage, TALL};
use crate::os::{DONE, Owned, address, dos, intuition, tag};
use crate::start::Failure;
use amiga_sys::*;
use core::ptr::null;
use parlour::app::ScreenMode;
use parlour::base::text::Msg;
use parlour::screen::gfx::shades::Shades;
use parlour::screen::gfx::{Ink, PALETTE, Point, WIDTH};

pub const TITLE: &core::ffi::CStr = c"Parlour";

/// Intuition's pens, in its order: details and blocks, text, shine and shadow, fill and its text,
/// background, highlight, and the menu bar's text, ground and trim. Much of the system takes pen 0 for the background
/// whatever this says, so that is one on which black and white can both be read.
const PENS: [Ink; 12] = {
    use Ink::*;
    [Black, White, Black, White, Black, Blue, White, Leaf, White, Black, White, Black]
};
const _: () = assert!(Ink::Leaf as u8 == 0);

#[inline(never)]
pub fn open(wanted: Option<ScreenMode>, excuse: &mut Option<Msg>) -> Result<Stage, Failure> {
    let mut opened = wanted.and_then(Mode::wanted).map_or(Err(0), open_screen);
    if wanted.is_some() && opened.is_err() {
        *excuse = Some(Msg::AppNoMode);
    }
    if opened.is_err() {
        let usual = Mode::usual();
        opened = open_screen(usual)
            .or_else(|error| if usual.is_on_card() { open_screen(Mode::hires()) } else { Err(error) });
    }
    let (screen, mode) = opened.map_err(failure)?;
    // SAFETY: the screen is open.
    let &Screen { Width: width, Height: height, BarHeight: bar, .. } = unsafe { &*screen.get() };
    let is_tall = i32::from(height) >= TALL;
    let top = i32::from(bar) + 1;
    let lines = i32::from(height) - top;
    let rows = stage::rows_for(lines, is_tall);
    let spare = lines - (rows << u8::from(is_tall));
    let origin = Point::new(i32::from(width) / 2 - WIDTH / 2, if height > 512 { spare / 2 } else { spare });
    let tags = [
        tag(WA_CustomScreen, address(screen.get())),
        tag(WA_Top, top as u32),
        tag(WA_Width, width as u32),
        tag(WA_Height, lines as u32),
    ];
    let window = stage::open_window(WFLG_BACKDROP | WFLG_BORDERLESS, 0, &tags);
    Ok(Stage {
        window: window.ok_or_else(|| Failure::lacking("its window"))?,
        _pens: None,
        screen,
        shades: Shades::solid(Ink::ALL.map(|ink| ink as u8)),
        is_public: false,
        is_on_card: mode.is_on_card(),
        is_tall,
        rows,
        origin,
        margin: 0,
    })
}

fn failure(error: u32) -> Failure {
    match error {
        0 | OSERR_NOMEM | OSERR_NOCHIPMEM | OSERR_NORTGBITMAP => Failure::lacking("its screen"),
        _ => Failure::fatal(format_args!(
            "Parlour cannot open its screen: the system refuses the mode, with error {error}.\nSCREEN=PAL or SCREEN=NTSC asks for another."
        )),
    }
}

/// The error is Intuition's number for it, if it gives one.
#[inline(never)]
fn open_screen(mode: Mode) -> Result<(Owned<Screen>, Mode), u32> {
    /// The screen keeps a pointer to it.
    const FONT: &TextAttr = &TextAttr {
        ta_Name: c"topaz.font".as_ptr().cast_mut().cast(),
        ta_YSize: 8,
        ta_Style: 0,
        ta_Flags: 0,
    };
    // The canvas's rows are needed next. Until then they cover what the system takes before a screen's planes.
    if !mode.is_on_card() && !has_room_for_planes(WIDTH as u32, (mode.height + MOST_ROWS) as u32) {
        return Err(OSERR_NOCHIPMEM);
    }
    let pens: [u16; 13] = core::array::from_fn(|pen| PENS.get(pen).map_or(u16::MAX, |&ink| ink as u16));
    let colours: [ColorSpec; 9] = core::array::from_fn(|pen| {
        let (index, rgb) = PALETTE.get(pen).map_or((-1, 0), |&rgb| (pen as i16, rgb));
        ColorSpec { ColorIndex: index, Red: rgb >> 8, Green: rgb >> 4 & 15, Blue: rgb & 15 }
    });
    // Where the chips can, the border is black and not the colour of pen 0.
    let video = [tag(VTAG_BORDERBLANK_SET, 1), DONE];
    let mut error = 0u32;
    let tags = [
        tag(SA_DisplayID, mode.id),
        tag(SA_Width, mode.width as u32),
        tag(SA_Height, mode.height as u32),
        tag(SA_Depth, mode.depth),
        tag(SA_Title, address(TITLE.as_ptr())),
        tag(SA_Font, address(FONT)),
        tag(SA_Pens, address(&pens)),
        tag(SA_Colors, address(&colours)),
        tag(SA_VideoControl, address(&video)),
        tag(SA_ErrorCode, address(&raw mut error)),
        tag(SA_Type, CUSTOMSCREEN),
        DONE,
    ];
    // SAFETY: the lists end, and the screen is closed after its window.
    let screen = unsafe { Owned::new(OpenScreenTagList(intuition(), null(), tags.as_ptr()), close) };
    screen.map(|screen| (screen, mode)).ok_or(error)
}

/// Intuition refuses while another program, such as the manual's viewer, has a window there.
unsafe fn close(screen: *mut Screen) {
    // SAFETY: the screen is open until this succeeds.
    unsafe {
        while CloseScreen(intuition(), screen) == 0 {
            Delay(dos(), 25);
        }
    }
}
