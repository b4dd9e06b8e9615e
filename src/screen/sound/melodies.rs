//! The effects and the title tune.

use super::{
    CLOCK,
    synth::{FRAME, Melody, NOISE, Note},
};

/// A sample rate, as Paula's period.
#[derive(Clone, Copy)]
struct Rate(u16);

/// 11 kHz.
const CRISP: Rate = Rate(322);
/// 6.2 kHz, at which the buffer lasts 2.6 seconds.
const LONG: Rate = Rate(572);

impl Rate {
    const fn frames(self, milliseconds: u32) -> u16 {
        (CLOCK / self.0 as u32 * milliseconds / 1000 / FRAME as u32) as u16
    }

    const fn melody(self, milliseconds: u32, notes: &'static [Note]) -> Melody {
        Melody { period: self.0, length: self.frames(milliseconds), notes }
    }

    /// Notes from their start in milliseconds, pitch in hertz, volume and sustain.
    const fn notes<const N: usize>(self, written: [(u32, u16, u8, u8); N]) -> [Note; N] {
        let mut notes = [Note { start: 0, pitch: 0, volume: 0, sustain: 0 }; N];
        let mut at = 0;
        while at < N {
            let (start, hertz, volume, sustain) = written[at];
            let pitch = (hertz as u32 * 0x1_0000 / (CLOCK / self.0 as u32)) as u16;
            notes[at] = Note { start: self.frames(start), pitch, volume, sustain };
            at += 1;
        }
        notes
    }
}

const C3: u16 = 131;
const F3: u16 = 175;
const G3: u16 = 196;
const C4: u16 = 262;
const E4: u16 = 330;
const F4: u16 = 349;
const G4: u16 = 392;
const A4: u16 = 440;
const B4: u16 = 494;
const C5: u16 = 523;
const D5: u16 = 587;
const E5: u16 = 659;
const F5: u16 = 698;
const G5: u16 = 784;
const A5: u16 = 880;
const C6: u16 = 1047;
const E6: u16 = 1319;

/// A brush over the felt, and a snap.
#[rustfmt::skip]
pub static CARD: Melody = CRISP.melody(80, &CRISP.notes([
    (0, NOISE, 9, 3), (12, NOISE, 16, 3), (32, NOISE, 75, 2), (32, 190, 38, 2),
]));

/// Knocks that crowd together as the dice settle.
#[rustfmt::skip]
pub static DICE: Melody = CRISP.melody(360, &CRISP.notes([
    (0, NOISE, 45, 1), (0, 1750, 75, 2), (42, 2300, 70, 2), (70, NOISE, 35, 1), (70, 1400, 70, 2),
    (135, NOISE, 30, 1), (135, 2050, 62, 2), (168, 1600, 55, 2), (215, NOISE, 20, 1), (215, 2450, 45, 2),
    (255, 1850, 40, 2), (287, 2200, 30, 2), (311, 1900, 22, 2), (329, 2250, 14, 2),
]));

pub static TRICK: Melody = LONG.melody(520, &LONG.notes([(0, E5, 55, 5), (70, G5, 60, 5), (140, C6, 75, 5)]));

pub static CHAT: Melody = CRISP.melody(270, &CRISP.notes([(0, A5, 70, 4), (70, E6, 70, 5)]));

/// A clapper between two bells.
pub static RING: Melody = CRISP.melody(900, &STROKES);
static STROKES: [Note; 18] = CRISP.notes({
    let mut strokes = [(0, 0, 90, 4); 18];
    let mut at = 0;
    while at < strokes.len() {
        strokes[at].0 = at as u32 * 46;
        strokes[at].1 = if at % 2 == 0 { 1180 } else { 1490 };
        at += 1;
    }
    strokes
});

/// A rising call, and the chord that answers it.
#[rustfmt::skip]
pub static FANFARE: Melody = LONG.melody(1400, &LONG.notes([
    (0, G4, 60, 4), (120, C5, 60, 4), (240, E5, 60, 4), (360, G5, 64, 5), (600, E5, 56, 4),
    (720, G5, 34, 6), (720, C6, 34, 6), (720, E4, 22, 6), (720, C3, 24, 6),
]));

/// A musical box: three bars of a quick waltz and a closing chord, a bar's melody and its bass to a line.
#[rustfmt::skip]
pub static TUNE: Melody = LONG.melody(2640, &LONG.notes([
    (0, G4, 50, 5), (110, C5, 50, 5), (220, E5, 52, 5), (440, G5, 56, 6),
    (0, C3, 34, 6), (220, G3, 20, 5), (440, E4, 20, 5),
    (660, A5, 54, 6), (880, F5, 46, 5), (990, E5, 44, 5), (1100, D5, 48, 5),
    (660, F3, 32, 6), (880, C4, 20, 5), (1100, A4, 18, 5),
    (1320, G5, 52, 5), (1540, B4, 46, 5), (1650, D5, 44, 5),
    (1320, G3, 32, 6), (1540, F4, 20, 5),
    (1800, C5, 36, 6), (1870, E5, 26, 6), (1940, C6, 38, 6),
    (1800, C3, 30, 6), (1835, G3, 18, 6),
]));
