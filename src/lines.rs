//! Cuts bytes into numbered lines, however the file was saved.

use heapless::Vec;

/// The record format's limit.
pub const LONGEST_LINE: usize = 1024;
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// The line under way has more than [`LONGEST_LINE`] bytes.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLong;

/// Accepts CR, LF and CR LF, and drops a byte-order mark.
#[derive(Default)]
pub struct Lines {
    line: Vec<u8, LONGEST_LINE>,
    finished: u32,
    /// The byte that ended the line now in `line`.
    ended_by: Option<u8>,
}

impl Lines {
    /// Returns the line, without its end, when this byte ends one.
    pub fn push(&mut self, byte: u8) -> Result<Option<&mut [u8]>, TooLong> {
        if let Some(end) = self.ended_by.take() {
            self.line.clear();
            self.finished = self.finished.saturating_add(1);
            if (end, byte) == (b'\r', b'\n') {
                return Ok(None);
            }
        }
        if matches!(byte, b'\r' | b'\n') {
            self.ended_by = Some(byte);
            return Ok(Some(&mut self.line));
        }
        self.line.push(byte).map_err(|_| TooLong)?;
        if byte == 0xBF && self.line == BYTE_ORDER_MARK {
            self.line.clear();
        }
        Ok(None)
    }

    /// The number, from 1, of the line that the last byte belonged to.
    pub fn number(&self) -> u32 {
        self.finished.saturating_add(1)
    }
}
