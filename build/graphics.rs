//! Turns the pictures and the font into bitplanes.

use std::{error::Error, path::Path};

pub fn generate(_assets: &Path, _out: &Path) -> Result<(), Box<dyn Error>> {
    Ok(())
}
