//! The screen's colours. The build script reads this file too, to check the pictures.

/// Each pen's colour as 0xRGB, in the order of `Ink`.
pub const PALETTE: [u16; 8] = [0x4A4, 0x000, 0xFFE, 0x37C, 0xD22, 0xFB2, 0x952, 0x053];
