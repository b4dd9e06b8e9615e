//! Libraries and a device that the AROS ROM lacks. Each does what its autodoc says that it may, and notes its calls.

use crate::answer::Answer;
use crate::patches::{misc_resource, patch};
use amiga_sys::*;
use core::ffi::CStr;
use core::ptr::{null, null_mut, with_exposed_provenance_mut};
use parlour::base::text::Text;
use parlour_amiga::os::{Global, Memory, address, dos, exec};

unsafe extern "C" {
    fn stand_in_hook();
}

const OPEN: i16 = -6;
const CLOSE: i16 = -12;
const EXPUNGE: i16 = -18;
const FUNCTIONS: usize = 20;

const ASL: i16 = 0;
const GUIDE: i16 = 1;
const SERIAL: i16 = 2;

/// As the hook has saved them, and then what the patch has pushed.
#[repr(C)]
struct Call {
    d0: u32,
    d1: u32,
    a0: usize,
    a1: usize,
    base: *mut Library,
    stand_in: i16,
    function: i16,
}

/// Shared with the tested program, whose calls never overlap the puppet's use of it.
struct State {
    log: Text,
    requests: u8,
    has_guide_message: bool,
    has_been_read: bool,
}

static STATE: Global<State> =
    Global::new(State { log: Text::new(), requests: 0, has_guide_message: false, has_been_read: false });

fn state() -> &'static mut State {
    // SAFETY: see `State`.
    unsafe { STATE.get() }
}

fn note(word: &str) {
    state().log.push_str(word).and_then(|()| state().log.push(' ')).ok();
}

/// What has been noted since the last time.
pub fn take_log() -> Text {
    core::mem::take(&mut state().log)
}

pub fn install() -> Answer {
    const SERIAL_NAME: &CStr = c"standin.device";
    // SAFETY: the bases are new, and the name lasts for ever.
    unsafe {
        AddLibrary(exec(), make(ASL, c"asl.library")?);
        AddLibrary(exec(), make(GUIDE, c"amigaguide.library")?);
        AddDevice(exec(), make(SERIAL, SERIAL_NAME)?.cast());
        // As an idle serial.device before version 43.4 does.
        for part in [MR_SERIALPORT, MR_SERIALBITS] {
            AllocMiscResource(misc_resource(), part, SERIAL_NAME.as_ptr().cast());
        }
    }
    Ok(Text::new())
}

fn make(stand_in: i16, name: &'static CStr) -> Result<*mut Library, &'static str> {
    let mut vectors = [address(stand_in_hook as *const ()); FUNCTIONS + 1];
    vectors[FUNCTIONS] = u32::MAX;
    // SAFETY: the list ends, and every function is patched before anybody can find the library.
    let base = unsafe {
        MakeLibrary(exec(), vectors.as_ptr().cast(), null(), 0, size_of::<Device>() as u32, 0).as_mut()
    };
    let base = base.ok_or("no memory")?;
    base.lib_Node.ln_Type = if stand_in == SERIAL { NT_DEVICE } else { NT_LIBRARY } as u8;
    base.lib_Node.ln_Name = name.as_ptr().cast_mut();
    base.lib_Version = 39;
    for offset in (1..=FUNCTIONS as i32).map(|number| -6 * number) {
        patch(base, offset, i32::from(stand_in) << 16 | offset & 0xFFFF, stand_in_hook);
    }
    Ok(base)
}

#[unsafe(no_mangle)]
extern "C" fn puppet_stand_in(call: &Call) -> u32 {
    // SAFETY: the registers hold what the function's autodoc asks of its caller.
    unsafe {
        match (call.stand_in, call.function) {
            (SERIAL, _) => serial(call),
            (_, OPEN) => return address(call.base),
            (ASL, _) => return asl(call),
            _ => return guide(call),
        }
    }
    0
}

/// Its first request fails, the second is cancelled, and the third picks `SYS:picked`.
unsafe fn asl(call: &Call) -> u32 {
    const ALLOC_ASL_REQUEST: i16 = -48;
    const ASL_REQUEST: i16 = -60;
    // SAFETY: a0 is the list of tags.
    unsafe {
        match call.function {
            ALLOC_ASL_REQUEST => {
                let tags =
                    (0..).map(|place| with_exposed_provenance_mut::<TagItem>(call.a0).add(place).read());
                let mut tags = tags.take_while(|tag| tag.ti_Tag != TAG_DONE);
                let is_private = tags.any(|tag| tag.ti_Tag == ASLFR_PrivateIDCMP && tag.ti_Data != 0);
                note(if is_private { "private" } else { "shared" });
                let Some(requester) = new::<FileRequester>().as_mut() else { return 0 };
                requester.fr_Drawer = c"SYS:".as_ptr().cast_mut().cast();
                requester.fr_File = c"picked".as_ptr().cast_mut().cast();
                address(requester)
            }
            ASL_REQUEST => {
                state().requests += 1;
                SetIoErr(dos(), if state().requests == 1 { ERROR_NO_FREE_STORE as i32 } else { 0 });
                (state().requests > 2).into()
            }
            _ => 0,
        }
    }
}

/// It starts, and then reports that it cannot show the guide.
unsafe fn guide(call: &Call) -> u32 {
    const OPEN_ASYNC: i16 = -60;
    const CLOSE_GUIDE: i16 = -66;
    const SIGNAL: i16 = -72;
    const GET_MESSAGE: i16 = -78;
    match call.function {
        OPEN_ASYNC => {
            note("viewer");
            state().has_guide_message = true;
            return address(call.base);
        }
        CLOSE_GUIDE => note("closed"),
        SIGNAL => return SIGBREAKF_CTRL_F,
        GET_MESSAGE if core::mem::take(&mut state().has_guide_message) => {
            // SAFETY: all zeroes are a valid message.
            let Some(message) = (unsafe { new::<AmigaGuideMsg>().as_mut() }) else { return 0 };
            message.agm_Type = ToolStatusID;
            message.agm_Pri_Ret = 1;
            message.agm_Sec_Ret = HTERR_CANT_OPEN_DATABASE;
            return address(message);
        }
        _ => {}
    }
    0
}

/// Unit 1 has no DSR. Unit 0 brings a carriage return with a line error, and gives up the write that greets a terminal.
unsafe fn serial(call: &Call) {
    const BEGIN_IO: i16 = -30;
    const ABORT_IO: i16 = -36;
    let request = with_exposed_provenance_mut::<IOStdReq>(call.a1);
    // SAFETY: a1 is the request, in all but an expunge.
    unsafe {
        match call.function {
            OPEN => {
                (*request).io_Device = call.base.cast();
                (*request).io_Error = if call.d0 == 1 { SerErr_NoDSR as i8 } else { 0 };
            }
            CLOSE => note("closed"),
            EXPUNGE => {
                note("flushed");
                [MR_SERIALPORT, MR_SERIALBITS]
                    .into_iter()
                    .for_each(|part| FreeMiscResource(misc_resource(), part));
                Remove(exec(), call.base.cast());
            }
            BEGIN_IO => begin_io(&mut *request),
            ABORT_IO => reply(&mut *request, IOERR_ABORTED as i8),
            _ => {}
        }
    }
}

unsafe fn begin_io(request: &mut IOStdReq) {
    const TELNET_COMMAND: u8 = 255;
    request.io_Actual = 0;
    // SAFETY: a read or a write has its bytes.
    unsafe {
        let bytes =
            || core::slice::from_raw_parts_mut(request.io_Data.cast::<u8>(), request.io_Length as usize);
        let error = match u32::from(request.io_Command) {
            CMD_READ if core::mem::replace(&mut state().has_been_read, true) => return,
            CMD_READ => {
                bytes()[0] = b'\r';
                request.io_Actual = 1;
                SerErr_LineErr
            }
            CMD_WRITE if bytes().contains(&TELNET_COMMAND) => {
                note("greeted");
                SerErr_TimerErr
            }
            _ => 0,
        };
        reply(request, error as i8);
    }
}

unsafe fn reply(request: &mut IOStdReq, error: i8) {
    request.io_Error = error;
    if request.io_Flags & IOF_QUICK as u8 == 0 {
        // SAFETY: the request was sent to this device, and is answered once.
        unsafe { ReplyMsg(exec(), &raw mut request.io_Message) };
    }
}

/// Cleared, and never freed.
fn new<T>() -> *mut T {
    Memory::any(size_of::<T>()).map_or(null_mut(), |memory| memory.leak().as_mut_ptr().cast())
}
