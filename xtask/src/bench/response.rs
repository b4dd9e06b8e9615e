//! How long a player waits, in emulated time on the cycle-exact A500.

use anyhow::{Context, Result, ensure};
use parlour::app::Event;
use parlour::screen::ui::Key;
use parlour_twin::{Twin, scripts};

use super::Figure;
use super::tours::{TOURS, Tour};
use crate::package::adf;
use crate::rig::{DRAWER, Hardware, Rig, Times, scratch};

/// In milliseconds.
const AT_ONCE: u32 = 100;
const WHOLE_PAGE: u32 = 1000;

/// From an input to the end of its first blit, the last of its answer, and the last of all, in milliseconds.
#[derive(Clone, Copy, Debug)]
struct Wait {
    event: Event,
    first: u32,
    answered: u32,
    last: u32,
}

pub fn measure(progress: &dyn Fn(&str)) -> Result<Vec<Figure>> {
    let mut rig = boot()?;
    let mut figures = Vec::new();
    let mut title = 0;
    for tour in &TOURS {
        progress(&format!("waits in {}", tour.name));
        let (mut twin, start) = start(&mut rig, tour)?;
        title = title.max(start);
        (tour.play)(&mut twin);
        twin.command(parlour::app::Command::Rules);
        let mut waits = follow(&mut rig, &mut twin, 5)?;
        let table = follow(&mut rig, twin.key(Key::Escape), 70)?;
        waits.extend(follow(&mut rig, twin.keys("h").expect("Do you want one?"), 5)?);
        let hint = follow(&mut rig, twin.key(Key::Enter).expect("Hint:"), 200)?;
        waits.extend([table[0], hint[0]]);
        std::fs::write(
            rig.folder.join(format!("{}.txt", tour.name)),
            waits.iter().map(|wait| format!("{wait:?}\n")).collect::<String>(),
        )?;
        // The system's menus take their own time.
        waits.retain(|wait| !matches!(wait.event, Event::Command(_)));
        let slowest = waits.iter().map(|wait| wait.first).max().context("no input changed the screen")?;
        let mut answers: Vec<u32> = waits.iter().map(|wait| wait.answered).collect();
        answers.sort_unstable();
        let name = |what: &str| format!("{}: {what}", tour.name);
        let count = waits.len();
        figures.extend([
            Figure::at_most(name(&format!("slowest first response of {count}")), slowest, AT_ONCE, "ms"),
            Figure::plain(name("median last blit of an answer"), answers[count / 2], "ms").aiming_at(AT_ONCE),
            Figure::plain(name("slowest last blit of an answer"), answers[count - 1], "ms")
                .aiming_at(AT_ONCE),
            Figure::at_most(name("the whole table drawn"), table[0].last, WHOLE_PAGE, "ms"),
            Figure::plain(format!("{}: wait for the expert's hint", tour.name), hint[0].last, "ms"),
        ]);
        rig.quit(&twin)?;
        rig.forget_games()?;
    }
    progress("waits while the expert thinks");
    let (first, last) = while_thinking(&mut rig)?;
    figures.extend([
        Figure::at_most("Esc while it thinks: slowest first response".into(), first, AT_ONCE, "ms"),
        Figure::plain("Esc while it thinks: slowest last blit".into(), last, "ms").aiming_at(AT_ONCE),
    ]);
    progress("the pace of three computers");
    // docs/performance.md says what stands in the way of the second aim.
    for (animation, most, aim) in [("normal", 6000, 6000), ("none", 3600, 2000)] {
        let name = format!("Yamb: a round of three computers, animation {animation}");
        figures
            .push(Figure::at_most(name, round_of_computers(&mut rig, animation)?, most, "ms").aiming_at(aim));
    }
    for level in ["normal", "expert"] {
        let name = format!("Briscas: a trick with three of {level}");
        figures.push(Figure::at_most(name, trick_of_computers(&mut rig, level)?, 4000, "ms"));
    }
    figures.insert(0, Figure::at_most("Title page up after loading".into(), title, 3000, "ms"));
    Ok(figures)
}

/// With a disk in its drive. An empty drive is stepped every 2.5 s, for which the ROM takes 22 ms from any program.
fn boot() -> Result<Rig> {
    let floppy = scratch("bench-response-image")?.join("Empty.adf");
    std::fs::write(&floppy, adf::write("Empty", &[])?)?;
    Rig::boot("bench-response", Hardware::exact_a500().with("floppy_drive_0", floppy.display()), &[])
}

/// Breaks into one of the longest thoughts that there are, a hint for Jack, again and again. Returns the
/// slowest first and last blits.
fn while_thinking(rig: &mut Rig) -> Result<(u32, u32)> {
    let mut twin = rig.start("SEED=1")?;
    // The first hint is asked about.
    rig.follow(twin.keys("3\ne").hint().keys("12").keys("u"))?;
    let hint = rig.command_for(Event::Key(Key::Char('h')), &twin)?;
    let escape = rig.command_for(Event::Key(Key::Escape), &twin)?;
    let mut slowest = (0, 0);
    for ticks in 10..16 {
        let answers = rig.ask_all(&[
            hint.clone(),
            format!("sleep {ticks}"),
            "asleep 1".into(),
            escape.clone(),
            "times 25".into(),
        ])?;
        ensure!(answers[2] == "0", "the thinking was over too soon");
        let times = Times::read(&answers[4])?;
        let (first, last) = times.first_blit.zip(times.answered).context("Esc changed nothing")?;
        slowest = (first.max(slowest.0), last.max(slowest.1));
    }
    rig.quit(&twin)?;
    rig.forget_games()?;
    Ok(slowest)
}

/// The median of the first rounds of a game against three of `normal`, from the key that ends the person's turn until
/// the next is theirs. Early rounds are the slowest, since every cell is still open.
fn round_of_computers(rig: &mut Rig, animation: &str) -> Result<u32> {
    rig.put("Parlour/Parlour.settings", &format!("general.animation = {animation}\n"))?;
    let mut twin = rig.start("SEED=2 GAME=yamb SEATS=person,normal,normal,normal")?;
    twin.key(Key::Enter);
    let mut rounds = Vec::new();
    for _ in 0..3 {
        scripts::yamb_turn(&mut twin);
        rig.follow(&mut twin)?;
        rounds.push(rig.time_event(Event::Key(Key::Enter), &twin)?.last_blit.context("nobody played")?);
        twin.key(Key::Enter).expect("Player 1 is next").diary.clear();
        rig.follow(&mut twin)?;
    }
    std::fs::write(rig.folder.join(format!("rounds-{animation}.txt")), format!("{rounds:?}\n"))?;
    rig.quit(&twin)?;
    rig.forget_games()?;
    rounds.sort_unstable();
    Ok(rounds[1])
}

/// The median over a whole game of four, of all that the person waits for in a trick: from going on after the last
/// one until it is their turn, and from their card until the trick has been counted. The first follows the deal instead.
fn trick_of_computers(rig: &mut Rig, level: &str) -> Result<u32> {
    rig.put("Parlour/Parlour.settings", "general.animation = normal\n")?;
    let mut twin = rig.start(&format!("SEED=2 GAME=briscas SEATS=person,{level},{level},{level}"))?;
    rig.follow(twin.keys("\n1"))?;
    let mut tricks = Vec::new();
    for card in "111111123".chars() {
        let mut trick = 0;
        for key in [Key::SPACE, Key::Char(card)] {
            trick += rig.time_event(Event::Key(key), &twin)?.last_blit.context("nothing moved")?;
            twin.key(key).diary.clear();
            rig.follow(&mut twin)?;
        }
        twin.expect("wins the trick");
        tricks.push(trick);
    }
    std::fs::write(rig.folder.join(format!("tricks-{level}.txt")), format!("{tricks:?}\n"))?;
    rig.quit(&twin)?;
    rig.forget_games()?;
    tricks.sort_unstable();
    Ok(tricks[tricks.len() / 2])
}

/// Returns the milliseconds from the program's first call to the title page's last blit.
fn start(rig: &mut Rig, tour: &Tour) -> Result<(Twin, u32)> {
    let disk = rig.disk()?;
    let arguments = format!("SEED={}", tour.seed);
    // In one batch, so that the puppet sleeps rather than looks for the next.
    let answers =
        rig.ask_all(&["watch".into(), format!("run {DRAWER}/Parlour {arguments}"), "times 500".into()])?;
    let mut twin = rig.twin(disk, &arguments)?;
    rig.follow(&mut twin)?;
    Ok((twin, Times::read(&answers[2])?.last_blit.context("the title page did not come")?))
}

/// The waits of those inputs that changed the screen. The puppet's looking slows the program down, so it sleeps for
/// the first `ticks` fiftieths of a second.
fn follow(rig: &mut Rig, twin: &mut Twin, ticks: u32) -> Result<Vec<Wait>> {
    let mut waits = Vec::new();
    for entry in std::mem::take(&mut twin.diary) {
        let event = entry.event;
        let answers = rig.ask_all(&[
            rig.command_to_repeat(&entry, twin)?,
            format!("sleep {ticks}"),
            rig.expectation(&entry.screen),
            "times 0".into(),
            // The next input comes with the disk at rest.
            "calm".into(),
        ])?;
        ensure!(answers.len() == 5, "after {event:?}: {answers:?}");
        if let Times { first_blit: Some(first), answered: Some(answered), last_blit: Some(last), .. } =
            Times::read(&answers[3])?
        {
            waits.push(Wait { event, first, answered, last });
        }
    }
    Ok(waits)
}
