//! Linux's files, as far as the library reads them.

use parlour::store::{FileError, Source};
use std::fs::File;
use std::io::{self, BufRead, BufReader};

#[derive(Default)]
pub struct Disk {
    /// The library's own errors are those of AmigaDOS.
    pub failure: Option<io::Error>,
}

impl Source for Disk {
    fn read(&mut self, path: &str, take: &mut dyn FnMut(&[u8]) -> bool) -> Result<(), FileError> {
        self.failure = read(path, take).err();
        if self.failure.is_some() { Err(FileError::Missing) } else { Ok(()) }
    }
}

fn read(path: &str, take: &mut dyn FnMut(&[u8]) -> bool) -> io::Result<()> {
    let mut file = BufReader::new(File::open(path)?);
    loop {
        let piece = file.fill_buf()?;
        let length = piece.len();
        if length == 0 || !take(piece) {
            return Ok(());
        }
        file.consume(length);
    }
}
