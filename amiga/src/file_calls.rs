//! Small calls of dos.library, and their errors.

use crate::os::dos;
use amiga_sys::*;
use core::ptr::{null, null_mut};
use parlour::store::FileError;

pub fn last_error() -> FileError {
    // SAFETY: it only reads our process's last error.
    error_of(unsafe { IoErr(dos()) })
}

#[inline(never)]
pub fn error_of(number: i32) -> FileError {
    match number as u32 {
        ERROR_OBJECT_NOT_FOUND | ERROR_DIR_NOT_FOUND | ERROR_DEVICE_NOT_MOUNTED | ERROR_NO_DISK => {
            FileError::Missing
        }
        ERROR_DISK_WRITE_PROTECTED | ERROR_WRITE_PROTECTED | ERROR_DELETE_PROTECTED => FileError::Protected,
        ERROR_DISK_FULL => FileError::Full,
        ERROR_DISK_NOT_VALIDATED => FileError::Validating,
        ERROR_OBJECT_IN_USE => FileError::InUse,
        ERROR_NO_FREE_STORE => FileError::NoMemory,
        ERROR_INVALID_COMPONENT_NAME | ERROR_OBJECT_WRONG_TYPE => FileError::BadName,
        other => FileError::Other(other as u16),
    }
}

pub fn check(success: i32) -> Result<(), FileError> {
    if success != 0 { Ok(()) } else { Err(last_error()) }
}

pub fn write(file: BPTR, bytes: &[u8]) -> Result<(), FileError> {
    // SAFETY: the bytes outlast the call.
    match unsafe { Write(dos(), file, bytes.as_ptr().cast(), bytes.len() as i32) } {
        ..0 => Err(last_error()),
        written if written as usize == bytes.len() => Ok(()),
        _ => Err(FileError::Full),
    }
}

/// Has the file system write out what it holds back, so that a reset finds the disk in order.
#[inline(never)]
pub fn flush(name: *const u8) {
    // SAFETY: the name ends in a NUL, and a handler that does not know the packet just refuses it.
    unsafe {
        // The binding of DoPkt needs more registers than there are.
        let device = GetDeviceProc(dos(), name, null_mut());
        let packet = AllocDosObject(dos(), DOS_STDPKT, null());
        if let (Some(device), Some(packet)) = (device.as_ref(), packet.cast::<DosPacket>().as_mut()) {
            packet.dp_Type = ACTION_FLUSH as i32;
            SendPkt(dos(), packet, device.dvp_Port, &raw mut (*crate::os::process()).pr_MsgPort);
            WaitPkt(dos());
        }
        if !packet.is_null() {
            FreeDosObject(dos(), DOS_STDPKT, packet);
        }
        FreeDeviceProc(dos(), device);
    }
}
