//! A window on the Workbench, or on another public screen.

use super::stage::{self, LEAST_ROWS, Stage, TALL};
use super::{mode, own_screen::TITLE, pens};
use crate::os::{Latin1, Owned, address, graphics, intuition, tag};
use crate::start::Failure;
use amiga_sys::*;
use core::ptr::null;
use parlour::base::text::Msg;
use parlour::screen::gfx::{Point, WIDTH};
use parlour::store::WindowPlace;

/// Of the bare title bar, which has to hold the warning against a reset.
const SHRUNK_WIDTH: i16 = 320;

/// How the window fits its screen.
struct Plan {
    margin: i32,
    /// The lines of the borders above and below.
    frame: i32,
    is_tall: bool,
    rows: i32,
}

/// `None` if the screen will not do.
#[inline(never)]
pub fn open(
    name: Option<&str>,
    place: Option<WindowPlace>,
    excuse: &mut Option<Msg>,
) -> Result<Option<Stage>, Failure> {
    let named = name.and_then(|name| lock(Latin1::new(name).as_ptr()));
    if name.is_some() && named.is_none() {
        *excuse = Some(Msg::AppNoPublicScreen);
    }
    let screen = named.or_else(|| lock(null())).ok_or_else(|| Failure::lacking("the Workbench's screen"))?;
    // SAFETY: the screen is locked.
    let seen = unsafe { &*screen.get() };
    let Some(plan) = Plan::on(seen) else {
        *excuse = Some(Msg::AppScreenTooSmall);
        return Ok(None);
    };
    let (shades, pens) = pens::obtain(seen);
    let window = plan.open_window(seen, place).ok_or_else(|| Failure::lacking("its window"))?;
    // SAFETY: the window is open, and the screen locked.
    let (&Window { BorderLeft: left, BorderTop: top, .. }, id) = unsafe {
        ScreenToFront(intuition(), screen.get());
        (&*window.get(), GetVPModeID(graphics(), &raw const seen.ViewPort))
    };
    let Plan { is_tall, rows, margin, .. } = plan;
    let origin = Point::new(i32::from(left) - margin, i32::from(top) - (1 << u8::from(is_tall)));
    let is_on_card = mode::is_on_card(id as u32);
    Ok(Some(Stage {
        window,
        _pens: pens,
        screen,
        shades,
        is_public: true,
        is_on_card,
        is_tall,
        rows,
        origin,
        margin,
    }))
}

fn lock(name: *const u8) -> Option<Owned<Screen>> {
    // SAFETY: the name is null or ends in a NUL, and the screen is unlocked once.
    unsafe {
        Owned::new(LockPubScreen(intuition(), name), |screen| UnlockPubScreen(intuition(), null(), screen))
    }
}

impl Plan {
    fn on(screen: &Screen) -> Option<Self> {
        // SAFETY: an open screen has a font and a bitmap.
        let (font_height, depth) = unsafe {
            ((*screen.Font).ta_YSize, GetBitMapAttr(graphics(), screen.RastPort.BitMap, BMA_DEPTH))
        };
        let width = i32::from(screen.Width);
        let lacking = WIDTH + i32::from(screen.WBorLeft) + i32::from(screen.WBorRight) - width;
        let title_bar = i32::from(screen.WBorTop) + i32::from(font_height) + 1;
        let frame = title_bar + i32::from(screen.WBorBottom);
        let whole = i32::from(screen.Height) - frame;
        let is_enough = |lines: i32, is_tall: bool| lines >> u8::from(is_tall) >= LEAST_ROWS - 1;
        let is_tall = i32::from(screen.Height) >= TALL && is_enough(whole, true);
        // The screen's own title bar stays in view if there is room.
        let below_bar = whole - i32::from(screen.BarHeight) - 1;
        let lines = [below_bar, whole].into_iter().find(|&lines| is_enough(lines, is_tall))?;
        (width >= WIDTH && depth >= 2).then(|| Self {
            margin: (lacking.max(0) + 1) / 2,
            frame,
            is_tall,
            rows: stage::rows_for(lines, is_tall),
        })
    }

    fn open_window(&self, screen: &Screen, place: Option<WindowPlace>) -> Option<Owned<Window>> {
        let lines = (self.rows - 1) << u8::from(self.is_tall);
        let spare_lines = i32::from(screen.Height) - lines - self.frame;
        let below_bar = spare_lines.min(i32::from(screen.BarHeight) + 1);
        let middle = Point::new(i32::from(screen.Width) / 2 - WIDTH / 2, below_bar.max(spare_lines / 2));
        // Intuition moves a window that would stick out.
        let corner = place.map_or(middle, |place| Point::new(place.left.into(), place.top.into()));
        let shrunk = IBox { Left: -1, Top: -1, Width: SHRUNK_WIDTH, Height: self.frame as i16 };
        let tags = [
            tag(WA_PubScreen, address(screen)),
            tag(WA_Title, address(TITLE.as_ptr())),
            tag(WA_Left, corner.x.min(screen.Width.into()) as u32),
            tag(WA_Top, corner.y.min(screen.Height.into()) as u32),
            tag(WA_InnerWidth, (WIDTH - 2 * self.margin) as u32),
            tag(WA_InnerHeight, lines as u32),
            tag(WA_MinWidth, SHRUNK_WIDTH as u32),
            tag(WA_MinHeight, self.frame as u32),
            tag(WA_Zoom, address(&shrunk)),
            tag(WA_AutoAdjust, 1),
        ];
        let flags = WFLG_DRAGBAR | WFLG_DEPTHGADGET | WFLG_CLOSEGADGET;
        let events = IDCMP_CLOSEWINDOW | IDCMP_CHANGEWINDOW | IDCMP_NEWSIZE;
        stage::open_window(flags, events, &tags)
    }
}
