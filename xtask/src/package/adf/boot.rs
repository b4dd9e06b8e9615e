//! The boot block. Kickstart calls it with exec.library in a6, and wants 0 in d0 and the start of DOS in a0.

use super::block::{ROOT, SIZE};

#[rustfmt::skip]
const CODE: [u16; 26] = [
    // From Kickstart 2 on, keep the Shell's window shut until something is printed: its screen costs chip RAM.
    0x7024,                 //       moveq   #36,d0
    0x43FA, 0x003C,         //       lea     "expansion.library"(pc),a1
    0x4EAE, 0xFDD8,         //       jsr     OpenLibrary(a6)
    0x2240,                 //       movea.l d0,a1
    0x4A80,                 //       tst.l   d0
    0x670A,                 //       beq.s   dos
    0x0029, 0x0040, 0x0022, //       ori.b   #EBF_SILENTSTART,eb_Flags(a1)
    0x4EAE, 0xFE62,         //       jsr     CloseLibrary(a6)
    0x43FA, 0x0018,         // dos:  lea     "dos.library"(pc),a1
    0x4EAE, 0xFFA0,         //       jsr     FindResident(a6)
    0x2040,                 //       movea.l d0,a0
    0x4A80,                 //       tst.l   d0
    0x6708,                 //       beq.s   fail
    0x2068, 0x0016,         //       movea.l rt_Init(a0),a0
    0x7000,                 //       moveq   #0,d0
    0x4E75,                 //       rts
    0x7001,                 // fail: moveq   #1,d0
    0x4E75,                 //       rts
];
const NAMES: &[u8] = b"dos.library\0expansion.library\0";

pub const SIGNATURE: &[u8; 4] = b"DOS\x01";

pub fn blocks() -> Vec<u8> {
    let code = CODE.map(u16::to_be_bytes);
    let mut bytes = [SIGNATURE, &[0; 4], &ROOT.to_be_bytes(), code.as_flattened(), NAMES].concat();
    bytes.resize(2 * SIZE, 0);
    let sum = bytes.as_chunks().0.iter().fold(0_u32, |sum, &long| {
        let (sum, carry) = sum.overflowing_add(u32::from_be_bytes(long));
        sum + u32::from(carry)
    });
    bytes[4..8].copy_from_slice(&(!sum).to_be_bytes());
    bytes
}
