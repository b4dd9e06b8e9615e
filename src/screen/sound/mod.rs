//! Sounds, as signed 8-bit samples for Paula.
//!
//! ```
//! use parlour::screen::sound::{MOST_BYTES, Sound, Source};
//! let mut chip = [0; MOST_BYTES];
//! let Source::Synth(mut synth) = Sound::Dice.source() else { panic!("only speech is in files") };
//! while !synth.advance(&mut chip) {}
//! let sample = synth.sample();
//! assert!(chip[sample.bytes].iter().any(|&byte| byte != 0));
//! ```

mod melodies;
pub mod svx;
mod synth;

pub use synth::Synth;

use core::{ffi::CStr, ops::Range};

/// A buffer of this size holds any sound, or any sound's whole file.
pub const MOST_BYTES: usize = 16 * 1024;
/// Paula's ticks in a second on a PAL machine. NTSC plays a sixth of a semitone higher.
pub const CLOCK: u32 = 3_546_895;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Card,
    Dice,
    Trick,
    Ring,
    Chat,
    Tune,
    /// For the winner.
    Fanfare,
    /// "Player one" for seat 0, and so on to seat 3.
    Winner(u8, Voice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    English,
    Spanish,
}

pub enum Source {
    Synth(Synth),
    /// A file in the program's drawer, to be read whole and given to [`svx::unpack`].
    File(&'static CStr),
}

/// What to give to audio.device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// Where it lies in the buffer. Both ends are even.
    pub bytes: Range<usize>,
    /// Ticks of [`CLOCK`] for each byte.
    pub period: u16,
}

/// By voice and seat. Each is made from the WAV file of the same name in assets/sound.
pub static SPEECH: [[&CStr; 4]; 2] = [
    [c"Sounds/english-1.8svx", c"Sounds/english-2.8svx", c"Sounds/english-3.8svx", c"Sounds/english-4.8svx"],
    [c"Sounds/spanish-1.8svx", c"Sounds/spanish-2.8svx", c"Sounds/spanish-3.8svx", c"Sounds/spanish-4.8svx"],
];

impl Sound {
    pub fn source(self) -> Source {
        Source::Synth(Synth::new(match self {
            Self::Card => &melodies::CARD,
            Self::Dice => &melodies::DICE,
            Self::Trick => &melodies::TRICK,
            Self::Ring => &melodies::RING,
            Self::Chat => &melodies::CHAT,
            Self::Tune => &melodies::TUNE,
            Self::Fanfare => &melodies::FANFARE,
            Self::Winner(seat, voice) => match SPEECH[voice as usize].get(usize::from(seat)) {
                Some(path) => return Source::File(path),
                None => &melodies::TRICK,
            },
        }))
    }
}
