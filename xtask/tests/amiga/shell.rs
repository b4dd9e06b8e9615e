//! Parlour as a Shell command.

use std::fs;

use anyhow::Result;
use parlour::app::replay::Replay;
use xtask::rig::DRAWER;

use crate::a500;
use crate::leaks::without_leaking;

const RECORD: &str = "game yamb players=1\nthrow 1 2 3 4 4\nhint expert\nshow\n";

#[test]
fn replay_prints_what_the_linux_program_prints() -> Result<()> {
    let mut rig = a500("replay")?;
    for (record, code) in [(RECORD.to_owned(), 0), (format!("{RECORD}dance\n"), 10)] {
        let mut wanted = String::new();
        let mut complaint = String::new();
        let outcome = Replay::default().feed(record.as_bytes(), &mut wanted, &mut complaint);
        assert_eq!(outcome.is_ok(), code == 0, "{complaint}");
        rig.put("record", &record)?;
        assert_eq!(rig.run(&format!("{DRAWER}/Parlour REPLAY SYS:record"))?, (code, wanted + &complaint));
    }
    Ok(())
}

#[test]
fn a_bad_argument_is_named() -> Result<()> {
    let mut rig = a500("arguments")?;
    let cases =
        [("GAME=chess", "chess"), ("SCREEN=huge", "huge"), ("a b", "Parlour ?"), ("REPLAY gone", "gone")];
    for (arguments, cause) in cases {
        let (code, said) = rig.run(&format!("{DRAWER}/Parlour {arguments}"))?;
        assert!(code == 10 && said.contains(cause), "{arguments}: {code} {said}");
    }
    Ok(())
}

#[test]
fn a_question_mark_shows_the_template() -> Result<()> {
    let script = format!("{DRAWER}/Parlour <SYS:answer >RES:template ?\npuppet");
    let files = [xtask::dist::startup(&script), ("answer".into(), b"REPLAY NIL:\n".into())];
    let rig = xtask::rig::Rig::boot("template", xtask::rig::Hardware::new(xtask::rig::Model::A500), &files)?;
    let shown = fs::read_to_string(rig.folder.join("res/template"))?;
    assert!(shown.starts_with(parlour::app::TEMPLATE.trim_end_matches('\0')), "{shown}");
    Ok(())
}

#[test]
fn it_sleeps_when_idle_and_ctrl_c_keeps_the_game() -> Result<()> {
    let mut rig = a500("break")?;
    let mut twin = rig.start("SEED=5")?;
    rig.follow(twin.keys("1\n1 "))?;
    rig.ask("sleep 100")?;
    assert_eq!(rig.ask("asleep 50")?, "50");
    rig.ask("break")?;
    assert_eq!(rig.wait_for_exit()?, (5, String::new()));
    let mut twin = rig.start("")?;
    rig.follow(twin.keys("c").expect("Cards left: 32"))
}

#[test]
fn twenty_starts_leak_nothing() -> Result<()> {
    without_leaking(&mut a500("twenty")?, |rig| {
        (0..20).try_for_each(|_| rig.start("").and_then(|twin| rig.quit(&twin)))
    })
}
