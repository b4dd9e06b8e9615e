//! How long a full drawer of saved games takes to list, on the cycle-exact A500 with a hard disk.

use anyhow::{Context, Result};
use parlour::app::{Command, Event};
use parlour::screen::ui::Key;
use parlour_twin::{Twin, scripts};

use super::Figure;
use crate::rig::{Hardware, Rig};

const SAVES: usize = 200;
/// In milliseconds.
const MOST: u32 = 2000;
/// The same where the files have been copied into the drawer, and Parlour has no index of them yet.
const MOST_AT_FIRST: u32 = 5500;

pub fn measure(progress: &dyn Fn(&str)) -> Result<Vec<Figure>> {
    progress("the list of saved games");
    let mut rig = Rig::boot("bench-saves", Hardware::exact_a500(), &[])?;
    let game = half_a_game_of_yamb()?;
    for number in 1..=SAVES {
        rig.put(&format!("Parlour/Saves/yamb-{number}"), &game)?;
        rig.put(&format!("Parlour/Saves/yamb-{number}.info"), "")?;
        // The emulator's note of the file's time. They are not in the order of the names.
        let (day, minute) = (1 + number * 7 % 28, number % 60);
        rig.put(
            &format!("Parlour/Saves/yamb-{number}.uaem"),
            &format!("----rwed 1994-06-{day:02} 20:{minute:02}:00.00 \n"),
        )?;
    }
    let mut twin = rig.start("")?;
    let at_first = wait_for(Key::Char('o'), "page 1 of 34", &mut rig, &mut twin)?;
    rig.quit(&twin)?;
    let mut twin = rig.start("")?;
    let opening = wait_for(Key::Char('o'), "page 1 of 34", &mut rig, &mut twin)?;
    let turning = wait_for(Key::Tab, "page 2 of 34", &mut rig, &mut twin)?;
    Ok(vec![
        Figure::at_most(format!("The list of {SAVES} saved games"), opening, MOST, "ms"),
        Figure::at_most("Its next page".into(), turning, MOST, "ms"),
        Figure::at_most("The first time after copying them in".into(), at_first, MOST_AT_FIRST, "ms")
            .aiming_at(MOST),
    ])
}

fn wait_for(key: Key, wanted: &str, rig: &mut Rig, twin: &mut Twin) -> Result<u32> {
    rig.ask("watch")?;
    let times = rig.time_event(Event::Key(key), twin)?;
    twin.key(key).expect(wanted).diary.clear();
    rig.follow(twin)?;
    times.last_blit.context("no list")
}

/// For four, as Save writes it.
fn half_a_game_of_yamb() -> Result<String> {
    let mut twin = Twin::new(parlour_twin::PAL, "SEED=1 GAME=yamb SEATS=person,easy,easy,easy");
    twin.key(Key::Enter);
    for _ in 0..30 {
        scripts::yamb_turn(&mut twin);
        twin.key(Key::Enter);
    }
    twin.command(Command::Save).key(Key::Enter);
    twin.machine.disk.text("PROGDIR:Saves/yamb").context("no saved game")
}
