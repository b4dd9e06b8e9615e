//! Shows the faults of the AROS ROM that the tests allow for. It has none of Parlour's code but the first instructions.
//!
//! Its argument names what it does, and all that it gets it gives back.

#![no_std]
#![no_main]

use amiga_sys::*;
use core::ptr::{null, null_mut};
use core::sync::atomic::{AtomicBool, AtomicPtr, Ordering::SeqCst};

const DONE: TagItem = tag(0, 0);
const WAKE: u32 = SIGBREAKF_CTRL_F;

static DOS: AtomicPtr<Library> = AtomicPtr::new(null_mut());
static PARENT: AtomicPtr<Task> = AtomicPtr::new(null_mut());
/// Tells a child to end. The child answers by clearing it.
static IS_DISMISSED: AtomicBool = AtomicBool::new(false);

/// Called by asm/start.s.
#[unsafe(no_mangle)]
extern "C" fn parlour_start() -> u32 {
    // SAFETY: the library is in the ROM and is closed again, and the arguments end in a NUL.
    unsafe {
        let dos = OpenLibrary(exec(), c"dos.library".as_ptr().cast(), 39);
        DOS.store(dos, SeqCst);
        PARENT.store(FindTask(exec(), null()), SeqCst);
        let arguments = GetArgStr(dos);
        let length = (0..).take_while(|&place| arguments.add(place).read().is_ascii_alphabetic()).count();
        let code = match core::slice::from_raw_parts(arguments, length) {
            b"display" => on_a_screen(take_four_bitmaps),
            b"planes" => on_a_screen(ask_for_too_many_planes),
            // At 7 MHz, the ROM loses a task about once in ten thousand switches.
            b"switch" => switch_tasks(30_000),
            b"lose" => switch_tasks(500_000),
            _ => RETURN_FAIL,
        };
        CloseLibrary(exec(), dos);
        code
    }
}

/// Gives `work` graphics.library and the bitmap of a new screen. It is an error if the screen is refused.
fn on_a_screen(work: unsafe fn(*mut Library, *const BitMap) -> u32) -> u32 {
    let tags = [tag(SA_DisplayID, HIRES_KEY), tag(SA_Width, 640), tag(SA_Depth, 3), DONE];
    // SAFETY: the libraries are in the ROM, the list ends, and nothing is used after it has been given back.
    unsafe {
        let intuition = OpenLibrary(exec(), c"intuition.library".as_ptr().cast(), 39);
        let graphics = OpenLibrary(exec(), c"graphics.library".as_ptr().cast(), 39);
        let screen = OpenScreenTagList(intuition, null(), tags.as_ptr());
        let mut code = RETURN_ERROR;
        if !screen.is_null() {
            code = work(graphics, (*screen).RastPort.BitMap);
            CloseScreen(intuition, screen);
        }
        CloseLibrary(exec(), graphics);
        CloseLibrary(exec(), intuition);
        code
    }
}

/// Warns if one is refused.
unsafe fn take_four_bitmaps(graphics: *mut Library, friend: *const BitMap) -> u32 {
    // SAFETY: the library and the friend's screen are open.
    unsafe {
        let bitmaps = [(); 4].map(|()| AllocBitMap(graphics, 640, 242, 3, 0, friend));
        give_back(graphics, &bitmaps)
    }
}

/// Asks for a bitmap of whose three planes only two can fit. Warns if it is refused.
unsafe fn ask_for_too_many_planes(graphics: *mut Library, friend: *const BitMap) -> u32 {
    const WIDTH: u32 = 2048;
    // SAFETY: the library and the friend's screen are open.
    unsafe {
        let plane = AvailMem(exec(), MEMF_CHIP) * 2 / 5;
        give_back(graphics, &[AllocBitMap(graphics, WIDTH, plane / (WIDTH / 8), 3, 0, friend)])
    }
}

unsafe fn give_back(graphics: *mut Library, bitmaps: &[*mut BitMap]) -> u32 {
    for &bitmap in bitmaps.iter().filter(|bitmap| !bitmap.is_null()) {
        // SAFETY: the caller has allocated it, and does not use it again.
        unsafe { FreeBitMap(graphics, bitmap) };
    }
    if bitmaps.contains(&null_mut()) { RETURN_WARN } else { RETURN_OK }
}

/// Yields to one process again and again, while the timer's interrupt wakes another. Stops if a task is lost.
fn switch_tasks(most: u32) -> u32 {
    let partner = Child::start(wait_for_signals, 3);
    let sleeper = Child::start(sleep_and_sleep, 2);
    let is_lost = (0..most).any(|_| {
        partner.wake();
        sleeper.put_back_if_lost() | partner.put_back_if_lost()
    });
    sleeper.dismiss();
    partner.dismiss();
    let verdict = if is_lost { c"a task was lost" } else { c"no task was lost" };
    // SAFETY: the text ends in a NUL.
    unsafe { PutStr(DOS.load(SeqCst), verdict.as_ptr().cast()) };
    RETURN_OK
}

struct Child(*mut Task);

impl Child {
    fn start(work: extern "C" fn(), priority: u32) -> Self {
        let tags = [tag(NP_Entry, work as usize as u32), tag(NP_Priority, priority), DONE];
        // SAFETY: the list ends, and the process is dismissed before the program is unloaded.
        Self(unsafe { CreateNewProc(DOS.load(SeqCst), tags.as_ptr()) }.cast())
    }

    fn wake(&self) {
        // SAFETY: the process lives.
        unsafe { Signal(exec(), self.0, WAKE) };
    }

    /// A ready task of a higher priority would be running in place of the caller, unless it is in no list.
    fn put_back_if_lost(&self) -> bool {
        // SAFETY: the process lives, and the list stands still while interrupts are disabled.
        unsafe {
            if u32::from((&raw const (*self.0).tc_State).read_volatile()) != TS_READY {
                return false;
            }
            Disable(exec());
            let ready = &raw mut (*exec().cast::<ExecBase>()).TaskReady;
            let mut node = (*ready).lh_Head;
            while !node.is_null() && node != self.0.cast() {
                node = (*node).ln_Succ;
            }
            let is_lost = node.is_null() && u32::from((*self.0).tc_State) == TS_READY;
            if is_lost {
                Enqueue(exec(), ready, self.0.cast());
            }
            Enable(exec());
            is_lost
        }
    }

    fn dismiss(self) {
        // SAFETY: the process lives until it has seen the flag, and the signal is the program's own.
        unsafe {
            Forbid(exec());
            IS_DISMISSED.store(true, SeqCst);
            self.wake();
            while IS_DISMISSED.load(SeqCst) {
                Wait(exec(), WAKE);
            }
            Permit(exec());
        }
    }
}

extern "C" fn wait_for_signals() {
    loop {
        // SAFETY: it only waits.
        unsafe { Wait(exec(), WAKE) };
        if IS_DISMISSED.load(SeqCst) {
            return leave();
        }
    }
}

extern "C" fn sleep_and_sleep() {
    // SAFETY: it only waits, and reads its own signals.
    unsafe {
        while SetSignal(exec(), 0, 0) & WAKE == 0 {
            Delay(DOS.load(SeqCst), 1);
        }
    }
    leave();
}

fn leave() {
    // SAFETY: the parent lives, and cannot unload this code before the process has ended.
    unsafe {
        Forbid(exec());
        IS_DISMISSED.store(false, SeqCst);
        Signal(exec(), PARENT.load(SeqCst), WAKE);
    }
}

fn exec() -> *mut Library {
    // SAFETY: address 4 always holds Exec's base.
    unsafe { abs_exec_library() }
}

const fn tag(tag: u32, data: u32) -> TagItem {
    TagItem { ti_Tag: tag, ti_Data: data }
}

/// Nothing here panics, and a test would see it hang.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        // SAFETY: it only waits.
        unsafe { Wait(exec(), 0) };
    }
}
