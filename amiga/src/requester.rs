//! The system's file requester, where asl.library is installed.

use crate::os::{self, DONE, Latin1, address, dos, from_c, tag};
use amiga_sys::*;
use parlour::app::Picked;
use parlour::store::{file_name, join, parent};

/// It returns when the requester has closed.
#[inline(never)]
pub fn pick_file(window: *mut Window, title: &str, suggestion: &str, saving: bool) -> Picked {
    let Some(asl) = os::open_library(c"asl.library", 38) else { return Picked::NoRequester };
    let drawer = parent(suggestion);
    let texts = [title, drawer.strip_suffix('/').unwrap_or(drawer), file_name(suggestion)].map(Latin1::new);
    let tags = [
        tag(ASLFR_Window, address(window)),
        tag(ASLFR_SleepWindow, 1),
        // Otherwise it would swallow the messages that ask for the window to be refreshed.
        tag(ASLFR_PrivateIDCMP, 1),
        tag(ASLFR_TitleText, address(texts[0].as_ptr())),
        tag(ASLFR_InitialDrawer, address(texts[1].as_ptr())),
        tag(ASLFR_InitialFile, address(texts[2].as_ptr())),
        tag(ASLFR_DoSaveMode, saving.into()),
        tag(ASLFR_RejectIcons, 1),
        DONE,
    ];
    // SAFETY: the list ends, and the answer is copied before the requester is freed.
    unsafe {
        let requester = AllocAslRequest(asl.get(), ASL_FileRequest, tags.as_ptr());
        let Some(answer) = requester.cast::<FileRequester>().as_ref().map(core::ptr::from_ref) else {
            return Picked::NoRequester;
        };
        SetIoErr(dos(), 0);
        let picked = match AslRequest(asl.get(), requester, core::ptr::null()) {
            0 if IoErr(dos()) == 0 => Picked::Cancelled,
            0 => Picked::NoRequester,
            _ => Picked::File(join(&from_c((*answer).fr_Drawer), &from_c((*answer).fr_File))),
        };
        FreeAslRequest(asl.get(), requester);
        picked
    }
}
