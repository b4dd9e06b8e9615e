//! The calls of bsdsocket.library, which `amiga-sys` lacks. Each task opens the library for itself.

use amiga_sys::{Library, timeval};
use core::ffi::CStr;

pub const NAME: &CStr = c"bsdsocket.library";
pub const VERSION: u32 = 4;

pub const INTERRUPTED: i32 = 4;
pub const WOULD_BLOCK: i32 = 35;
pub const IN_PROGRESS: i32 = 36;
pub const ADDRESS_IN_USE: i32 = 48;
pub const REFUSED: i32 = 61;

const INTERNET: u8 = 2;
const STREAM: usize = 1;
const SOCKET_LEVEL: usize = 0xFFFF;
const TCP_LEVEL: usize = 6;
const REUSE_ADDRESS: usize = 4;
const NO_DELAY: usize = 1;
const LAST_ERROR: usize = 0x1007;
const NON_BLOCKING: usize = 0x8004_667E;

unsafe extern "C" {
    /// asm/start.s. The registers are d0 to d3, and a0 to a3.
    fn call_library(base: *mut Library, offset: i32, registers: &[usize; 8]) -> i32;
}

/// `sockaddr_in`.
#[derive(Default)]
#[repr(C)]
pub struct SocketAddress {
    length: u8,
    family: u8,
    port: u16,
    numbers: [u8; 4],
    zeros: [u8; 8],
}

impl SocketAddress {
    pub fn new(numbers: [u8; 4], port: u16) -> Self {
        Self { length: size_of::<Self>() as u8, family: INTERNET, port, numbers, zeros: [0; _] }
    }
}

/// `hostent`.
#[repr(C)]
struct Host {
    name: *const u8,
    aliases: *const *const u8,
    family: i32,
    length: i32,
    addresses: *const *const [u8; 4],
}

/// `fd_set`, of as many sockets as a task has at first. Parlour uses the lowest numbers, and fewer than 32.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct SocketSet(pub u32, u32);

/// A failed call gives the library's number for the cause.
pub type Outcome = Result<u32, i32>;

/// It is open in this task.
#[derive(Clone, Copy)]
pub struct Stack(*mut Library);

fn at<T: ?Sized>(place: *const T) -> usize {
    place.expose_provenance()
}

impl Stack {
    /// # Safety
    /// This task has opened the library, and keeps it open for as long as the result is used.
    pub unsafe fn new(base: *mut Library) -> Self {
        Self(base)
    }

    pub fn socket(self) -> Outcome {
        self.call(-30, [INTERNET.into(), STREAM, 0, 0, 0, 0, 0, 0])
    }

    /// The port can be had again at once after an earlier run.
    pub fn listen(self, socket: u32, address: &SocketAddress) -> Outcome {
        const BACKLOG: usize = 5;
        self.switch_on(socket, SOCKET_LEVEL, REUSE_ADDRESS)?;
        self.call(-36, [socket as usize, size_of_val(address), 0, 0, at(address), 0, 0, 0])?;
        self.call(-42, [socket as usize, BACKLOG, 0, 0, 0, 0, 0, 0])
    }

    pub fn accept(self, socket: u32) -> Outcome {
        self.with_address(-48, socket)
    }

    pub fn connect(self, socket: u32, address: &SocketAddress) -> Outcome {
        self.call(-54, [socket as usize, size_of_val(address), 0, 0, at(address), 0, 0, 0])
    }

    /// How a connect has ended.
    pub fn outcome_of_connect(self, socket: u32) -> Outcome {
        let mut error = 0i32;
        let mut length = size_of_val(&error);
        self.call(
            -96,
            [socket as usize, SOCKET_LEVEL, LAST_ERROR, 0, at(&raw mut error), at(&raw mut length), 0, 0],
        )?;
        // Only a socket that is connected has a peer.
        if error == 0 { self.with_address(-108, socket) } else { Err(error) }
    }

    pub fn send(self, socket: u32, bytes: &[u8]) -> Outcome {
        self.call(-66, [socket as usize, bytes.len(), 0, 0, at(bytes), 0, 0, 0])
    }

    pub fn receive(self, socket: u32, into: &mut [u8]) -> Outcome {
        self.call(-78, [socket as usize, into.len(), 0, 0, at(&raw mut *into), 0, 0, 0])
    }

    /// No call waits, and no move is held back for more to come.
    pub fn make_prompt(self, socket: u32) -> Outcome {
        let on = 1u32;
        self.switch_on(socket, TCP_LEVEL, NO_DELAY).ok();
        self.call(-114, [socket as usize, NON_BLOCKING, 0, 0, at(&on), 0, 0, 0])
    }

    pub fn close(self, socket: u32) {
        self.call(-120, [socket as usize, 0, 0, 0, 0, 0, 0, 0]).ok();
    }

    /// Leaves in the sets those that can be read and written. With signals it sleeps until there is one of those or
    /// of these, and leaves those that have come.
    pub fn select(self, [reading, writing]: &mut [SocketSet; 2], signals: Option<&mut u32>) -> Outcome {
        let at_once = timeval { tv_secs: 0, tv_micro: 0 };
        let (mask, time) = signals.map_or((0, at(&at_once)), |signals| (at(&raw mut *signals), 0));
        let count = (u32::BITS - (reading.0 | writing.0).leading_zeros()) as usize;
        self.call(-126, [count, mask, 0, 0, at(&raw mut *reading), at(&raw mut *writing), 0, time])
    }

    /// It can take half a minute, unless the task gets Ctrl-C.
    #[inline(always)]
    pub fn look_up(self, name: *const u8) -> Option<[u8; 4]> {
        // SAFETY: the library is open, the name ends in a NUL, and the answer lasts until the task's next call.
        unsafe {
            let host = call_library(self.0, -210, &[0, 0, 0, 0, at(name), 0, 0, 0]);
            let host = core::ptr::with_exposed_provenance::<Host>(host as usize).as_ref()?;
            (*host.addresses).as_ref().copied()
        }
    }

    fn switch_on(self, socket: u32, level: usize, option: usize) -> Outcome {
        let on = 1u32;
        self.call(-90, [socket as usize, level, option, size_of_val(&on), at(&on), 0, 0, 0])
    }

    fn with_address(self, offset: i32, socket: u32) -> Outcome {
        let mut address = SocketAddress::default();
        let mut length = size_of_val(&address);
        self.call(offset, [socket as usize, 0, 0, 0, at(&raw mut address), at(&raw mut length), 0, 0])
    }

    #[inline(never)]
    fn call(self, offset: i32, registers: [usize; 8]) -> Outcome {
        const ERRNO: i32 = -162;
        // SAFETY: the library is open, and each method above gives its function what the autodoc asks for.
        unsafe {
            call_library(self.0, offset, &registers)
                .try_into()
                .map_err(|_| call_library(self.0, ERRNO, &registers))
        }
    }
}
