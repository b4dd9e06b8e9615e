//! From the first instruction to `parlour_main`, and back: also after a failure or a panic.

use crate::os::{self, BASES, DONE, Global, Latin1, Memory, intuition};
use amiga_sys::*;
use core::fmt::{self, Write};
use core::ops::Range;
use core::panic::PanicInfo;
use core::ptr::{null, null_mut};
use parlour::base::text::Paragraph;
use parlour_launcher::Launch;
use parlour_launcher::program::{Start, as_program};

/// How many of the owned things outlast a panic.
const STACK_ALONE: usize = 1;

/// Why the program cannot run.
pub struct Failure {
    pub message: Paragraph,
    /// For the Shell: 10 for an error, 20 for a failure.
    pub code: i32,
}

impl Failure {
    /// `what` could not be had from the system.
    #[inline(never)]
    pub fn lacking(what: &str) -> Self {
        Self::fatal(format_args!("Parlour cannot get {what}.\nThere may be too little free memory."))
    }

    #[inline(never)]
    pub fn fatal(cause: fmt::Arguments) -> Self {
        let mut message = Paragraph::new();
        message.write_fmt(cause).ok();
        Self { message, code: RETURN_FAIL as i32 }
    }

    pub fn error(message: Paragraph) -> Self {
        Self { message, code: RETURN_ERROR as i32 }
    }

    /// Tells the Shell, or else the player, and returns the code.
    #[inline(never)]
    pub fn report(&self) -> i32 {
        close_splash();
        let message = Latin1::new(&self.message);
        if !print_line(message.bytes()) {
            ask(null_mut(), &message, c"OK");
        }
        self.code
    }
}

unsafe extern "C" {
    fn on_own_stack(stack: *mut StackSwapStruct) -> i32;
    fn leave_own_stack(code: i32) -> !;
}

unsafe extern "Rust" {
    /// Each program defines these two: the bytes of its stack,
    safe static PARLOUR_STACK: usize;
    /// and its work, which returns the Shell's return code.
    safe fn parlour_main() -> Result<i32, Failure>;
}

/// No call should come this near to the stack's end, so these long words stay as they were: cleared.
const STACK_GUARD: usize = 128;

struct Run {
    start: Start,
    launch: Option<&'static Launch>,
    stack: *const [u32; STACK_GUARD],
}

/// It is set once, before the program's own stack is entered.
static RUN: Global<Run> = Global::new(Run {
    start: Start { workbench: null_mut(), dos: null_mut(), intuition: null_mut() },
    launch: None,
    stack: null(),
});

fn run() -> &'static Run {
    // SAFETY: see the static.
    unsafe { &*RUN.as_ptr() }
}

pub fn workbench() -> Option<&'static WBStartup> {
    // SAFETY: the message is ours until the very end.
    unsafe { run().start.workbench.as_ref() }
}

/// `None` unless the launcher has unpacked the program.
pub fn launch() -> Option<&'static Launch> {
    run().launch
}

pub fn close_splash() {
    launch().into_iter().for_each(|launch| (launch.close_splash)());
}

pub fn has_public_screen() -> bool {
    run().start.has_public_screen()
}

/// Fails if the stack has ever been all but used up. A library or a card's driver may take more than was allowed for.
pub fn check_stack() -> Result<(), Failure> {
    // SAFETY: the stack is allocated while this runs, and the guard lies far from what is in use.
    if unsafe { &*run().stack }.iter().fold(0, |bits, long| bits | long) == 0 {
        return Ok(());
    }
    Err(Failure::fatal(format_args!("Parlour has run out of stack, and must stop.")))
}

/// Runs on the 4 KB stack that any program gets, and on any Kickstart.
#[unsafe(no_mangle)]
extern "C" fn parlour_start() -> i32 {
    // SAFETY: nothing follows.
    unsafe { as_program(|workbench| prepare_and_run(workbench, None)) }
}

#[unsafe(no_mangle)]
extern "C" fn parlour_launched(launch: &'static Launch) -> i32 {
    prepare_and_run(launch.workbench, Some(launch))
}

#[inline(never)]
fn prepare_and_run(workbench: *mut WBStartup, launch: Option<&'static Launch>) -> i32 {
    // SAFETY: nothing else is running yet, and the stack stays allocated until it has been left.
    Start::with_libraries(workbench, |start| unsafe {
        BASES.get().dos = start.dos;
        BASES.get().intuition = start.intuition;
        let Some(stack) = Memory::any(PARLOUR_STACK).map(Memory::leak) else {
            return start.refuse(c"Parlour has too little memory.");
        };
        let Range { start: bottom, end: top } = stack.as_mut_ptr_range();
        *RUN.get() = Run { start, launch, stack: bottom.cast() };
        let top = top.map_addr(|top| top & !7);
        let code = on_own_stack(&mut StackSwapStruct {
            stk_Lower: bottom.cast(),
            stk_Upper: os::address(top),
            stk_Pointer: top.sub(8).cast(),
        });
        os::release_down_to(0);
        code
    })
}

#[unsafe(no_mangle)]
extern "C" fn parlour_run() -> i32 {
    parlour_main().unwrap_or_else(|failure| failure.report())
}

/// Gives everything back and ends the program, from any depth.
pub fn abandon(code: i32) -> ! {
    // SAFETY: nothing that was owned is used again, since this never returns.
    unsafe {
        os::release_down_to(STACK_ALONE);
        leave_own_stack(code)
    }
}

/// Writes to the Shell, and says whether there is one.
pub fn print(bytes: &[u8]) -> bool {
    run().start.print(bytes)
}

fn print_line(bytes: &[u8]) -> bool {
    print(bytes) && print(b"\n")
}

/// Shows a requester on the window's screen, or on the Workbench. Says whether the answer was not the last one.
pub(crate) fn ask(window: *mut Window, message: &Latin1, answers: &core::ffi::CStr) -> bool {
    let requester = EasyStruct {
        es_StructSize: size_of::<EasyStruct>() as u32,
        es_Flags: 0,
        es_Title: c"Parlour".as_ptr().cast(),
        // The message is an argument, so that a % in it stays text.
        es_TextFormat: c"%s".as_ptr().cast(),
        es_GadgetFormat: answers.as_ptr().cast(),
    };
    let arguments = [os::address(message.as_ptr()), DONE.ti_Tag];
    // SAFETY: the format has one argument, and all of it outlasts the call.
    unsafe { EasyRequestArgs(intuition(), window, &requester, null_mut(), arguments.as_ptr().cast()) > 0 }
}

#[panic_handler]
fn panic(panic: &PanicInfo) -> ! {
    let mut message = Latin1::new("Parlour has met a fault of its own, and must stop.\n");
    if let Some(place) = panic.location() {
        write!(message, "{}, line {}", place.file(), place.line()).ok();
    }
    // SAFETY: nothing that was owned is used again, since this never returns to the code that panicked.
    unsafe {
        os::release_down_to(STACK_ALONE);
        close_splash();
        print_line(message.bytes());
        ask(null_mut(), &message, c"OK");
        leave_own_stack(RETURN_FAIL as i32)
    }
}
