//! Which screen mode to open.

use super::stage::TALL;
use crate::os::{DONE, graphics, intuition, tag};
use crate::start;
use amiga_sys::*;
use core::ptr::{null, null_mut};
use parlour::app::ScreenMode;
use parlour::screen::gfx::WIDTH;

const INVALID: u32 = INVALID_ID as u32;

#[derive(Clone, Copy)]
pub struct Mode {
    pub id: u32,
    pub width: i32,
    pub height: i32,
    pub depth: u32,
}

/// The chipset's monitors all have small numbers. Not every card's driver sets `DIPF_IS_FOREIGN`.
pub fn is_on_card(id: u32) -> bool {
    (0x0010_0000..INVALID).contains(&id)
}

impl Mode {
    /// `None` if this machine cannot show it.
    pub fn wanted(mode: ScreenMode) -> Option<Self> {
        Self::of(match mode {
            ScreenMode::Pal => PAL_MONITOR_ID | HIRES_KEY,
            ScreenMode::Ntsc => NTSC_MONITOR_ID | HIRES_KEY,
            ScreenMode::Lace => own_standard() | HIRESLACE_KEY,
            ScreenMode::DoublePal => DBLPALHIRES_KEY,
            ScreenMode::DoubleNtsc => DBLNTSCHIRES_KEY,
            ScreenMode::Number(id) => id,
        })
    }

    /// One for the monitor that shows the Workbench.
    pub fn usual() -> Self {
        let workbench = workbench_mode();
        let monitor = workbench & MONITOR_ID_MASK;
        let found = match monitor {
            _ if is_on_card(workbench) => smallest_on_card(workbench),
            DEFAULT_MONITOR_ID => None,
            PAL_MONITOR_ID | NTSC_MONITOR_ID => Self::of(monitor | HIRES_KEY),
            _ => Self::of(best_of(monitor)),
        };
        found.unwrap_or_else(Self::hires)
    }

    /// AGA shows this on a VGA monitor too, if the user has asked for that, but perhaps only a mode that names no
    /// monitor. That is taken wherever it has all its lines, which it lacks in the AROS ROM.
    pub fn hires() -> Self {
        let plain =
            Self::of(HIRES_KEY).unwrap_or(Self { id: HIRES_KEY, width: WIDTH, height: 200, depth: 3 });
        Self::of(own_standard() | HIRES_KEY).filter(|named| named.height > plain.height).unwrap_or(plain)
    }

    pub fn is_on_card(self) -> bool {
        is_on_card(self.id)
    }

    #[inline(never)]
    fn of(id: u32) -> Option<Self> {
        // SAFETY: the structure is plain numbers, and the call is told its size.
        let (is_there, info) = unsafe {
            let mut info: DimensionInfo = core::mem::zeroed();
            let size = size_of::<DimensionInfo>() as u32;
            let is_known = id != INVALID
                && GetDisplayInfoData(graphics(), null_mut(), (&raw mut info).cast(), size, DTAG_DIMS, id)
                    != 0;
            (is_known && ModeNotAvailable(graphics(), id) == 0, info)
        };
        let width = i32::from(info.Nominal.MaxX) + 1;
        let height = i32::from(info.Nominal.MaxY) + 1;
        let mode = match is_on_card(id) {
            true => Self { id, width, height, depth: info.MaxDepth.into() },
            false => Self { id, width: WIDTH, height: height.min(512), depth: 3 },
        };
        (is_there && info.MaxDepth >= 3 && width >= WIDTH && height >= 200).then_some(mode)
    }
}

/// `BestModeIDA` would keep the Workbench's size, since Picasso96 makes each size a monitor of its own.
fn smallest_on_card(workbench: u32) -> Option<Mode> {
    // SAFETY: it only walks the system's list.
    let next = |&id: &u32| Some(unsafe { NextDisplayInfo(graphics(), id) }).filter(|&next| next != INVALID);
    let ids = core::iter::successors(next(&INVALID), next).filter(|&id| is_on_card(id));
    let rank = |mode: &Mode| {
        let is_another_drivers = mode.id >> 24 != workbench >> 24;
        // With fewer lines, the pages are as cramped as on NTSC.
        let is_cramped = mode.height < 480;
        let pixels = (mode.width * mode.height) as u32;
        u32::from(is_another_drivers) << 31
            | u32::from(is_cramped) << 30
            | pixels.min(0xFF_FFFF) << 6
            | mode.depth
    };
    ids.filter_map(Mode::of).filter(|mode| mode.height >= TALL).min_by_key(rank)
}

fn best_of(monitor: u32) -> u32 {
    let tags = [
        tag(BIDTAG_MonitorID, monitor),
        tag(BIDTAG_NominalWidth, WIDTH as u32),
        tag(BIDTAG_NominalHeight, 256),
        tag(BIDTAG_Depth, 3),
        tag(BIDTAG_DIPFMustNotHave, SPECIAL_FLAGS | DIPF_IS_LACE),
        DONE,
    ];
    // SAFETY: the list ends.
    unsafe { BestModeIDA(graphics(), tags.as_ptr()) }
}

fn own_standard() -> u32 {
    // SAFETY: the library is open.
    let flags = unsafe { (*graphics().cast::<GfxBase>()).DisplayFlags };
    if u32::from(flags) & PAL != 0 { PAL_MONITOR_ID } else { NTSC_MONITOR_ID }
}

fn workbench_mode() -> u32 {
    if !start::has_public_screen() {
        return DEFAULT_MONITOR_ID;
    }
    // SAFETY: the screen is locked while it is read.
    unsafe {
        let screen = LockPubScreen(intuition(), null());
        if screen.is_null() {
            return DEFAULT_MONITOR_ID;
        }
        let id = GetVPModeID(graphics(), &raw const (*screen).ViewPort) as u32;
        UnlockPubScreen(intuition(), null(), screen);
        id
    }
}
