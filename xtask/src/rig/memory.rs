//! The emulated Amiga's memory, to the byte.

use std::ops::Sub;

use anyhow::Result;

use super::Rig;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bytes {
    pub chip: i32,
    /// Chip memory included.
    pub all: i32,
}

impl Bytes {
    pub const NONE: Self = Self { chip: 0, all: 0 };
}

impl Sub for Bytes {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { chip: self.chip - other.chip, all: self.all - other.all }
    }
}

/// Of the running program, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stack {
    pub peak: i32,
    pub size: i32,
}

impl Rig {
    /// Once the system has dropped what nobody uses.
    pub fn free_memory(&mut self) -> Result<Bytes> {
        self.ask_pair("memory").map(|(chip, all)| Bytes { chip, all })
    }

    /// The least that the puppet has seen free since the last call. The first call starts its looking.
    pub fn least_free_memory(&mut self) -> Result<Bytes> {
        self.ask_pair("least").map(|(chip, all)| Bytes { chip, all })
    }

    /// How much less is free after `work` than before.
    pub fn loss(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<Bytes> {
        let before = self.free_memory()?;
        work(self)?;
        Ok(before - self.free_memory()?)
    }

    pub fn stack(&mut self) -> Result<Stack> {
        self.ask_pair("stack").map(|(peak, size)| Stack { peak, size })
    }
}
