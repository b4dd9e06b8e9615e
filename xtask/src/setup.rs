//! Installs the tools that building and testing for the Amiga need.

use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};
pub use m68k_backend::process::{output, run};
use m68k_backend::{debian, files, tools};

/// Those beyond the backend's own.
const PACKAGES: &[debian::Package] = &[
    ("gcc-m68k-linux-gnu", Some("m68k-linux-gnu-gcc")),
    ("fs-uae", Some("fs-uae")),
    ("xvfb", Some("Xvfb")),
    ("xdotool", Some("xdotool")),
    ("libgl1", None),
    ("libgl1-mesa-dri", None),
    ("util-linux", Some("setpriv")),
    ("picocom", Some("picocom")),
    ("inetutils-telnet", Some("telnet")),
    ("unadf", Some("unadf")),
    ("lhasa", Some("lhasa")),
];

/// The project's root folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask/ is inside the project")
}

/// Makes sure that every tool is there. Only a process's first call does any work.
pub fn ensure() -> Result<()> {
    static OUTCOME: OnceLock<Result<(), String>> = OnceLock::new();
    let outcome = OUTCOME.get_or_init(|| install().map_err(|error| format!("{error:#}")));
    outcome.clone().map_err(|error| anyhow!(error))
}

fn install() -> Result<()> {
    tools::ensure()?;
    let _lock = files::lock(&root().join("target/tools"))?;
    debian::install(PACKAGES)
}
