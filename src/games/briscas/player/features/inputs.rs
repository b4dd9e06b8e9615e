//! A list of numbers for the net.

/// Each net has a row of weights for so many features.
pub const FEATURES: usize = 146;
/// The amount of a feature that is simply true.
pub const ONE: i16 = 8;

#[derive(Clone, Copy)]
pub struct NetInput {
    pub feature: u8,
    pub amount: i16,
}

/// The features that are not zero.
#[derive(Clone)]
pub struct NetInputs {
    // A position has at most 29 and a choice 41, and `add` writes one place further.
    list: [NetInput; 42],
    count: u8,
}

impl NetInputs {
    pub const NONE: Self = Self { list: [NetInput { feature: 0, amount: 0 }; 42], count: 0 };

    pub fn as_slice(&self) -> &[NetInput] {
        &self.list[..self.count.into()]
    }

    pub fn pop(&mut self) -> Option<NetInput> {
        self.count = self.count.checked_sub(1)?;
        Some(self.list[usize::from(self.count)])
    }

    pub(super) fn add(&mut self, feature: u8, amount: i16) {
        self.list[usize::from(self.count)] = NetInput { feature, amount };
        self.count += u8::from(amount != 0);
    }

    pub(super) fn flag(&mut self, feature: u8, holds: bool) {
        self.add(feature, if holds { ONE } else { 0 });
    }
}
