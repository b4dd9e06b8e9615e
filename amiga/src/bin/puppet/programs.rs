//! Starts programs, and waits for their end.

use crate::answer::{Answer, say};
use crate::clock::{sleep, wait_for};
use crate::patches::RUNNER;
use amiga_sys::*;
use core::ptr::null_mut;
use core::sync::atomic::Ordering::Relaxed;
use parlour::base::notation::split;
use parlour::base::text::Text;
use parlour::store::{parent, suffixed};
use parlour_amiga::os::{DONE, Global, Latin1, Owned, address, dos, exec, open_library, tag};

/// Written only while no program runs.
static COMMAND: Global<Text> = Global::new(Text::new());
/// Of the latest program, or [`RUNNING`].
static RETURN_CODE: Global<i32> = Global::new(0);
const RUNNING: i32 = i32::MIN;

fn return_code() -> i32 {
    // SAFETY: a long word is written at once.
    unsafe { RETURN_CODE.as_ptr().read_volatile() }
}

pub fn has_ended() -> bool {
    return_code() != RUNNING
}

/// Runs a program with its arguments as a Shell does, on a 4 KB stack and with its output in `RES:output`.
/// A real Shell would blur the figures for memory: AROS's keeps a little after every command.
pub fn run(command: &str) -> Answer {
    if !has_ended() {
        return Err("the last program has not ended");
    }
    let tags = [
        tag(NP_Entry, address(runner as *const ())),
        tag(NP_Priority, 0),
        tag(NP_Cli, 1),
        tag(NP_StackSize, 8192),
        DONE,
    ];
    // SAFETY: the runner is asleep.
    unsafe {
        *COMMAND.get() = suffixed(command, "");
        *RETURN_CODE.get() = RUNNING;
        if RUNNER.load(Relaxed).is_null() {
            RUNNER.store(CreateNewProc(dos(), tags.as_ptr()), Relaxed);
        }
        Signal(
            exec(),
            core::ptr::from_mut(RUNNER.load(Relaxed).as_mut().ok_or("no process")?).cast(),
            SIGBREAKF_CTRL_E,
        );
    }
    Ok(Text::new())
}

extern "C" fn runner() {
    // SAFETY: the command stays as it is until the return code has been set, and all that is taken is given back.
    unsafe {
        loop {
            Wait(exec(), SIGBREAKF_CTRL_E);
            let (path, arguments) = split(COMMAND.get(), b' ').unwrap_or((COMMAND.get(), ""));
            let name = Latin1::new(path);
            let arguments = Latin1::new(&suffixed(arguments, "\n"));
            let code = LoadSeg(dos(), name.as_ptr());
            let output = Open(dos(), c"RES:output".as_ptr().cast(), MODE_NEWFILE as i32);
            let drawer = Lock(dos(), Latin1::new(parent(path).trim_end_matches('/')).as_ptr(), SHARED_LOCK);
            let own_drawer = SetProgramDir(dos(), drawer);
            let own_output = SelectOutput(dos(), output);
            SetProgramName(dos(), name.as_ptr());
            (*Cli(dos())).cli_Module = code;
            let result = if code == 0 {
                -1
            } else {
                RunCommand(dos(), code, 4096, arguments.as_ptr(), arguments.bytes().len() as i32)
            };
            (*Cli(dos())).cli_Module = 0;
            UnLock(dos(), SetProgramDir(dos(), own_drawer));
            Close(dos(), SelectOutput(dos(), own_output));
            UnLoadSeg(dos(), code);
            RETURN_CODE.as_ptr().write_volatile(result);
        }
    }
}

/// Answers with the return code, or with `running`.
pub fn wait_for_exit(seconds: u32) -> Answer {
    let code = wait_for(seconds, || has_ended().then(return_code));
    // A process that the program has dismissed takes a moment to go.
    sleep(5);
    Ok(code.map_or(say(format_args!("running")), |code| say(format_args!("{code}"))))
}

/// Runs a second program beside the first, without waiting for it.
pub fn run_beside(command: &str) -> Answer {
    // SAFETY: the texts end in a NUL, and the system closes both files.
    let failure = unsafe {
        let nothing = || Open(dos(), c"NIL:".as_ptr().cast(), MODE_OLDFILE as i32) as u32;
        let tags = [
            tag(SYS_Input, nothing()),
            tag(SYS_Output, nothing()),
            tag(SYS_Asynch, 1),
            tag(NP_Priority, 0),
            DONE,
        ];
        SystemTagList(dos(), Latin1::new(command).as_ptr(), tags.as_ptr())
    };
    if failure == 0 { Ok(Text::new()) } else { Err("the command does not start") }
}

/// As a double click on its icon does.
pub fn open_through_workbench(path: &str) -> Answer {
    let workbench = open_library(c"workbench.library", 0).map_or(null_mut(), Owned::leak);
    // SAFETY: the version is checked first, and the path ends in a NUL.
    let is_open = unsafe {
        workbench.as_ref().is_some_and(|library| library.lib_Version >= 44)
            && OpenWorkbenchObjectA(workbench, Latin1::new(path).as_ptr(), [DONE].as_ptr()) != 0
    };
    if is_open { Ok(Text::new()) } else { Err("this needs workbench.library 44, which opened nothing") }
}

/// Makes Exec claim another version, and answers with the old one.
pub fn pose_as(version: u16) -> Text {
    // SAFETY: nothing in the system acts on that number once it has booted.
    say(format_args!("{}", unsafe { core::mem::replace(&mut (*exec()).lib_Version, version) }))
}
