//! Panics with a screen, a sound and a timer in use, so that a test can see all of it given back. With the
//! argument `stack`, it uses up its stack instead.

#![no_std]
#![no_main]

use core::hint::black_box;
use parlour::app::{Machine, Venue};
use parlour::screen::Display;
use parlour::screen::sound::Sound;
use parlour::store::Storage;
use parlour_amiga::start::{self, Failure};
use parlour_amiga::{Disk, arguments};

#[unsafe(no_mangle)]
static PARLOUR_STACK: usize = 24 * 1024;

#[unsafe(no_mangle)]
fn parlour_main() -> Result<i32, Failure> {
    start::check_stack()?;
    if arguments::read()?.file.is_some() { dive() } else { panic_with_everything_open() }
}

/// Goes deeper until the check notices. Each step is smaller than the guard.
#[inline(never)]
fn dive() -> Result<i32, Failure> {
    for steps in 0.. {
        black_box(go_down(black_box(steps)));
        start::check_stack()?;
    }
    Ok(0)
}

#[inline(never)]
fn go_down(steps: u32) -> u32 {
    let ballast = black_box([u32::MAX; 16]);
    if steps == 0 { 0 } else { black_box(go_down(steps - 1)) ^ black_box(&ballast)[0] }
}

#[inline(never)]
fn panic_with_everything_open() -> Result<i32, Failure> {
    let mut amiga = parlour_amiga::open_amiga(Venue::OwnScreen(None), Disk::default())?;
    amiga.sound(Sound::Dice);
    amiga.set_timer(500);
    amiga.next_event(false);
    amiga.set_timer(60_000);
    amiga
        .files()
        .write_later("RES:drill", parlour::store::FileJob::Create("written".try_into().unwrap_or_default()));
    Ok(i32::MAX + amiga.height())
}
