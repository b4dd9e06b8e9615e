//! Mends a fault of the AROS ROM, so that it does not pass for a crash of the tested program.
//!
//! When an interrupt wakes one task just as the ROM is switching to another, the first can drop out of the list of
//! ready tasks, and never runs again. At 7 MHz that happens every few minutes of work on a folder drive.

use amiga_sys::*;
use heapless::Vec;
use parlour_amiga::os::{Global, Memory, exec};

/// No honest task stays ready and out of that list for half a second.
const FRAMES_BETWEEN_LOOKS: u8 = 25;
/// The ROM starts about sixteen.
const MOST_TASKS: usize = 40;

unsafe extern "C" {
    fn watchdog_hook();
}

/// The interrupt's, except while interrupts are disabled.
struct Watch {
    /// Only tasks that never end, each with whether it seemed lost at the last look.
    tasks: Vec<(*mut Task, bool), MOST_TASKS>,
    frames: u8,
}

static WATCH: Global<Watch> = Global::new(Watch { tasks: Vec::new(), frames: 0 });

/// Watches all tasks that there are now.
pub fn start() {
    let server = Memory::any(size_of::<Interrupt>()).expect("memory").leak().as_mut_ptr().cast::<Interrupt>();
    // SAFETY: the lists stand still while interrupts are disabled, and the puppet never ends.
    unsafe {
        Disable(exec());
        let others = tasks_in(&raw const (*base()).TaskWait).chain(tasks_in(&raw const (*base()).TaskReady));
        others.chain([(*base()).ThisTask]).for_each(watch);
        Enable(exec());
        ((*server).is_Node.ln_Type, (*server).is_Code) =
            (NT_INTERRUPT as u8, watchdog_hook as *const () as FPTR);
        AddIntServer(exec(), INTB_VERTB as i32, server);
    }
}

/// The task must never end.
pub fn watch(task: *mut Task) {
    // SAFETY: see `Watch`.
    unsafe {
        Disable(exec());
        WATCH.get().tasks.push((task, false)).ok();
        Enable(exec());
    }
}

fn base() -> *mut ExecBase {
    exec().cast()
}

unsafe fn tasks_in(list: *const List) -> impl Iterator<Item = *mut Task> {
    // SAFETY: the caller keeps the list still. Its last node is the one without a successor.
    unsafe {
        let nodes = core::iter::successors(Some((*list).lh_Head), |&node| Some((*node).ln_Succ));
        nodes.take_while(|&node| !(*node).ln_Succ.is_null()).take(MOST_TASKS).map(|node| node.cast())
    }
}

#[unsafe(no_mangle)]
extern "C" fn puppet_look_for_lost_tasks() {
    // SAFETY: this is the interrupt, and the watched tasks live.
    unsafe {
        let Watch { tasks, frames } = WATCH.get();
        *frames = frames.checked_sub(1).unwrap_or(FRAMES_BETWEEN_LOOKS);
        if *frames > 0 {
            return;
        }
        let ready = &raw mut (*base()).TaskReady;
        Disable(exec());
        for (task, seemed_lost) in tasks {
            let seems_lost =
                u32::from((**task).tc_State) == TS_READY && tasks_in(ready).all(|other| other != *task);
            if seems_lost && *seemed_lost {
                Enqueue(exec(), ready, task.cast());
            }
            *seemed_lost = seems_lost && !*seemed_lost;
        }
        Enable(exec());
    }
}
