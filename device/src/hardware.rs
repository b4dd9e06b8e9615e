//! Paula's serial registers and interrupts, and the handshake wires on CIA-B.

use crate::shared::{Shared, exec, without_interrupts};
use amiga_sys::*;
use core::ptr::{null_mut, with_exposed_provenance_mut};

unsafe extern "C" {
    fn on_byte_received();
    fn on_room_to_send();
    fn on_frame();
}

/// A register at its address.
#[derive(Clone, Copy)]
pub struct Register<T>(*mut T);

pub const SERDATR: Register<u16> = Register::at(0xDF_F018);
pub const SERDAT: Register<u16> = Register::at(0xDF_F030);
const SERPER: Register<u16> = Register::at(0xDF_F032);
const INTENA: Register<u16> = Register::at(0xDF_F09A);
pub const INTREQ: Register<u16> = Register::at(0xDF_F09C);
/// A wire is on while its bit is 0.
pub const WIRES: Register<u8> = Register::at(0xBF_D000);
const WIRE_IS_OUTPUT: Register<u8> = Register::at(0xBF_D200);

/// In `SERDAT` and `SERDATR`.
pub const STOP_BIT: u16 = 1 << 8;
pub const OVERRUN: u16 = 1 << 15;

const OUTPUTS: u8 = (CIAF_COMDTR | CIAF_COMRTS) as u8;
const INPUTS: u8 = (CIAF_COMCD | CIAF_COMCTS | CIAF_COMDSR) as u8;
const BOTH_WAYS: u16 = (INTF_RBF | INTF_TBE) as u16;

impl<T> Register<T> {
    const fn at(address: usize) -> Self {
        Self(with_exposed_provenance_mut(address))
    }

    pub fn read(self) -> T {
        // SAFETY: every Amiga has the register.
        unsafe { self.0.read_volatile() }
    }

    pub fn write(self, value: T) {
        // SAFETY: as above, and the device has claimed the port.
        unsafe { self.0.write_volatile(value) }
    }
}

/// For receiving, for sending, and for each frame of the display.
// SAFETY: an `Interrupt` is only numbers and pointers.
static mut INTERRUPTS: [Interrupt; 3] = unsafe { core::mem::zeroed() };
/// The handlers that were there before.
static DISPLACED: [Shared<*mut Interrupt>; 2] = [const { Shared::new(null_mut()) }; 2];

/// Takes the port, unless another driver has it.
pub fn claim() -> bool {
    // SAFETY: the name lasts as long as the claim.
    unsafe {
        let misc = misc_resource();
        let take = |part| match AllocMiscResource(misc, part, crate::name()) {
            owner if owner.is_null() => true,
            owner => {
                flush_driver(owner);
                AllocMiscResource(misc, part, crate::name()).is_null()
            }
        };
        if misc.is_null() || !take(MR_SERIALPORT) {
            return false;
        }
        take(MR_SERIALBITS) || (FreeMiscResource(misc, MR_SERIALPORT), false).1
    }
}

/// Asks the device of that name to go, which it does if nobody has it open. Up to version 43.3, an idle serial.device
/// keeps the port until then.
///
/// # Safety
/// The name ends in a NUL.
unsafe fn flush_driver(name: *const u8) {
    // SAFETY: no other task changes the list meanwhile. This device counts as open, and so stays.
    unsafe {
        Forbid(exec());
        let device = FindName(exec(), &raw mut (*exec().cast::<ExecBase>()).DeviceList, name);
        if !device.is_null() {
            RemDevice(exec(), device.cast());
        }
        Permit(exec());
    }
}

pub fn release() {
    for part in [MR_SERIALBITS, MR_SERIALPORT] {
        // SAFETY: `claim` has taken both.
        unsafe { FreeMiscResource(misc_resource(), part) };
    }
}

fn misc_resource() -> APTR {
    // SAFETY: the name ends in a NUL.
    unsafe { OpenResource(exec(), c"misc.resource".as_ptr().cast()) }
}

pub fn switch_on() {
    // SAFETY: the port is claimed, and `switch_off` takes all three away again.
    unsafe {
        INTENA.write(BOTH_WAYS);
        DISPLACED[0].set(SetIntVector(exec(), INTB_RBF as i32, interrupt(0, on_byte_received)));
        DISPLACED[1].set(SetIntVector(exec(), INTB_TBE as i32, interrupt(1, on_room_to_send)));
        INTREQ.write(BOTH_WAYS);
        AddIntServer(exec(), INTB_VERTB as i32, interrupt(2, on_frame));
    }
    without_interrupts(|| {
        WIRE_IS_OUTPUT.write(WIRE_IS_OUTPUT.read() & !INPUTS | OUTPUTS);
        set_wires(OUTPUTS, true);
    });
    INTENA.write(INTF_SETCLR as u16 | BOTH_WAYS);
}

pub fn switch_off() {
    INTENA.write(BOTH_WAYS);
    // SAFETY: it undoes `switch_on`.
    unsafe {
        RemIntServer(exec(), INTB_VERTB as i32, &raw mut INTERRUPTS[2]);
        SetIntVector(exec(), INTB_RBF as i32, DISPLACED[0].get());
        SetIntVector(exec(), INTB_TBE as i32, DISPLACED[1].get());
    }
    INTREQ.write(BOTH_WAYS);
    without_interrupts(|| set_wires(OUTPUTS, false));
}

/// # Safety
/// The interrupt at that place is not installed.
#[inline(never)]
unsafe fn interrupt(place: usize, code: unsafe extern "C" fn()) -> *mut Interrupt {
    // SAFETY: as the caller promises.
    unsafe {
        let interrupt = &raw mut INTERRUPTS[place];
        (*interrupt).is_Node.ln_Type = NT_INTERRUPT as u8;
        (*interrupt).is_Node.ln_Name = crate::name().cast_mut().cast();
        (*interrupt).is_Code = code as usize;
        interrupt
    }
}

pub fn set_wires(wires: u8, on: bool) {
    WIRES.write(if on { WIRES.read() & !wires } else { WIRES.read() | wires });
}

/// Paula counts at five times the E clock, which differs between PAL and NTSC.
pub fn set_speed(baud: u32) {
    // SAFETY: Exec's base has had this field since version 36.
    let clock = unsafe { (*exec().cast::<ExecBase>()).ex_EClockFrequency } * 5;
    SERPER.write(((clock + baud / 2) / baud - 1) as u16);
}
