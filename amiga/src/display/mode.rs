//! Which screen mode to open.

use crate::os::{DONE, graphics, intuition, tag};
use amiga_sys::*;
use core::ptr::null;
use parlour::app::ScreenMode;

#[derive(Clone, Copy)]
pub struct Mode {
    pub id: u32,
    pub height: i32,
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
        let monitor = workbench_monitor();
        let tags = [
            tag(BIDTAG_MonitorID, monitor),
            tag(BIDTAG_NominalWidth, 640),
            tag(BIDTAG_NominalHeight, 256),
            tag(BIDTAG_Depth, 3),
            tag(BIDTAG_DIPFMustNotHave, SPECIAL_FLAGS | DIPF_IS_LACE),
            DONE,
        ];
        let id = match monitor {
            DEFAULT_MONITOR_ID => own_standard() | HIRES_KEY,
            PAL_MONITOR_ID | NTSC_MONITOR_ID => monitor | HIRES_KEY,
            // SAFETY: the list ends.
            _ => unsafe { BestModeIDA(graphics(), tags.as_ptr()) },
        };
        Self::of(id).or_else(|| Self::of(HIRES_KEY)).unwrap_or(Self { id: HIRES_KEY, height: 200 })
    }

    #[inline(never)]
    fn of(id: u32) -> Option<Self> {
        // SAFETY: the structure is plain numbers, and the call is told its size.
        let (is_there, info) = unsafe {
            let mut info: DimensionInfo = core::mem::zeroed();
            let size = size_of::<DimensionInfo>() as u32;
            let is_known = id != INVALID_ID as u32
                && GetDisplayInfoData(
                    graphics(),
                    core::ptr::null_mut(),
                    (&raw mut info).cast(),
                    size,
                    DTAG_DIMS,
                    id,
                ) != 0;
            (is_known && ModeNotAvailable(graphics(), id) == 0, info)
        };
        let height = i32::from(info.Nominal.MaxY) + 1;
        let is_enough = info.MaxDepth >= 3 && info.Nominal.MaxX >= 639 && height >= 200;
        (is_there && is_enough).then_some(Self { id, height: height.min(512) })
    }
}

fn own_standard() -> u32 {
    // SAFETY: the library is open.
    let flags = unsafe { (*graphics().cast::<GfxBase>()).DisplayFlags };
    if u32::from(flags) & PAL != 0 { PAL_MONITOR_ID } else { NTSC_MONITOR_ID }
}

fn workbench_monitor() -> u32 {
    // SAFETY: the screen is locked while it is read.
    unsafe {
        // After a boot from our floppy there is no Workbench, and asking for it would open one.
        if (*intuition().cast::<IntuitionBase>()).FirstScreen.is_null() {
            return DEFAULT_MONITOR_ID;
        }
        let screen = LockPubScreen(intuition(), null());
        if screen.is_null() {
            return DEFAULT_MONITOR_ID;
        }
        let id = GetVPModeID(graphics(), &raw const (*screen).ViewPort) as u32;
        UnlockPubScreen(intuition(), null(), screen);
        id & MONITOR_ID_MASK
    }
}
