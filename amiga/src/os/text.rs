//! The system's text is Latin-1, and ends in a NUL.

use core::ffi::CStr;
use core::fmt::{self, Write};
use heapless::Vec;
use parlour::base::text::{Text, in_latin_letters, to_latin1};

/// Room for any path, or a requester's text. What does not fit is left out.
pub struct Latin1(Vec<u8, 320>);

impl Latin1 {
    #[inline(never)]
    pub fn new(text: &str) -> Self {
        let mut latin1 = Self(Vec::from_array([0]));
        latin1.write_str(text).ok();
        latin1
    }

    pub fn as_ptr(&self) -> *const u8 {
        self.0.as_ptr()
    }

    pub fn as_c_str(&self) -> &CStr {
        CStr::from_bytes_until_nul(&self.0).unwrap_or_default()
    }

    /// Without the NUL.
    pub fn bytes(&self) -> &[u8] {
        &self.0[..self.0.len() - 1]
    }
}

impl Write for Latin1 {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            if let Some(letters) = in_latin_letters(character) {
                self.write_str(letters)?;
                continue;
            }
            let end = self.0.len() - 1;
            self.0.push(0).map_err(|_| fmt::Error)?;
            self.0[end] = u8::try_from(character).unwrap_or_else(|_| to_latin1(character));
        }
        Ok(())
    }
}

#[inline(never)]
pub fn from_latin1(bytes: &[u8]) -> Text {
    let mut text = Text::new();
    if bytes.iter().take_while(|&&byte| byte != 0).try_for_each(|&byte| text.push(byte.into())).is_err() {
        // Half a path would name another file.
        text.clear();
    }
    text
}

/// # Safety
/// The pointer is null, or points at text that ends in a NUL.
#[inline(never)]
pub unsafe fn from_c(text: *const u8) -> Text {
    let mut length = 0;
    // SAFETY: as the caller promises.
    unsafe {
        while !text.is_null() && text.add(length).read_volatile() != 0 {
            length += 1;
        }
        from_latin1(if length == 0 { &[] } else { core::slice::from_raw_parts(text, length) })
    }
}
