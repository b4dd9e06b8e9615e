//! Turns the WAV files of assets/sound into the drawer's 8SVX files.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use parlour::screen::sound::{MOST_BYTES, SPEECH, svx};

use super::File;

/// Every file that the program speaks from, by its path in the drawer.
pub fn files(assets: &Path) -> Result<Vec<File>> {
    let convert = |path: &str| {
        let name = Path::new(path).file_name().context("a sound has no name")?;
        let source = assets.join("sound").join(name).with_extension("wav");
        let bytes = fs::read(&source).map_err(Into::into).and_then(|wav| from_wav(&wav));
        Ok((path.into(), bytes.with_context(|| source.display().to_string())?))
    };
    SPEECH.as_flattened().iter().map(|path| convert(path.to_str()?)).collect()
}

/// Converts a mono WAV file with whole-number samples of any width.
pub fn from_wav(wav: &[u8]) -> Result<Vec<u8>> {
    let reader = hound::WavReader::new(wav)?;
    let format = reader.spec();
    ensure!(format.channels == 1, "it has {} channels, not one", format.channels);
    let narrow = |sample: i32| (sample >> format.bits_per_sample.saturating_sub(8)) as u8;
    let samples = reader.into_samples().map(|sample| sample.map(narrow)).collect::<Result<Vec<_>, _>>()?;
    let file = write(&samples, samples.len(), format.sample_rate.try_into().unwrap_or(u16::MAX), 0);
    ensure!(file.len() <= MOST_BYTES, "it makes {} bytes, and {MOST_BYTES} is the most", file.len());
    svx::parse(&file).map_err(|fault| anyhow!("the Amiga cannot play it: {fault:?}"))?;
    Ok(file)
}

/// A file of [`from_wav`] at half its size, and with some hiss.
pub fn packed(file: &[u8]) -> Result<Vec<u8>> {
    const RATE_AT: usize = 32;
    let sample = svx::parse(file).map_err(|fault| anyhow!("it cannot be packed: {fault:?}"))?;
    let steps = nearest_steps(&file[sample.bytes]);
    let pairs = steps.as_chunks().0.iter().map(|[first, second]| first << 4 | second);
    let body: Vec<u8> = [0, 0].into_iter().chain(pairs).collect();
    Ok(write(&body, steps.len(), u16::from_be_bytes([file[RATE_AT], file[RATE_AT + 1]]), svx::EXPONENTIAL))
}

/// The places in [`svx::STEPS`] that lead from 0 along the samples with the least squared error.
fn nearest_steps(samples: &[u8]) -> Vec<u8> {
    let mut errors = [u64::MAX; 256];
    errors[0] = 0;
    let mut last_steps = Vec::new();
    for &sample in samples {
        let ways: [_; 256] = std::array::from_fn(|level| {
            let level = level as i8;
            let from =
                |(place, step): (u8, i8)| Some((errors[level.checked_sub(step)? as u8 as usize], place));
            let (error, place) = (0..).zip(svx::STEPS).filter_map(from).min().expect("one step is 0");
            (error.saturating_add(u64::from(level.abs_diff(sample as i8)).pow(2)), place)
        });
        errors = ways.map(|(error, _)| error);
        last_steps.push(ways.map(|(_, place)| place));
    }
    let mut level = (0..=u8::MAX).min_by_key(|&level| errors[usize::from(level)]).unwrap_or(0);
    let mut steps = Vec::new();
    for places in last_steps.iter().rev() {
        let place = places[usize::from(level)];
        level = level.wrapping_sub(svx::STEPS[usize::from(place)] as u8);
        steps.push(place);
    }
    steps.reverse();
    steps
}

fn write(body: &[u8], samples: usize, rate: u16, compression: u8) -> Vec<u8> {
    const NO_REPEAT: [u8; 8] = [0; 8];
    const ONE_OCTAVE: u8 = 1;
    const FULL_VOLUME: [u8; 4] = [0, 1, 0, 0];
    let length = (samples as u32).to_be_bytes();
    let header =
        [&length[..], &NO_REPEAT, &rate.to_be_bytes(), &[ONE_OCTAVE, compression], &FULL_VOLUME].concat();
    chunk(b"FORM", &[&b"8SVX"[..], &chunk(b"VHDR", &header), &chunk(b"BODY", body)].concat())
}

fn chunk(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    [name, &(data.len() as u32).to_be_bytes(), data, &[0][..data.len() % 2]].concat()
}
