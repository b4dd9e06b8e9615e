//! Parlour: three table games for the Amiga.

#![no_std]
#![no_main]

use parlour::app::{App, Arguments, Event};
use parlour_amiga::start::{self, Failure};
use parlour_amiga::{Amiga, Disk, arguments, parts, replay};

/// The system's `Version` command finds this by searching the file.
#[used]
#[unsafe(link_section = ".text.keep")]
static VERSION: [u8; 32] = parlour_launcher::VERSION;

/// docs/performance.md has the measured peak.
#[unsafe(no_mangle)]
static PARLOUR_STACK: usize = 85 * 1024 + 768;

#[unsafe(no_mangle)]
fn parlour_main() -> Result<i32, Failure> {
    // Borrowed, since a copy would take room on the stack for the whole run.
    match &arguments::read() {
        Ok(Arguments { replay: Some(path), .. }) => replay::run(path),
        Ok(arguments) => play(arguments),
        Err(failure) => Ok(failure.report()),
    }
}

/// The backend calls this for a part that is not in memory.
#[unsafe(no_mangle)]
extern "C" fn load_part(part: &parts::Part) {
    parts::load(part);
}

#[inline(never)]
fn play(arguments: &Arguments) -> Result<i32, Failure> {
    let mut app = App::default();
    let mut amiga = open(&mut app, arguments)?;
    app.stir(amiga.moment());
    app.start(arguments, &mut amiga);
    if let Some(excuse) = amiga.excuse() {
        app.tell(&excuse.with(arguments.public_screen.as_deref().unwrap_or_default()));
        app.handle(Event::Repaint, &mut amiga);
    }
    let outcome = serve(&mut app, &mut amiga);
    if !app.is_done() {
        // That keeps the game.
        app.handle(Event::Break, &mut amiga);
    }
    amiga.come_to_rest();
    outcome
}

#[inline(never)]
fn open(app: &mut App, arguments: &Arguments) -> Result<Amiga, Failure> {
    let mut disk = Disk::default();
    let venue = app.read_settings(arguments, &mut disk);
    parlour_amiga::open_amiga(venue, disk)
}

fn serve(app: &mut App, amiga: &mut Amiga) -> Result<i32, Failure> {
    while !app.is_done() {
        amiga.follow(app)?;
        match amiga.next_event(app.is_busy() || app.has_idle_work()) {
            Event::Break => return Ok(amiga_sys::RETURN_WARN as i32),
            Event::Work => amiga.work(app),
            event => {
                app.stir(amiga.moment());
                app.handle(event, amiga);
                start::check_stack()?;
            }
        }
    }
    Ok(0)
}
