//! The measure in which the players reckon a sheet.

/// Points, in parts of a [`POINT`].
pub type Estimate = i16;
pub const POINT: Estimate = 32;

/// Most values of a cell change the rest of the sheet alike, so the last answer is kept.
#[derive(Default)]
pub struct LastChange {
    /// What the net was shown.
    pub inputs: Option<u32>,
    pub estimate: Estimate,
    /// What finding it has cost, until that is counted.
    pub cycles: u16,
}
