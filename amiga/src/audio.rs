//! Sounds, through audio.device. Whatever is lacking, it just stays quiet.

use crate::disk;
use crate::os::{Memory, Request, from_latin1};
use amiga_sys::{ADIOF_PERVOL, CMD_WRITE, IOAudio};
use parlour::screen::sound::{MOST_BYTES, Sample, Sound, Source, Synth, svx};
use parlour::store::{DRAWER, join};

/// Any left channel with any right one.
static PAIRS: [u8; 4] = [0b0011, 0b0101, 0b1010, 0b1100];
const SIDES: [usize; 2] = [0b0110, 0b1001];
/// Sound effects rank low, so that a music player can take the channels.
const PRECEDENCE: i8 = -50;

#[derive(Default)]
pub struct Audio {
    /// Open only while a sound plays.
    channels: Option<Channels>,
    /// The sounds of play, which are kept, or one other.
    made: heapless::Vec<Made, 3>,
    /// Fills the last of `made`, which is played when it is whole.
    synth: Option<Synth>,
}

struct Channels {
    sides: [Request<IOAudio>; 2],
    /// It names both channels, and so frees both when it closes the device.
    opener: Request<IOAudio>,
}

struct Made {
    sound: Sound,
    sample: Sample,
    memory: Memory,
}

fn is_frequent(sound: Sound) -> bool {
    matches!(sound, Sound::Card | Sound::Dice | Sound::Trick)
}

impl Audio {
    pub fn play(&mut self, sound: Sound) {
        self.stop();
        if let Some(place) = self.made.iter().position(|made| made.sound == sound) {
            return self.start(place);
        }
        // Chip memory is short: a long sound has it to itself.
        if !is_frequent(sound) || self.made.first().is_some_and(|made| !is_frequent(made.sound)) {
            self.made.clear();
        }
        let made = match sound.source() {
            Source::File(path) => load(sound, &join(DRAWER, &from_latin1(path.to_bytes()))),
            Source::Synth(synth) => Memory::chip(synth.sample().bytes.end).map(|memory| {
                let sample = self.synth.insert(synth).sample();
                Made { sound, sample, memory }
            }),
        };
        if made.is_some_and(|made| self.made.push(made).is_ok()) && self.synth.is_none() {
            self.start(self.made.len() - 1);
        }
    }

    /// Ends a tune or a speech, and frees its memory.
    pub fn hush(&mut self) {
        if self.made.first().is_some_and(|made| !is_frequent(made.sound)) {
            self.stop();
            self.made.clear();
        }
    }

    fn stop(&mut self) {
        self.channels = None;
        if self.synth.take().is_some() {
            self.made.pop();
        }
    }

    /// Makes a slice of the next sound, and says whether there was one to make.
    pub fn work(&mut self) -> bool {
        let Some(synth) = &mut self.synth else { return false };
        let Some(made) = self.made.last_mut() else { return false };
        if synth.advance(made.memory.bytes()) {
            self.synth = None;
            self.start(self.made.len() - 1);
        }
        true
    }

    /// The signal that a sound has ended.
    pub fn signal(&self) -> u32 {
        self.channels.as_ref().map_or(0, |channels| channels.sides[1].signal())
    }

    /// Gives the channels back once the sound has ended.
    pub fn rest(&mut self) {
        if self.channels.as_mut().is_some_and(|channels| channels.sides[1].take_reply().is_some()) {
            self.channels = None;
        }
    }

    fn start(&mut self, place: usize) {
        self.channels = open();
        let Some(Channels { sides, opener }) = &mut self.channels else { return };
        let Made { sample, memory, .. } = &self.made[place];
        for (request, side) in sides.iter_mut().zip(SIDES) {
            // SAFETY: the device is open, and is closed before the chip memory is freed.
            unsafe {
                let audio = &mut *request.get();
                audio.ioa_Request.io_Unit = (*opener.get()).ioa_Request.io_Unit.map_addr(|pair| pair & side);
                audio.ioa_Data = memory.as_ptr::<u8>().add(sample.bytes.start);
                audio.ioa_Length = sample.bytes.len() as u32;
                audio.ioa_Period = sample.period;
                audio.ioa_Volume = 48;
                audio.ioa_Cycles = 1;
                request.send(CMD_WRITE, ADIOF_PERVOL);
            }
        }
    }
}

fn open() -> Option<Channels> {
    let mut opener = Request::<IOAudio>::new()?;
    // SAFETY: the request is not out, and the device only reads the list.
    let audio = unsafe { &mut *opener.get() };
    audio.ioa_Request.io_Message.mn_Node.ln_Pri = PRECEDENCE;
    audio.ioa_Data = PAIRS.as_ptr().cast_mut();
    audio.ioa_Length = PAIRS.len() as u32;
    opener.open(c"audio.device", 0, 0).ok()?;
    Some(Channels { sides: [opener.twin()?, opener.twin()?], opener })
}

fn load(sound: Sound, path: &str) -> Option<Made> {
    let mut memory = Memory::chip(MOST_BYTES)?;
    let mut length = 0;
    let mut take = |piece: &[u8]| {
        let place = memory.bytes().get_mut(length..length + piece.len());
        place.map(|place| (place.copy_from_slice(piece), length += piece.len())).is_some()
    };
    disk::read(path, &mut take).ok()?;
    Some(Made { sound, sample: svx::unpack(memory.bytes(), length).ok()?, memory })
}
