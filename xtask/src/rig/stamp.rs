//! When a file in one of the emulator's folders was written, as the Amiga sees it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use parlour::store::{Date, Stamp};

/// The emulator keeps it in a file beside that, by a clock which is not the Amiga's. It ignores the host's times.
pub fn of(file: &Path) -> Result<Stamp> {
    let Ok(note) = fs::read_to_string(file.with_added_extension("uaem")) else { return Ok(Stamp::default()) };
    read(&note).with_context(|| format!("no time in `{note}`"))
}

/// Of a line such as `----rwed 1978-01-01 00:01:48.32`.
fn read(note: &str) -> Option<Stamp> {
    let (date, time) = Date::read(note.split_once(' ')?.1).ok()?;
    let day = (date.year.checked_sub(1978)?.checked_mul(365)?..=u16::MAX)
        .find(|&day| Date::from_days(day) == date)?;
    let numbers: Vec<u16> =
        time.split_whitespace().next()?.split([':', '.']).map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let [hours, minutes, seconds, hundredths] = numbers[..] else { return None };
    Some(Stamp { day, minute: 60 * hours + minutes, tick: 50 * seconds + hundredths / 2 })
}
