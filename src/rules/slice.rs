//! The work that a computer player does between two looks at the keys.

/// Counts work down, in estimated cycles of a 68000. A wrong estimate changes how long a slice takes, and never
/// what is decided.
pub struct Slice {
    left: i32,
}

impl Slice {
    /// The piece of work that uses these up is still finished.
    pub const CYCLES: u16 = 30_000;

    pub fn full() -> Self {
        Self { left: Self::CYCLES.into() }
    }

    /// For those who can wait, such as a trainer.
    pub fn endless() -> Self {
        Self { left: i32::MAX }
    }

    pub fn is_over(&self) -> bool {
        self.left <= 0
    }

    /// For work that is dear to break off and take up again: it may run over by half a slice.
    pub fn is_overdrawn(&self) -> bool {
        self.left <= -i32::from(Self::CYCLES / 2)
    }

    pub fn spend(&mut self, cycles: u16) {
        self.left -= i32::from(cycles);
    }

    /// Spends these cycles on a large piece of work, or else ends the slice, so that the next one starts with it.
    pub fn admits(&mut self, cycles: u16) -> bool {
        let has_room = self.left >= cycles.min(Self::CYCLES).into();
        self.left = if has_room { self.left - i32::from(cycles) } else { 0 };
        has_room
    }

    /// Spends what some of `wanted` equal pieces cost, and says how many. It is never none of several.
    pub fn share(&mut self, wanted: usize, cycles_each: u16) -> usize {
        let left = self.left.clamp(0, Self::CYCLES.into()) as u16;
        let count = wanted.min(usize::from(left / cycles_each) + 1);
        self.spend(count as u16 * cycles_each);
        count
    }
}
