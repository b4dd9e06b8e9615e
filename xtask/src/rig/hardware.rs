//! Which Amiga to emulate, as FS-UAE's options.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;

/// Names the owner's own Kickstart, for `run`, `bench` and the tests.
pub const KICKSTART_VARIABLE: &str = "PARLOUR_KICKSTART";

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[value(rename_all = "UPPER")]
pub enum Model {
    A500,
    A1200,
}

#[derive(Clone, Debug)]
pub struct Hardware {
    pub model: Model,
    pub is_ntsc: bool,
    /// Cycle-exact, with 512 KB of chip and 512 KB of slow memory. Otherwise it runs as fast as it can.
    pub is_exact: bool,
    /// Without one, the built-in AROS ROM.
    pub kickstart: Option<PathBuf>,
    /// Further options, which win over the others.
    pub options: Vec<(String, String)>,
}

impl Hardware {
    pub fn new(model: Model) -> Self {
        let kickstart =
            std::env::var_os(KICKSTART_VARIABLE).filter(|path| !path.is_empty()).map(PathBuf::from);
        Self { model, is_ntsc: false, is_exact: false, kickstart, options: Vec::new() }
    }

    /// The machine on which the budgets hold.
    pub fn exact_a500() -> Self {
        Self { is_exact: true, ..Self::new(Model::A500) }
    }

    /// At about the processor's real speed, but with the clock running as fast as the host can emulate it. That suits a
    /// test which mostly waits for animations, and has nothing on the host that keeps time, such as a modem.
    #[must_use]
    pub fn in_fast_motion(self) -> Self {
        self.with("uae_cpu_speed", "real").with("warp_mode", 1)
    }

    /// An A1200 with 8 MB of fast memory and a graphics card.
    pub fn with_card() -> Self {
        let options = [
            ("amiga_model", "A1200/020"),
            ("graphics_card", "uaegfx"),
            ("chip_memory", "2048"),
            ("slow_memory", "0"),
            ("fast_memory", "8192"),
        ];
        options
            .into_iter()
            .fold(Self::new(Model::A1200), |hardware, (option, value)| hardware.with(option, value))
    }

    #[must_use]
    pub fn with(mut self, option: &str, value: impl ToString) -> Self {
        self.options.push((option.into(), value.to_string()));
        self
    }

    /// The text of a `.fs-uae` file.
    pub fn configuration(&self) -> Result<String> {
        let kickstart = match &self.kickstart {
            Some(path) => {
                ensure!(path.is_file(), "there is no Kickstart at {}", path.display());
                path.canonicalize()?.display().to_string()
            }
            None => "internal".into(),
        };
        let model = format!("{:?}", self.model);
        let mut options = std::collections::BTreeMap::from([
            ("amiga_model", &*model),
            ("kickstart_file", &kickstart),
            ("ntsc_mode", if self.is_ntsc { "1" } else { "0" }),
            // Otherwise the cursor keys are a joystick.
            ("joystick_port_1", "none"),
            ("floppy_drive_volume", "0"),
            ("writable_floppy_images", "1"),
        ]);
        options.extend(match self.is_exact {
            true => [("chip_memory", "512"), ("slow_memory", "512"), ("fast_memory", "0"), ("accuracy", "1")],
            false => {
                [("chip_memory", "1024"), ("slow_memory", "0"), ("fast_memory", "2048"), ("accuracy", "0")]
            }
        });
        options.extend((!self.is_exact).then_some(("uae_cpu_speed", "max")));
        options.extend(self.options.iter().map(|(option, value)| (&**option, &**value)));
        Ok(options
            .iter()
            .fold("[fs-uae]\n".into(), |text, (option, value)| text + &format!("{option} = {value}\n")))
    }
}
