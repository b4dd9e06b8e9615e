//! Drawing and sound to measure. The host's test runs the same code, to compare the results.

use parlour::games::englishman::Card;
use parlour::games::{briscas::art as spanish, englishman::art as castle, yamb::art as dice};
use parlour::screen::gfx::{Canvas, Ink, Point, art, rect};
use parlour::screen::sound::{MOST_BYTES, Sound, Source};

const ROW: usize = 40;
const HEIGHT: usize = 200;

#[repr(C)]
pub struct Memory {
    pub planes: [[u16; ROW * HEIGHT]; 3],
    pub samples: [u8; MOST_BYTES],
}

pub enum Work {
    Draw(fn(&mut Canvas)),
    Make(Sound),
}

const LINE: &str = "Amiga wins the trick with the 3 of cups.";

/// Each job's name, and the thousands of cycles that one slice of it may take.
pub static JOBS: [(&str, u32, Work); 23] = [
    ("fill 640x200", 240, Work::Draw(|c| c.fill(rect(0, 0, 640, 200), Ink::Brown))),
    ("fill 40x10", 16, Work::Draw(|c| c.fill(rect(21, 3, 40, 10), Ink::White))),
    ("dither 200x100", 430, Work::Draw(|c| c.dither(rect(300, 90, 200, 100), Ink::Black))),
    ("frame 100x76", 60, Work::Draw(|c| c.frame(rect(110, 5, 100, 76), Ink::Gold))),
    ("3 digits", 24, Work::Draw(|c| _ = c.text("128", Point::new(27, 3), Ink::Black))),
    ("40 characters", 140, Work::Draw(|c| _ = c.text(LINE, Point::new(5, 180), Ink::White))),
    ("40 bold characters", 170, Work::Draw(|c| _ = c.bold_text(LINE, Point::new(5, 190), Ink::Gold))),
    ("logo", 200, Work::Draw(|c| c.sprite(&art::title::LOGO, Point::new(144, 20)))),
    ("card back", 165, Work::Draw(|c| spanish::back(c, Point::new(16, 90)))),
    ("7 of cups", 320, Work::Draw(|c| spanish::face(c, Point::new(128, 90), 1, 7))),
    ("knight", 330, Work::Draw(|c| spanish::face(c, Point::new(240, 90), 3, 11))),
    ("knight, off the word grid", 690, Work::Draw(|c| spanish::face(c, Point::new(357, 90), 0, 11))),
    ("small card", 60, Work::Draw(|c| spanish::small_face(c, Point::new(512, 9), 2, 12))),
    ("die", 105, Work::Draw(|c| dice::WHITE.paint(c, Point::new(568, 9), 6))),
    ("50 fanned cards", 2600, Work::Draw(fan)),
    ("130 numbered cells", 3700, Work::Draw(sheet)),
    ("130 cells outside the clip", 400, Work::Draw(|c| c.within(rect(600, 0, 40, 200), sheet))),
    ("card sound", 150, Work::Make(Sound::Card)),
    ("dice sound", 150, Work::Make(Sound::Dice)),
    ("trick sound", 150, Work::Make(Sound::Trick)),
    ("ring", 150, Work::Make(Sound::Ring)),
    ("chat sound", 150, Work::Make(Sound::Chat)),
    ("tune", 150, Work::Make(Sound::Tune)),
];

fn fan(canvas: &mut Canvas) {
    let mut cards = Card::all().flat_map(|card| [card; 4]);
    for y in (20..160).step_by(28) {
        for (x, card) in (10..).step_by(20).zip(cards.by_ref().take(10)) {
            castle::face(canvas, Point::new(x, y), card, castle::WIDE);
        }
    }
}

fn sheet(canvas: &mut Canvas) {
    for y in (20..163).step_by(11) {
        for x in (100..520).step_by(42) {
            canvas.fill(rect(x, y, 40, 10), Ink::White);
            canvas.text("48", Point::new(x + 20, y), Ink::Black);
        }
    }
}

impl Work {
    pub fn run(&self, Memory { planes: [low, middle, high], samples }: &mut Memory, end_slice: fn()) {
        match *self {
            Self::Draw(draw) => draw(&mut Canvas::new([low, middle, high], HEIGHT)),
            Self::Make(sound) => {
                let Source::Synth(mut synth) = sound.source() else { return };
                while !synth.advance(samples) {
                    end_slice();
                }
            }
        }
        end_slice();
    }
}

impl Memory {
    #[inline(never)]
    pub fn checksum(&self) -> u32 {
        let words =
            self.planes.as_flattened().iter().copied().chain(self.samples.iter().map(|&byte| byte.into()));
        words.fold(0, |sum: u32, word| (sum << 5).wrapping_add(sum).wrapping_add(word.into()))
    }
}
