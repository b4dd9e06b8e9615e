//! The archive, unpacked and started from its icons.

use std::fs;
use std::process::Command as Program;

use anyhow::Result;
use parlour::app::Command;
use parlour_twin::Disk;
use xtask::{dist, setup};

use crate::{a500, is_left_out};

#[test]
fn it_starts_from_its_icon_and_from_a_saved_games() -> Result<()> {
    if is_left_out("opening an icon needs workbench.library 44") {
        return Ok(());
    }
    let mut rig = a500("workbench")?;
    let games = rig.folder.join("hd/My Games");
    dist::unpack(&xtask::release::all(None)?, &rig.folder.join("dist"))?;
    fs::create_dir(&games)?;
    setup::output(
        Program::new("lhasa").arg("xq").arg(rig.folder.join("dist/Parlour.lha")).current_dir(&games),
    )?;
    assert!(games.join("Parlour/Saves/.info").is_file());
    let tooltypes = ["game=Briscas", "PLAYER1=\"Ana\"", "(ANSWER)", "SEED=5", "SCREEN=NTSC", "DONOTWAIT"];
    fs::write(games.join("Parlour/Parlour.info"), dist::program_icon(&tooltypes)?)?;

    rig.ask("workbench SYS:My Games/Parlour/Parlour")?;
    let mut twin = rig.twin(Disk::shipped(), "GAME=briscas PLAYER1=Ana SEED=5")?;
    assert_eq!(twin.machine.screen.height, parlour_twin::NTSC);
    rig.follow(&mut twin)?;
    rig.follow(twin.keys("\n1 ").expect("Ana").command(Command::Save).keys("\n\n"))?;
    rig.ask_all(&["break".into(), "sleep 100".into()])?;

    rig.ask("workbench SYS:My Games/Parlour/Saves/briscas")?;
    let mut twin = rig.twin(twin.machine.disk.after_power_cut(), "FILE=PROGDIR:Saves/briscas SEED=5")?;
    assert_eq!(twin.machine.screen.height, parlour_twin::NTSC, "the program's own tooltypes hold too");
    rig.follow(twin.expect("Cards left: 32"))
}
