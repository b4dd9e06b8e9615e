//! The comments and unknown keys of a file, which are written back.

use super::Storage;

/// Takes memory only for a file that has any.
#[derive(Default)]
pub struct Notes {
    memory: &'static mut [u8],
    /// It counts on when the memory is full.
    length: usize,
}

impl Notes {
    pub fn clear(&mut self) {
        self.length = 0;
    }

    pub fn begin_line(&mut self) {
        if self.length > 0 {
            self.add("\n");
        }
    }

    pub fn add(&mut self, text: &str) {
        let start = self.length;
        self.length += text.len();
        if let Some(place) = self.memory.get_mut(start..self.length) {
            place.copy_from_slice(text.as_bytes());
        }
    }

    pub fn are_whole(&self) -> bool {
        self.length <= self.memory.len()
    }

    /// Gets memory for all that was added, which then has to be added again. Says whether there was any.
    pub fn make_room(&mut self, storage: &mut dyn Storage) -> bool {
        // The old memory cannot be given back, so this leaves room for the file to grow.
        let memory = storage.lend(2 * self.length);
        memory.map(|memory| self.memory = memory).is_some()
    }

    /// Without the end of the last line.
    pub fn text(&self) -> &str {
        self.memory.get(..self.length).and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default()
    }
}
