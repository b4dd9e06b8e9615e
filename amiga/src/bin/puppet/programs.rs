//! Starts programs, and measures and rations their memory.

use crate::{Answer, library, say, sleep, wait_for};
use amiga_sys::*;
use core::ptr::{null, null_mut};
use parlour::text::Text;
use parlour_amiga::os::{DONE, Global, Latin1, address, dos, exec, tag};

/// Written only while no program runs.
static COMMAND: Global<Option<Latin1>> = Global::new(None);
/// Of the latest program, or [`RUNNING`].
static RETURN_CODE: Global<i32> = Global::new(0);
const RUNNING: i32 = i32::MIN;
/// A chain of blocks, each of which starts with the address of the next.
static HOGGED: Global<*mut APTR> = Global::new(null_mut());

fn return_code() -> i32 {
    // SAFETY: a long word is written at once.
    unsafe { RETURN_CODE.as_ptr().read_volatile() }
}

/// Has a Shell run a command, with its output in `RES:output`.
pub fn run(command: &str) -> Answer {
    extern "C" fn runner() {
        // SAFETY: the command stays as it is until the return code has been set.
        unsafe {
            let output = Open(dos(), c"RES:output".as_ptr().cast(), MODE_NEWFILE as i32);
            let tags = [tag(SYS_Output, output as u32), tag(NP_StackSize, 4096), DONE];
            let code =
                SystemTagList(dos(), COMMAND.get().as_ref().map_or(null(), Latin1::as_ptr), tags.as_ptr());
            Close(dos(), output);
            RETURN_CODE.as_ptr().write_volatile(code);
        }
    }
    if return_code() == RUNNING {
        return Err("the last program has not ended");
    }
    let tags =
        [tag(NP_Entry, address(runner as *const ())), tag(NP_Priority, 0), tag(NP_StackSize, 8192), DONE];
    // SAFETY: no runner is running.
    unsafe {
        (*COMMAND.get(), *RETURN_CODE.get()) = (Some(Latin1::new(command)), RUNNING);
        CreateNewProc(dos(), tags.as_ptr()).as_ref().map(|_| Text::new()).ok_or("no process")
    }
}

/// Answers with the return code, or with `running`.
pub fn wait_for_exit(seconds: u32) -> Answer {
    let code = wait_for(seconds, || Some(return_code()).filter(|&code| code != RUNNING));
    // The Shell and the runner take a moment to go.
    sleep(10);
    Ok(code.map_or(say(format_args!("running")), |code| say(format_args!("{code}"))))
}

/// As a double click on its icon does.
pub fn open_through_workbench(path: &str) -> Answer {
    let workbench = library(c"workbench.library");
    // SAFETY: the version is checked first, and the path ends in a NUL.
    let is_open = unsafe {
        workbench.as_ref().is_some_and(|library| library.lib_Version >= 44)
            && OpenWorkbenchObjectA(workbench, Latin1::new(path).as_ptr(), [DONE].as_ptr()) != 0
    };
    if is_open { Ok(Text::new()) } else { Err("this needs workbench.library 44, which opened nothing") }
}

/// Of chip memory and of all, after unused libraries and devices have been thrown out if `flush` is set.
pub fn free_memory(flush: bool) -> Text {
    // SAFETY: the allocation is too large to succeed.
    unsafe {
        if flush {
            AllocMem(exec(), 0x7FFF_FFF0, MEMF_PUBLIC);
        }
        say(format_args!("{} {}", AvailMem(exec(), MEMF_CHIP), AvailMem(exec(), MEMF_ANY)))
    }
}

/// Takes all memory but so many bytes, or with 0 gives it back.
pub fn hog(spare: u32) {
    // SAFETY: only the puppet's main task uses the chain, and each block is large enough for a link.
    unsafe {
        while let Some(block) = HOGGED.get().as_mut() {
            *HOGGED.get() = block.cast();
            FreeVec(exec(), core::ptr::from_mut(block).cast());
        }
        while let Some(excess) =
            AvailMem(exec(), MEMF_ANY).checked_sub(spare).filter(|&excess| spare > 0 && excess > 1024)
        {
            let block =
                AllocVec(exec(), excess.min(AvailMem(exec(), MEMF_LARGEST)) - 32, MEMF_ANY).cast::<APTR>();
            let Some(link) = block.as_mut() else { return };
            *link = core::mem::replace(HOGGED.get(), block).cast();
        }
    }
}

/// Makes Exec claim another version, and answers with the old one.
pub fn pose_as(version: u16) -> Text {
    // SAFETY: nothing in the system acts on that number once it has booted.
    say(format_args!("{}", unsafe { core::mem::replace(&mut (*exec()).lib_Version, version) }))
}

/// Since 1978.
pub fn days() -> Text {
    let mut now = DateStamp { ds_Days: 0, ds_Minute: 0, ds_Tick: 0 };
    // SAFETY: it only fills in the stamp.
    unsafe { DateStamp(dos(), &mut now) };
    say(format_args!("{}", { now.ds_Days }))
}

/// Of chip memory and of all. Only the puppet's main task uses it.
static LEAST_FREE: Global<Option<[u32; 2]>> = Global::new(None);

/// The least that was free whenever the puppet looked since the last call. The first call starts the looking.
pub fn least_memory() -> Text {
    // SAFETY: see the static.
    let [chip, all] = unsafe { LEAST_FREE.get() }.replace([u32::MAX; 2]).unwrap_or_default();
    say(format_args!("{chip} {all}"))
}

pub fn note_memory() {
    // SAFETY: see the static.
    for (least, kind) in unsafe { LEAST_FREE.get() }.iter_mut().flatten().zip([MEMF_CHIP, MEMF_ANY]) {
        // SAFETY: it only counts.
        *least = unsafe { AvailMem(exec(), kind) }.min(*least);
    }
}
