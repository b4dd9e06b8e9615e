//! The expert's weights for each kind of game. The Amiga loads only the module that it needs, so each lends its
//! table for one slice of thinking and nobody keeps it.

use super::ComputerPlayer;
use crate::games::yamb::{Options, Step};
use crate::rules::Advice;

macro_rules! weights {
    ($($module:ident: $file:literal),*) => {$(
        mod $module {
            use super::{Advice, ComputerPlayer, Step};

            pub fn think(player: &mut ComputerPlayer) -> Option<Advice<Step>> {
                player.think_with(include_bytes!(concat!("../../../../assets/tables/", $file)))
            }
        }
    )*};
}

weights! {
    normal_5: "yamb-normal-5.bin",
    normal_6: "yamb-normal-6.bin",
    big_5: "yamb-big-5.bin",
    big_6: "yamb-big-6.bin"
}

pub fn think(player: &mut ComputerPlayer, options: Options) -> Option<Advice<Step>> {
    match (options.big_sheet, options.dice) {
        (false, 5) => normal_5::think(player),
        (false, _) => normal_6::think(player),
        (true, 5) => big_5::think(player),
        (true, _) => big_6::think(player),
    }
}
