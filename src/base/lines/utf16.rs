//! UTF-16, as Windows saves "Unicode" text, a byte at a time.

pub(super) struct Utf16 {
    is_big_endian: bool,
    first_byte: Option<u8>,
    high_surrogate: u16,
}

impl Utf16 {
    /// If a file begins with these bytes.
    pub fn marked_by(bytes: &[u8]) -> Option<Self> {
        let is_big_endian = match bytes {
            [0xFE, 0xFF] => true,
            [0xFF, 0xFE] => false,
            _ => return None,
        };
        Some(Self { is_big_endian, first_byte: None, high_surrogate: 0 })
    }

    /// The character that this byte completes.
    pub fn take(&mut self, byte: u8) -> Option<char> {
        let Some(first) = self.first_byte.take() else {
            self.first_byte = Some(byte);
            return None;
        };
        let unit = u16::from_be_bytes(if self.is_big_endian { [first, byte] } else { [byte, first] });
        let code = match unit {
            0xD800..0xDC00 => {
                self.high_surrogate = unit & 0x3FF;
                return None;
            }
            0xDC00..0xE000 => 0x10000 + (u32::from(self.high_surrogate) << 10) + u32::from(unit & 0x3FF),
            _ => unit.into(),
        };
        char::from_u32(code)
    }
}
