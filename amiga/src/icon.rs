//! The Workbench icon of a saved game.

use crate::arguments;
use crate::disk::{Disk, NewFile};
use crate::os::Latin1;
use parlour::screen::gfx::icon::saved_game;
use parlour::store::{Files, suffixed};

/// Unless it has one.
pub fn add(game: &str, disk: &mut Disk) {
    let path = suffixed(game, ".info");
    if disk.exists(&path) {
        return;
    }
    let program = Latin1::new(&arguments::program_path());
    let fill = |out: &mut NewFile| saved_game(program.bytes(), &mut |bytes| out.put(bytes));
    // The game is safe without its icon, and half an icon is worse than none.
    if disk.create(&path, &fill).is_err() {
        disk.delete(&path).ok();
    }
}
