//! The serial port, through serial.device or one like it. Nothing is allocated until the line is used.

use crate::os::{Latin1, Memory, Request, exec};
use crate::{arguments, timer::Timer};
use amiga_sys::*;
use core::mem::take;
use link::Timer as _;
use parlour::link::{self, Lost, OpenError, Port, Stalled, Wiring};
use parlour::store::Handshake;

/// It lies beside the program.
const OWN_DRIVER: &str = "parlourserial.device";
/// Two seconds of the fastest line, for while the screen is being drawn.
const DEVICE_BUFFER: u32 = 4096;
const MOST_WRITTEN: usize = 64;

#[derive(Default)]
pub struct Serial {
    unit: Option<Unit>,
    timer: Option<Timer>,
    /// The milliseconds so far, and the tick at which the last of them ended.
    clock: (u32, u32),
    wake_at: u32,
    is_due: bool,
}

/// An open device. The request that opened it goes after its twins, and the memory last.
struct Unit {
    reader: Request<IOExtSer>,
    writer: Request<IOExtSer>,
    control: Request<IOExtSer>,
    /// What is being written, and then the one byte that is awaited.
    bytes: Memory,
    /// The error numbers of requests that are back, until the program has heard of them.
    read: Option<i8>,
    written: Option<i8>,
    /// A read has failed after some good bytes, which the program has been given first.
    has_lost: bool,
}

impl Serial {
    pub fn signal(&self) -> u32 {
        let line = self.unit.as_ref().map_or(0, |unit| unit.reader.signal() | unit.writer.signal());
        line | self.timer.as_ref().map_or(0, Timer::signal)
    }

    /// Once it is, it may have news that no signal tells of.
    pub fn is_in_use(&self) -> bool {
        self.timer.is_some()
    }

    /// True once for each thing that has happened.
    #[inline(never)]
    pub fn has_news(&mut self) -> bool {
        if self.timer.as_mut().is_some_and(Timer::has_rung) {
            // The timer counts whole frames, and at most a minute, so it may ring early.
            let left = self.wake_at.wrapping_sub(self.now()).cast_signed();
            self.wake_after(left.max(0).cast_unsigned());
        }
        let is_back = |unit: &mut Unit| {
            collect(&mut unit.reader, &mut unit.read) | collect(&mut unit.writer, &mut unit.written)
        };
        self.unit.as_mut().is_some_and(is_back) | take(&mut self.is_due)
    }

    fn timer(&mut self) -> Option<&mut Timer> {
        if self.timer.is_none() {
            self.timer = Timer::open();
        }
        self.timer.as_mut()
    }
}

impl Port for Serial {
    fn open(&mut self, wiring: &Wiring) -> Result<(), OpenError> {
        self.timer().ok_or(OpenError::NoMemory)?;
        let is_built_in =
            ["serial.device", OWN_DRIVER].iter().any(|name| name.eq_ignore_ascii_case(wiring.device));
        let unit = match Unit::open(wiring.device, wiring) {
            Err(OpenError::Missing) if is_built_in => {
                Unit::open(&arguments::beside_program(OWN_DRIVER), wiring)
            }
            unit => unit,
        };
        self.unit = Some(unit?);
        Ok(())
    }

    fn close(&mut self) {
        self.unit = None;
    }

    fn read(&mut self, into: &mut [u8]) -> nb::Result<usize, Lost> {
        let unit = self.unit.as_mut().ok_or(nb::Error::WouldBlock)?;
        collect(&mut unit.reader, &mut unit.read);
        if unit.reader.is_out() {
            return Err(nb::Error::WouldBlock);
        }
        if take(&mut unit.has_lost) {
            return Err(Lost.into());
        }
        let awaited = &mut unit.bytes.bytes()[MOST_WRITTEN..];
        if let Some(error) = unit.read.take() {
            into[0] = awaited[0];
            return unit.outcome_of_read(error, 1);
        }
        let count = into.len().min(perform(&mut unit.control, SDCMD_QUERY).IOSer.io_Actual as usize);
        if count == 0 {
            // SAFETY: the reader is back, and its byte lasts as long as it does.
            unsafe { point(&mut unit.reader, awaited).send(CMD_READ, 0) };
            return Err(nb::Error::WouldBlock);
        }
        // The bytes are there, so this does not wait.
        let error = perform(point(&mut unit.reader, &mut into[..count]), CMD_READ).IOSer.io_Error;
        unit.outcome_of_read(error, count)
    }

    fn write(&mut self, bytes: &[u8]) -> nb::Result<usize, Stalled> {
        let unit = self.unit.as_mut().ok_or(nb::Error::WouldBlock)?;
        collect(&mut unit.writer, &mut unit.written);
        if unit.writer.is_out() {
            return Err(nb::Error::WouldBlock);
        }
        if unit.written.take().is_some_and(|error| error != 0) {
            return Err(Stalled.into());
        }
        let count = bytes.len().min(MOST_WRITTEN);
        if count > 0 {
            let copy = &mut unit.bytes.bytes()[..count];
            copy.copy_from_slice(&bytes[..count]);
            // SAFETY: the writer is back, and the copy lasts as long as it does.
            unsafe { point(&mut unit.writer, copy).send(CMD_WRITE, 0) };
        }
        Ok(count)
    }

    fn has_carrier(&mut self) -> bool {
        // The wire is on while its bit is 0.
        self.unit
            .as_mut()
            .is_some_and(|unit| perform(&mut unit.control, SDCMD_QUERY).io_Status & CIAF_COMCD as u16 == 0)
    }

    fn change_speed(&mut self, baud: u32) {
        let Some(unit) = &mut self.unit else { return };
        // A driver takes no new settings while a request is out.
        unit.reader.abort();
        fields(&mut unit.control).io_Baud = baud;
        perform(&mut unit.control, SDCMD_SETPARAMS);
        self.is_due = true;
    }
}

impl link::Timer for Serial {
    fn now(&mut self) -> u32 {
        if let Some(ticks) = self.timer().map(|timer| timer.clock().ticks()) {
            // SAFETY: Exec's base has had this field since version 36.
            let per_millisecond = unsafe { (*exec().cast::<ExecBase>()).ex_EClockFrequency } / 1000;
            let passed = ticks.wrapping_sub(self.clock.1) / per_millisecond;
            self.clock =
                (self.clock.0.wrapping_add(passed), self.clock.1.wrapping_add(passed * per_millisecond));
        }
        self.clock.0
    }

    fn wake_after(&mut self, milliseconds: u32) {
        // Without a timer the program wakes at once, and learns from `open` that memory is short.
        self.is_due = milliseconds == 0 || self.timer().is_none();
        self.wake_at = self.clock.0;
        if !self.is_due {
            self.wake_at = self.now().wrapping_add(milliseconds);
            self.timer.iter_mut().for_each(|timer| timer.set(milliseconds.min(60_000) as u16));
        }
    }
}

impl Unit {
    fn outcome_of_read(&mut self, error: i8, wanted: usize) -> nb::Result<usize, Lost> {
        let good = wanted.min(fields(&mut self.reader).IOSer.io_Actual as usize);
        match (error, good) {
            (0, _) => Ok(wanted),
            (_, 0) => Err(Lost.into()),
            _ => {
                self.has_lost = true;
                Ok(good)
            }
        }
    }

    #[inline(never)]
    fn open(device: &str, wiring: &Wiring) -> Result<Self, OpenError> {
        let bytes = Memory::any(MOST_WRITTEN + 1).ok_or(OpenError::NoMemory)?;
        let mut control = Request::<IOExtSer>::new().ok_or(OpenError::NoMemory)?;
        let flags = match wiring.handshake {
            Handshake::None => SERF_XDISABLED,
            Handshake::RtsCts => SERF_XDISABLED | SERF_7WIRE,
            Handshake::XonXoff => 0,
        } as u8;
        fields(&mut control).io_SerFlags = flags & SERF_7WIRE as u8;
        let refusal = |error: i8, otherwise| match i32::from(error) {
            IOERR_UNITBUSY => OpenError::Busy,
            error if error == SerErr_DevBusy as i32 => OpenError::Busy,
            error if error == SerErr_BufErr as i32 => OpenError::NoMemory,
            error if error == SerErr_NoDSR as i32 => OpenError::NoDsr,
            _ => otherwise,
        };
        control
            .open(Latin1::new(device).as_c_str(), wiring.unit, 0)
            .map_err(|error| refusal(error, OpenError::Missing))?;

        let wish = fields(&mut control);
        wish.io_SerFlags = flags;
        wish.io_ExtFlags = 0;
        wish.io_CtlChar = SER_DEFAULT_CTLCHAR;
        wish.io_Baud = wiring.baud;
        wish.io_RBufLen = DEVICE_BUFFER;
        wish.io_ReadLen = 8;
        wish.io_WriteLen = 8;
        wish.io_StopBits = 1;
        match perform(&mut control, SDCMD_SETPARAMS).IOSer.io_Error {
            0 => {}
            error => return Err(refusal(error, OpenError::Refused)),
        }
        let (reader, writer) = control.twin().zip(control.twin()).ok_or(OpenError::NoMemory)?;
        Ok(Self { reader, writer, control, bytes, read: None, written: None, has_lost: false })
    }
}

/// Keeps the error number if the request has just come back, and says whether it has.
#[inline(never)]
fn collect(request: &mut Request<IOExtSer>, outcome: &mut Option<i8>) -> bool {
    request.take_reply().map(|error| *outcome = Some(error)).is_some()
}

fn fields(request: &mut Request<IOExtSer>) -> &mut IOExtSer {
    assert!(!request.is_out());
    // SAFETY: the device does not have it.
    unsafe { &mut *request.get() }
}

fn point<'a>(request: &'a mut Request<IOExtSer>, at: &mut [u8]) -> &'a mut Request<IOExtSer> {
    let io = &mut fields(request).IOSer;
    io.io_Data = at.as_mut_ptr().cast();
    io.io_Length = at.len() as u32;
    request
}

/// For a command that the device does at once.
#[inline(never)]
fn perform(request: &mut Request<IOExtSer>, command: u32) -> &IOExtSer {
    fields(request).IOSer.io_Command = command as u16;
    // SAFETY: the device is open, and the request is back when this returns.
    unsafe { DoIO(exec(), request.get().cast()) };
    let done = fields(request);
    // A quick command leaves it looking as if it were still out.
    done.IOSer.io_Message.mn_Node.ln_Type = NT_REPLYMSG as u8;
    done
}
