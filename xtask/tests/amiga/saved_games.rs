//! A drawer with so many saved games that it has an index.

use std::fs;

use anyhow::Result;
use parlour::app::Command;
use parlour::screen::ui::Key;
use xtask::rig::Rig;

use crate::a500;
use crate::leaks::without_leaking;

fn put_game(number: u32, rig: &Rig) -> Result<()> {
    let record = format!("game yamb\nseat 1 person 0 Ana {number}\nthrow 1 2 3 4 5\n");
    // The emulator's clock begins on that day.
    let time = format!("----rwed 1978-01-01 00:00:00.{:02} \n", 2 * number);
    rig.put(&format!("Parlour/Saves/game-{number}"), &record)?;
    rig.put(&format!("Parlour/Saves/game-{number}.uaem"), &time)
}

#[test]
fn the_index_follows_parlour_and_gives_way_to_the_drawer() -> Result<()> {
    let mut rig = a500("index")?;
    (1..=30).try_for_each(|number| put_game(number, &rig))?;
    let mut twin = rig.start("")?;
    twin.keys("o").expect("page 1 of 5").key(Key::Tab).key(Key::F3).keys("y\n");
    rig.follow(twin.command(Command::Save).keys("niño\n\n"))?;
    let index = rig.file("Saves.index");
    let written = fs::metadata(&index)?.modified()?;
    rig.follow(twin.command(Command::Open).expect("niño Yamb"))?;
    rig.ask("rest")?;
    assert_eq!(fs::metadata(&index)?.modified()?, written, "the index was found wrong");
    let text = fs::read_to_string(&index)?;
    assert!(text.contains("niño\n") && !text.contains("game-24\n"), "{text}");
    rig.quit(&twin)?;

    put_game(31, &rig)?;
    without_leaking(&mut rig, |rig| {
        let mut twin = rig.start("")?;
        rig.follow(twin.keys("o").expect("Ana 31"))?;
        rig.keep_screen("list")?;
        // This time it is closed while the drawer is being read.
        rig.follow(twin.key(Key::Escape).keys("o").key(Key::Escape))?;
        rig.quit(&twin)
    })
}
