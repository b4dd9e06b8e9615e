//! Writes the autosave while play goes on: it sends the file system its packets one by one, and never waits for them.

use crate::file_calls::error_of;
use crate::os::{Global, Latin1, Owned, address, dos, exec};
use crate::packet::{Name, to_bptr};
use amiga_sys::*;
use core::ptr::{null, null_mut};
use parlour::store::{FileError, FileJob};

struct Work {
    port: *mut MsgPort,
    packet: *mut DosPacket,
    file: *mut FileHandle,
    /// Null unless a job is under way.
    device: *mut DevProc,
    job: FileJob,
    names: [Name; 2],
    outcome: Result<(), FileError>,
}

/// A static, so that it can be finished after a panic too.
static WORK: Global<Work> = Global::new(Work {
    port: null_mut(),
    packet: null_mut(),
    file: null_mut(),
    device: null_mut(),
    job: FileJob::Delete,
    names: [Name::EMPTY; 2],
    outcome: Ok(()),
});

fn work() -> &'static mut Work {
    // SAFETY: one task uses it, and no function here keeps it across a call of another that asks for it.
    unsafe { WORK.get() }
}

pub struct Writer {
    port: Owned<MsgPort>,
    _packet: Owned<DosPacket>,
    _file: Owned<FileHandle>,
    /// A job has been begun, and its outcome not yet taken.
    is_owed: bool,
}

impl Writer {
    pub fn new() -> Option<Self> {
        // SAFETY: the job under way is finished with the port, before what it uses is freed.
        let (file, packet, port) = unsafe {
            let file = AllocDosObject(dos(), DOS_FILEHANDLE, null()).cast::<FileHandle>();
            let file = Owned::new(file, |file| FreeDosObject(dos(), DOS_FILEHANDLE, file.cast()))?;
            let packet = AllocDosObject(dos(), DOS_STDPKT, null()).cast::<DosPacket>();
            let packet = Owned::new(packet, |packet| FreeDosObject(dos(), DOS_STDPKT, packet.cast()))?;
            let port = Owned::new(CreateMsgPort(exec()), |port| {
                work().finish();
                DeleteMsgPort(exec(), port);
            })?;
            (file, packet, port)
        };
        let work = work();
        work.port = port.get();
        work.packet = packet.get();
        work.file = file.get();
        Some(Self { port, _packet: packet, _file: file, is_owed: false })
    }

    pub fn signal(&self) -> u32 {
        // SAFETY: the port is ours.
        1 << unsafe { (*self.port.get()).mp_SigBit }
    }

    pub fn is_writing(&self) -> bool {
        self.is_owed
    }

    /// A rename stays within the drawer of the program, or the root of its disk.
    pub fn begin(&mut self, path: &str, job: FileJob) {
        assert!(!self.is_owed, "one write at a time");
        self.is_owed = true;
        work().begin(path, job);
    }

    /// Lets the job go on, and returns what became of it once it is done.
    pub fn take_outcome(&mut self) -> Option<Result<(), FileError>> {
        let work = work();
        while self.is_owed && work.go_on() {}
        (work.device.is_null() && core::mem::take(&mut self.is_owed)).then_some(work.outcome)
    }

    pub fn wait(&self) {
        work().finish();
    }
}

impl Work {
    fn begin(&mut self, path: &str, job: FileJob) {
        self.job = job;
        // SAFETY: the name ends in a NUL.
        self.device = unsafe { GetDeviceProc(dos(), Latin1::new(path).as_ptr(), null_mut()) };
        // SAFETY: it stays valid until it is freed, at the job's end.
        let Some(&DevProc { dvp_Lock: drawer, .. }) = (unsafe { self.device.as_ref() }) else {
            self.outcome = Err(FileError::Missing);
            return;
        };
        self.outcome = Ok(());
        let name = self.names[0].set(path);
        let file = to_bptr(self.file);
        match &self.job {
            FileJob::Create(_) => self.send(ACTION_FINDOUTPUT, [file, drawer, name, 0]),
            FileJob::Append(_) => self.send(ACTION_FINDINPUT, [file, drawer, name, 0]),
            FileJob::Delete => self.send(ACTION_DELETE_OBJECT, [drawer, name, 0, 0]),
            FileJob::RenameTo(to) => {
                let new_name = self.names[1].set(to);
                self.send(ACTION_RENAME_OBJECT, [drawer, name, drawer, new_name]);
            }
        }
    }

    fn finish(&mut self) {
        while !self.device.is_null() {
            // SAFETY: a packet is out, and comes back to this port.
            unsafe { WaitPort(exec(), self.port) };
            self.go_on();
        }
    }

    /// Sends the next packet if the last has come back, and says whether it has.
    #[inline(never)]
    fn go_on(&mut self) -> bool {
        const WRITE: u32 = ACTION_WRITE as u32;
        // SAFETY: the packet and the file are read only once they are back.
        let (DosPacket { dp_Type: action, dp_Res1: result, dp_Res2: error, .. }, key) = unsafe {
            if GetMsg(exec(), self.port).is_null() {
                return false;
            }
            (self.packet.read(), (*self.file).fh_Args)
        };
        let text = match &self.job {
            FileJob::Create(piece) | FileJob::Append(piece) => piece.as_bytes(),
            _ => &[],
        };
        let length = text.len() as i32;
        let write = [key, address(text) as i32, length, 0];
        let (has_failed, next, arguments) = match action as u32 {
            ACTION_FLUSH => {
                // SAFETY: it is freed once.
                unsafe { FreeDeviceProc(dos(), core::mem::take(&mut self.device)) };
                return true;
            }
            ACTION_FINDOUTPUT if result != 0 => (false, WRITE, write),
            ACTION_FINDINPUT if result != 0 => (false, ACTION_SEEK, [key, 0, OFFSET_END as i32, 0]),
            ACTION_SEEK if result >= 0 => (false, WRITE, write),
            ACTION_SEEK => (true, ACTION_END, [key, 0, 0, 0]),
            WRITE => (result != length, ACTION_END, [key, 0, 0, 0]),
            _ => (result == 0, ACTION_FLUSH, [0; 4]),
        };
        if has_failed && self.outcome.is_ok() {
            // A write that is only cut short gives no cause.
            self.outcome = Err(if error == 0 { FileError::Full } else { error_of(error) });
        }
        self.send(next, arguments);
        true
    }

    #[inline(never)]
    fn send(&mut self, action: u32, [first, second, third, fourth]: [i32; 4]) {
        // SAFETY: the packet is not out, and all that it points at stays until it is back.
        unsafe {
            let packet = &mut *self.packet;
            packet.dp_Type = action as i32;
            packet.dp_Arg1 = first;
            packet.dp_Arg2 = second;
            packet.dp_Arg3 = third;
            packet.dp_Arg4 = fourth;
            SendPkt(dos(), packet, (*self.device).dvp_Port, self.port);
        }
    }
}
