//! Whatever goes wrong, Parlour says so and gives everything back.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use parlour::app::Event;
use parlour::screen::ui::Key;
use xtask::m68k;
use xtask::rig::{DRAWER, Hardware, Model, Rig};

use crate::a500;
use crate::leaks::{short_of_memory, without_leaking};

/// What has come of a start.
#[derive(Debug)]
struct Start {
    /// `window`, `requester` or `end`.
    outcome: String,
    code: i32,
    output: String,
}

impl Start {
    /// Starts Parlour, and ends it if it has not ended.
    fn attempt(rig: &mut Rig) -> Result<Self> {
        rig.ask(&format!("run {DRAWER}/Parlour"))?;
        let outcome = rig.ask("outcome")?;
        match &*outcome {
            "requester" => rig.dismiss_requester()?,
            "window" => _ = rig.ask_all(&["sleep 20".into(), "break".into()])?,
            _ => {}
        }
        let (code, output) = rig.wait_for_exit()?;
        Ok(Self { outcome, code, output })
    }

    fn has_ended_cleanly(&self) -> bool {
        let says_why = self.output.starts_with("Parlour") && !self.output.contains("fault of its own");
        match &*self.outcome {
            "window" => self.code == 5,
            "requester" => self.code == 20,
            _ => [10, 20].contains(&self.code) && says_why,
        }
    }
}

/// Where a bitmap is refused, the ROM draws pixel by pixel, which takes minutes at 7 MHz.
fn at_full_speed(name: &str) -> Result<Rig> {
    Rig::boot(name, Hardware::new(Model::A500), &[])
}

#[test]
fn each_allocation_and_open_of_the_start_may_fail() -> Result<()> {
    let mut rig = at_full_speed("failing-calls")?;
    rig.ask("fail 0")?;
    without_leaking(&mut rig, |rig| {
        rig.ask("fail 0")?;
        Start::attempt(rig)?;
        let calls = rig.ask("fail 0")?.parse()?;
        let mut refusals = 0;
        // Without the first, dos.library, there is only a requester to say it in, and without the second none.
        for doomed in 2..=calls {
            rig.ask(&format!("fail {doomed}"))?;
            let start = Start::attempt(rig)?;
            assert!(start.has_ended_cleanly(), "call {doomed} of {calls}: {start:?}");
            refusals += u32::from(start.outcome != "window");
        }
        assert!(refusals >= 10, "only {refusals} of {calls} calls were vital");
        rig.ask("fail 0").map(drop)
    })
}

#[test]
fn too_little_memory_is_said() -> Result<()> {
    let mut rig = at_full_speed("little-memory")?;
    rig.warm_up()?;
    let mut complaints = BTreeSet::new();
    for kilobytes in [350, 420, 460, 500] {
        short_of_memory(&mut rig, kilobytes, true, |rig| {
            let start = Start::attempt(rig)?;
            assert!(start.has_ended_cleanly(), "{kilobytes} KB: {start:?}");
            let must_fail = kilobytes <= 420;
            assert!(!must_fail || start.output.contains("memory"), "{kilobytes} KB: {start:?}");
            complaints.insert(start.output);
            Ok(())
        })?;
    }
    assert!(complaints.len() >= 2, "the starts should fail at different points: {complaints:?}");
    Ok(())
}

#[test]
fn an_old_system_is_refused() -> Result<()> {
    without_leaking(&mut a500("old-system")?, |rig| {
        let version = rig.ask("version 37")?;
        let ending = rig.run(&format!("{DRAWER}/Parlour"))?;
        assert_eq!(ending, (20, "Parlour needs AmigaOS 3.0 or later.\n".into()));
        rig.ask(&format!("version {version}")).map(drop)
    })
}

fn with_drill(name: &str) -> Result<Rig> {
    let drill = ("drill".into(), m68k::build("parlour-amiga", "drill")?.bytes);
    Rig::boot(name, Hardware::new(Model::A500), &[drill])
}

#[test]
fn a_panic_names_its_place() -> Result<()> {
    let mut rig = with_drill("panic")?;
    let drill = |rig: &mut Rig| {
        rig.ask("run SYS:drill")?;
        rig.dismiss_requester()?;
        let (code, said) = rig.wait_for_exit()?;
        assert!(code == 20 && said.contains("amiga/src/bin/drill.rs, line "), "{code} {said}");
        Ok(())
    };
    // The system keeps some memory after its first requester.
    drill(&mut rig)?;
    without_leaking(&mut rig, drill)
}

#[test]
fn a_stack_that_runs_out_is_noticed_in_time() -> Result<()> {
    let mut rig = with_drill("stack")?;
    let (code, said) = rig.run("SYS:drill FILE=dive")?;
    assert!(code == 20 && said.contains("run out of stack"), "{code} {said}");
    Ok(())
}

#[test]
fn a_missing_or_damaged_part_can_be_put_back() -> Result<()> {
    const V_WITH_LEFT_AMIGA: &str = "key 52 64";
    let mut rig = a500("parts")?;
    let path = rig.file("Parts/briscas");
    let mut twin = rig.start("SEED=5")?;
    let whole = fs::read(&path)?;
    rig.follow(twin.keys("1"))?;
    fs::remove_file(&path)?;
    rig.ask(&rig.unhurried_command(Event::Key(Key::Enter), &twin)?)?;
    for next in [[&whole[..1000], b"?", &whole[1001..]].concat(), whole] {
        rig.ask("sleep 50")?;
        assert_eq!(rig.ask("requester")?, "requester");
        rig.keep_screen("requester")?;
        fs::write(&path, next)?;
        rig.ask(V_WITH_LEFT_AMIGA)?;
    }
    rig.expect(&twin.keys("\n").machine.screen)
}
