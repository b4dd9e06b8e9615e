//! How long a full drawer of saved games takes to list, on the cycle-exact A500 with a hard disk.

use anyhow::{Context, Result};
use parlour::app::{Command, Event};
use parlour::screen::ui::Key;
use parlour_twin::{Twin, scripts};

use super::Figure;
use crate::rig::{Hardware, Rig};

const SAVES: usize = 200;
/// In milliseconds.
const MOST: u32 = 5500;
/// docs/performance.md says what stands in its way.
const AIM: u32 = 2000;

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
    rig.ask("watch")?;
    let mut wait_for = |key, wanted| {
        let times = rig.time_event(Event::Key(key), &twin)?;
        twin.key(key).expect(wanted).diary.clear();
        rig.follow(&mut twin)?;
        times.last_blit.context("no list")
    };
    let opening = wait_for(Key::Char('o'), "page 1 of 34")?;
    let turning = wait_for(Key::Tab, "page 2 of 34")?;
    Ok(vec![
        Figure::at_most(format!("The list of {SAVES} saved games"), opening, MOST, "ms").aiming_at(AIM),
        Figure::at_most("Its next page".into(), turning, MOST, "ms").aiming_at(AIM),
    ])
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
