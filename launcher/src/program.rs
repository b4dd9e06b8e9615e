//! The start and the end of an Amiga program. Until it has checked the version, it calls only what Kickstart 1.2 has.

use amiga_sys::*;
use core::ffi::CStr;
use core::ptr::{null, null_mut, without_provenance_mut};

/// AmigaOS 3.0.
pub const OS_VERSION: u32 = 39;

/// Who has started the program, and the libraries with which to answer them. Any pointer may be null.
#[derive(Clone, Copy)]
pub struct Start {
    pub workbench: *mut WBStartup,
    pub dos: *mut Library,
    pub intuition: *mut Library,
}

pub fn exec() -> *mut Library {
    // SAFETY: address 4 always holds Exec's base.
    unsafe { abs_exec_library() }
}

/// Runs `work` with Workbench's message, or with null after a start from the Shell.
///
/// # Safety
/// The program ends right after this.
#[inline(always)]
pub unsafe fn as_program(work: impl FnOnce(*mut WBStartup) -> i32) -> i32 {
    // SAFETY: these are the steps that the system prescribes for a program's start and end.
    unsafe {
        let process = FindTask(exec(), null()).cast::<Process>();
        let mut workbench = null_mut();
        if (*process).pr_CLI == 0 {
            WaitPort(exec(), &raw mut (*process).pr_MsgPort);
            workbench = GetMsg(exec(), &raw mut (*process).pr_MsgPort);
        }
        // Parlour says itself what is wrong with a disk, and a bare floppy has no ENV: to ask for.
        let window = (&raw mut (*process).pr_WindowPtr).replace(without_provenance_mut(usize::MAX));
        let code = work(workbench.cast());
        (*process).pr_WindowPtr = window;
        if !workbench.is_null() {
            // Workbench unloads the program on this reply, which must wait until it has ended.
            Forbid(exec());
            ReplyMsg(exec(), workbench);
        }
        code
    }
}

impl Start {
    /// Runs `work` with the libraries open, unless the system is too old.
    #[inline(always)]
    pub fn with_libraries(workbench: *mut WBStartup, work: impl FnOnce(Self) -> i32) -> i32 {
        // SAFETY: the names end in a NUL, and each library is closed once.
        unsafe {
            let open = |name: &CStr| OpenLibrary(exec(), name.as_ptr().cast(), 0);
            let start = Self { workbench, dos: open(c"dos.library"), intuition: open(c"intuition.library") };
            let code = if start.dos.is_null() || start.intuition.is_null() {
                start.refuse(c"Parlour cannot get its libraries.")
            } else if u32::from((*exec()).lib_Version) < OS_VERSION {
                start.refuse(c"Parlour needs AmigaOS 3.0 or later.")
            } else {
                work(start)
            };
            for library in [start.intuition, start.dos].into_iter().filter(|library| !library.is_null()) {
                CloseLibrary(exec(), library);
            }
            code
        }
    }

    /// Writes to the Shell, and says whether there is one.
    #[inline(never)]
    pub fn print(&self, bytes: &[u8]) -> bool {
        if !self.workbench.is_null() || self.dos.is_null() {
            return false;
        }
        // SAFETY: a Shell's process has an output, and the bytes outlast the call.
        unsafe { Write(self.dos, Output(self.dos), bytes.as_ptr().cast(), bytes.len() as i32) >= 0 }
    }

    /// Says one short line, and returns the code of a failure.
    #[inline(never)]
    pub fn refuse(&self, message: &CStr) -> i32 {
        let text = |text: &CStr, left| IntuiText {
            FrontPen: 0,
            BackPen: 1,
            DrawMode: JAM2 as u8,
            LeftEdge: left,
            TopEdge: 3,
            ITextFont: null(),
            IText: text.as_ptr().cast_mut().cast(),
            NextText: null_mut(),
        };
        let is_printed = self.print(message.to_bytes()) && self.print(b"\n");
        if !is_printed && !self.intuition.is_null() {
            let body = text(message, 12);
            // SAFETY: the texts outlast the call.
            unsafe { AutoRequest(self.intuition, null_mut(), &body, null(), &text(c"OK", 6), 0, 0, 360, 56) };
        }
        RETURN_FAIL as i32
    }

    /// After a boot from Parlour's floppy there is none, and asking for the Workbench would open one.
    pub fn has_public_screen(&self) -> bool {
        // SAFETY: the list is locked while it is read.
        unsafe {
            let is_empty = (*(*LockPubScreenList(self.intuition)).lh_Head).ln_Succ.is_null();
            UnlockPubScreenList(self.intuition);
            !is_empty
        }
    }
}
