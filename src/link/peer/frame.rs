//! Frames: printable ASCII between braces, with a checksum.

use crate::link::Outbox;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use heapless::Vec;

const OPEN: u8 = b'{';
const CLOSE: u8 = b'}';
/// Two letters from `a` to `p` follow, for the halves of one byte.
const ESCAPE: u8 = b'~';
const CHECK: usize = 5;
/// A line of chat, of 124 bytes, is the longest message.
pub const LONGEST_MESSAGE: usize = 128;

/// A kind, a number and a message.
pub struct Frame<'a> {
    pub kind: u8,
    pub number: u8,
    pub message: &'a str,
}

impl Frame<'_> {
    #[inline(never)]
    pub fn write(&self, out: &mut Outbox) {
        let head = [self.kind, b'0' + self.number];
        let message = self.message.as_bytes();
        out.extend_from_slice(&[OPEN, head[0], head[1]]).ok();
        for &byte in message.iter().chain(&check(&head, message)) {
            // A modem whose call has dropped would take `AT` or `A/` for a command.
            let ends_command = matches!((out.last(), byte), (Some(b'A' | b'a'), b'T' | b't' | b'/'));
            let escaped = [ESCAPE, b'a' + (byte >> 4), b'a' + (byte & 15)];
            let is_plain = matches!(byte, b' '..=b'z') && byte != b'+' && !ends_command;
            out.extend_from_slice(if is_plain { core::slice::from_ref(&byte) } else { &escaped }).ok();
        }
        out.push(CLOSE).ok();
    }
}

/// The low 30 bits of the CRC, six to a character, the lowest first.
#[inline(never)]
fn check(head: &[u8], message: &[u8]) -> [u8; CHECK] {
    static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    let mut digest = CRC.digest();
    [head, message].into_iter().for_each(|bytes| digest.update(bytes));
    let mut sum = digest.finalize();
    let mut check = [0; CHECK];
    for character in &mut check {
        *character = b'0' + (sum as u8 & 63);
        sum >>= 6;
    }
    check
}

/// Finds the whole frames among whatever arrives.
#[derive(Default)]
pub struct Deframer {
    bytes: Vec<u8, { 2 + LONGEST_MESSAGE + CHECK }>,
    is_inside: bool,
    /// Letters of an escape that are still to come.
    escaped: u8,
}

impl Deframer {
    pub fn hear(&mut self, byte: u8) -> Option<Frame<'_>> {
        match (byte, self.bytes.last_mut()) {
            (OPEN, _) => {
                self.bytes.clear();
                self.is_inside = true;
                self.escaped = 0;
            }
            _ if !self.is_inside => {}
            (CLOSE, _) => {
                self.is_inside = false;
                let (head, rest) = self.bytes.split_first_chunk::<2>()?;
                let (message, sum) = rest.split_last_chunk::<CHECK>()?;
                let message = str::from_utf8(message).ok().filter(|_| *sum == check(head, message))?;
                return Some(Frame { kind: head[0], number: head[1].wrapping_sub(b'0'), message });
            }
            (_, Some(last)) if self.escaped > 0 => {
                *last = *last << 4 | byte.wrapping_sub(b'a') & 15;
                self.escaped -= 1;
            }
            _ => {
                self.escaped = if byte == ESCAPE { 2 } else { 0 };
                self.is_inside = self.bytes.push(byte).is_ok();
            }
        }
        None
    }
}
