//! Looks a host's name up in a process of its own, since the library waits for the answer.

use super::bsdsocket::{self, Stack};
use crate::os::{self, DONE, Global, Owned, address, dos, exec, tag};
use amiga_sys::*;
use core::ptr::null_mut;
use parlour::store::LONGEST_FIELD;

/// The main task gets it at the end.
pub const SIGNAL: u32 = SIGBREAKF_CTRL_F;

struct Job {
    name: [u8; LONGEST_FIELD + 1],
    answer: Option<[u8; 4]>,
    asker: *mut Task,
    /// While it runs.
    process: *mut Task,
}

/// While the process runs, the main task reads only `process`.
static JOB: Global<Job> =
    Global::new(Job { name: [0; _], answer: None, asker: null_mut(), process: null_mut() });

pub struct Lookup(
    #[expect(dead_code, reason = "it waits for the process before the program ends")] Owned<Job>,
);

impl Lookup {
    /// Only while there is no other.
    pub fn begin(name: &str) -> Option<Self> {
        let tags = [tag(NP_Entry, address(look_up as *const ())), tag(NP_StackSize, 16 * 1024), DONE];
        // SAFETY: no process runs, and the new one cannot end before it has been noted.
        unsafe {
            let job = JOB.get();
            job.name.fill(0);
            job.name[..LONGEST_FIELD].get_mut(..name.len())?.copy_from_slice(name.as_bytes());
            job.answer = None;
            job.asker = os::process().cast();
            Forbid(exec());
            let process = CreateNewProc(dos(), tags.as_ptr());
            (*JOB.as_ptr()).process = process.cast();
            Permit(exec());
            Owned::new(JOB.as_ptr(), wait_for_the_end).map(Self)
        }
    }

    pub fn is_done(&self) -> bool {
        process().is_null()
    }

    /// Once it is done. `None` for a name that nobody knows.
    pub fn answer(&self) -> Option<[u8; 4]> {
        // SAFETY: the process has ended.
        self.is_done().then(|| unsafe { (*JOB.as_ptr()).answer }).flatten()
    }

    /// Asks the process to give up, and does not wait for it.
    pub fn interrupt(&self) {
        interrupt();
    }
}

fn process() -> *mut Task {
    // SAFETY: a long word is written at once.
    unsafe { (&raw const (*JOB.as_ptr()).process).read_volatile() }
}

fn interrupt() {
    // SAFETY: the process cannot end while no other task runs.
    unsafe {
        Forbid(exec());
        if !process().is_null() {
            Signal(exec(), process(), SIGBREAKF_CTRL_C);
        }
        Permit(exec());
    }
}

/// The process runs Parlour's code, which must outlast it.
fn wait_for_the_end(_: *mut Job) {
    interrupt();
    while !process().is_null() {
        // SAFETY: the signal is one that every task has.
        unsafe { Wait(exec(), SIGNAL) };
    }
}

/// It belongs to no part and calls none, since only the main task can load one.
extern "C" fn look_up() {
    // SAFETY: the job is this process's until it says that it has ended, and `Forbid` then lasts until it has.
    unsafe {
        let job = JOB.as_ptr();
        let library = OpenLibrary(exec(), bsdsocket::NAME.as_ptr().cast(), bsdsocket::VERSION);
        if !library.is_null() {
            (*job).answer = Stack::new(library).look_up((&raw const (*job).name).cast());
            CloseLibrary(exec(), library);
        }
        Forbid(exec());
        (&raw mut (*job).process).write_volatile(null_mut());
        Signal(exec(), (*job).asker, SIGNAL);
    }
}
