//! The manual, where amigaguide.library is installed. It runs beside the game.

use crate::os::{self, Global, Memory, Owned, dos};
use amiga_sys::*;
use core::ffi::c_void;
use core::ptr::{null, null_mut};

/// For the release of the viewer, which is passed nothing else.
static LIBRARY: Global<os::Base> = Global::new(null_mut());

pub struct Manual {
    viewer: Owned<c_void>,
    _description: Memory,
    library: Owned<Library>,
}

impl Manual {
    pub const FILE: &str = "PROGDIR:Parlour.guide";

    /// It must be dropped before the screen.
    #[inline(never)]
    pub fn open(screen: *mut Screen) -> Option<Self> {
        let library = os::open_library(c"amigaguide.library", 34)?;
        let description = Memory::any(size_of::<NewAmigaGuide>())?;
        // SAFETY: the description is cleared, and it and the library outlast the viewer.
        unsafe {
            let guide = &mut *description.as_ptr::<NewAmigaGuide>();
            guide.nag_Lock = GetProgramDir(dos());
            guide.nag_Screen = screen;
            guide.nag_Name = c"Parlour.guide".as_ptr().cast_mut().cast();
            *LIBRARY.get() = library.get();
            let viewer = OpenAmigaGuideAsyncA(library.get(), guide, null());
            Some(Self {
                viewer: Owned::new(viewer, |viewer| CloseAmigaGuide(*LIBRARY.get(), viewer))?,
                _description: description,
                library,
            })
        }
    }

    pub fn signal(&self) -> u32 {
        // SAFETY: the viewer is open.
        unsafe { AmigaGuideSignal(self.library.get(), self.viewer.get()) }
    }

    pub fn show(&self) {
        // SAFETY: the viewer is open, and the command outlasts it.
        unsafe {
            SendAmigaGuideCmdA(
                self.library.get(),
                self.viewer.get(),
                c"LINK main".as_ptr().cast_mut().cast(),
                null(),
            )
        };
    }

    /// Answers the viewer's messages. The first says that it is ready to show a page. Says whether it still works.
    pub fn serve(&self) -> bool {
        let mut has_failed = false;
        // SAFETY: a message is read before it is replied to.
        unsafe {
            while let Some(message) = GetAmigaGuideMsg(self.library.get(), self.viewer.get()).as_mut() {
                let is_ready = message.agm_Type == ActiveToolID;
                has_failed |= [ToolStatusID, ToolCmdReplyID].contains(&{ message.agm_Type })
                    && message.agm_Pri_Ret != 0;
                ReplyAmigaGuideMsg(self.library.get(), message);
                if is_ready {
                    self.show();
                }
            }
        }
        !has_failed
    }
}
