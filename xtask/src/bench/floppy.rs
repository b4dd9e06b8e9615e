//! How long an owner waits for the shipped floppy, on the cycle-exact A500. Each wait begins with the drive at rest.

use anyhow::{Context, Result, ensure};
use parlour::app::Event;
use parlour::base::text::Language;
use parlour::games::GameKind;
use parlour::screen::ui::Key;
use parlour_twin::{Disk, Twin};

use super::Figure;
use crate::package::adf;
use crate::rig::{Hardware, Rig, Times, scratch};
use crate::{dist, floppy};

/// Keys that make a first move in each game, so that leaving has something to write.
const FIRST_MOVES: [&str; 3] = ["1", "\n ", "e"];

pub fn measure(progress: &dyn Fn(&str)) -> Result<Vec<Figure>> {
    let image = floppy::image(&dist::drawer()?)?;
    let path = scratch("bench-floppy-image")?.join("Parlour.adf");
    std::fs::write(&path, &image)?;
    let mut rig =
        Rig::boot("bench-floppy", Hardware::exact_a500().with("floppy_drive_0", path.display()), &[])?;
    progress("the start from the floppy");
    let start = rig.time_command(&format!("DF0:{} SEED=5", floppy::PROGRAM))?;
    let mut disk = Disk::shipped();
    disk.is_floppy = true;
    let mut twin = rig.twin(disk, "SEED=5")?;
    rig.follow(&mut twin)?;
    let room = adf::free_blocks(&image)? * adf::BYTES_PER_BLOCK / 1024;
    let mut figures = vec![
        Figure::plain("Floppy: room for saves".into(), room as u32, "KB").over(Some(100.0)),
        Figure::at_most(
            "Floppy: the command to a sign of life".into(),
            start.bar.context("no bar")?,
            3000,
            "ms",
        ),
        Figure::at_most(
            "Floppy: the command to the title page".into(),
            start.last_blit.context("no page")?,
            20_000,
            "ms",
        ),
    ];
    for (&game, first_move) in GameKind::ALL.iter().zip(FIRST_MOVES) {
        progress(&format!("{} from the floppy", game.word()));
        figures.extend(choose_and_leave(game, first_move, &mut rig, &mut twin)?);
    }
    Ok(figures)
}

fn choose_and_leave(game: GameKind, first_move: &str, rig: &mut Rig, twin: &mut Twin) -> Result<[Figure; 4]> {
    let name = |what: &str| {
        format!(
            "Floppy, {:.10}: {what}",
            Language::English.text(game.descriptor().title()).replace("The Blood of an ", "")
        )
    };
    let start_page = press(Key::Char((b'1' + game as u8).into()), rig, twin)?;
    let table = press(Key::Enter, rig, twin)?;
    // The deal that follows the table's first picture is an animation.
    let choosing = start_page.end()? + table.answered.max(table.drive).context("no table")?;
    let signs = table.bar.zip(table.busy_pointer).map(|(bar, pointer)| bar.max(pointer));
    rig.follow(twin.keys(first_move).key(Key::Escape))?;
    let leaving = press(Key::Enter, rig, twin)?;
    ensure!(twin.app.allows(parlour::app::Command::Continue), "the game was not kept");
    Ok([
        Figure::at_most(name("choosing it to its table"), choosing, 7000, "ms"),
        Figure::at_most(
            name("the busy pointer and the bar"),
            signs.context("no sign of the wait")?,
            1000,
            "ms",
        ),
        Figure::at_most(
            name("leaving for the title page"),
            leaving.last_blit.context("no page")?,
            1500,
            "ms",
        ),
        Figure::plain(name("the game written behind it"), leaving.drive.context("no write")?, "ms"),
    ])
}

fn press(key: Key, rig: &mut Rig, twin: &mut Twin) -> Result<Times> {
    let times = rig.time_event(Event::Key(key), twin)?;
    twin.key(key).diary.clear();
    rig.follow(twin).map(|()| times)
}
